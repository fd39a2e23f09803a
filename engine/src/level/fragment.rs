//! A level as the fragment of a URL, so that it can be shared with no server.
//!
//! The fragment is `level=1.` and then the file's name, a line feed and its text: in UTF-8,
//! compressed with zlib, whose checksum shows any damage, and written in base64url. A replay adds a
//! full stop and its moves, packed in the same way.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::{
    TINFL_FLAG_PARSE_ZLIB_HEADER, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
};
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::pasted::unescaped;
use crate::format::MAX_FILE_BYTES;

const KEY: &str = "level=";
const VERSION: u32 = 1;
/// Every current browser takes a URL of this length.
const MOST_CHARACTERS: usize = 60_000;
pub(super) const MOST_MOVES: usize = 10_000;
/// Markdown shows a link before it gives it, and may show only a part.
const MOST_TRIES: usize = 4;
/// How every zlib stream of a link begins, in base64.
const PACKED: &str = "eN";
/// The words that follow a link are decoded with it, and may end in any bits.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// Why a level cannot go into a link, or come out of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    /// It was cut short or changed.
    #[error("the link is damaged: part of it may have been cut off when it was copied")]
    Damaged,
    /// The link, or the level in it, is over its limit.
    #[error(
        "the level is too large for a link, which holds at most 60,000 characters, 1 MiB and \
         10,000 moves"
    )]
    TooLarge,
    /// It was made by a later release.
    #[error("the link is from a newer Gullet than this one")]
    Newer,
    /// What play needs cannot be told from the rest.
    #[error("the level's text cannot be read, so its comments and design cannot be left out")]
    Unreadable,
}

/// What a fragment holds, as text.
pub(super) struct Contents {
    pub name: String,
    pub text: String,
    pub moves: String,
}

/// Finds a fragment in a text, as a mail or a chat program may have passed it on.
pub(super) fn find(text: &str) -> Option<Result<Contents, BadLink>> {
    let text = unescaped(text)?;
    let has_wrapped_start = !text.contains(KEY);
    let text = if has_wrapped_start { text.replace(['\r', '\n', ' '], "") } else { text };
    let values = text.match_indices(KEY).filter_map(|(start, _)| {
        let (before, value) = (text[..start].trim_end(), &text[start + KEY.len()..]);
        // One mail scanner writes the `#` as a `*`.
        (before.is_empty() || before.ends_with(['#', '*'])).then_some(value)
    });
    values.take(MOST_TRIES).map(unpack).reduce(|first, next| first.or_else(|why| next.or(Err(why))))
}

/// `replay` is the text of some moves or of a run.
pub(super) fn write(file: &str, replay: &str) -> Result<String, BadLink> {
    let mut fragment = format!("{KEY}{VERSION}.{}", encode(file));
    if !replay.is_empty() {
        fragment = format!("{fragment}.{}", encode(replay));
    }
    let fits = fragment.len() <= MOST_CHARACTERS && file.len() <= MAX_FILE_BYTES;
    fits.then_some(fragment).ok_or(BadLink::TooLarge)
}

/// Reads what follows the key, and passes over whatever follows the link.
fn unpack(value: &str) -> Result<Contents, BadLink> {
    let (version, data) = value.split_once('.').ok_or(BadLink::Damaged)?;
    match version.trim().parse() {
        Ok(VERSION) => {}
        Ok(2..) => return Err(BadLink::Newer),
        _ => return Err(BadLink::Damaged),
    }
    let (file, rest) = decode(data)?;
    // A full stop may as well end the sentence that the link stood in.
    let is_replay = |it: &&str| it.starts_with(is_base64) || it.trim_start().starts_with(PACKED);
    let replay = rest.trim_start().strip_prefix('.').filter(is_replay);
    let moves = replay.map(decode).transpose()?.unwrap_or_default().0;
    let (name, text) = file.split_once('\n').ok_or(BadLink::Damaged)?;
    Ok(Contents { name: name.to_owned(), text: text.to_owned(), moves })
}

fn encode(text: &str) -> String {
    BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

fn is_base64(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_')
}

/// The text that is packed at the start of `data`, and the rest of `data`. A line break inside a link
/// looks like the space after it, so only the zlib stream itself can say where it ends.
fn decode(data: &str) -> Result<(String, &str), BadLink> {
    let symbols = || data.char_indices().filter(|(_, symbol)| !symbol.is_whitespace());
    let run = symbols().map(|it| it.1).take_while(|&symbol| is_base64(symbol));
    let run: String = run.take(MOST_CHARACTERS).collect();
    // One symbol past a group of four holds no whole byte.
    let whole = &run[..run.len() - usize::from(run.len() % 4 == 1)];
    let packed = BASE64.decode(whole).map_err(|_| BadLink::Damaged)?;

    let mut bytes = vec![0; MAX_FILE_BYTES];
    let flags = TINFL_FLAG_PARSE_ZLIB_HEADER | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, used, size) =
        decompress(&mut DecompressorOxide::new(), &packed, &mut bytes, 0, flags);
    match status {
        TINFLStatus::Done => bytes.truncate(size),
        TINFLStatus::HasMoreOutput => return Err(BadLink::TooLarge),
        _ if run.len() == MOST_CHARACTERS => return Err(BadLink::TooLarge),
        _ => return Err(BadLink::Damaged),
    }
    let end = symbols().nth((used * 4).div_ceil(3)).map_or(data.len(), |it| it.0);
    Ok((String::from_utf8(bytes).map_err(|_| BadLink::Damaged)?, &data[end..]))
}

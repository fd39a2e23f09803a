//! A level as the fragment of a URL, so that it can be shared with no server.
//!
//! The fragment is `level=1.` and then the file's name, a line feed and its text: in UTF-8,
//! compressed with zlib, whose checksum shows any damage, and written in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{MAX_FILE_BYTES, Reading};

const KEY: &str = "level=";
const VERSION: u32 = 1;
/// Every current browser takes a URL of this length.
const MOST_CHARACTERS: usize = 60_000;

/// Why a level cannot go into a link, or come out of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLink {
    /// It was cut short or changed.
    #[error("the link is damaged: part of it may have been cut off when it was copied")]
    Damaged,
    /// The link, or the level in it, is over its limit.
    #[error("the level is too large for a link, which holds at most 60,000 characters and 1 MiB")]
    TooLarge,
    /// It was made by a later release.
    #[error("the link is from a newer Gullet than this one")]
    Newer,
}

impl Reading {
    /// What follows the `#` in a link to this level.
    pub fn to_link(&self) -> Result<String, BadLink> {
        let name = self.path().file_name().unwrap_or_default().to_string_lossy().replace('\n', " ");
        let packed =
            compress_to_vec_zlib(format!("{name}\n{}", self.source().text()).as_bytes(), 9);
        let fragment = format!("{KEY}{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
        let fits = fragment.len() <= MOST_CHARACTERS
            && name.len() + self.source().text().len() < MAX_FILE_BYTES;
        fits.then_some(fragment).ok_or(BadLink::TooLarge)
    }

    /// Reads the level in a link's fragment. `None` if the fragment is about something else.
    pub fn from_link(fragment: &str) -> Option<Result<Self, BadLink>> {
        // Some programs escape the sign when they pass a link on.
        let fragment = fragment.trim_start_matches('#').replacen("%3D", "=", 1);
        fragment.strip_prefix(KEY).map(unpack)
    }
}

fn unpack(value: &str) -> Result<Reading, BadLink> {
    if KEY.len() + value.len() > MOST_CHARACTERS {
        return Err(BadLink::TooLarge);
    }
    let (version, data) = value.split_once('.').ok_or(BadLink::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(2..) => return Err(BadLink::Newer),
        _ => return Err(BadLink::Damaged),
    }
    // The sentence that a link stood in may have left its punctuation on it.
    let packed = URL_SAFE_NO_PAD
        .decode(data.trim_end_matches(['.', ',', ')', '!', '?', '=']))
        .map_err(|_| BadLink::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            BadLink::TooLarge
        } else {
            BadLink::Damaged
        }
    })?;
    let (name, text) =
        str::from_utf8(&bytes).ok().and_then(|all| all.split_once('\n')).ok_or(BadLink::Damaged)?;
    Ok(Reading::new(name, text.into()))
}

//! A level as the fragment of a URL, so that it can be shared with no server.
//!
//! The fragment is `level=1.` and then the file's name, a line feed and its text: in UTF-8,
//! compressed with zlib, whose checksum shows any damage, and written in base64url. A replay adds a
//! full stop and its moves, packed in the same way.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use percent_encoding::percent_decode_str;

use super::import::snakefall;
use super::{MAX_FILE_BYTES, Reading};
use crate::puzzle::{Move, format_moves, parse_moves};

const KEY: &str = "level=";
const VERSION: u32 = 1;
/// Every current browser takes a URL of this length.
const MOST_CHARACTERS: usize = 60_000;
const MOST_MOVES: usize = 10_000;

/// Why a level cannot go into a link, or come out of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
}

/// What a link holds.
#[derive(Clone, Debug)]
pub struct Link {
    /// It may have errors.
    pub level: Reading,
    /// If there are any, the link is a replay.
    pub moves: Vec<Move>,
}

impl Link {
    /// The link to the web player at `site`. With none it begins with the `#`.
    pub fn to_url(&self, site: Option<&str>) -> Result<String, BadLink> {
        Ok(format!("{}#{}", site.unwrap_or_default(), fragment(&self.level, &self.moves)?))
    }

    /// Reads a whole link or its fragment, as a mail or a chat program may have passed it on. `None`
    /// if the text is about something else. A Snakefall link gives its [import](Reading::import).
    pub fn parse(text: &str) -> Option<Result<Self, BadLink>> {
        if snakefall::decoded(text).is_some() {
            let level = Reading::import("snakefall.txt", text.into());
            return Some(Ok(Self { level, moves: Vec::new() }));
        }
        let text = percent_decode_str(text).decode_utf8_lossy();
        let text: String = text.split_whitespace().collect();
        let value = text.split_once('#').map_or(&*text, |it| it.1).strip_prefix(KEY)?;
        Some(unpack(value))
    }
}

impl Reading {
    /// What follows the `#` in a link to this level.
    pub fn to_link(&self) -> Result<String, BadLink> {
        fragment(self, &[])
    }

    /// Reads the level in a link's fragment. `None` if the fragment is about something else.
    pub fn from_link(fragment: &str) -> Option<Result<Self, BadLink>> {
        Some(Link::parse(fragment)?.map(|link| link.level))
    }
}

fn fragment(level: &Reading, moves: &[Move]) -> Result<String, BadLink> {
    let name = level.path().file_name().unwrap_or_default().to_string_lossy().replace('\n', " ");
    let file = format!("{name}\n{}", level.source().text());
    let mut fragment = format!("{KEY}{VERSION}.{}", encode(&file));
    if !moves.is_empty() {
        fragment = format!("{fragment}.{}", encode(&format_moves(moves)));
    }
    let fits = fragment.len() <= MOST_CHARACTERS
        && file.len() <= MAX_FILE_BYTES
        && moves.len() <= MOST_MOVES;
    fits.then_some(fragment).ok_or(BadLink::TooLarge)
}

fn unpack(value: &str) -> Result<Link, BadLink> {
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
    let data = data.trim_end_matches(['.', ',', ')', '!', '?', '=', '>', '"', '\'']);
    let (file, moves) = match data.split_once('.') {
        Some((file, moves)) => (decode(file)?, decode(moves)?),
        None => (decode(data)?, String::new()),
    };
    let (name, text) = file.split_once('\n').ok_or(BadLink::Damaged)?;
    // A stranger's link must not choose the folder that its level is saved in.
    let level = Reading::new(Path::new(name).file_name().unwrap_or_default(), text.into());
    let moves = match level.puzzle() {
        Some(puzzle) => parse_moves(&moves, puzzle.start().snakes().len()),
        None => Ok(Vec::new()),
    };
    match moves {
        Ok(moves) if moves.len() > MOST_MOVES => Err(BadLink::TooLarge),
        Ok(moves) => Ok(Link { level, moves }),
        Err(_) => Err(BadLink::Damaged),
    }
}

fn encode(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

fn decode(data: &str) -> Result<String, BadLink> {
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| BadLink::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            BadLink::TooLarge
        } else {
            BadLink::Damaged
        }
    })?;
    String::from_utf8(bytes).map_err(|_| BadLink::Damaged)
}

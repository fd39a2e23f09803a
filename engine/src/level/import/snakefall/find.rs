//! Finds a Snakefall link among other words.
//!
//! White space means nothing inside such a link, so its end is told by what can come next in it.

use super::{MAGIC, REPLAY};
use crate::level::pasted::unescaped;

/// No object or replay holds these, but a sentence, Markdown or a mail may put them round a link.
const PUNCTUATION: [char; 15] =
    ['.', ',', ';', ':', '!', '(', ')', '[', ']', '<', '>', '"', '\'', '`', '_'];

/// The text up to the end of its Snakefall link, with no escapes, if it has such a link.
pub(in crate::level) fn find(text: &str) -> Option<String> {
    let mut text = unescaped(text)?;
    let compact: String = text.split_whitespace().collect();
    let start = level_start(&compact)?;
    let objects = compact[start..].find('/').map_or(compact.len(), |slash| start + slash);
    let (mut end, mut length) = (text.len(), 0);
    let stop = objects + length_of_objects_and_replay(&compact[objects..]);
    let replay = compact[..stop].find(REPLAY).map_or(usize::MAX, |at| at + REPLAY.len());
    let mut offset = 0;
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        let part = &compact[length..stop.min(length + word.len())];
        if length >= replay && !continues_replay(&compact[..length], part) {
            end = offset;
            break;
        } else if length + word.len() > stop {
            end = offset + part.len();
            break;
        }
        (length, offset) = (length + word.len(), offset + piece.len());
    }
    text.truncate(end);
    Some(text)
}

/// One that another level is most unlikely to have. `link` must have come from [`find`].
pub(in crate::level) fn id(link: &str) -> String {
    let compact: String = link.split_whitespace().collect();
    let level = compact[level_start(&compact).unwrap_or(0)..].split('#').next().unwrap_or_default();
    format!("snakefall-{:08x}", crc32fast::hash(level.as_bytes()))
}

/// Where the level's height begins.
pub(super) fn level_start(compact: &str) -> Option<usize> {
    MAGIC.iter().filter_map(|magic| Some(compact.find(magic)? + magic.len())).min()
}

/// `rest` begins with the slash that follows the tiles.
fn length_of_objects_and_replay(rest: &str) -> usize {
    let is_foreign = |symbol: char| PUNCTUATION.contains(&symbol) || !symbol.is_ascii();
    let rest = rest.split(is_foreign).next().unwrap_or_default();
    // Such as `&fbclid=`. In the link, only digits, a run or the moves follow an ampersand.
    let is_parameter = |&(at, _): &(usize, &str)| {
        let name = rest[at + 1..].split(['=', '&', '/', '#']).next().unwrap_or_default();
        rest[at + 1 + name.len()..].starts_with('=')
    };
    let rest = &rest[..rest.match_indices('&').find(is_parameter).map_or(rest.len(), |it| it.0)];
    // An object begins with its letter and its id.
    let is_a_word = |&(at, _): &(usize, &str)| {
        matches!(rest.as_bytes()[at + 1..], [first, second, ..]
            if first != b'#' && !second.is_ascii_digit() && second != b'*')
    };
    rest.match_indices('/').find(is_a_word).map_or(rest.len(), |it| it.0 + 1)
}

/// Whether a word is more moves. After a `*` comes the length of a run, which may be any letter.
fn continues_replay(before: &str, word: &str) -> bool {
    let previous = before.chars().next_back().into_iter().chain(word.chars());
    let is_move = |symbol: char| symbol.is_ascii_digit() || "udlrUDLR*".contains(symbol);
    previous.zip(word.chars()).all(|(previous, symbol)| previous == '*' || is_move(symbol))
}

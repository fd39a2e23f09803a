//! Undoes what chat and mail programs do to a link.

use percent_encoding::percent_decode_str;

/// A mail scanner escapes a link to put it inside its own, and another may then do the same.
const MOST_WRAPPINGS: usize = 3;

/// The text without the escapes of URLs, HTML and Markdown, and without a mail's quotation marks.
/// `None` if it is a level's JSON, which may quote the link that it came from.
pub(super) fn unescaped(text: &str) -> Option<String> {
    if begins_as_json(text) {
        return None;
    }
    let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    let text = (0..MOST_WRAPPINGS).fold(text.to_owned(), decode).replace("&amp;", "&");
    let lines = text.split_inclusive('\n').map(|line| line.trim_start_matches('>'));
    Some(lines.collect::<String>().replace('\\', ""))
}

pub(super) fn begins_as_json(text: &str) -> bool {
    ["{", "//", "/*"].iter().any(|start| text.trim_start().starts_with(start))
}

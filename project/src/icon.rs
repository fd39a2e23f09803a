//! Whether a file can be a pack's icon.

use std::io::Cursor;
use std::path::Path;

use gullet_engine::level::{MAX_FILE_BYTES, Source};
use roxmltree::{Document, ParsingOptions};

/// The error ends a sentence about the file. Its name says which format it should have.
pub fn check_icon(name: &Path, bytes: &[u8]) -> Result<(), String> {
    if bytes.is_empty() {
        Err("is empty".to_owned())
    } else if bytes.len() > MAX_FILE_BYTES {
        Err("is over 1 MiB".to_owned())
    } else if name.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")) {
        check_svg(bytes).map_err(|why| format!("is no SVG picture ({why})"))
    } else {
        check_png(bytes).map_err(|why| format!("is no whole PNG picture ({why})"))
    }
}

fn check_png(bytes: &[u8]) -> Result<(), png::DecodingError> {
    png::Decoder::new(Cursor::new(bytes)).read_info()?.finish()
}

fn check_svg(bytes: &[u8]) -> Result<(), String> {
    let (source, options) =
        (Source::decode(bytes), ParsingOptions { allow_dtd: true, ..ParsingOptions::default() });
    let document =
        Document::parse_with_options(source.text(), options).map_err(|why| why.to_string())?;
    let is_svg = document.root_element().has_tag_name("svg");
    is_svg.then_some(()).ok_or("it has no `svg` element at its top".to_owned())
}

//! Whether a file can be a pack's icon, picture, music or effect.

use std::io::Cursor;
use std::path::Path;

use gullet_engine::level::{MAX_FILE_BYTES, Source};
use gullet_engine::pack::FileUse;
use lewton::header::{read_header_ident, read_header_setup};
use ogg::PacketReader;
use roxmltree::{Document, ParsingOptions};

/// The most that a pack's pictures, sounds and translations may hold together.
pub const MOST_MEDIA_BYTES: usize = 24 << 20;
/// Every graphics card takes a texture of this size.
const LONGEST_SIDE: u32 = 2048;
/// Sound is decoded whole, and takes 23 MB a minute at this rate.
const HIGHEST_SAMPLE_RATE: u32 = 48_000;

/// The largest file for this use.
pub fn most_bytes(used_as: FileUse) -> usize {
    match used_as {
        FileUse::Icon | FileUse::Effect | FileUse::TitleLevel => MAX_FILE_BYTES,
        FileUse::Picture => 2 << 20,
        FileUse::Music => 6 << 20,
    }
}

/// The error ends a sentence about the file. An icon's name says which format it should have.
pub fn check_media(used_as: FileUse, name: &Path, bytes: &[u8]) -> Result<(), String> {
    if bytes.is_empty() {
        return Err("is empty".to_owned());
    } else if bytes.len() > most_bytes(used_as) {
        return Err(format!("is over {} MiB", most_bytes(used_as) >> 20));
    }
    match used_as {
        FileUse::Icon if name.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")) => {
            check_svg(bytes).map_err(|why| format!("is no SVG picture ({why})"))
        }
        FileUse::Icon => check_png(bytes, u32::MAX),
        FileUse::Picture => check_png(bytes, LONGEST_SIDE),
        FileUse::Music => check_sound(bytes, 240),
        FileUse::Effect => check_sound(bytes, 10),
        FileUse::TitleLevel => Ok(()),
    }
}

fn check_png(bytes: &[u8], longest_side: u32) -> Result<(), String> {
    let damaged = |why| format!("is no whole PNG picture ({why})");
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    if width.max(height) > longest_side {
        return Err(format!("is {width} × {height} pixels: no side may be over {longest_side}"));
    }
    reader.finish().map_err(damaged)
}

fn check_svg(bytes: &[u8]) -> Result<(), String> {
    let (source, options) =
        (Source::decode(bytes), ParsingOptions { allow_dtd: true, ..ParsingOptions::default() });
    let document =
        Document::parse_with_options(source.text(), options).map_err(|why| why.to_string())?;
    let is_svg = document.root_element().has_tag_name("svg");
    is_svg.then_some(()).ok_or("it has no `svg` element at its top".to_owned())
}

/// It reads the headers and each page's checksum. To decode all the sound would take a second.
fn check_sound(bytes: &[u8], most_seconds: u64) -> Result<(), String> {
    let damaged = |why: &dyn std::fmt::Display| format!("is no whole Ogg Vorbis sound ({why})");
    let mut reader = PacketReader::new(Cursor::new(bytes));
    let mut next =
        || reader.read_packet().map_err(|why| damaged(&why))?.ok_or(damaged(&"it is cut short"));
    let first = next()?;
    if first.data.starts_with(b"OpusHead") {
        return Err("holds Opus: export it as Ogg Vorbis".to_owned());
    }
    let header = read_header_ident(&first.data).map_err(|why| damaged(&why))?;
    let (channels, rate) = (header.audio_channels, header.audio_sample_rate);
    // The second packet has only comments.
    let setup = next().and_then(|_| next())?;
    read_header_setup(&setup.data, channels, (header.blocksize_0, header.blocksize_1))
        .map_err(|why| damaged(&why))?;
    let mut last = setup;
    while !last.last_in_stream() {
        last = next()?;
    }
    let samples = last.absgp_page();
    if channels > 2 {
        Err(format!("has {channels} channels: export it as mono or stereo"))
    } else if rate > HIGHEST_SAMPLE_RATE {
        Err(format!("has {rate} samples a second: the limit is {HIGHEST_SAMPLE_RATE}"))
    } else if samples == 0 {
        Err("holds no sound".to_owned())
    } else if samples > most_seconds * u64::from(rate) {
        Err(format!("lasts {} s: the limit is {most_seconds} s", samples.div_ceil(rate.into())))
    } else {
        Ok(())
    }
}

//! A file's text, and how to turn it back into the same bytes.

use std::collections::HashMap;
use std::io::{self, Read};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use yore::code_pages::CP1252;

/// The largest level file that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

const BOM: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Encoding {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

/// The decoded text of a level file, which remembers how it was stored.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
pub struct Source {
    text: String,
    encoding: Encoding,
    bom: bool,
    /// Every line ended in a lone carriage return, which `text` holds as a line feed.
    carriage_returns: bool,
    oversized: bool,
    /// The pieces of a UTF-8 file that hold a byte of Windows-1252: as they read, and as stored.
    mixed: Arc<HashMap<String, Vec<u8>>>,
}

/// A piece runs to the next of these, so an edit elsewhere in its line leaves its bytes alone.
const PIECE_ENDS: [char; 3] = ['\n', '\r', '"'];

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        let storage = |it: &Self| (it.encoding, it.bom, it.carriage_returns, it.oversized);
        storage(self) == storage(other) && self.text == other.text
    }
}

impl Source {
    /// Reads and [decodes](Self::decode) no more of a file than it takes to see that it is oversized.
    pub fn read(file: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self::decode(&bytes))
    }

    /// Decodes UTF-8, UTF-16 or Windows-1252. Of an oversized file, nothing is kept.
    pub fn decode(bytes: &[u8]) -> Self {
        if bytes.len() > MAX_FILE_BYTES {
            return Self { oversized: true, ..Self::default() };
        }
        Self::decode_all(bytes)
    }

    pub(crate) fn decode_all(bytes: &[u8]) -> Self {
        // JSON starts with an ASCII character, so a zero beside it gives away unmarked UTF-16.
        let encoding = match bytes {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Encoding::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Encoding::Utf16Be,
            _ if bytes.is_ascii() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => {
                Encoding::Utf8
            }
            _ => Encoding::Windows1252,
        };
        let mut mixed = HashMap::new();
        let decoded = match encoding {
            Encoding::Utf8 => decode_utf8(bytes, &mut mixed).into(),
            Encoding::Utf16Le => decode_utf16(bytes, u16::from_le_bytes).into(),
            Encoding::Utf16Be => decode_utf16(bytes, u16::from_be_bytes).into(),
            Encoding::Windows1252 => CP1252.decode(bytes),
        };
        let bom = decoded.starts_with(BOM);
        let text = decoded.trim_start_matches(BOM);
        let carriage_returns = text.contains('\r') && !text.contains('\n');
        let text = if carriage_returns { text.replace('\r', "\n") } else { text.to_owned() };
        Self { text, encoding, bom, carriage_returns, oversized: false, mixed: mixed.into() }
    }

    /// The text, with no byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Other text, to be stored the way that this was.
    pub fn with_text(&self, text: String) -> Self {
        Self { text, oversized: false, mixed: Arc::clone(&self.mixed), ..*self }
    }

    /// The bytes to store: in the first encoding, or in UTF-8 if that cannot hold the text.
    pub fn encode(&self) -> Vec<u8> {
        let text =
            if self.carriage_returns { self.text.replace('\n', "\r") } else { self.text.clone() };
        let marked = if self.bom { format!("{BOM}{text}") } else { text };
        match self.encoding {
            Encoding::Utf8 => marked
                .split_inclusive(PIECE_ENDS)
                .flat_map(|piece| self.mixed.get(piece).map_or(piece.as_bytes(), Vec::as_slice))
                .copied()
                .collect(),
            Encoding::Utf16Le => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Encoding::Windows1252 => {
                CP1252.encode(&marked).unwrap_or(marked.as_bytes().into()).into_owned()
            }
        }
    }

    /// Whether the file was larger than [`MAX_FILE_BYTES`], so that its text was not kept.
    pub fn is_oversized(&self) -> bool {
        self.oversized
    }
}

/// A byte that is not UTF-8 was left by a program that writes Windows-1252.
fn decode_utf8(bytes: &[u8], mixed: &mut HashMap<String, Vec<u8>>) -> String {
    let mut text = String::with_capacity(bytes.len());
    for piece in bytes.split_inclusive(|&byte| PIECE_ENDS.contains(&byte.into())) {
        let start = text.len();
        for chunk in piece.utf8_chunks() {
            text += chunk.valid();
            text += &CP1252.decode(chunk.invalid());
        }
        if text.as_bytes()[start..] != *piece {
            mixed.insert(text[start..].to_owned(), piece.to_vec());
        }
    }
    text
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes
        .chunks(2)
        .map(|pair| pair.try_into().map_or(char::REPLACEMENT_CHARACTER as u16, unit));
    String::from_utf16_lossy(&Vec::from_iter(units))
}

impl<T: Into<String>> From<T> for Source {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

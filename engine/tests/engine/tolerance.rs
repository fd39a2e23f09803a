//! Untidy files read the same as a clean one.

use gullet_engine::level::{Reading, Source, sort_for_play};

use crate::scenario::read;

pub const CLEAN: &str = r#"{
  "id": "7",
  "name": "Café",
  "grid": [
    "..F.E",
    ".####"
  ],
  "snake": [[1, 0], [0, 0]],
  "facing": "right"
}
"#;

fn assert_same(bytes: &[u8]) {
    let source = Source::decode(bytes);
    assert_eq!(source.encode(), bytes);
    let reading = Reading::new("test.json", source);
    assert_eq!(reading.puzzle(), read(CLEAN).puzzle(), "{:?}", reading.problems());
    assert_eq!((reading.id().as_str(), reading.name().as_str()), ("7", "Café"));
}

#[test]
fn encodings_are_read_and_written_back() {
    let marked = format!("\u{feff}{CLEAN}");
    assert_same(marked.as_bytes());
    for text in [CLEAN, &marked] {
        assert_same(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_same(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
    assert_same(&CLEAN.chars().map(|c| c as u8).collect::<Vec<_>>());
}

#[test]
fn utf8_with_a_stray_byte_keeps_its_letters_and_through_an_edit_its_bytes() {
    for mark in ["", "\u{feff}"] {
        for layout in [CLEAN.to_owned(), CLEAN.replace('\n', "")] {
            let file = |text: &str| [mark.as_bytes(), text.as_bytes(), b"// na\xefve"].concat();
            assert_same(&file(&layout));
            let source = Source::decode(&file(&layout));
            let edited = source.with_text(source.text().replace("right", "蛇"));
            assert_eq!(edited.encode(), file(&layout.replace("right", "蛇")));
        }
    }
    assert_same(
        &[&b"\xef\xbb\xbf"[..], &CLEAN.chars().map(|c| c as u8).collect::<Vec<_>>()].concat(),
    );
}

#[test]
fn text_that_the_first_encoding_cannot_hold_is_written_as_utf8() {
    let source = Source::decode(b"\"\xe9\"").with_text("\"é蛇\"".into());
    assert_eq!(source.encode(), "\"é蛇\"".as_bytes());
}

#[test]
fn any_line_end_closes_a_comment() {
    for end in ["\r\n", "\r", "\n"] {
        assert_same(CLEAN.replace('{', "{ // note").replace('\n', end).as_bytes());
    }
}

#[test]
fn untidy_values_are_forgiven() {
    let changes = [
        ("\"right\"", "\" Right \", /* trailing comma */"),
        ("\"right\"", "\"right\", \"rules\": null, \"blocks\": null, \"version\": 1.0"),
        ("\"right\"", "\"right\", \"kind\": \"PUZZLE\", \"$schema\": \"x\""),
        ("..F.E", "  f e"),
        ("[1, 0]", "[1.0, 0e0,]"),
        ("\"7\"", "7"),
        ("\"grid\"", "\"Grid\""),
    ];
    for (from, to) in changes {
        let text = CLEAN.replace(from, to);
        assert_same(text.as_bytes());
        assert_eq!(read(&text).problems(), []);
    }
}

#[test]
fn id_and_name_default_to_the_file_name() {
    let reading = Reading::new("pack/cave 2.json", r#"{"grid": [".E"], "snake": [[0, 0]]}"#.into());
    assert_eq!((reading.id().as_str(), reading.name().as_str()), ("cave 2", "cave 2"));
}

#[test]
fn levels_are_played_by_order_then_by_name_with_digits_as_numbers() {
    let files = [
        ("b10", "{}"),
        ("z", r#"{"order": 2}"#),
        ("B9", "{}"),
        ("y", r#"{"order": 10}"#),
        ("a", ""),
    ];
    let mut readings = files.map(|(name, text)| Reading::new(name, text.into()));
    sort_for_play(&mut readings);
    assert_eq!(readings.map(|reading| reading.id()), ["z", "y", "a", "B9", "b10"]);
}

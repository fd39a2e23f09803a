//! Levels in links.

use base64::Engine;
use gullet_engine::level::{BadLink, Link, Reading, bundled, link_reach, site_address};
use gullet_engine::puzzle::parse_moves;
use proptest::prelude::*;

/// A link of format version 1, which every later release must open whole.
const VERSION_1: &str = "#level=1.eNpLTkw7vFIvqzg_j6taQSm9KDNFyUohWklPz81VSUdBSU9ZWVkpFsgozkvMTgVJRRvqKBgARaINQHSsQi0AjKER2A";

fn level_in(text: &str) -> Option<Result<Reading, BadLink>> {
    Some(Link::parse(text)?.map(|link| link.level))
}

fn link_to(level: &Reading) -> Link {
    Link::new(level.clone(), Vec::new())
}

#[test]
fn a_link_of_version_1_opens_whole() {
    for link in [VERSION_1.to_owned(), VERSION_1.replace('=', "%3D"), format!("{VERSION_1}).")] {
        let level = level_in(&link).unwrap().unwrap();
        assert_eq!((level.name().as_str(), level.puzzle().unwrap().board().width()), ("café", 4));
    }
}

#[test]
fn every_kind_of_level_comes_out_as_it_went_in() {
    for level in bundled() {
        let back = level_in(&link_to(&level).to_url_with_design(None).unwrap()).unwrap().unwrap();
        assert_eq!((back.source(), back.id()), (level.source(), level.id()));

        let played = level_in(&link_to(&level).to_url(None).unwrap()).unwrap().unwrap();
        let mut fields = level.json().unwrap().clone();
        fields
            .as_object_mut()
            .unwrap()
            .retain(|key, _| !["$schema", "design", "balance"].contains(&&**key));
        assert_eq!((played.json(), played.problems()), (Some(&fields), &[][..]));
    }
}

#[test]
fn a_link_that_is_cut_short_is_damaged_wherever_the_cut_is() {
    for length in "#level=".len()..VERSION_1.len() {
        assert_eq!(level_in(&VERSION_1[..length]).unwrap().err(), Some(BadLink::Damaged));
    }
    assert_eq!(level_in("level=2.abc").unwrap().err(), Some(BadLink::Newer));
    assert!(level_in("#credits").is_none());
}

#[test]
fn what_is_too_large_is_refused_both_ways() {
    let noise: String = (0..40_000_u64)
        .map(|n| format!("{:x}", n.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(n as u32)))
        .collect();
    assert_eq!(
        link_to(&Reading::new("a.json", noise.into())).to_url_with_design(None),
        Err(BadLink::TooLarge)
    );
    assert_eq!(
        level_in(&format!("level=1.{}", "A".repeat(60_000))).unwrap().err(),
        Some(BadLink::TooLarge)
    );

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'\n'; 4 << 20], 9);
    let link = format!("level=1.{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb));
    assert_eq!(level_in(&link).unwrap().err(), Some(BadLink::TooLarge));
}

#[test]
fn a_replay_keeps_its_moves_through_a_chat_program() {
    let level = level_in(VERSION_1).unwrap().unwrap();
    let moves = parse_moves("RRUL", 1).unwrap();
    let url = Link::new(level, moves.clone()).to_url(Some("https://example.org/a/")).unwrap();
    let wrapped = format!("<{}\r\n  {}>", &url[..50], &url[50..]);
    for text in
        [url.clone(), wrapped, url.replace('#', "%23").replace('=', "%3D"), format!("{url}.")]
    {
        assert_eq!(Link::parse(&text).unwrap().unwrap().moves, moves, "{text}");
    }
    assert_eq!(Link::parse(&url[..url.len() - 2]).unwrap().err(), Some(BadLink::Damaged));
    assert_eq!(Link::parse(VERSION_1).unwrap().unwrap().moves, []);
}

#[test]
fn a_link_holds_no_comment_no_unknown_field_and_no_solution() {
    let text = r#"{ "grid": ["..E", "==="], "snake": [[1, 0]], // SECRET
        "todo": "SECRET", "hints": ["Go on"], "design": { "solution": "R" } }"#;
    let level = Reading::new("a.json", text.replace('=', "#").into());
    let sent = level_in(&link_to(&level).to_url(None).unwrap()).unwrap().unwrap();
    assert!(!sent.source().text().contains("SECRET") && sent.source().text().contains("Go on"));
    assert_eq!((sent.locked_solution(), sent.puzzle()), (None, level.puzzle()));
    let broken = Reading::new("a.json", "{ // SECRET".into());
    assert_eq!(link_to(&broken).to_url(None), Err(BadLink::Unreadable));
}

#[test]
fn a_link_is_found_however_chat_or_mail_has_passed_it_on() {
    for (level, moves) in bundled()
        .iter()
        .filter(|it| it.puzzle().is_some())
        .zip(["", "RRUL", "LU"].iter().cycle())
        .take(12)
    {
        let moves = parse_moves(moves, 1).unwrap();
        let link = Link::new(level.clone(), moves.clone());
        let url = link.to_url(Some("https://example.org/?a=1")).unwrap();
        let escaped = url.replace(':', "%3A").replace('#', "%23").replace('=', "%3D");
        let lines: Vec<_> = url.as_bytes().chunks(29).map(String::from_utf8_lossy).collect();
        let texts = [
            format!("`{url}`"),
            format!("[{}…]({url})", &url[..60]),
            format!("**{url}**;"),
            format!("_{url}_"),
            url.replace('_', "\\_").replace('-', "\\-"),
            format!("{url}&fbclid=IwAR0abc"),
            format!("https://scanner.example/?url={escaped}&data=05%7C01"),
            format!("https://other.example/?u={}", escaped.replace('%', "%25")),
            format!("https://scanner.example/v3/__{}__;Iw!!x$", url.replace('#', "*")),
            format!("Level #3, enjoy: {url} have fun. Can you beat it?"),
            format!("Try {url}. Then tell me"),
            format!("> {}\n\nThanks", lines.join("\r\n> ")),
            format!("<a href=\"{url}\">this one</a>"),
        ];
        for text in texts {
            let found = Link::parse(&text).unwrap().unwrap();
            assert_eq!(
                (found.level.puzzle(), found.moves),
                (level.puzzle(), moves.clone()),
                "{text}"
            );
            assert_eq!(Reading::any_format("sent.txt", text.into()).puzzle(), level.puzzle());
        }
    }
    assert!(Link::parse(&format!("// From {VERSION_1}\n{{}}")).is_none());
}

#[test]
fn a_link_does_not_choose_the_folder_of_its_level() {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(b"../../.bashrc\n{}", 9);
    let data = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed);
    let level = level_in(&format!("level=1.{data}")).unwrap().unwrap();
    assert_eq!(level.path().to_str(), Some(".bashrc"));
}

#[test]
fn a_site_is_a_web_address_and_a_local_one_is_called_that() {
    assert_eq!(site_address(" https://a.org/b/#level=1.x ").unwrap(), "https://a.org/b/");
    for typed in ["a.org", "javascript:alert(1)", "https://a b", "file:///x", ""] {
        assert!(site_address(typed).is_err(), "{typed}");
    }
    assert_eq!(site_address("https://bücher.example/").unwrap(), "https://bücher.example/");
    let error = site_address("https://a.org:99999/").unwrap_err().to_string();
    assert!(error.contains("invalid port"), "{error}");
    assert!(link_reach(Some("http://localhost:8080/")).contains("only on this computer"));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_changed_link_never_opens_as_another_level(at in 9..VERSION_1.len(), symbol in "[ -~é]") {
        let changed = format!("{}{symbol}{}", &VERSION_1[..at], &VERSION_1[at + 1..]);
        let original = level_in(VERSION_1).unwrap().unwrap();
        prop_assert!(level_in(&changed).unwrap().ok().is_none_or(|level| level.source() == original.source()));
    }
}

//! Levels in links.

use base64::Engine;
use gullet_engine::level::{BadLink, Link, Reading, bundled, link_reach, site_address};
use gullet_engine::puzzle::parse_moves;
use proptest::prelude::*;

/// A link of format version 1, which every later release must open whole.
const VERSION_1: &str = "#level=1.eNpLTkw7vFIvqzg_j6taQSm9KDNFyUohWklPz81VSUdBSU9ZWVkpFsgozkvMTgVJRRvqKBgARaINQHSsQi0AjKER2A";

#[test]
fn a_link_of_version_1_opens_whole() {
    for link in [VERSION_1.to_owned(), VERSION_1.replace('=', "%3D"), format!("{VERSION_1}).")] {
        let level = Reading::from_link(&link).unwrap().unwrap();
        assert_eq!((level.name().as_str(), level.puzzle().unwrap().board().width()), ("café", 4));
    }
}

#[test]
fn every_kind_of_level_comes_out_as_it_went_in() {
    for level in bundled() {
        let back = Reading::from_link(&level.to_link().unwrap()).unwrap().unwrap();
        assert_eq!((back.source(), back.id()), (level.source(), level.id()));
    }
}

#[test]
fn a_link_that_is_cut_short_is_damaged_wherever_the_cut_is() {
    for length in "#level=".len()..VERSION_1.len() {
        assert_eq!(Reading::from_link(&VERSION_1[..length]).unwrap().err(), Some(BadLink::Damaged));
    }
    assert_eq!(Reading::from_link("level=2.abc").unwrap().err(), Some(BadLink::Newer));
    assert!(Reading::from_link("#credits").is_none());
}

#[test]
fn what_is_too_large_is_refused_both_ways() {
    let noise: String = (0..40_000_u64)
        .map(|n| format!("{:x}", n.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(n as u32)))
        .collect();
    assert_eq!(Reading::new("a.json", noise.into()).to_link(), Err(BadLink::TooLarge));
    assert_eq!(
        Reading::from_link(&format!("level=1.{}", "A".repeat(60_000))).unwrap().err(),
        Some(BadLink::TooLarge)
    );

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'\n'; 4 << 20], 9);
    let link = format!("level=1.{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb));
    assert_eq!(Reading::from_link(&link).unwrap().err(), Some(BadLink::TooLarge));
}

#[test]
fn a_replay_keeps_its_moves_through_a_chat_program() {
    let level = Reading::from_link(VERSION_1).unwrap().unwrap();
    let moves = parse_moves("RRUL", 1).unwrap();
    let url = Link { level, moves: moves.clone() }.to_url(Some("https://example.org/a/")).unwrap();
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
fn a_link_does_not_choose_the_folder_of_its_level() {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(b"../../.bashrc\n{}", 9);
    let data = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed);
    let level = Reading::from_link(&format!("level=1.{data}")).unwrap().unwrap();
    assert_eq!(level.path().to_str(), Some(".bashrc"));
}

#[test]
fn a_site_is_a_web_address_and_a_local_one_is_called_that() {
    assert_eq!(site_address(" https://a.org/b/#level=1.x ").unwrap(), "https://a.org/b/");
    for typed in ["a.org", "javascript:alert(1)", "https://a b", "file:///x", ""] {
        assert!(site_address(typed).is_err(), "{typed}");
    }
    assert!(link_reach(Some("http://localhost:8080/")).contains("only on this computer"));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_changed_link_never_opens_as_another_level(at in 9..VERSION_1.len(), symbol in "[ -~é]") {
        let changed = format!("{}{symbol}{}", &VERSION_1[..at], &VERSION_1[at + 1..]);
        let original = Reading::from_link(VERSION_1).unwrap().unwrap();
        prop_assert!(Reading::from_link(&changed).unwrap().ok().is_none_or(|level| level.source() == original.source()));
    }
}

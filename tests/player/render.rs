//! `gullet-player render`.

use std::collections::HashSet;
use std::io::Cursor;

use tempfile::TempDir;

use crate::{LEVEL, failure, home, player};

/// The pixels of a picture 160 by 120.
fn render(home: &TempDir, options: &[&str]) -> Vec<u8> {
    let arguments = ["render", "level.json", "--out", "out.png", "--size", "160x120"];
    assert!(player(home).args(arguments).args(options).status().unwrap().success());
    let file = std::fs::read(home.path().join("out.png")).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    assert_eq!(reader.info().size(), (160, 120));
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn equal_runs_give_equal_pictures_and_each_option_another() {
    let home = home();
    let options: [&[&str]; 4] =
        [&[], &["--camera", "iso"], &["--camera", "orbit"], &["--moves", "R"]];
    let pictures = options.map(|options| render(&home, options));
    assert_eq!(HashSet::from(pictures.clone()).len(), options.len());
    assert!(pictures[0] == render(&home, &[]));
}

#[test]
fn the_fruit_is_in_the_picture_until_it_is_eaten() {
    let home = home();
    let is_red = |pixel: &&[u8]| pixel[0] > 150 && pixel[1] < 70 && pixel[2] < 70;
    let red = |moves| render(&home, &["--moves", moves]).chunks(3).filter(is_red).count();
    assert!(red("") > red("R") + 20);
}

#[test]
fn bad_input_is_named_and_writes_nothing() {
    let home = home();
    std::fs::write(home.path().join("bad.json"), LEVEL.replace('F', "?")).unwrap();
    let cases = [
        ("bad.json --out out.png", 1, "bad.json:1:"),
        ("missing.json --out out.png", 2, "cannot read missing.json"),
        ("level.json --out out.png --moves RX", 2, "X"),
        ("level.json --out out.png --size 0x9", 2, "from 1 to 4096"),
        ("level.json --out nowhere/out.png", 2, "cannot write nowhere/out.png"),
        ("level.json --out out.jpg", 2, "cannot render as .jpg"),
    ];
    for (line, expected, cause) in cases {
        let (status, complaint) = failure(player(&home).arg("render").args(line.split(' ')));
        assert!(status == expected && complaint.contains(cause), "{line}: {status}, {complaint}");
    }
    assert!(!home.path().join("out.png").exists());
}

#[test]
fn an_arena_is_drawn_as_its_seed_and_seconds_decide() {
    let home = home();
    std::fs::write(home.path().join("level.json"), r#"{ "kind": "arena" }"#).unwrap();
    let games = [["1", "3"], ["1", "3"], ["2", "3"], ["1", "4"]];
    let pictures =
        games.map(|[seed, seconds]| render(&home, &["--seed", seed, "--seconds", seconds]));
    let is_cyan = |pixel: &[u8]| pixel[0] < 120 && pixel[1] > 180 && pixel[2] > 180;
    assert!(pictures[0] == pictures[1] && pictures[0].chunks(3).any(is_cyan));
    assert_eq!(HashSet::from(pictures).len(), 3);
}

#[test]
fn a_reef_is_drawn_barren_and_restored() {
    let home = home();
    std::fs::write(home.path().join("level.json"), r#"{ "kind": "reef" }"#).unwrap();
    let [barren, again, restored] = ["front", "front", "orbit"]
        .map(|camera| render(&home, &["--camera", camera, "--seconds", "1"]));
    let colour = |picture: &[u8]| {
        picture.chunks(3).map(|pixel| u64::from(pixel[0].abs_diff(pixel[2]))).sum::<u64>()
    };
    assert!(barren == again && colour(&restored) > colour(&barren) * 3 / 2);
}

#[test]
fn thirty_moves_are_a_looping_gif_480_wide_and_under_3_mb() {
    let (home, level) =
        (home(), concat!(env!("CARGO_MANIFEST_DIR"), "/../solver/benches/levels/stack.json"));
    assert!(player(&home).args(["render", level, "--out", "out.GIF"]).status().unwrap().success());
    let file = std::fs::read(home.path().join("out.GIF")).unwrap();
    let mut decoder = gif::Decoder::new(&file[..]).unwrap();
    let frames = std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(drop)).count();
    assert_eq!((decoder.width(), decoder.repeat()), (480, gif::Repeat::Infinite));
    assert!(frames > 90 && file.len() < 3_000_000, "{frames} frames, {} bytes", file.len());
}

#[test]
fn each_look_differs_from_the_others_at_a_glance() {
    let home = home();
    let pictures = ["meadow", "autumn", "desert", "snow", "night", "volcano"].map(|look| {
        let chapter = serde_json::json!({ "look": look, "levels": ["level.json"] });
        let pack = serde_json::json!({ "kind": "pack", "id": "a", "chapters": [chapter] });
        std::fs::write(home.path().join("pack.json"), pack.to_string()).unwrap();
        (look, render(&home, &[]))
    });
    for (index, (look, picture)) in pictures.iter().enumerate() {
        for (other_look, other) in &pictures[..index] {
            let apart: usize =
                picture.iter().zip(other).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
            assert!(
                apart / picture.len() > 20,
                "{look} and {other_look}: {}",
                apart / picture.len()
            );
        }
    }
}

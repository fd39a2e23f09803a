//! Three small games that are made only in the editor, and played in a browser.

use std::process::Command;

use eframe::egui::Key;

use super::TestEditor;
use super::pack_pages::media;

/// A pack of one level, which has a fruit to eat.
fn start(title: &str, [level, hint, outro]: [&str; 3]) -> TestEditor {
    let mut editor = TestEditor::on("game", &[("game/notes.txt", b"")]);
    editor.click("Make a pack");
    editor.fill("Title", title);
    editor.click("Add a puzzle");
    editor.type_text(level);
    editor.click("OK");
    editor.click("Snakebird");
    editor.paint("Fruit", &[[6, 4]]);
    editor.paint("Wall", &[[8, 1], [9, 1], [10, 1]]);
    editor.paint("Block", &[[9, 0]]);
    editor.fill("Hints", hint);
    editor.fill("Outro", outro);
    editor.control(Key::S);
    editor.control(Key::P);
    editor
}

/// Each choice is a list's name and an entry of it.
fn dress(editor: &mut TestEditor, start: &str, choices: &[[&str; 2]]) {
    editor.click("Looks");
    if let Some(like) = start.strip_prefix("Start from ").filter(|it| !it.contains(' ')) {
        editor.pick("Look to edit", like);
    }
    editor.click("New look");
    editor.fill("Name of the new look", "own");
    editor.click(start);
    editor.click("Use it in…");
    editor.click("Chapter 1");
    choices.iter().for_each(|[list, choice]| editor.pick(list, choice));
}

/// Those of the snake, the panels and the main button.
fn colour(editor: &mut TestEditor, colours: [u32; 3]) {
    let [snake, panel, accent] = colours.map(|it| [16, 8, 0].map(|shift| (it >> shift) as u8));
    editor.set_colour("Colour of snake 1", snake);
    editor.click("Title and games");
    editor.set_colour("Colour of panels", panel);
    editor.set_colour("Colour of the main button", accent);
}

fn export(editor: &mut TestEditor) {
    ["Export…", "One HTML file", "Export"].into_iter().for_each(|name| editor.click(name));
    editor.wait_for("Exported 1 level");
    editor.click("OK");
}

fn removals() -> TestEditor {
    let mut editor =
        start("Le grenier", ["Le palier", "La porte est à droite.", "Pas une rayure !"]);
    let choices = [
        ["Backdrop", "Room"],
        ["Ground", "Brick"],
        ["Topping", "Flat"],
        ["Decoration", "Furnishings"],
        ["Weather", "Dust"],
        ["Face", "Cat"],
        ["Pattern", "Stripe"],
        ["Fruit", "Cheese"],
        ["Blocks", "Drawers"],
        ["Exit", "Door"],
    ];
    dress(&mut editor, "Start from desert", &choices);
    editor.drop_file(&media("tone.ogg"));
    colour(&mut editor, [0xe8862e, 0x5a3018, 0xf3dfb0]);
    editor.click("Story");
    for (story, text) in [
        ("Prologue (0 pages)", "On déménage !"),
        ("Chapter 1: ending (0 pages)", "Tout est rangé."),
    ] {
        editor.pick("Story", story);
        editor.click("Add a page");
        editor.fill("Speaker", "Madame");
        editor.fill("Text", text);
        editor.drop_file(&media("portrait.png"));
    }
    editor.click("Languages");
    editor.fill("Written in", "fr");
    editor.click("Levels");
    editor.fill("Chapter 1", "Au premier");
    editor
}

#[test]
#[ignore = "needs the web build and Chromium, so scripts/test-web-slow runs it"]
fn three_packs_look_like_three_games_and_the_french_one_has_no_english() {
    let mut robots = start("Night Shift", ["Dock 9", "Charge first.", "Shift over."]);
    let choices = [
        ["Backdrop", "City"],
        ["Ground", "Metal"],
        ["Topping", "Flat"],
        ["Decoration", "Aerials"],
        ["Weather", "Rain"],
        ["Face", "Robot"],
        ["Pattern", "Checks"],
        ["Fruit", "Battery"],
        ["Blocks", "Machine"],
        ["Exit", "Beam"],
    ];
    dress(&mut robots, "Start from these colours", &choices);
    colour(&mut robots, [0x9fe8ff, 0x101418, 0x39ff9a]);
    let mut sweets = start("Sugar Peaks", ["Icing", "Cake first.", "Not a crumb left."]);
    let choices = [
        ["Backdrop", "Peaks"],
        ["Decoration", "Sweets"],
        ["Weather", "Snow"],
        ["Face", "Bird"],
        ["Pattern", "Beads"],
        ["Fruit", "Cake"],
        ["Blocks", "Parcel"],
        ["Exit", "Tent"],
    ];
    dress(&mut sweets, "Start from snow", &choices);
    sweets.set_colour("Sky at the top", [0xff, 0x8e, 0xc4]);
    sweets.set_colour("Sky in the middle", [0xff, 0xc8, 0xd2]);
    sweets.set_colour("Colour of the ground", [0x8a, 0x52, 0x30]);
    colour(&mut sweets, [0xffd23f, 0x8c1450, 0xffffff]);
    let mut games = [
        (removals(), "le-grenier.html"),
        (robots, "night-shift.html"),
        (sweets, "sugar-peaks.html"),
    ];
    games.iter_mut().for_each(|(editor, _)| export(editor));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/web/play-own-games.js");
    let pages = games.iter().map(|(editor, page)| editor.path(page));
    assert!(Command::new("node").arg(script).args(pages).status().unwrap().success());
}

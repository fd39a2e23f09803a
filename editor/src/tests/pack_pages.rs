//! The project view's pages for a pack's looks, sound, story and languages.

use std::path::{Path, PathBuf};

use eframe::egui::{
    Color32, ColorImage, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph,
    Vec2,
};
use eframe::egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use gullet_project::{Project, text_id};
use serde_json::{Value, json};

use super::TestEditor;
use super::packs::with_pack;

pub(super) fn media(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/media").join(name)
}

impl TestEditor {
    /// From a list that drops down.
    pub(super) fn pick(&mut self, list: &str, choice: &str) {
        self.click(&format!("Choose: {list}"));
        self.harness.get_all_by_label(choice).last().unwrap().click();
        self.harness.run_steps(3);
    }

    /// Types its red, green and blue into the picker that a button opens.
    pub(super) fn set_colour(&mut self, button: &str, colour: [u8; 3]) {
        // The picker has a button whose sign comes from the system's fonts.
        self.harness.ctx.add_glyph_rasterizer(GlyphRasterizer::new(
            "blank",
            |request: &GlyphRasterizerRequest| {
                let bitmap = GlyphBitmap {
                    image: ColorImage::filled([1, 1], Color32::WHITE),
                    offset_px: Vec2::ZERO,
                    is_color: false,
                };
                (request.cluster == "📋")
                    .then_some(RasterizedGlyph { bitmap, advance_px: request.font_size_px })
            },
        ));
        self.click(button);
        for (index, channel) in colour.into_iter().enumerate() {
            let fields = Vec::from_iter(self.harness.get_all_by_role(Role::SpinButton));
            fields[fields.len() - 3 + index].focus();
            self.harness.run_steps(2);
            self.control(Key::A);
            self.type_text(&channel.to_string());
        }
        self.keys(&[Key::Enter, Key::Escape]);
    }

    fn pack(&self) -> Value {
        let pack = Project::open(self.folder.path()).pack.unwrap();
        assert!(pack.problems.is_empty(), "{:?}", pack.problems);
        pack.reading.json().unwrap().clone()
    }
}

#[test]
fn a_look_is_started_from_another_changed_given_to_a_chapter_and_undone() {
    let mut editor = with_pack();
    editor.click("Looks");
    editor.pick("Look to edit", "night");
    editor.click("New look");
    editor.fill("Name of the new look", "attic/1");
    editor.click("Start from night");
    assert!(!editor.shows("Name of the new look"), "the section has done its job");
    editor.pick("Backdrop", "Room");
    editor.pick("Face", "Cat");
    editor.drop_file(&media("tone.ogg"));
    editor.click("Use it in…");
    editor.click("Chapter 1");
    let pack = editor.pack();
    assert_eq!(
        pack["looks"],
        json!({ "attic/1": { "like": "night", "backdrop": "room", "music": "tone.ogg" } })
    );
    assert_eq!([&pack["snakeFace"], &pack["chapters"][0]["look"]], ["cat", "attic/1"]);
    assert_eq!(pack.as_object().unwrap().keys().next_back().unwrap(), "chapters");
    (0..5).for_each(|_| editor.control(Key::Z));
    assert_eq!(
        (&editor.pack()["looks"], &editor.pack()["chapters"][0]["look"]),
        (&json!({}), &json!("meadow"))
    );
}

#[test]
fn a_look_that_hides_a_piece_is_warned_of() {
    let pack = json!({ "kind": "pack", "id": "a", "snakeColours": ["#70b8e0"], "chapters": [{ "levels": ["a.json"] }] });
    let mut editor = TestEditor::on(
        "",
        &[("a.json", super::LEVEL.as_bytes()), ("pack.json", pack.to_string().as_bytes())],
    );
    editor.click("Looks");
    assert!(editor.shows("Snake 1 would be hard to see against the sky."));
    editor.click("New look");
    editor.fill("Name of the new look", "dusk");
    editor.click("Start from these colours");
    assert!(!editor.shows("hard to see") && editor.pack()["looks"]["dusk"]["stars"] == true);
}

#[test]
fn an_ending_of_one_line_becomes_a_page_and_a_removed_page_comes_back() {
    let mut editor = with_pack();
    editor.fill("Ending", "All done.");
    editor.click("Story");
    editor.pick("Story", "Chapter 1: ending (0 pages)");
    editor.click("Add a page");
    editor.drop_file(&media("portrait.png"));
    let pages = json!([{ "text": "All done." }, { "text": "", "picture": "portrait.png" }]);
    assert_eq!(editor.pack()["chapters"][0]["ending"], pages);
    editor.click("Remove: Page 1");
    editor.control(Key::Z);
    assert_eq!(editor.pack()["chapters"][0]["ending"], pages);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_and_not_copied() {
    let mut editor = with_pack();
    let song = editor.data_folder.path().join("song.ogg");
    std::fs::write(&song, b"ID3 is no Ogg").unwrap();
    editor.click("Sound");
    editor.drop_file(&song);
    assert!(
        editor.shows("cannot be music: it is no whole Ogg Vorbis sound")
            && !editor.path("song.ogg").exists()
    );
    editor.click("OK");
    editor.pick("Eat", "Add a file…");
    editor.fill("Path", &media("tone.ogg").display().to_string());
    editor.click("Open");
    assert_eq!(editor.pack()["sounds"], json!({ "eat": "tone.ogg" }));
}

#[test]
fn what_a_language_lacks_is_listed_and_typed_in() {
    let mut editor = with_pack();
    editor.fill("Title", "Attic");
    editor.click("Languages");
    editor.fill("Written in", "en");
    editor.pick("Language", "French (fr)");
    assert!(
        editor.shows("The pack's words: 4 lacking") && editor.shows("Gullet's words: none lacking")
    );
    editor.fill("Ant", "La ");
    editor.type_text("{fourmi}");
    assert!(editor.shows("The pack's words: 3 lacking"));
    let line = format!("# Ant\n{} = La {{ \"{{\" }}fourmi{{ \"}}\" }}\n", text_id("Ant"));
    assert_eq!(editor.on_disk("locales/fr.ftl"), line);

    editor.fill("or by its code", "it");
    editor.click("Translate");
    editor.harness.get_by_label_contains("Gullet's words: ").click();
    editor.fill("Find", "by-author");
    editor.fill("by { $author }", "di { $autore }");
    assert!(
        editor.shows("Not saved: there is no `$autore`") && !editor.path("locales/it.ftl").exists()
    );
    editor.fill("by { $author }", "di { $author }");
    assert!(
        editor.on_disk("locales/it.ftl").contains("by-author = di { $author }")
            && editor.pack()["language"] == "en"
    );
}

#[test]
fn the_menus_and_the_snakes_get_colours_of_their_own() {
    let mut editor = with_pack();
    editor.click("Title and games");
    editor.set_colour("Colour of panels", [0x50, 0x28, 0x14]);
    editor.click("Looks");
    editor.set_colour("Colour of snake 1", [0xe8, 0x86, 0x2e]);
    assert_eq!(
        [&editor.pack()["panelColour"], &editor.pack()["snakeColours"][0]],
        ["#502814", "#e8862e"]
    );
}

//! The ways from the editor into the manual.

use std::path::Path;

use eframe::egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable;

use super::{LEVEL, TestEditor};

impl TestEditor {
    /// The page that the next frame opens, which must be one that the manual has.
    fn opened_page(&mut self) -> String {
        self.harness.step();
        let [OutputCommand::OpenUrl(opened)] = &self.harness.output().platform_output.commands[..]
        else {
            panic!("nothing was opened")
        };
        let page = opened.url.rsplit_once("/manual/").unwrap().1;
        let (name, place) = page.split_once(".html").unwrap();
        let text = std::fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../docs/{name}.md")),
        )
        .unwrap();
        let text = text.to_lowercase().replace("# ", "#").replace("id=\"", "#").replace(' ', "-");
        assert!(text.contains(place), "{page}");
        page.to_owned()
    }

    fn help_page(&mut self, item: &str) -> String {
        self.click("Help");
        self.harness.get_by_label_contains(item).click();
        self.opened_page()
    }
}

#[test]
fn help_leads_to_the_page_of_each_view_and_a_problem_to_its_code() {
    let level = LEVEL.replacen('{', r#"{ "design": { "par": 9 },"#, 1);
    let mut editor =
        TestEditor::on("", &[("a.json", level.as_bytes()), ("b.json", br#"{ "kind": "reef" }"#)]);
    editor.press(Modifiers::ALT, Key::G);
    editor.fill("Address", "example.org");
    editor.keys(&[Key::Enter]);
    assert!(editor.shows("must begin with https://"));
    editor.keys(&[Key::Escape]);
    editor.fill("Address", "https://example.org/gullet/");
    editor.keys(&[Key::Enter]);

    editor.click("Make a pack");
    let mut pages = vec![editor.help_page("Tutorial")];
    for page in ["Looks", "Sound", "Story", "Title and games", "Languages", "Publishing", "Levels"]
    {
        editor.click(page);
        pages.push(editor.help_page("this view"));
    }
    for level in ["b.json", "a.json"] {
        editor.drop_file(&editor.path(level));
        pages.push(editor.help_page("this view"));
    }
    editor.wait_for("Manual: broken-par");
    editor.harness.get_by_label("Manual: broken-par").click();
    assert_eq!(editor.opened_page(), "problems.html#broken-par");
    editor.keys(&[Key::F8]);
    pages.push(editor.help_page("this view"));
    pages.sort();
    pages.dedup();
    assert_eq!(pages.len(), 11, "{pages:?}");
}

//! Whole projects: starting one, going back to one, and zips.

use eframe::egui::{Key, Modifiers};
use gullet_project::Project;
use gullet_project::archive::{unzip, zip};
use tempfile::TempDir;

use super::{LEVEL, TestEditor};
use crate::workspace::Workspace;

impl TestEditor {
    fn workspace_mut(&mut self) -> &mut Workspace {
        &mut self.harness.state_mut().as_mut().unwrap().workspace
    }

    fn answer_path(&mut self, name: &str) {
        self.fill("Path", &self.path(name).display().to_string());
        self.keys(&[Key::Enter]);
    }
}

#[test]
fn a_new_project_goes_out_as_a_zip_with_its_edits_and_comes_back_beside_itself() {
    let mut editor = TestEditor::on_built_in_levels();
    editor.press(Modifiers::ALT, Key::P);
    editor.answer_path("Orchard");
    editor.wait_for("Solvable in 6 moves");
    assert!(editor.on_disk("Orchard/pack.json").contains(r#""title": "Orchard""#));

    editor.paint("Wall", &[[7, 4]]);
    editor.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    editor.click("Save them");
    editor.answer_path("Orchard.zip");
    let files = unzip(&std::fs::read(editor.path("Orchard.zip")).unwrap()).unwrap();
    assert_eq!(files[std::path::Path::new("first-bite.json")], editor.text().as_bytes());

    editor.drop_file(&editor.path("Orchard.zip"));
    assert!(editor.shows("Project: Orchard 2") && files.len() == 2);
    assert_eq!(editor.on_disk("Orchard 2/pack.json"), editor.on_disk("Orchard/pack.json"));

    editor.press(Modifiers::ALT, Key::P);
    editor.answer_path("Orchard");
    assert!(editor.shows("pack.json already exists"));
}

#[test]
fn a_zip_that_is_refused_writes_nothing() {
    let files = ["a.json", "../b.json"].map(|name| (name.to_owned(), LEVEL.into()));
    let mut editor = TestEditor::on("", &[("sent.zip", &zip(files).unwrap())]);
    editor.drop_file(&editor.path("sent.zip"));
    assert!(editor.shows("“../b.json” leads out of the project") && !editor.path("sent").exists());
}

#[test]
fn a_first_visit_is_guided_and_the_next_goes_on_where_it_ended() {
    let mut editor = TestEditor::new();
    editor.data_folder = TempDir::new().unwrap();
    editor.harness = super::launch(None, editor.data_folder.path());
    let projects = editor.path("projects");
    editor.workspace_mut().resume(&projects, Vec::new());
    editor.wait_for("Solvable in 6 moves");
    assert!(editor.shows("Drag across the level"));
    editor.paint("Wall", &[[0, 0]]);
    editor.wait_for("Par is the fewest moves");
    editor.paint("Wall", &[[7, 4]]);
    editor.wait_for("Try your level");
    editor.click("Skip these");

    editor.control(Key::S);
    editor.pass_time();
    editor.harness = super::launch(None, editor.data_folder.path());
    editor.workspace_mut().resume(&projects, Vec::new());
    editor.wait_for("Solvable in 8 moves");
    assert!(editor.shows("Project: My game") && !editor.shows("1. Draw"));
}

#[test]
fn each_upload_that_cannot_be_opened_is_told_of_and_the_rest_open_unsaved() {
    let mut editor = TestEditor::on_built_in_levels();
    let uploads = [
        ("folder", None),
        ("stroll.json", Some(LEVEL.as_bytes())),
        ("pack.json", Some(br#"{ "kind": "pack" }"#)),
    ];
    let projects = editor.path("");
    for (name, bytes) in uploads {
        editor.workspace_mut().open_upload(name, bytes, &projects);
    }
    editor.pass_time();
    assert!(editor.shows("if it is a folder") && editor.shows("a pack needs its levels"));
    assert!(editor.document().has_unsaved_work() && editor.text() == LEVEL);
}

#[test]
fn each_starting_point_makes_a_game_of_its_own_that_has_no_problems() {
    let mut editor = TestEditor::on_built_in_levels();
    for (start, title, levels) in [
        ("A blank pack", "Mine 1", 1),
        ("An arcade pack", "Mine 4", 4),
        ("Bath Night", "Bath Night", 32),
    ] {
        editor.press(Modifiers::ALT, Key::P);
        editor.click(start);
        editor.answer_path(&format!("Mine {levels}"));
        let project = Project::open(&editor.path(&format!("Mine {levels}")));
        let found = project.pack.unwrap();
        let pack = found.reading.json().unwrap();
        assert_eq!((pack["title"].as_str(), project.levels.len()), (Some(title), levels));
        assert!(pack["id"].as_str().unwrap().starts_with("mine-"));
        assert_eq!(found.problems, []);
    }
    assert!(editor.path("Mine 32/locales/fr.ftl").exists());
}

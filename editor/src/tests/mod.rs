//! The editor, used through its widgets as a designer would, with no window.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod configs;
mod defined_tiles;
mod drawing;
mod explaining;
mod files;
mod goals;
mod inventing;
mod locks;
mod manual;
mod numbers;
mod own_games;
mod pack_pages;
mod packs;
mod patching;
mod project;
mod projects;
mod publishing;
mod revising;
mod safety;
mod scale;
mod selecting;
mod sharing;
mod solving;
mod stored;
mod tiles;
mod waypoints;
mod workflow;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    DroppedFile, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{AccessKitNode, Queryable, by};
use gullet_engine::puzzle::PuzzleFile;
use tempfile::TempDir;

use crate::app::Editor;
use crate::document::Document;
use crate::puzzle::Grid;
use crate::workspace::Workspace;

/// Solvable in four moves, and written as no program would write it.
const LEVEL: &str = r#"{
  "name":"Stroll", // keep me
  "mood": "calm",
  "grid":[
  ".......",
  ".......",
  "...F.E.",
  ".######"],
  "snake":[[1,2],[0,2]]
}"#;

struct TestEditor {
    harness: Harness<'static, Option<Editor>>,
    folder: TempDir,
    /// Where the editor keeps its preferences and drafts.
    data_folder: TempDir,
}

impl TestEditor {
    fn new() -> Self {
        Self::with("level.json", LEVEL.as_bytes())
    }

    /// The editor, opened on a file.
    fn with(name: &str, contents: &[u8]) -> Self {
        Self::on(name, &[(name, contents)])
    }

    /// The editor, opened on a file or, with no name, on the folder of these files.
    fn on(name: &str, files: &[(&str, &[u8])]) -> Self {
        let [folder, data_folder] = [(); 2].map(|()| TempDir::new().unwrap());
        for (name, bytes) in files {
            std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self {
            harness: launch(Some(&folder.path().join(name)), data_folder.path()),
            folder,
            data_folder,
        }
    }

    /// Ends the editor with no warning, as a crash would, and starts another.
    fn reopen(&mut self, name: &str) {
        *self.harness.state_mut() = None;
        self.harness = launch(Some(&self.path(name)), self.data_folder.path());
    }

    /// Among the built-in levels, where a new level has no file yet.
    fn on_built_in_levels() -> Self {
        let mut editor = Self::new();
        editor.harness = launch(None, editor.data_folder.path());
        editor
    }

    /// Lets a few seconds pass on the editor's clock.
    fn pass_time(&mut self) {
        self.harness.run_steps(12);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn on_disk(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn workspace(&self) -> &Workspace {
        &self.harness.state().as_ref().unwrap().workspace
    }

    fn document(&self) -> &Document {
        self.workspace().document().unwrap()
    }

    fn text(&self) -> &str {
        self.document().reading().source().text()
    }

    fn file(&self) -> &PuzzleFile {
        self.document().reading().puzzle_file().unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// For what a search in the background will bring.
    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |editor| editor.shows(text));
    }

    fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let happens = (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
            is_so(self)
        });
        assert!(happens, "{what:?} never came");
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(Modifiers::NONE, key));
    }

    fn control(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    /// Types over whatever the field with the keyboard's focus has selected.
    fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.harness.run_steps(2);
    }

    /// What the next frame puts on the clipboard.
    fn copied(&mut self) -> String {
        self.harness.step();
        match &self.harness.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            _ => panic!("nothing was copied"),
        }
    }

    /// Types over all that is in the field with this label.
    fn fill(&mut self, label: &str, text: &str) {
        let is_field = |node: &AccessKitNode| {
            matches!(node.role(), Role::TextInput | Role::MultilineTextInput)
        };
        self.harness.get(by().label(label).predicate(is_field)).focus();
        self.harness.run_steps(2);
        self.control(Key::A);
        self.type_text(text);
    }

    fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.harness.run_steps(3);
    }

    fn drag_card(&mut self, from: &str, to: &str) {
        let [from, to] =
            [from, to].map(|card| self.harness.get_by_label_contains(card).rect().center());
        self.drag_over(PointerButton::Primary, &[from, from.lerp(to, 0.5), to]);
        self.pass_time();
    }

    /// From a card's menu.
    fn choose(&mut self, card: &str, action: &str) {
        self.harness.get_by_label_contains(card).click_secondary();
        self.harness.run_steps(3);
        self.click(action);
    }

    fn paint(&mut self, tool: &str, cells: &[[u8; 2]]) {
        self.click(tool);
        self.drag(PointerButton::Primary, cells);
    }

    /// Ends on the frame in which the button is let go.
    fn drag(&mut self, button: PointerButton, cells: &[[u8; 2]]) {
        let canvas = self.harness.get_by_label("Canvas").rect();
        let side = canvas.width() / self.file().size()[0] as f32;
        let centre =
            |&[x, y]: &[u8; 2]| canvas.min + (vec2(x.into(), y.into()) + vec2(0.5, 0.5)) * side;
        self.drag_over(button, &cells.iter().map(centre).collect::<Vec<_>>());
    }

    fn drag_over(&mut self, button: PointerButton, points: &[Pos2]) {
        let press = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.hover_at(points[0]);
        self.harness.event(press(points[0], true));
        points.iter().for_each(|&point| self.harness.hover_at(point));
        self.harness.event(press(points[points.len() - 1], false));
        self.harness.step();
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn launch(path: Option<&Path>, data_folder: &Path) -> Harness<'static, Option<Editor>> {
    let mut workspace = Workspace::open(path, Some(data_folder)).ok();
    let frame = move |ui: &mut eframe::egui::Ui, editor: &mut Option<Editor>| {
        let editor = editor.get_or_insert_with(|| Editor::new(ui.ctx(), workspace.take().unwrap()));
        editor.guard(ui.ctx());
        editor.show(ui);
    };
    let mut harness = Harness::builder().with_size([1280.0, 900.0]).build_ui_state(frame, None);
    harness.run_steps(2);
    harness
}

//! The editor, used through its widgets as a designer would, with no window.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod drawing;
mod files;
mod patching;
mod solving;

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use gullet_engine::puzzle::PuzzleFile;
use tempfile::TempDir;

use crate::app::Editor;
use crate::document::Grid;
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

struct Desk {
    harness: Harness<'static, Option<Editor>>,
    folder: TempDir,
}

impl Desk {
    fn new() -> Self {
        Self::with("level.json", LEVEL.as_bytes())
    }

    /// The editor, opened on a file.
    fn with(name: &str, contents: &[u8]) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(name), contents).unwrap();
        Self { harness: launch(&folder.path().join(name)), folder }
    }

    fn reopen(&mut self, name: &str) {
        self.harness = launch(&self.path(name));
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

    fn text(&self) -> &str {
        self.workspace().document.reading().source().text()
    }

    fn file(&self) -> &PuzzleFile {
        self.workspace().document.reading().puzzle_file().unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// For what a search in the background will bring.
    fn wait_for(&mut self, text: &str) {
        let appears = (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
            self.shows(text)
        });
        assert!(appears, "{text:?} never appeared");
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
    }

    fn control(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    /// Types over whatever the field with the keyboard's focus has selected.
    fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.harness.run_steps(2);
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
        let points: Vec<Pos2> = cells.iter().map(centre).collect();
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

fn launch(path: &Path) -> Harness<'static, Option<Editor>> {
    let mut workspace = Workspace::open(Some(path)).ok();
    let frame = move |ui: &mut eframe::egui::Ui, editor: &mut Option<Editor>| {
        let editor = editor.get_or_insert_with(|| Editor::new(ui.ctx(), workspace.take().unwrap()));
        editor.guard_closing(ui.ctx());
        editor.show(ui);
    };
    let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(frame, None);
    harness.run_steps(2);
    harness
}

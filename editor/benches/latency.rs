//! How soon a verdict follows a stroke, and how long a frame takes beside a large search.
//!
//! `cargo bench -p gullet-editor --bench latency [-- FOLDER]` runs the whole editor at 60 frames a second, with no
//! window. Frames are laid out and tessellated; what a GPU would then do is left out.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use gullet_editor::{Editor, Workspace};
use gullet_project::Project;

const FRAME: Duration = Duration::from_micros(16_667);
const STROKES: usize = 9;

type Window = Harness<'static, Option<Editor>>;

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let given = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let folder = given.map_or_else(|| root.join("levels/puzzle"), PathBuf::from);
    for level in Project::open(&folder).levels.iter().filter(|level| level.puzzle().is_some()) {
        let mut window = open(level.path());
        let waits = (0..STROKES).map(|_| stroke(&mut window)).collect();
        println!("{:<24} stroke to verdict: {}", level.id(), spread(waits));
    }

    let mut window = open(&root.join("editor/benches/vast.json"));
    let searching = (0..1200).map(|_| frame(&mut window)).collect();
    assert!(is_waiting(&window), "the large search has ended, or its label has changed");
    let count = window.get_by_label_contains("so far").value().unwrap_or_default();
    window.key_press_modifiers(Modifiers::COMMAND, Key::Period);
    let idle = (0..300).map(|_| frame(&mut window)).collect();
    println!("a frame beside a search ({count}): {}", spread(searching));
    println!("a frame with it stopped: {}", spread(idle));
}

fn open(path: &Path) -> Window {
    let mut workspace = Workspace::open(Some(path), None).ok();
    let show = move |ui: &mut Ui, editor: &mut Option<Editor>| {
        *editor = editor.take().or_else(|| Some(Editor::new(ui.ctx(), workspace.take()?)));
        editor.iter_mut().for_each(|editor| editor.show(ui));
    };
    let mut window = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, None);
    window.run_steps(3);
    window
}

/// Returns the part of the frame that was spent working.
fn frame(window: &mut Window) -> Duration {
    let started = Instant::now();
    window.step();
    window.ctx.tessellate(window.output().shapes.clone(), 1.0);
    let spent = started.elapsed();
    std::thread::sleep(FRAME.saturating_sub(spent));
    spent
}

/// Paints a wall in the top left corner, waits for the verdict, and undoes it.
fn stroke(window: &mut Window) -> Duration {
    let pos = window.get_by_label("Canvas").rect().min + vec2(3.0, 3.0);
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let click =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    window.input_mut().events.extend(click);
    let wait = settle(window);
    window.step();
    assert!(window.query_by_label_contains(" •").is_some(), "the stroke changed nothing");
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    settle(window);
    wait
}

fn settle(window: &mut Window) -> Duration {
    let started = Instant::now();
    loop {
        let shown_at = started.elapsed() + frame(window);
        if !is_waiting(window) {
            return shown_at;
        }
    }
}

fn is_waiting(window: &Window) -> bool {
    let waits = ["Solving…", "Its locks are not checked yet"];
    waits.iter().any(|text| window.query_by_label(text).is_some())
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

//! What a frame and a start cost with more levels, and with a longer replay.
//!
//! `cargo bench -p gullet-editor --bench scale` runs the editor and the player with no window. Frames
//! are laid out and tessellated; what a GPU would then do is left out.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{Event, Ui};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use gullet_editor::{Editor, Workspace};
use gullet_player::Playtest;
use serde_json::json;

const FRAMES: usize = 120;
const SIZE: [f32; 2] = [1280.0, 720.0];

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "| Levels | The player starts | A frame of its map | The editor starts | A frame of its project view |"
    );
    for count in [70, 700, 7000] {
        let folder = tempfile::tempdir()?;
        write_pack(folder.path(), count)?;

        let started = Instant::now();
        let show = |ui: &mut Ui, game: &mut Playtest| _ = game.show(ui);
        let game = Playtest::of_folder(Some(folder.path()))?;
        let mut player = Harness::builder().with_size(SIZE).build_ui_state(show, game);
        let player_start = started.elapsed();
        player.run_steps(3);
        player.get_by_label("Map").click();
        let map = median_frame(&mut player);
        drop(player);

        let started = Instant::now();
        let mut editor = open(folder.path())?;
        let editor_start = started.elapsed();
        while editor.query_all_by_label_contains("Checking").next().is_some() {
            std::thread::sleep(Duration::from_millis(100));
            editor.step();
        }
        let view = median_frame(&mut editor);
        println!("| {count} | {player_start:.0?} | {map:.1?} | {editor_start:.0?} | {view:.1?} |");
    }

    println!("\n| Moves of a replay | A frame of the editor |");
    for moves in [100, 1000, 10_000] {
        let folder = tempfile::tempdir()?;
        write_pack(folder.path(), 1)?;
        let mut editor = open(&folder.path().join("0.json"))?;
        editor.event(Event::Paste("ULDR".repeat(moves / 4)));
        println!("| {moves} | {:.1?} |", median_frame(&mut editor));
    }
    Ok(())
}

/// One chapter, whose levels differ in their names. Their snake can go round and round.
fn write_pack(folder: &Path, count: usize) -> std::io::Result<()> {
    let names: Vec<_> = (0..count).map(|number| format!("{number}.json")).collect();
    for name in &names {
        let (grid, snake) =
            ([".....", "....E", ".....", "...##", "#####"], [[2, 3], [1, 3], [0, 3]]);
        let level = json!({ "name": format!("Level {name}"), "grid": grid, "snake": snake });
        std::fs::write(folder.join(name), level.to_string())?;
    }
    let pack = json!({ "kind": "pack", "id": "large", "chapters": [{ "levels": names }] });
    std::fs::write(folder.join("pack.json"), pack.to_string())
}

fn open(path: &Path) -> Result<Harness<'static, Option<Editor>>, String> {
    let mut workspace = Some(Workspace::open(Some(path), None)?);
    let show = move |ui: &mut Ui, editor: &mut Option<Editor>| {
        *editor = editor.take().or_else(|| Some(Editor::new(ui.ctx(), workspace.take()?)));
        editor.iter_mut().for_each(|editor| editor.show(ui));
    };
    Ok(Harness::builder().with_size(SIZE).build_ui_state(show, None))
}

fn median_frame<T>(window: &mut Harness<'static, T>) -> Duration {
    window.run_steps(5);
    let frame = |_| {
        let started = Instant::now();
        window.step();
        window.ctx.tessellate(window.output().shapes.clone(), 1.0);
        started.elapsed()
    };
    let mut times: Vec<_> = (0..FRAMES).map(frame).collect();
    times.sort();
    times[FRAMES / 2]
}

//! The player, used through its own input path on a stepped clock, with no window.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod access;
mod arena;
mod campaign;
mod controls;
mod framing;
mod goal_levels;
mod goals;
mod keys;
mod languages;
mod long_puzzles;
mod map;
mod menus;
mod online;
mod own_games;
mod packs;
mod phone;
mod playing;
mod records;
mod reef;
mod replay;
mod runs;
mod saving;
mod slips;
mod tiles;
mod two_windows;
mod visits;
mod winning;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{
    Color32, ColorImage, Event, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, Key,
    Modifiers, OutputCommand, PointerButton, Pos2, RasterizedGlyph, Rect, TouchDeviceId, TouchId,
    TouchPhase, Ui,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use gullet_engine::puzzle::{Status, format_moves};
use gullet_solver::{Algorithm, Budget, Monitor, solve};
use tempfile::TempDir;

use crate::app::{Player, Save};
use crate::audio::Audio;
use crate::input::{Gamepads, PadButton};
use crate::level_set::LevelSet;
use crate::puzzle::{Session, Win};
use crate::save::Store;

/// Seconds in a frame, and so between two keys.
const FRAME: f32 = 0.02;

/// Won by `RRRRR`. Going up and left is a fall into the void.
const STROLL: &str =
    r#"{ "grid": [".........", "....F..E.", "..######."], "snake": [[2, 1], [1, 1]] }"#;

struct Seat {
    harness: Harness<'static, Player>,
    /// Holds the level, if there is one, and the save.
    folder: Rc<TempDir>,
    last_click: Pos2,
}

impl Seat {
    /// The player, opened on one file.
    fn with(level: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("level.json"), level).unwrap();
        Self::new(&LevelSet::open(&folder.path().join("level.json")).unwrap(), folder)
    }

    /// The player as it starts with no arguments.
    fn bundled() -> Self {
        Self::new(&LevelSet::bundled(), TempDir::new().unwrap())
    }

    /// The same, for someone who has won these of the built-in puzzles.
    fn having_won(levels: impl IntoIterator<Item = usize>) -> Self {
        let (level_set, folder) = (LevelSet::bundled(), TempDir::new().unwrap());
        let mut store: Store<Save> = Store::open(Some(folder.path().to_owned()));
        for level in levels {
            let win = Win { helped: false, moves: 99 };
            store.save.puzzles.record_bare_win(&level_set.record_key(level), win);
        }
        store.sync();
        Self::new(&level_set, folder)
    }

    fn new(level_set: &LevelSet, folder: impl Into<Rc<TempDir>>) -> Self {
        let folder = folder.into();
        let store = Store::open(Some(folder.path().to_owned()));
        let player = Player::new(level_set, store, Audio::default(), Gamepads::default());
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(FRAME);
        let harness =
            builder.build_ui_state(|ui: &mut Ui, player: &mut Player| player.show(ui), player);
        harness.ctx.add_glyph_rasterizer(GlyphRasterizer::new("squares", japanese_as_squares));
        Self { harness, folder, last_click: Pos2::ZERO }
    }

    /// Quits, and starts again on the built-in levels.
    fn come_back(self) -> Self {
        Self::new(&LevelSet::bundled(), self.folder)
    }

    /// Starts again on the same file, with no chance to save first, as after a crash.
    fn reopen(self) -> Self {
        Self::new(&LevelSet::open(&self.level_file()).unwrap(), self.folder)
    }

    fn resize(&mut self, size: [f32; 2]) {
        self.harness.set_size(size.into());
        self.pass(0.1);
    }

    /// The name of the widget that has the keyboard's focus, and where it is.
    fn focused(&self) -> (String, Rect) {
        let node = self.harness.get_by(|node| node.is_focused());
        (node.accesskit_node().label().unwrap_or_default(), node.rect())
    }

    /// Presses something, and returns the text that this puts on the clipboard.
    fn copied_by(&mut self, events: impl IntoIterator<Item = Event>) -> String {
        self.harness.input_mut().events.extend(events);
        let copied = (0..10).find_map(|_| {
            self.harness.step();
            self.harness.output().platform_output.commands.iter().find_map(
                |command| match command {
                    OutputCommand::CopyText(text) => Some(text.clone()),
                    _ => None,
                },
            )
        });
        copied.unwrap()
    }

    fn level_file(&self) -> PathBuf {
        self.folder.path().join("level.json")
    }

    fn session(&self) -> &Session {
        &self.harness.state().games.puzzle.game.play.screen.as_ref().unwrap().session
    }

    fn status(&self) -> Status {
        self.session().status()
    }

    fn moves(&self) -> String {
        format_moves(&self.session().game.moves())
    }

    /// Runs one frame that has all of these events.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    fn pass(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / FRAME).round() as usize);
    }

    fn tap(&mut self, key: Key) {
        self.frame(tap(key));
    }

    /// Taps the arrow keys for `U`, `D`, `L` and `R`, one to a frame.
    fn walk(&mut self, moves: &str) {
        moves.chars().for_each(|letter| self.tap(arrow(letter)));
    }

    /// Plays a shortest solution of the level on show.
    fn solve(&mut self) {
        let puzzle = self.session().game.puzzle().clone();
        let outcome = solve(&puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
        for played in outcome.solution().unwrap() {
            for _ in puzzle.start().snakes() {
                if self.session().selected != played.snake {
                    self.tap(Key::Tab);
                }
            }
            self.walk(&played.direction.letter().to_string());
        }
        assert_eq!(self.status(), Status::Won);
    }

    /// A press on purpose, which is never the second half of a double press.
    fn press(&mut self, key: Key) {
        self.pass(0.6);
        self.tap(key);
        self.pass(0.1);
    }

    fn place_of(&self, label: &str) -> Pos2 {
        let exact = self.harness.query_by_label(label);
        exact.unwrap_or_else(|| self.harness.get_by_label_contains(label)).rect().center()
    }

    /// A click on purpose, which is never the second half of a double click.
    fn click(&mut self, label: &str) {
        if self.place_of(label).distance(self.last_click) < 40.0 {
            self.pass(0.6);
        }
        self.click_at(self.place_of(label));
    }

    fn click_at(&mut self, place: Pos2) {
        self.frame([Event::PointerMoved(place)]);
        [true, false].into_iter().for_each(|pressed| self.frame([click(place, pressed)]));
        self.last_click = place;
        self.pass(0.08);
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// For the end of an animation, or of a search in the background.
    fn wait_for(&mut self, text: &str) {
        let appears = (0..5000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
            self.shows(text)
        });
        assert!(appears, "{text:?} never appeared");
        self.pass(0.1);
    }
}

/// A device's own fonts draw Japanese, in which each letter fills a square. Any other letter that our font lacks
/// fails a test.
fn japanese_as_squares(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let side = request.font_size_px;
    let image = ColorImage::filled([side as usize * 9 / 10; 2], Color32::WHITE);
    let bitmap = GlyphBitmap { image, offset_px: [0.0, -0.8 * side].into(), is_color: false };
    let is_japanese = request
        .cluster
        .starts_with(|it| matches!(it, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'));
    is_japanese.then_some(RasterizedGlyph { bitmap, advance_px: side })
}

/// A built-in puzzle's number and name, as the HUD and the map give them.
fn title(level: usize) -> String {
    format!("{}. {}", level + 1, gullet_engine::level::bundled()[level].name())
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

fn tap(tapped: Key) -> [Event; 2] {
    [key(tapped, true), key(tapped, false)]
}

fn pad(button: PadButton) -> [Event; 2] {
    [true, false].map(|pressed| button.event(pressed))
}

fn arrow(letter: char) -> Key {
    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]["UDLR".find(letter).unwrap()]
}

/// A first finger comes as a mouse too, as it does from a real screen.
fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let mut events = vec![Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(finger),
        phase,
        pos,
        force: None,
    }];
    events.extend((finger == 1).then_some(Event::PointerMoved(pos)));
    events.extend(
        (finger == 1 && phase != TouchPhase::Move).then(|| click(pos, phase == TouchPhase::Start)),
    );
    events
}

fn click(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

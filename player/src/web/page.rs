//! The player in a canvas, and what the page's script can ask of it.

use eframe::WebRunner;
use eframe::egui::{Context, Event, Key, Modifiers, RawInput, Theme, Ui};
use eframe::web_sys::HtmlCanvasElement;
use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::goal::Attempt;
use gullet_engine::level::{Kind, Reading};
use gullet_engine::trial::Trial;
use wasm_bindgen::prelude::*;

use super::open_canvas;
use super::report::report;
use crate::app::{Player, Screen};
use crate::audio::Audio;
use crate::gfx;
use crate::input::{Device, Gamepads};
use crate::level_set::LevelSet;
use crate::platform::{hold_sideways, is_touch_screen, leave_link, vibrate};
use crate::save::Store;

struct App {
    player: Player,
    context: Context,
    is_sideways: bool,
    has_sound: bool,
    /// The browser's Back has been pressed since the last frame.
    goes_back: bool,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let was_visiting = self.player.is_visiting();
        self.player.show(ui);
        if was_visiting && !self.player.is_visiting() {
            leave_link();
        }
        self.player
            .shell
            .rumbles
            .iter()
            .map(|(_, rumble)| rumble.milliseconds())
            .max()
            .into_iter()
            .for_each(vibrate);
        if self.is_sideways != (self.player.screen == Screen::Game(Kind::Reef)) {
            self.is_sideways = !self.is_sideways;
            hold_sideways(self.is_sideways);
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn raw_input_hook(&mut self, context: &Context, input: &mut RawInput) {
        if std::mem::take(&mut self.goes_back) {
            let (key, modifiers) = (Key::BrowserBack, Modifiers::NONE);
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            input.events.extend([true, false].map(event));
        }
        self.player.raw_input_hook(context, input);
    }
}

/// A running player.
#[wasm_bindgen]
pub struct Gullet(WebRunner);

#[wasm_bindgen]
impl Gullet {
    /// Starts on the game that an export has put into the page, or else on the built-in levels. It
    /// takes over any progress that is kept under the `path` of the page. A page that came from a `server`
    /// begins by offering to join it.
    pub async fn start(
        canvas: HtmlCanvasElement,
        path: String,
        game: Option<String>,
        server: Option<String>,
    ) -> Result<Self, JsValue> {
        let game = game.map(|json| serde_json::from_str(&json)).transpose();
        let level_set =
            LevelSet::of_program(game.map_err(|error| error.to_string())?.map(|game| (path, game)));
        let create = move |context: &Context| {
            context.set_theme(Theme::Dark);
            let mut player = Player::new(
                &level_set,
                Store::open(gullet_project::storage::data_folder()),
                Audio::default(),
                Gamepads::open(),
            );
            player.shell.quality_limiter = Some(gfx::QualityLimiter::default());
            if is_touch_screen() {
                player.shell.device = Device::Touch;
            }
            if let Some(server) = server {
                let arena = &mut player.games.arena.game;
                (arena.home, arena.online) = (Some(server), Some(Default::default()));
                player.screen = Screen::Game(Kind::Arena);
            }
            let context = context.clone();
            App { player, context, is_sideways: false, has_sound: false, goes_back: false }
        };
        open_canvas(canvas, create).await.map(Self)
    }

    fn with<T>(&self, act: impl FnOnce(&mut App) -> T) -> Option<T> {
        let mut app = self.0.app_mut::<App>()?;
        app.context.request_repaint();
        Some(act(&mut app))
    }

    /// Starts the sound, which a browser allows only during a tap or a key press.
    #[wasm_bindgen(js_name = startSound)]
    pub fn start_sound(&self) {
        self.with(|app| {
            if !std::mem::replace(&mut app.has_sound, true) {
                app.player.shell.audio = Audio::open();
            }
        });
    }

    /// Pauses and saves: a hidden tab may be closed with no further warning.
    pub fn hide(&self) {
        self.with(|app| app.player.suspend());
    }

    /// Goes back one screen.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self) {
        self.with(|app| app.goes_back = true);
    }

    /// Visits the level in a URL's fragment. One that holds none ends a visit.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, fragment: &str) {
        self.with(|app| {
            app.player.end_visit();
            app.player.shell.notice = None;
            app.player.open_link(fragment);
        });
    }

    /// Opens a level or saved progress that was dropped on the page, or picked.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: &str, bytes: &[u8]) {
        self.with(|app| app.player.open_file(name, bytes));
    }

    /// What is on the canvas, as JSON, for tests and bug reports.
    pub fn report(&self) -> Option<String> {
        self.with(|app| report(&mut app.player, &app.context).to_string())
    }
}

/// The checksum that `gullet-solver replay` gives a logged run, to compare this build with a native one.
#[wasm_bindgen]
pub fn replay_checksum(config: &str, run: &str) -> Option<String> {
    let attempt = Attempt::replay(Reading::new("", config.into()).level()?, &run.parse().ok()?)?;
    Some(format!("{:016x}", attempt.game.checksum()))
}

/// The checksum that `gullet-solver balance` gives a run, to compare this build with a native one.
#[wasm_bindgen]
pub fn checksum(config: &str, seed: u32, seconds: u32) -> Option<String> {
    let mut trial = Trial::new(Reading::new("", config.into()).level()?, seed.into())?;
    (0..seconds * TICKS_PER_SECOND).for_each(|_| trial.step());
    Some(format!("{:016x}", trial.checksum()))
}

//! The editor in a canvas, and what the page's script can ask of it.

use std::path::PathBuf;

use eframe::WebRunner;
use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{
    Context, Event, FontData, FontFamily, Key, Modifiers, OutputCommand, RawInput, Ui,
};
use eframe::web_sys::HtmlCanvasElement;
use gullet_engine::level::Reading;
use gullet_project::storage;
use gullet_solver::{Algorithm, Budget, Monitor};
use gullet_task::serve as serve_one;
use wasm_bindgen::prelude::*;

use crate::app::Editor;
use crate::command::shortcuts::bound;
use crate::workspace::{CompareVerdicts, Export, SharingLevels, Workspace};
use crate::{config, document_view, panels, platform, puzzle};

struct App {
    editor: Editor,
    context: Context,
    /// What the clipboard has given since the last frame.
    pasted: Option<String>,
    /// What a reload of this tab will open.
    place: Vec<PathBuf>,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.editor.guard(ui.ctx());
        self.editor.show(ui);
        let place = self.editor.workspace.place();
        if place != self.place {
            platform::remember_place(&serde_json::to_string(&place).unwrap_or_default());
            self.place = place;
        }
        // eframe would say nothing if the browser refused the clipboard.
        for command in ui.output_mut(|output| std::mem::take(&mut output.commands)) {
            match command {
                OutputCommand::CopyText(text) => gullet_player::copy_text(ui.ctx(), text),
                other => ui.send_cmd(other),
            }
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.retain(|event| match *event {
            Event::Key { key, modifiers, .. } => !is_for_clipboard(key, modifiers),
            _ => true,
        });
        input.events.extend(self.pasted.take().map(Event::Paste));
    }
}

/// A browser sends an event of its own for these, as well as the key.
fn is_for_clipboard(key: Key, modifiers: Modifiers) -> bool {
    modifiers.command && matches!(key, Key::C | Key::V | Key::X)
}

/// Makes the buttons large enough for a touch screen.
fn make_room_for_fingers(context: &Context) {
    context.all_styles_mut(|style| {
        (style.spacing.interact_size.y, style.spacing.button_padding.y) = (28.0, 6.0);
        style.spacing.icon_width = 20.0;
    });
}

/// A running editor.
#[wasm_bindgen]
pub struct GulletEditor(WebRunner);

#[wasm_bindgen]
impl GulletEditor {
    /// Goes on where the last visit ended. `site` is the path of the player's page, whose files an
    /// export is made of.
    pub async fn start(
        canvas: HtmlCanvasElement,
        site: String,
        is_touch_screen: bool,
    ) -> Result<Self, JsValue> {
        storage::open_database().await;
        let mut workspace = Workspace::open(None, storage::data_folder().as_deref())?;
        workspace.runtime = Some(PathBuf::from(site));
        let place = platform::last_place().and_then(|text| serde_json::from_str(&text).ok());
        workspace.resume(&platform::projects_folder(), place.unwrap_or_default());
        let create = move |context: &Context| {
            let family = FontFamily::Monospace;
            let families = vec![InsertFontFamily { family, priority: FontPriority::Highest }];
            let font = FontData::from_static(epaint_default_fonts::HACK_REGULAR);
            context.add_font(FontInsert::new("Hack", font, families));
            let editor = Editor::new(context, workspace);
            if is_touch_screen {
                make_room_for_fingers(context);
            }
            App { editor, context: context.clone(), pasted: None, place: Vec::new() }
        };
        gullet_player::open_canvas(canvas, create).await.map(Self)
    }

    fn with<T>(&self, act: impl FnOnce(&mut App) -> T) -> Option<T> {
        let mut app = self.0.app_mut::<App>()?;
        app.context.request_repaint();
        Some(act(&mut app))
    }

    /// Opens the level in the page's address. The address is then cleared, so this is its only copy.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, address: &str) {
        self.with(|App { editor: Editor { workspace, .. }, .. }| {
            if workspace.open_link(address) && workspace.error.is_none() {
                workspace.write_drafts_now();
            }
        });
    }

    /// Opens a file that was dropped or picked. One that could not be read has no bytes.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: &str, bytes: Option<Vec<u8>>) {
        let folder = platform::projects_folder();
        self.with(move |app| app.editor.workspace.open_upload(name, bytes.as_deref(), &folder));
    }

    /// Takes what the clipboard has given, if it has not refused.
    pub fn paste(&self, text: Option<String>) {
        self.with(move |app| {
            if text.is_none() {
                let why = "the browser keeps its clipboard from the page: paste with the keyboard";
                app.editor.workspace.error = Some(why.to_owned());
            }
            app.pasted = text;
        });
    }

    /// Whether the browser should leave a key to the editor. `key` and `code` are its event's.
    #[wasm_bindgen(js_name = usesKey)]
    pub fn uses_key(&self, key: &str, code: &str, command: bool, alt: bool, shift: bool) -> bool {
        let modifiers = Modifiers { command, alt, shift, ..Modifiers::NONE };
        let is_typing = self.with(|app| app.context.text_edit_focused()).unwrap_or(false);
        Key::from_name(key).or(Key::from_name(code)).is_some_and(|key| {
            !is_for_clipboard(key, modifiers) && bound(key, modifiers, is_typing).next().is_some()
        })
    }

    /// Stores the unsaved work, since a hidden tab may be closed with no further warning. Returns
    /// whether all of the work is stored.
    pub fn store(&self) -> bool {
        let has_drafts = self.with(|app| app.editor.workspace.write_drafts_now());
        has_drafts.unwrap_or(true) && storage::is_all_stored()
    }
}

/// Answers a background request, if it is one of the editor's or of its playtests'.
pub fn serve(request: &str) {
    let all = [
        gullet_player::serve,
        serve_one::<CompareVerdicts>,
        serve_one::<Export>,
        serve_one::<SharingLevels>,
        serve_one::<config::requests::EstimateFigures>,
        serve_one::<config::requests::FindFlaws>,
        serve_one::<config::requests::PlayRuns>,
        serve_one::<config::requests::ProveGoal>,
        serve_one::<config::requests::JudgeRuns>,
        serve_one::<config::requests::RunSweep>,
        serve_one::<document_view::FindRepeatedId>,
        serve_one::<panels::project::check_levels::CheckLevels>,
        serve_one::<puzzle::requests::AnalyzePuzzle>,
        serve_one::<puzzle::requests::FindIdeas>,
        serve_one::<puzzle::requests::FindOtherWays>,
        serve_one::<puzzle::requests::FindProspect>,
        serve_one::<puzzle::requests::FindRepairs>,
        serve_one::<puzzle::requests::GrowLevels>,
        serve_one::<puzzle::requests::MendLine>,
        serve_one::<puzzle::requests::JoinWaypoints>,
        serve_one::<puzzle::requests::RecheckLocks>,
        serve_one::<puzzle::requests::ShortenMoves>,
        serve_one::<puzzle::requests::SolvePuzzle>,
        serve_one::<puzzle::requests::TryChange>,
        serve_one::<puzzle::requests::TryEdits>,
    ];
    all.iter().for_each(|serve| serve(request));
}

/// The par that `gullet-solver solve` gives a level, to time this build against a native one.
#[wasm_bindgen]
pub fn solve(level: &str) -> Option<usize> {
    let (reading, budget) = (Reading::new("", level.into()), Budget::default());
    gullet_solver::solve(reading.puzzle()?, Algorithm::default(), &budget, &Monitor::default())
        .par()
}

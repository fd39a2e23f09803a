//! Progress as a file, which a player keeps or takes to another device.

use std::io::Read;
use std::path::Path;

use eframe::egui::Ui;
use gullet_engine::level::{Link, Reading, Source, lenient_json};
use gullet_project::storage;

use super::{Player, Save, Screen};
use crate::language::{Message, message};
use crate::platform;
use crate::save::{BadSave, parse};
use crate::shell::{self, ProgressChoice};

const MOST_BYTES: u64 = 16 << 20;

impl Player {
    /// Whether the title offers the file, since the save may not last.
    pub(super) fn may_lose_progress(&self) -> bool {
        self.store.is_failing() || self.store.folder().is_some() && platform::may_forget_storage()
    }

    pub(super) fn show_progress_page(&mut self, ui: &mut Ui) -> Option<Screen> {
        match shell::progress_page(ui, self.may_lose_progress())? {
            ProgressChoice::Back => return Some(Screen::Title),
            ProgressChoice::Save => self.shell.notice = Some(self.download_progress()),
            ProgressChoice::Restore => {
                platform::pick_file().iter().for_each(|it| self.open_path(it));
            }
        }
        None
    }

    /// Returns what to tell the player.
    fn download_progress(&self) -> Message {
        let text = serde_json::to_string_pretty(&self.store.save).unwrap_or_default() + "\n";
        match platform::download(&platform::file_name(self.title.name(), "progress.json"), &text) {
            Ok(place) => message!("progress-saved", place = place),
            Err(why) => message!("progress-not-saved", why = why.to_string()),
        }
    }

    /// Opens a file that is on this computer.
    pub(super) fn open_path(&mut self, path: &Path) {
        let mut bytes = Vec::new();
        match storage::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
            Ok(_) => {
                self.open_file(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes);
            }
            Err(why) => {
                self.shell.notice = Some(message!(
                    "file-unreadable",
                    file = path.display().to_string(),
                    why = why.to_string()
                ));
            }
        }
    }

    /// Restores progress from a file that was dropped or picked, or visits its level.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let json = lenient_json(bytes).unwrap_or_default();
        let is_progress = json["puzzles"].is_object() && json["grid"].is_null();
        if !is_progress && self.screen != Screen::Progress {
            let level = Reading::any_format(name, Source::decode(bytes));
            return self.visit(Link::new(level, Vec::new()));
        }
        self.shell.notice = Some(match parse::<Save>(bytes) {
            Ok(save) if is_progress => {
                self.store.save.restore(&save);
                message!("progress-restored")
            }
            Ok(_) => {
                message!("progress-not-restored", file = name, why = message!("save-no-progress"))
            }
            Err(BadSave::Damaged(why)) => message!("progress-not-restored", file = name, why = why),
            Err(BadSave::Newer) => message!("progress-newer", file = name),
        });
    }
}

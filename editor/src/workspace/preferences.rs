//! What the editor remembers from one run to the next.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, Theme};
use gullet_engine::level::lenient_json;
use gullet_player::disk::write_atomically;
use serde::{Deserialize, Serialize};

use crate::command::Command;

const MOST_RECENT: usize = 10;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub light: bool,
    /// The interface's size, in percent.
    scale: u8,
    pub preview: bool,
    /// The address of the web player that links lead to.
    pub site: String,
    /// Files and folders, the latest first.
    pub recent: Vec<PathBuf>,
    #[serde(skip)]
    file: Option<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            light: false,
            scale: 100,
            preview: true,
            site: "http://localhost:8080/".to_owned(),
            recent: Vec::new(),
            file: None,
        }
    }
}

impl Preferences {
    pub fn load(own_folder: Option<&Path>) -> Self {
        let file = own_folder.map(|folder| folder.join("editor.json"));
        let stored = file.as_ref().and_then(|file| {
            serde_json::from_value(lenient_json(&std::fs::read(file).ok()?).ok()?).ok()
        });
        Self { file, ..stored.unwrap_or_default() }
    }

    /// Preferences that cannot be stored still hold for this run, and are not worth a dialog.
    pub(super) fn store(&self) -> Option<()> {
        let file = self.file.as_ref()?;
        std::fs::create_dir_all(file.parent()?).ok()?;
        write_atomically(file, &serde_json::to_vec_pretty(self).ok()?).ok()
    }

    pub fn apply(&self, context: &Context) {
        context.set_theme(if self.light { Theme::Light } else { Theme::Dark });
        context.set_zoom_factor(f32::from(self.scale.clamp(60, 200)) / 100.0);
    }

    pub fn obey(&mut self, command: Command, context: &Context) {
        match command {
            Command::LightTheme => self.light = !self.light,
            Command::Preview => self.preview = !self.preview,
            Command::Scale(0) => self.scale = 100,
            Command::Scale(steps) => {
                self.scale = self.scale.saturating_add_signed(10 * steps).clamp(60, 200);
            }
            _ => return,
        }
        self.apply(context);
        self.store();
    }

    pub fn remember(&mut self, path: &Path) {
        if self.recent.first().is_none_or(|latest| latest != path) {
            self.recent.retain(|earlier| earlier != path && earlier.exists());
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
            self.store();
        }
    }
}

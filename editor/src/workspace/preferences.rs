//! What the editor remembers from one run to the next.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use eframe::egui::{Context, Theme};
use gullet_engine::level::lenient_json;
use gullet_project::storage;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::command::Command;

const MOST_RECENT: usize = 10;
/// What `site` held in older releases, until another was chosen.
const OLD_DEFAULT_SITE: &str = "http://localhost:8080/";

/// The levels of one project that are open.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenTabs {
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub light: bool,
    /// The interface's size, in percent.
    scale: u8,
    pub preview: bool,
    /// Whether the prompts of a first visit are on show.
    pub guide: bool,
    /// The address of the web player that links lead to, or nothing.
    site: String,
    has_chosen_site: bool,
    /// The address of the site that has the web runtime and the manual, if this computer does not.
    pub gullet_site: Option<String>,
    /// Files and folders, the latest first.
    pub recent: Vec<PathBuf>,
    /// Of the projects that were used last, the latest first.
    tabs: Vec<OpenTabs>,
    /// In points.
    pub window_size: Option<[u16; 2]>,
    #[serde(skip)]
    file: Option<PathBuf>,
    /// These fields as they were when the file was last read or written.
    #[serde(skip)]
    synced: Map<String, Value>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            light: false,
            scale: 100,
            preview: true,
            guide: false,
            site: String::new(),
            has_chosen_site: false,
            gullet_site: None,
            recent: Vec::new(),
            tabs: Vec::new(),
            window_size: None,
            file: None,
            synced: Map::new(),
        }
    }
}

impl Preferences {
    pub fn load(data_folder: Option<&Path>) -> Self {
        let file = data_folder.map(|folder| folder.join("editor.json"));
        let mut preferences = Self { file, synced: Self::default().fields(), ..Self::default() };
        preferences.sync();
        preferences
    }

    fn fields(&self) -> Map<String, Value> {
        serde_json::to_value(self).and_then(serde_json::from_value).unwrap_or_default()
    }

    /// Takes in what other editors have stored, and stores the fields that have changed here. If that
    /// fails they still hold for this run, and it is tried again: they are not worth a dialog.
    pub(super) fn sync(&mut self) -> Option<()> {
        let (file, mut changes) = (self.file.clone()?, self.fields());
        changes.retain(|key, value| self.synced.get(key) != Some(value));
        let _lock = (!changes.is_empty()).then(|| storage::lock(&file));
        let theirs = match storage::read(&file) {
            Ok(bytes) => Self::parse(&bytes).or_else(|| {
                storage::rename(&file, &file.with_extension("damaged.json"))
                    .ok()
                    .map(|()| self.clone())
            })?,
            Err(error) if error.kind() == ErrorKind::NotFound => self.clone(),
            Err(_) => return None,
        };
        let (mut merged, has_changes) = (theirs.fields(), !changes.is_empty());
        merged.extend(changes);
        let mut merged: Self = serde_json::from_value(merged.into()).ok()?;
        // What another editor has opened since goes after what this one opened last.
        let was_known = |path: &&PathBuf| {
            self.synced["recent"]
                .as_array()
                .is_some_and(|all| all.contains(&path.to_string_lossy().into()))
        };
        let newly_opened: Vec<PathBuf> = theirs
            .recent
            .iter()
            .filter(|path| !was_known(path) && !merged.recent.contains(path))
            .cloned()
            .collect();
        let place = merged.recent.len().min(1);
        merged.recent.splice(place..place, newly_opened);
        merged.recent.truncate(MOST_RECENT);
        if has_changes {
            storage::write(&file, &serde_json::to_vec_pretty(&merged).ok()?).ok()?;
        }
        *self = Self { file: Some(file), synced: merged.fields(), ..merged };
        Some(())
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        serde_json::from_value(lenient_json(bytes).ok()?).ok()
    }

    pub(super) fn sync_and_apply(&mut self, context: &Context) {
        self.sync();
        self.apply(context);
    }

    pub fn apply(&self, context: &Context) {
        context.set_theme(if self.light { Theme::Light } else { Theme::Dark });
        context.set_zoom_factor(f32::from(self.scale.clamp(60, 200)) / 100.0);
    }

    pub fn execute(&mut self, command: Command, context: &Context) {
        match command {
            Command::LightTheme => self.light = !self.light,
            Command::Preview => self.preview = !self.preview,
            Command::Scale(0) => self.scale = 100,
            Command::Scale(steps) => {
                self.scale = self.scale.saturating_add_signed(10 * steps).clamp(60, 200);
            }
            _ => return,
        }
        self.sync_and_apply(context);
    }

    /// `None` until the designer has been asked, and empty if they want none.
    pub fn site(&self) -> Option<&str> {
        let is_chosen = self.has_chosen_site || !["", OLD_DEFAULT_SITE].contains(&&*self.site);
        is_chosen.then_some(&self.site)
    }

    pub fn choose_site(&mut self, site: String) {
        (self.site, self.has_chosen_site) = (site, true);
        self.sync();
    }

    pub fn choose_gullet_site(&mut self, site: Option<String>) {
        self.gullet_site = site;
        self.sync();
    }

    pub fn set_guide(&mut self, is_on: bool) {
        self.guide = is_on;
        self.sync();
    }

    pub(super) fn tabs_of(&self, folder: &Path) -> &[PathBuf] {
        self.tabs.iter().find(|tabs| tabs.folder == folder).map_or(&[], |tabs| &tabs.files)
    }

    pub(super) fn remember_tabs(&mut self, tabs: OpenTabs) {
        if tabs.files.iter().chain([&tabs.folder]).all(|path| path.to_str().is_some()) {
            self.sync();
            self.tabs.retain(|earlier| earlier.folder != tabs.folder);
            self.tabs.insert(0, tabs);
            self.tabs.truncate(MOST_RECENT);
            self.sync();
        }
    }

    pub fn remember(&mut self, path: &Path) {
        // JSON cannot hold a path that is not Unicode.
        if self.recent.first().is_none_or(|latest| latest != path) && path.to_str().is_some() {
            self.recent.retain(|earlier| earlier != path && storage::exists(earlier));
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
            self.sync();
        }
    }
}

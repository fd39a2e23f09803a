//! The open documents and the project round them. Nothing leaves here unsaved without a question.

#[cfg(any(test, target_family = "wasm"))]
mod browser;
mod built_in_copy;
mod deleted;
mod exporting;
mod files;
mod gullet_site;
mod history;
mod imported;
mod naming;
mod opening;
mod ordering;
mod pack;
mod pack_files;
mod playtests;
mod preferences;
mod project;
mod project_tiles;
mod projects;
mod recovery;
mod saving;
mod sharing;
mod starting_points;
mod tabs;
mod tile_changes;
mod transaction;
mod translating;
mod trash;
mod watching;

use std::path::{Path, PathBuf};

use eframe::egui::Id;
use gullet_engine::goal::RunLog;
use gullet_engine::level::Source;
use gullet_engine::puzzle::{Move, Tile};

use gullet_project::storage;
use gullet_task::Task;

use crate::command::HelpPage;
use crate::document::{Document, Revision};
use crate::tiles::{TileDraft, TileScenes};
pub use deleted::DeletedLevel;
pub use exporting::{Export, ExportFormat, ExportNews};
pub use gullet_site::SiteUse;
pub use naming::NamePurpose;
pub use pack::{PackEdit, Place};
pub use pack_files::FileField;
pub use playtests::Playtests;
use preferences::OpenTabs;
pub use preferences::Preferences;
pub use project::{Listing, OpenProject};
#[cfg(target_family = "wasm")]
pub use project_tiles::SharingLevels;
pub use recovery::AbandonedDrafts;
use recovery::Recovery;
pub use sharing::LinkContents;
pub use starting_points::StartingPoint;
#[cfg(target_family = "wasm")]
pub use tile_changes::CompareVerdicts;
pub use tile_changes::SharedTileChange;
use watching::Watchers;

/// What is to happen once the document in view has been saved or discarded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterSave {
    Close,
    Quit,
}

/// What the designer is being asked. If it concerns a document, that one is in view.
pub enum Question {
    SaveFirst(AfterSave),
    OpenWhich {
        path: String,
    },
    CompareWith {
        path: String,
    },
    SaveWhere {
        path: String,
        after_save: Option<AfterSave>,
    },
    Replace {
        path: PathBuf,
        after_save: Option<AfterSave>,
    },
    /// Another program has changed the file, and there are unsaved edits here too.
    Reload(Source),
    /// The same, found out by a save.
    Overwrite(Source, Option<AfterSave>),
    Recover(Vec<AbandonedDrafts>),
    Help(HelpPage),
    CopyWhere {
        path: String,
    },
    NewProject {
        path: String,
        start: StartingPoint,
    },
    ZipWhere {
        path: String,
    },
    DeleteProject,
    Site {
        address: String,
        /// The link that is waiting for the answer.
        to_copy: Option<LinkContents>,
    },
    GulletSite {
        address: String,
        then: Option<SiteUse>,
    },
    ExportWhere {
        path: String,
    },
    GifWhere {
        path: String,
        moves: Vec<Move>,
    },
    /// Closing it stops the work.
    Exporting(Box<Task<Export>>),
    Name {
        purpose: NamePurpose,
        name: String,
    },
    /// A tile's form, and the scenes beside it.
    Tile(Box<(TileDraft, TileScenes)>),
    SharedTile(Box<SharedTileChange>),
}

/// What the editor has open.
pub struct Workspace {
    pub(crate) documents: Vec<Document>,
    /// The document in view, or else the project is.
    pub(crate) active: Option<Id>,
    pub(crate) project: OpenProject,
    pub(crate) preferences: Preferences,
    pub(crate) question: Option<Question>,
    /// Why the last thing that was asked for did not happen.
    pub(crate) error: Option<String>,
    /// What has just been done, and when it was first shown.
    pub(crate) notice: Option<(String, Option<f64>)>,
    /// Moves that have just come from a link or the clipboard, until the timeline takes them.
    pub(crate) pasted_moves: Vec<Move>,
    /// The same for the run of a link to an arena or a reef.
    pub(crate) pasted_run: Option<RunLog>,
    /// A tile whose form has just been applied, until the palette takes it as its paint.
    pub(crate) chosen_tile: Option<Tile>,
    /// A level that has just been chosen to compare with, until the puzzle's editor takes it.
    pub(crate) compared_level: Option<Revision>,
    /// The web build that an export uses, if not the usual one.
    pub(crate) runtime: Option<PathBuf>,
    /// The pack's fields that a picture or a sound goes to, if one is dropped or opened now.
    pub(crate) file_fields: Vec<FileField>,
    pub(crate) has_quit: bool,
    /// As they were last noted in the preferences. Only a folder that was opened as such has any.
    noted_tabs: Option<OpenTabs>,
    recovery: Recovery,
    watchers: Watchers,
}

impl Workspace {
    /// Opens a level, a folder, a link, or else the built-in levels. Preferences and copies of unsaved work
    /// are kept in `data_folder`.
    pub fn open(path: Option<&Path>, data_folder: Option<&Path>) -> Result<Self, String> {
        let mut workspace = Self {
            documents: Vec::new(),
            active: None,
            project: OpenProject::new(None),
            preferences: Preferences::load(data_folder),
            question: None,
            error: None,
            notice: None,
            pasted_moves: Vec::new(),
            pasted_run: None,
            chosen_tile: None,
            compared_level: None,
            noted_tabs: None,
            runtime: None,
            file_fields: Vec::new(),
            has_quit: false,
            recovery: Recovery::new(data_folder),
            watchers: Watchers::default(),
        };
        path.into_iter().for_each(|path| workspace.open_path(path));
        workspace.offer_recovery();
        workspace.error.take().map_or(Ok(workspace), Err)
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some() || self.error.is_some()
    }

    pub(crate) fn notify(&mut self, text: String) {
        self.notice = Some((text, None));
    }

    fn position(&self) -> Option<usize> {
        self.documents.iter().position(|document| Some(document.id()) == self.active)
    }

    pub(crate) fn document(&self) -> Option<&Document> {
        self.documents.get(self.position()?)
    }

    pub(crate) fn document_mut(&mut self) -> Option<&mut Document> {
        self.position().map(|index| &mut self.documents[index])
    }

    pub(crate) fn has_edits_to(&self, path: &Path) -> bool {
        let mut edited = self.documents.iter().filter(|document| document.has_unsaved_work());
        edited.any(|document| {
            is_open_at(document, path) || imported::is_imported_from(document, path)
        })
    }

    fn document_of(&mut self, path: &Path) -> Option<&mut Document> {
        self.documents.iter_mut().find(|document| is_open_at(document, path))
    }

    /// Goes to the next tab or the one before. The project's is the first.
    pub(crate) fn switch_tab(&mut self, onward: bool) {
        let (tabs, now) = (self.documents.len() + 1, self.position().map_or(0, |index| index + 1));
        let next = (now + if onward { 1 } else { tabs - 1 }) % tabs;
        self.active = next.checked_sub(1).map(|index| self.documents[index].id());
    }

    /// Closes the dialog if what it asked for has been done. If that failed, it stays under the error.
    fn finish_question(&mut self, result: Result<(), String>) {
        self.question.take_if(|_| result.is_ok());
        self.error = result.err();
    }

    fn add(&mut self, document: Document) {
        self.active = Some(document.id());
        self.documents.push(document);
    }

    /// Remembers a file or folder that has been used. The first file's pack, or else its folder,
    /// becomes the project.
    fn record_use(&mut self, path: &Path) {
        if self.project.folder().is_none() {
            let listed = gullet_project::pack_of(path).and_then(|(_, listed)| listed);
            let folder = path.ancestors().nth(listed.map_or(1, |it| it.path.iter().count()));
            self.project = OpenProject::new(folder.map(Path::to_owned));
        }
        self.preferences.remember(path);
    }

    /// Closes or quits, once all that this would lose has been asked about.
    pub(crate) fn request(&mut self, after_save: AfterSave) {
        let would_be_lost = |document: &&Document| {
            document.has_unsaved_work()
                && (after_save == AfterSave::Quit || Some(document.id()) == self.active)
        };
        self.question = None;
        match (self.documents.iter().find(would_be_lost), after_save) {
            (Some(document), _) => {
                (self.active, self.question) =
                    (Some(document.id()), Some(Question::SaveFirst(after_save)));
            }
            (None, AfterSave::Close) => self.discard(AfterSave::Close),
            (None, AfterSave::Quit) => {
                self.recovery.write(Vec::new()).ok();
                self.preferences.sync();
                self.has_quit = true;
            }
        }
    }

    /// Closes the document in view, whatever is unsaved, and goes on.
    pub(crate) fn discard(&mut self, after_save: AfterSave) {
        if let Some(index) = self.position() {
            self.documents.remove(index);
            self.active = self.documents.get(index).or(self.documents.last()).map(Document::id);
        }
        self.question = None;
        if after_save == AfterSave::Quit {
            self.request(after_save);
        }
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Whether a path leads to a document's file, however it is spelled.
fn is_open_at(document: &Document, path: &Path) -> bool {
    let is_same = |file: &Path| storage::canonical(file) == storage::canonical(path);
    document.file().is_some_and(|file| file == path || is_same(file))
}

//! Writes the game for the web, or a level's moves as a GIF, in the background.

use std::path::{Path, PathBuf};

use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Move, Puzzle};
use gullet_player::{export, write_gif};
use gullet_project::{Project, look_of};
use gullet_task::{Request, Task, Worker};
use serde::{Deserialize, Serialize};

use super::{Question, SiteUse, Workspace};
use crate::document::slug;
use crate::platform::TASKS_SHARE_FILES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExportFormat {
    Zip,
    Page,
    Folder,
}

impl ExportFormat {
    /// A typed path, with the ending of this format in place of another's.
    pub fn apply_to(self, path: &str) -> String {
        let ending = |format| match format {
            Self::Zip => ".zip",
            Self::Page => ".html",
            Self::Folder => "-site/",
        };
        let stem = [Self::Zip, Self::Page, Self::Folder]
            .map(ending)
            .iter()
            .find_map(|it| path.strip_suffix(it));
        format!("{}{}", stem.unwrap_or(path), ending(self))
    }

    pub fn of(path: &str) -> Self {
        match path.trim().rsplit('.').next().map(str::to_lowercase).as_deref() {
            Some("zip") => Self::Zip,
            Some("html" | "htm") => Self::Page,
            _ => Self::Folder,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Game { folder: PathBuf, out: PathBuf, runtime: PathBuf },
    Gif { puzzle: Box<Puzzle>, look: Look, moves: Vec<Move>, out: PathBuf },
}

#[derive(Serialize, Deserialize)]
pub enum ExportNews {
    /// How many of a GIF's moves have been drawn.
    Drawn(usize),
    /// Lines to tell the designer.
    Written(Vec<String>),
    Failed(String),
}

impl Request for Export {
    type Reply = ExportNews;

    fn answer(self, worker: &Worker<Self::Reply>) {
        let result = match self {
            Self::Game { folder, out, runtime } => {
                export(&folder, &out, Some(&runtime), worker.monitor)
            }
            Self::Gif { puzzle, look, moves, out } => {
                let progress = |drawn| worker.send(ExportNews::Drawn(drawn));
                write_gif(&puzzle, look, &moves, &out, worker.monitor, progress)
                    .map(|()| vec![format!("Saved {}.", out.display())])
            }
        };
        worker.send(
            result.map_or_else(|why| ExportNews::Failed(why.into_text()), ExportNews::Written),
        );
    }

    fn folder(&self) -> Option<&Path> {
        if let Self::Game { folder, .. } = self { Some(folder) } else { None }
    }
}

impl Workspace {
    pub(crate) fn ask_where_to_export(&mut self) {
        let Some(folder) = self.project.folder().map(Path::to_owned) else { return };
        let name = slug(&self.project.title());
        // An export is no part of its project.
        let path = ExportFormat::Zip.apply_to(&folder.with_file_name(name).display().to_string());
        self.question = Some(Question::ExportWhere { path });
    }

    pub(crate) fn export_game(&mut self, out: PathBuf) {
        let Some(folder) = self.project.folder().map(Path::to_owned) else { return };
        let Some(runtime) = self.runtime_place() else {
            return self.ask_for_gullet_site(Some(SiteUse::Export(out)));
        };
        if !TASKS_SHARE_FILES && self.project.pack_path().is_none() {
            // The id that the export stored would not last.
            Project::open(&folder).keep_id().ok();
        }
        self.start_export(Export::Game { folder, out, runtime });
    }

    pub(crate) fn ask_where_to_save_gif(&mut self, moves: Vec<Move>) {
        let Some(document) = self.document() else { return };
        let path =
            self.suggested_folder().join(document.proposed_file_name()).with_extension("gif");
        self.question = Some(Question::GifWhere { path: path.display().to_string(), moves });
    }

    /// Adds `.gif` if it is missing, so that no level can be written over.
    pub(crate) fn save_gif(&mut self, mut out: PathBuf, moves: Vec<Move>) {
        let Some(level) = self.document().map(|document| document.reading()) else { return };
        let Some(puzzle) = level.puzzle().cloned() else { return };
        if !super::has_extension(&out, "gif") {
            out.add_extension("gif");
        }
        self.start_export(Export::Gif {
            puzzle: Box::new(puzzle),
            look: look_of(level),
            moves,
            out,
        });
    }

    fn start_export(&mut self, export: Export) {
        self.question = Some(Question::Exporting(Box::new(Task::start(export))));
    }
}

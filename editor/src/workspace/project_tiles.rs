//! The defined tiles of the project's saved levels. They are read in the background, for the palette.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::Context;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{TileDefinitions, TileTable};
use gullet_project::{Project, levels_in};
use gullet_task::{Request, Task, Worker};
use serde::{Deserialize, Serialize};

/// The levels that share their tiles.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SharingLevels {
    pub(super) folder: PathBuf,
    /// Otherwise it is only the folder of a lone file, and its subfolders may be huge.
    pub(super) is_project: bool,
}

impl SharingLevels {
    pub(super) fn read(&self) -> Vec<Reading> {
        if !self.is_project {
            return levels_in(&self.folder);
        }
        let Project { levels, drafts, .. } = Project::open(&self.folder);
        [levels, drafts].concat()
    }
}

/// The reply has the definitions of each level that is the first with a tile of some name.
impl Request for SharingLevels {
    type Reply = Vec<TileDefinitions>;

    fn answer(self, worker: &Worker<Self::Reply>) {
        let (levels, mut names) = (self.read(), HashSet::new());
        let files = levels.iter().filter_map(Reading::puzzle_file).filter(|file| {
            let known = names.len();
            names.extend(file.table().defined().iter().map(|row| row.name().to_owned()));
            names.len() > known
        });
        worker.send(files.map(|file| file.tiles.clone()).collect());
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.folder)
    }
}

#[derive(Default)]
pub(super) struct ProjectTiles {
    task: Task<SharingLevels>,
    /// From the last reply. They stay while the levels are read again.
    tables: Vec<Arc<TileTable>>,
    is_current: bool,
}

impl ProjectTiles {
    pub fn invalidate(&mut self) {
        (self.task, self.is_current) = Default::default();
    }

    pub fn tables(
        &mut self,
        levels: Option<SharingLevels>,
        context: &Context,
    ) -> &[Arc<TileTable>] {
        self.task.ask(levels, context);
        if let Some(reply) = self.task.reply().filter(|_| !self.is_current) {
            (self.tables, self.is_current) = (reply.iter().map(TileTable::new).collect(), true);
        }
        &self.tables
    }
}

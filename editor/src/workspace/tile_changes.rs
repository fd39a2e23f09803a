//! Applies a tile's form to its level, and to the other levels that have a tile of that name.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Context;
use gullet_engine::puzzle::{PuzzleFile, Tile, TileTable};
use gullet_solver::{Checked, Verdict};
use gullet_task::{Request, Task, Worker};
use serde::{Deserialize, Serialize};

use super::files::is_imported;
use super::transaction::FileChange;
use super::{Question, Workspace, is_open_at};
use crate::background::budget;
use crate::document::{Document, Revision};
use crate::search_cache;
use crate::tiles::{self, TileDraft, TileScenes};

/// A change of a tile that other levels have too, while the designer decides about those.
pub struct SharedTileChange {
    pub draft: TileDraft,
    /// The level in view comes first.
    pub levels: CompareVerdicts,
    pub task: Task<CompareVerdicts>,
    /// The files whose saved text has the tile.
    files: Vec<PathBuf>,
}

/// Checks levels, each before a change and after it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareVerdicts(pub Vec<[Revision; 2]>);

impl Request for CompareVerdicts {
    /// A level's index, and its two verdicts in words.
    type Reply = (usize, [String; 2]);

    fn answer(self, worker: &Worker<Self::Reply>) {
        let (budget, monitor) = (&budget(worker), worker.monitor);
        let verdict = |level: Revision| match search_cache::search(&level, budget, monitor, |_| {})
        {
            Some(search) => in_words(&search.check(&level, budget, monitor)),
            None => "not valid".to_owned(),
        };
        for (index, pair) in worker.share(self.0.into_iter().enumerate()) {
            worker.send((index, pair.map(verdict)));
        }
    }

    fn most_workers(&self) -> usize {
        self.0.len()
    }
}

fn in_words(checked: &Checked) -> String {
    match checked.verdict() {
        Some(verdict @ Verdict::Solvable { .. }) if !checked.passed() => {
            let lock = if checked.is_undecided() { "an undecided" } else { "a broken" };
            format!("{verdict} with {lock} lock")
        }
        Some(verdict) => verdict.to_string(),
        None => "undecided".to_owned(),
    }
}

/// A level before a change of its fields, and after it.
fn before_and_after(level: &Revision, change: impl FnOnce(&mut PuzzleFile)) -> [Revision; 2] {
    let mut copy = Document::from_file((**level).clone());
    copy.edit(change);
    [level.clone(), copy.reading().clone()]
}

/// What the draft does to another level.
fn redefinition(draft: &TileDraft) -> impl Fn(&mut PuzzleFile) + use<> {
    let (name, table, tile) = (draft.old_name().unwrap_or_default(), draft.table(), draft.tile);
    move |file| tiles::redefine(file, &name, &table, tile)
}

impl Workspace {
    /// The tables of the open levels, and then enough of the saved ones' to hold a tile of each name.
    pub(crate) fn tile_tables(&mut self, context: &Context) -> Vec<Arc<TileTable>> {
        let open = self.documents.iter().filter_map(|it| it.reading().puzzle_file());
        let open = open.filter(|file| !file.tiles.is_empty()).map(PuzzleFile::table);
        open.chain(self.project.tile_tables(context).iter().cloned()).collect()
    }

    /// Opens the form of one of the level's tiles, or else of a new one.
    pub(crate) fn ask_for_tile(&mut self, tile: Option<Tile>, context: &Context) {
        let Some(file) = self.document().and_then(|it| it.reading().puzzle_file()) else { return };
        let draft = tile.map(|tile| TileDraft::of(file, tile)).or_else(|| TileDraft::new(file));
        if let Some(mut draft) = draft {
            draft.project = self.tile_tables(context);
            self.show_tile_form(draft);
        }
    }

    pub(crate) fn show_tile_form(&mut self, draft: TileDraft) {
        self.question = Some(Question::Tile(Box::new((draft, TileScenes::default()))));
    }

    /// Applies the form, unless other levels have the tile. Then it asks about those first.
    pub(crate) fn finish_tile_form(&mut self, draft: TileDraft) {
        let (Some(name), Some(own), true) =
            (draft.old_name(), self.document(), draft.has_changed())
        else {
            return self.change_tile_here(&draft);
        };
        let has_tile = |file: &PuzzleFile| tiles::named(&file.table(), &name).is_some();
        let mut saved = self.project.sharing_levels().map(|it| it.read()).unwrap_or_default();
        saved.retain(|it| it.puzzle_file().is_some_and(has_tile) && !is_imported(it.path()));
        let files = saved.iter().map(|level| level.path().to_owned()).collect();
        saved.retain(|level| !self.documents.iter().any(|open| is_open_at(open, level.path())));

        let open = self.documents.iter().filter(|it| it.id() != own.id()).map(Document::reading);
        let open = open.filter(|level| level.puzzle_file().is_some_and(has_tile)).cloned();
        let (others, change) =
            (open.chain(saved.into_iter().map(Revision::from)), redefinition(&draft));
        let mut levels = vec![before_and_after(own.reading(), |file| _ = draft.apply(file))];
        levels.extend(
            others.map(|it| before_and_after(&it, &change)).filter(|[old, new]| old != new),
        );
        if levels.len() == 1 {
            return self.change_tile_here(&draft);
        }
        let (levels, task) = (CompareVerdicts(levels), Task::default());
        self.question =
            Some(Question::SharedTile(Box::new(SharedTileChange { draft, levels, task, files })));
    }

    /// The tile becomes the paint.
    pub(crate) fn change_tile_here(&mut self, draft: &TileDraft) {
        let mut chosen = None;
        self.document_mut()
            .into_iter()
            .for_each(|it| it.edit(|file| chosen = Some(draft.apply(file))));
        (self.chosen_tile, self.question) = (chosen, None);
    }

    /// Changes the files at once, or none of them. The other edits of open levels stay unsaved.
    pub(crate) fn change_tile_everywhere(&mut self) {
        let Some(Question::SharedTile(shared)) = &self.question else { return };
        let (draft, files, levels) =
            (shared.draft.clone(), shared.files.clone(), shared.levels.0.len());
        let change = redefinition(&draft);
        let changes: Vec<FileChange<PuzzleFile>> =
            files.iter().map(|path| (path.as_path(), &change as _)).collect();
        let result = self.change_files(&changes, || Ok(()));
        self.project.invalidate_listing();
        if result.is_ok() {
            self.change_tile_here(&draft);
            self.documents.iter_mut().for_each(|document| document.edit(&change));
            self.notify(format!("Changed the tile in {levels} levels."));
        }
        self.finish_question(result);
    }

    /// Its cells become air, and the requirements that name it go too.
    pub(crate) fn remove_tile(&mut self, tile: Tile) {
        let remove = |file: &mut PuzzleFile| {
            let air = Tile::AIR.symbol().to_string();
            file.grid.iter_mut().for_each(|row| *row = row.replace(tile.symbol(), &air));
            file.design.iter_mut().for_each(|it| it.require.retain(|it| !it.names_tile(tile)));
            file.design.take_if(|design| *design == Default::default());
            file.tiles.remove(&tile);
        };
        self.document_mut().into_iter().for_each(|document| document.edit(remove));
        self.question = None;
    }
}

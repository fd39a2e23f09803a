//! The background work that a puzzle can ask for.

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Game, Move, Puzzle, PuzzleFile, Requirement, Tile, Waypoint};
use gullet_solver::{
    Analysis, BadFrame, Checked, Edit, Generated, GeneratorSettings, Limit, Mended, OtherWays,
    Outcome, Prospect, Repair, Stretch, WhatIf, WhatIfQuery, analyze, best_prospect, generate,
    holding_requirements, join, mend, other_ways, repair, shorten, try_edits, what_if,
};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};

use super::grid::edit_design;
use crate::background::budget;
use crate::document::Revision;
use crate::search_cache;

/// Searches a puzzle. Two are equal if their levels differ only in name, look and locks.
#[derive(Clone, Serialize, Deserialize)]
pub struct SolvePuzzle {
    pub puzzle: Puzzle,
    /// The text that the search was started for, whose locks are checked straight after it.
    pub revision: Revision,
}

/// It is sent at each improvement, when the search has ended, and once the locks are checked.
#[derive(Serialize, Deserialize)]
pub struct SolveReply {
    pub outcome: Outcome,
    pub has_ended: bool,
    pub checked: Option<Checked>,
}

impl SolvePuzzle {
    pub fn of(revision: &Revision) -> Option<Self> {
        Some(Self { puzzle: revision.puzzle()?.without_look(), revision: revision.clone() })
    }
}

impl PartialEq for SolvePuzzle {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

impl Request for SolvePuzzle {
    type Reply = SolveReply;

    fn answer(self, worker: &Worker<SolveReply>) {
        let (budget, monitor) = (&budget(worker), worker.monitor);
        let progress = |outcome: &Outcome| {
            worker.send(SolveReply { outcome: outcome.clone(), has_ended: false, checked: None });
        };
        let Some(search) = search_cache::search(&self.revision, budget, monitor, progress) else {
            return;
        };
        if search.can_resume() {
            worker.keep_memory();
        }
        let reply =
            |checked| SolveReply { outcome: search.outcome().clone(), has_ended: true, checked };
        worker.send(reply(None));
        worker.send(reply(Some(search.check(&self.revision, budget, monitor))));
    }
}

/// Checks a later text of a puzzle that has been searched, with the search from the cache.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RecheckLocks(pub Revision);

impl Request for RecheckLocks {
    type Reply = Checked;

    fn answer(self, worker: &Worker<Checked>) {
        let (budget, monitor) = (&budget(worker), worker.monitor);
        if let Some(search) = search_cache::search(&self.0, budget, monitor, |_| {}) {
            worker.send(search.check(&self.0, budget, monitor));
        }
    }
}

/// Explores every position, for the figures and the overlays.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AnalyzePuzzle(pub Puzzle);

impl Request for AnalyzePuzzle {
    type Reply = Analysis;

    fn answer(self, worker: &Worker<Analysis>) {
        worker.send(analyze(&self.0, &budget(worker), worker.monitor));
    }
}

/// Solves the level with each of some tiles on each cell. There is a reply for each edit.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TryEdits {
    file: PuzzleFile,
    tiles: Vec<Tile>,
}

impl TryEdits {
    /// Keeps only the fields that decide what an edit does and whether it is allowed, so that a
    /// change to any other leaves the request equal.
    pub fn new(file: &PuzzleFile, tiles: &[Tile]) -> Self {
        let mut file = without_look(file);
        edit_design(&mut file, |design| {
            (design.par, design.solution, design.pinned, design.waypoints) = Default::default();
        });
        Self { file, tiles: tiles.to_vec() }
    }
}

impl Request for TryEdits {
    type Reply = Edit;

    fn answer(self, worker: &Worker<Edit>) {
        let edits = worker.share(Edit::candidates(&self.file, &self.tiles));
        try_edits(&self.file, &edits, &budget(worker), worker.monitor, |edit| worker.send(edit));
    }

    fn most_workers(&self) -> usize {
        self.file.grid.iter().map(String::len).sum()
    }
}

/// Also without its name and its words.
fn without_look(file: &PuzzleFile) -> PuzzleFile {
    let mut file = file.clone();
    (file.header, file.intro, file.hints, file.facing, file.cell_materials) = Default::default();
    (file.outro, file.game) = (None, None);
    file.tiles.values_mut().for_each(|definition| *definition = definition.rules());
    file
}

/// Tries one change at each of some cells. There is a reply for each that gives a valid level.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TryChange {
    file: PuzzleFile,
    query: WhatIfQuery,
}

impl TryChange {
    pub fn new(file: &PuzzleFile, query: WhatIfQuery) -> Self {
        let mut file = without_look(file);
        edit_design(&mut file, |design| (design.pinned, design.waypoints) = Default::default());
        Self { file, query }
    }

    pub fn to_mend(&self) -> Option<&[Move]> {
        self.query.to_mend.as_deref()
    }

    pub fn has_bypass(&self) -> bool {
        self.query.bypass.is_some()
    }
}

impl Request for TryChange {
    type Reply = WhatIf;

    fn answer(mut self, worker: &Worker<WhatIf>) {
        self.query.cells = worker.share(self.query.cells);
        what_if(&self.file, &self.query, &budget(worker), worker.monitor, |it| worker.send(it));
    }

    fn most_workers(&self) -> usize {
        self.query.cells.len()
    }
}

/// Finds the fewest edits after which a level passes. There is a reply for each repair, and then one for
/// any limit that was met.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindRepairs(PuzzleFile);

impl FindRepairs {
    pub const MOST_EDITS: usize = 3;

    pub fn new(file: &PuzzleFile) -> Self {
        Self(without_look(file))
    }
}

impl Request for FindRepairs {
    type Reply = Result<Repair, Limit>;

    fn answer(self, worker: &Worker<Self::Reply>) {
        let send = |found| worker.send(Ok(found));
        if let Err(limit) = repair(&self.0, Self::MOST_EDITS, &budget(worker), worker.monitor, send)
        {
            worker.send(Err(limit));
        }
    }
}

/// Searches for the way from each waypoint to the next. There is a reply for each stretch.
#[derive(Clone, Serialize, Deserialize)]
pub struct JoinWaypoints {
    pub puzzle: Puzzle,
    pub waypoints: Vec<Waypoint>,
    /// Moves that may join a stretch. They only save time, so they are not compared.
    known: Vec<Vec<Move>>,
}

impl JoinWaypoints {
    pub fn of(reading: &Reading, known: &[Vec<Move>]) -> Option<Self> {
        let design =
            reading.puzzle_file()?.design.as_ref().filter(|it| !it.waypoints.is_empty())?;
        let (puzzle, waypoints) = (reading.puzzle()?.without_look(), design.waypoints.clone());
        Some(Self { puzzle, waypoints, known: known.to_vec() })
    }
}

impl PartialEq for JoinWaypoints {
    fn eq(&self, other: &Self) -> bool {
        (&self.puzzle, &self.waypoints) == (&other.puzzle, &other.waypoints)
    }
}

impl Request for JoinWaypoints {
    type Reply = Stretch;

    fn answer(self, worker: &Worker<Stretch>) {
        let Self { puzzle, waypoints, known } = &self;
        join(puzzle, waypoints, known, &budget(worker), worker.monitor, |it| worker.send(it));
    }
}

/// Makes moves that won an earlier version of a puzzle win this one. It replies only if that works.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MendLine {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    pub earlier: Option<Puzzle>,
}

impl Request for MendLine {
    type Reply = Mended;

    fn answer(self, worker: &Worker<Mended>) {
        let Self { puzzle, moves, earlier } = &self;
        if let Ok(Some(mended)) =
            mend(puzzle, moves, earlier.as_ref(), &budget(worker), worker.monitor)
        {
            worker.send(mended);
        }
    }
}

/// Finds the ways to win without what these moves do. Each reply has the main ones so far.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindOtherWays {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
}

impl Request for FindOtherWays {
    type Reply = OtherWays;

    fn answer(self, worker: &Worker<OtherWays>) {
        let send = |mut found: OtherWays| {
            found.ways.retain(|way| way.is_main);
            worker.send(found);
        };
        other_ways(&self.puzzle, &self.moves, &budget(worker), worker.monitor, send)
            .into_iter()
            .for_each(send);
    }
}

/// Finds the requirements that a puzzle meets already. There is a reply for each.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindIdeas {
    pub puzzle: Puzzle,
    pub solution: Vec<Move>,
}

impl Request for FindIdeas {
    type Reply = Requirement;

    fn answer(self, worker: &Worker<Requirement>) {
        let send = |idea| worker.send(idea);
        holding_requirements(&self.puzzle, &self.solution, &budget(worker), worker.monitor, send);
    }
}

/// Grows variations of a level. There is a reply for each.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GrowLevels {
    pub frame: Revision,
    pub settings: GeneratorSettings,
}

#[derive(Serialize, Deserialize)]
pub enum GrowthNews {
    Level(Box<Generated>),
    /// Why there are too few levels, and what may help.
    Advice(String),
    Refused(BadFrame),
}

impl Request for GrowLevels {
    type Reply = GrowthNews;

    fn most_workers(&self) -> usize {
        self.settings.count
    }

    fn answer(mut self, worker: &Worker<Self::Reply>) {
        // Each worker needs a seed of its own, or all would grow the same levels.
        let places = worker.share(0..self.settings.count as u64);
        self.settings.seed ^= places.first().map_or(0, |first| first << 32);
        // It cannot see the others' levels, so it grows one more in case the gallery drops a repeat.
        self.settings.count = self.settings.count.min(places.len() + 1);
        let send = |level| worker.send(GrowthNews::Level(Box::new(level)));
        match generate(&self.frame, &self.settings, &budget(worker), worker.monitor, send) {
            Ok(report) => {
                report.advice.into_iter().for_each(|it| worker.send(GrowthNews::Advice(it)));
            }
            Err(why) => worker.send(GrowthNews::Refused(why)),
        }
    }
}

/// Finds a win from the position after some moves, or else the move that lost the level.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindProspect {
    puzzle: Puzzle,
    moves: Vec<Move>,
}

impl FindProspect {
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Self {
        Self { puzzle: puzzle.without_look(), moves: moves.to_vec() }
    }
}

impl Request for FindProspect {
    type Reply = Result<Prospect, Limit>;

    fn answer(self, worker: &Worker<Self::Reply>) {
        let game = Game::after(self.puzzle, &self.moves);
        worker.send(best_prospect(&game, &[], &budget(worker), worker.monitor, |_| {}));
    }
}

/// Looks for a shorter win than these moves. There is a reply for each improvement.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ShortenMoves {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
}

impl Request for ShortenMoves {
    type Reply = Outcome;

    fn answer(self, worker: &Worker<Outcome>) {
        let progress = |outcome: &Outcome| worker.send(outcome.clone());
        let last = shorten(&self.puzzle, &self.moves, &budget(worker), worker.monitor, progress);
        last.into_iter().for_each(|outcome| worker.send(outcome));
    }
}

//! All that is worked out about a puzzle in the background.

use eframe::egui::Context;
use gullet_engine::level::{Problem, Reading};
use gullet_engine::puzzle::{Move, Tile};
use gullet_solver::{Checked, Detail, Edit, Outcome, Verdict};
use gullet_task::{Request, Task};

use super::joining::Joining;
use super::mending::Mending;
use super::requests::{
    AnalyzePuzzle, FindIdeas, FindOtherWays, FindRepairs, RecheckLocks, SolvePuzzle, TryChange,
    TryEdits,
};
use crate::document::Revision;

/// A search of fewer positions ends within a frame or two, and to show it would only make the panels jump.
pub const LARGE_SEARCH: u64 = 50_000;

#[derive(Default)]
pub struct PuzzleTasks {
    pub search: Task<SolvePuzzle>,
    pub recheck: Task<RecheckLocks>,
    pub analysis: Task<AnalyzePuzzle>,
    pub ideas: Task<FindIdeas>,
    pub what_ifs: Task<TryChange>,
    /// Air, tried in place of every tile.
    pub trials: Task<TryEdits>,
    /// Every edit of an unsolvable level.
    pub single_edits: Task<TryEdits>,
    pub repairs: Task<FindRepairs>,
    pub other_ways: Task<FindOtherWays>,
    pub mending: Mending,
    pub joining: Joining,
}

/// What the tasks depend on, beside the level.
pub struct Wishes {
    pub what_if: Option<TryChange>,
    pub seeks_spare_tiles: bool,
    pub repairs: Option<FindRepairs>,
    /// The win that other ways are compared with.
    pub own_line: Option<Vec<Move>>,
}

impl PuzzleTasks {
    /// The search has the machine to itself, and the other tasks start once it has ended.
    pub fn update(
        &mut self,
        reading: &Revision,
        Wishes { what_if, seeks_spare_tiles, repairs, own_line }: Wishes,
        context: &Context,
    ) {
        self.search.ask(SolvePuzzle::of(reading), context);
        self.mending.update(
            reading,
            self.search.reply().and_then(|it| it.outcome.solution()),
            context,
        );
        self.joining.update(reading, context);
        let searched =
            self.search.request().filter(|_| self.search.reply().is_some_and(|it| it.has_ended));
        let is_later_text = searched.is_some_and(|search| search.revision != *reading);
        self.recheck.ask(is_later_text.then(|| RecheckLocks(reading.clone())), context);
        self.analysis.ask(searched.map(|search| AnalyzePuzzle(search.puzzle.clone())), context);
        let file = reading.puzzle_file().filter(|_| searched.is_some());
        let spare =
            file.filter(|_| seeks_spare_tiles).map(|file| TryEdits::new(file, &[Tile::AIR]));
        self.trials.ask(spare, context);
        // A change may be what makes the level valid, and a large level's search may take its whole minute.
        let mends = what_if.as_ref().is_some_and(|it| it.to_mend().is_some());
        let may_start = searched.is_some() || reading.has_errors() || mends;
        self.what_ifs.ask(what_if.filter(|_| may_start), context);
        let ideas = searched.filter(|_| self.analysis.reply().is_some()).and_then(|search| {
            let solution = self.search.reply()?.outcome.solution()?.to_vec();
            Some(FindIdeas { puzzle: search.puzzle.clone(), solution })
        });
        self.ideas.ask(ideas, context);
        let is_unsolvable =
            self.outcome().is_some_and(|outcome| outcome.verdict == Verdict::Unsolvable);
        let single_edits =
            file.filter(|_| is_unsolvable).map(|file| TryEdits::new(file, &Edit::tiles(file)));
        self.single_edits.ask(single_edits, context);
        self.repairs.ask(repairs, context);
        let explained = searched.zip(own_line);
        let other_ways =
            explained.map(|(search, moves)| FindOtherWays { puzzle: search.puzzle.clone(), moves });
        self.other_ways.ask(other_ways, context);
    }

    pub fn checked(&self) -> Option<&Checked> {
        match self.recheck.request() {
            Some(_) => self.recheck.reply(),
            None => self.search.reply()?.checked.as_ref(),
        }
    }

    /// This is known before the locks are checked, and from the first solution on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome_with_no_search().map(|it| it.0).or_else(|| self.searched_outcome())
    }

    fn searched_outcome(&self) -> Option<&Outcome> {
        let reply =
            self.search.reply().filter(|it| it.has_ended || it.outcome.solution().is_some());
        self.checked().and_then(|checked| checked.outcome.as_ref()).or(reply.map(|it| &it.outcome))
    }

    /// A win that stands in while the level's own search has none, and a sentence that says where it is from.
    pub fn outcome_with_no_search(&self) -> Option<(&Outcome, &'static str)> {
        let mended =
            self.mending.outcome().map(|it| (it, "By the last solution, mended if need be"));
        let joined = self.joining.outcome().map(|it| (it, "Through the waypoints"));
        // A small level's own answer is only a frame away.
        let own = self.searched_outcome();
        let is_open = own.map_or(self.search.states() > LARGE_SEARCH, |it| it.limit().is_some());
        mended.or(joined).filter(|_| is_open)
    }

    fn all(&mut self) -> [&mut dyn Stoppable; 11] {
        let Self {
            search,
            recheck,
            analysis,
            ideas,
            what_ifs,
            trials,
            single_edits,
            repairs,
            other_ways,
            mending,
            joining,
        } = self;
        [
            search,
            recheck,
            analysis,
            ideas,
            what_ifs,
            trials,
            single_edits,
            repairs,
            other_ways,
            &mut mending.task,
            &mut joining.task,
        ]
    }

    pub fn suspend(&mut self) {
        self.all().into_iter().for_each(Stoppable::reset_if_running);
    }

    pub fn par(&self) -> Option<usize> {
        self.outcome()?.par()
    }

    pub fn detail(&self) -> Option<&Detail> {
        self.analysis.reply()?.detail.as_ref().ok()
    }

    /// The file's problems are known at once. The search's join them later.
    pub fn problems<'a>(&'a self, reading: &'a Reading) -> &'a [Problem] {
        self.checked().map_or(reading.problems(), |checked| &checked.problems)
    }

    pub fn stop_or_resume(&mut self) {
        let is_busy = self.all().iter().any(|task| task.is_running());
        self.all().into_iter().for_each(|task| task.set_stopped(is_busy));
    }
}

/// A task of any request.
trait Stoppable {
    fn is_running(&self) -> bool;
    fn set_stopped(&mut self, stopped: bool);
    fn reset_if_running(&mut self);
}

impl<R: Request> Stoppable for Task<R> {
    fn is_running(&self) -> bool {
        self.is_running()
    }

    fn set_stopped(&mut self, stopped: bool) {
        self.set_stopped(stopped);
    }

    fn reset_if_running(&mut self) {
        self.reset_if_running();
    }
}

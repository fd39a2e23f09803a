//! A list of moves to scrub through, and what became of the level along it.

mod commands;
mod panel;
mod played_line;
mod shortening;

use std::borrow::Cow;
use std::ops::Range;

use eframe::egui::Context;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Game, Move, Puzzle, parse_moves};
use gullet_solver::{Moment, Prospect};
use gullet_task::Task;

use super::requests::FindProspect;
use super::tasks::PuzzleTasks;
use crate::document::Revision;
pub use played_line::PlayedLine;
use shortening::Shortening;

const SECONDS_PER_MOVE: f64 = 0.28;

/// Where the moves come from.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum MoveSource {
    /// The shortest solution, or the best attempt at an unsolvable level.
    #[default]
    Solution,
    Playtest,
    /// The solution in the level's `design`.
    Intended,
    /// The bypass of the requirement at this JSON pointer.
    Bypass(String),
    /// What Shorten has made of other moves.
    Shortened,
    /// The last win, mended after an edit.
    Mended,
    /// Through the waypoints, as far as they are joined.
    Joined,
    /// Another way to win, which plays beside the designer's own.
    OtherWay {
        moves: Vec<Move>,
        own: Vec<Move>,
    },
}

/// The designer's win, kept so that no frame has to play it again.
struct OwnWin {
    /// The level, and the moves that they have played or chosen.
    given: (Revision, Option<Vec<Move>>),
    moves: Option<Vec<Move>>,
}

#[derive(Default)]
pub struct Timeline {
    own_win: Option<OwnWin>,
    source: MoveSource,
    playtest: Vec<Move>,
    /// Those of the source's moves that count in the level as it is now.
    moves: Vec<Move>,
    wins: bool,
    /// The indexes of the moves that are new, while a mended line is on show.
    detours: Vec<Range<usize>>,
    line: Option<PlayedLine>,
    /// The designer's own line, while another way is on show. It is as far on, as a share of its length.
    beside: Option<PlayedLine>,
    /// How many of them are made in the position on show.
    at: usize,
    /// While it runs, when the next move is due.
    running: Option<f64>,
    /// The snake that the arrow keys move.
    snake: usize,
    /// Whether the level can still be won after all the moves, if they do not win it.
    prospect_at_end: Task<FindProspect>,
    /// The same for the position on show, while Solve on is waiting for it.
    prospect_on_show: Task<FindProspect>,
    is_solving_on: bool,
    shortening: Shortening,
}

impl Timeline {
    pub fn update(&mut self, reading: &Reading, tasks: &PuzzleTasks, context: &Context) {
        self.solve_on(reading, context);
        let parting = self.parting();
        self.shortening.update(reading, context);
        // The position on show follows where the lines part, until the designer moves it.
        if self.at == parting.unwrap_or(0) {
            self.at = self.parting().unwrap_or(self.at);
        }
        let wanted = self.moves_of_source(reading, tasks);
        if wanted.is_none() && tasks.checked().is_some() {
            self.source = MoveSource::Solution;
        }
        let (wanted, known) = (wanted.unwrap_or_default(), self.line.take());
        self.line = reading.puzzle().map(|puzzle| PlayedLine::new(puzzle, wanted, known));
        self.moves = self.line.as_ref().map(|line| line.moves.clone()).unwrap_or_default();
        self.wins = self.line.as_ref().is_some_and(|line| line.wins);
        self.at = self.at.min(self.moves.len());
        let mended = tasks.mending.mended().filter(|_| self.source == MoveSource::Mended);
        self.detours = mended.map(|mended| mended.detours.clone()).unwrap_or_default();
        let is_open =
            !self.wins && self.source != MoveSource::Solution && tasks.outcome().is_some();
        let puzzle = reading.puzzle().filter(|_| is_open);
        let request = puzzle.map(|puzzle| FindProspect::new(puzzle, &self.moves));
        self.prospect_at_end.ask(request, context);

        let now = context.input(|input| input.time);
        self.running = self.running.filter(|_| self.at < self.moves.len());
        if let Some(due) = &mut self.running {
            if now >= *due {
                self.at += usize::from(*due > 0.0);
                *due = now + SECONDS_PER_MOVE;
            }
            context.request_repaint_after_secs((*due - now) as f32);
        }
        self.line.iter_mut().for_each(|line| line.go_to(self.at));
        self.beside = match (&self.source, reading.puzzle().filter(|_| self.wins)) {
            (MoveSource::OtherWay { own, .. }, Some(puzzle)) => {
                let mut line = PlayedLine::new(puzzle, own.clone(), self.beside.take());
                line.go_to(self.at * line.moves.len() / self.moves.len());
                Some(line)
            }
            _ => None,
        };
    }

    /// The win that the designer means: what they have played or shortened, or else the locked solution, or
    /// else the solver's.
    pub fn own_line(&mut self, reading: &Revision, tasks: &PuzzleTasks) -> Option<Vec<Move>> {
        let chosen = match &self.source {
            MoveSource::OtherWay { own, .. } => Some(own.clone()),
            MoveSource::Playtest => Some(self.playtest.clone()),
            MoveSource::Shortened if !self.shortening.task.is_running() => Some(self.moves.clone()),
            _ => None,
        };
        let given = (reading.clone(), chosen);
        if self.own_win.as_ref().is_none_or(|known| known.given != given) {
            let wins = |moves: &Vec<Move>| Game::winning_moves(reading.puzzle()?, moves);
            let moves =
                given.1.as_ref().and_then(wins).or_else(|| wins(&reading.locked_solution()?));
            self.own_win = Some(OwnWin { given, moves });
        }
        self.own_win.as_ref()?.moves.clone().or_else(|| Some(tasks.outcome()?.solution()?.to_vec()))
    }

    /// The detour of a mended line that the next move is in.
    pub fn detour(&self) -> Option<&Range<usize>> {
        self.detours.iter().find(|detour| detour.contains(&self.at))
    }

    pub fn line(&self) -> Option<&PlayedLine> {
        self.line.as_ref()
    }

    pub fn beside(&self) -> Option<&PlayedLine> {
        self.beside.as_ref()
    }

    pub fn moments(&self) -> &[Moment] {
        self.line.as_ref().map_or(&[], |line| &line.moments)
    }

    /// Goes back from another way to the line that it was compared with.
    pub fn close_other_way(&mut self, reading: &Reading) {
        let MoveSource::OtherWay { own, .. } = &self.source else { return };
        let is_own = |moves: Option<Vec<Move>>| {
            moves
                .zip(reading.puzzle())
                .and_then(|(moves, puzzle)| Game::winning_moves(puzzle, &moves))
                .as_ref()
                == Some(own)
        };
        let sources = [
            (reading.locked_solution(), MoveSource::Intended),
            (Some(self.playtest.clone()), MoveSource::Playtest),
        ];
        let source =
            sources.into_iter().find_map(|(moves, source)| is_own(moves).then_some(source));
        self.show(source.unwrap_or_default());
    }

    fn moves_of_source(&self, reading: &Reading, tasks: &PuzzleTasks) -> Option<Vec<Move>> {
        let read = |text: &String| parse_moves(text, reading.puzzle()?.start().snakes().len()).ok();
        match &self.source {
            MoveSource::Solution => tasks
                .outcome()?
                .solution()
                .map(<[_]>::to_vec)
                .or_else(|| tasks.checked()?.best_attempt.clone()),
            MoveSource::Mended => Some(tasks.mending.mended()?.solution.clone()),
            MoveSource::Joined => Some(tasks.joining.line().to_vec()).filter(|it| !it.is_empty()),
            MoveSource::Playtest => Some(self.playtest.clone()),
            MoveSource::Intended => reading.locked_solution(),
            MoveSource::Shortened => self.shortening.shorter().map(<[_]>::to_vec),
            MoveSource::OtherWay { moves, .. } => Game::winning_moves(reading.puzzle()?, moves),
            MoveSource::Bypass(field) => {
                let mut problems = tasks.problems(reading).iter();
                read(
                    problems
                        .find(|problem| problem.field.as_ref() == Some(field))?
                        .solution
                        .as_ref()?,
                )
            }
        }
    }

    /// The moves on show and the solution from there become the playtest.
    fn solve_on(&mut self, reading: &Reading, context: &Context) {
        let from = reading.puzzle().filter(|_| self.is_solving_on);
        let request = from.map(|puzzle| FindProspect::new(puzzle, self.shown()));
        self.prospect_on_show.ask(request, context);
        if let Some(Ok(Prospect::Onward(moves))) = self.prospect_on_show.reply() {
            (self.playtest, self.source) = ([self.shown(), moves].concat(), MoveSource::Playtest);
            (self.is_solving_on, self.running) = (false, Some(0.0));
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn shown(&self) -> &[Move] {
        &self.moves[..self.at.min(self.moves.len())]
    }

    pub fn winning(&self) -> Option<&[Move]> {
        self.wins.then_some(&self.moves)
    }

    /// While a shortened line is on show, how many moves it has in common with the longer one.
    pub fn parting(&self) -> Option<usize> {
        self.shortening.parting().filter(|_| self.source == MoveSource::Shortened)
    }

    /// That longer line.
    pub fn longer(&self) -> &[Move] {
        self.shortening.longer().unwrap_or_default()
    }

    /// The game at the position on show.
    pub fn game(&self, reading: &Reading) -> Option<Cow<'_, Game>> {
        Some(self.game_of(reading.puzzle()?))
    }

    /// It is played afresh only in a frame in which the level or the moves have just changed.
    pub fn game_of(&self, puzzle: &Puzzle) -> Cow<'_, Game> {
        let known = self.line.as_ref().and_then(|line| line.game_after(puzzle, self.shown()));
        known.map_or_else(|| Cow::Owned(Game::after(puzzle.clone(), self.shown())), Cow::Borrowed)
    }

    /// The move after which the level could no longer be won.
    pub fn lost_after(&self) -> Option<usize> {
        if let Some(&Ok(Prospect::LostAfter(moves))) = self.prospect_at_end.reply() {
            Some(moves)
        } else {
            None
        }
    }

    pub fn record(&mut self, moves: Vec<Move>) {
        if !moves.is_empty() {
            self.go_to(moves.len());
            (self.moves, self.playtest, self.source) = (moves.clone(), moves, MoveSource::Playtest);
        }
    }

    /// Runs other people's moves from the start.
    pub fn watch(&mut self, moves: Vec<Move>) {
        self.record(moves);
        self.replay(MoveSource::Playtest);
    }

    pub fn show(&mut self, source: MoveSource) {
        self.go_to(0);
        self.source = source;
    }

    pub fn replay(&mut self, source: MoveSource) {
        self.show(source);
        self.running = Some(0.0);
    }

    pub fn go_to(&mut self, at: usize) {
        (self.at, self.running, self.is_solving_on) = (at, None, false);
        self.line.iter_mut().for_each(|line| line.go_to(at));
    }

    pub fn suspend(&mut self) {
        (self.prospect_at_end, self.prospect_on_show, self.running) = Default::default();
        self.shortening.task.set_stopped(true);
    }
}

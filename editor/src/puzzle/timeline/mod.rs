//! A list of moves to scrub through, and what became of the level along it.

mod panel;
mod played_line;
mod shortening;

use std::borrow::Cow;

use eframe::egui::Context;
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Direction, Game, Move, Puzzle, parse_moves};
use gullet_solver::Prospect;
use gullet_task::Task;

use super::requests::FindProspect;
use super::tasks::PuzzleTasks;
use crate::command::{Command, CommandState};
use played_line::PlayedLine;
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
}

#[derive(Default)]
pub struct Timeline {
    source: MoveSource,
    playtest: Vec<Move>,
    /// Those of the source's moves that count in the level as it is now.
    moves: Vec<Move>,
    wins: bool,
    line: Option<PlayedLine>,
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
        self.line = reading.puzzle().map(|puzzle| {
            known
                .filter(|it| it.is_of(puzzle, &wanted))
                .unwrap_or_else(|| PlayedLine::new(puzzle, wanted))
        });
        self.moves = self.line.as_ref().map(|line| line.moves.clone()).unwrap_or_default();
        self.wins = self.line.as_ref().is_some_and(|line| line.wins);
        self.at = self.at.min(self.moves.len());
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
    }

    fn moves_of_source(&self, reading: &Reading, tasks: &PuzzleTasks) -> Option<Vec<Move>> {
        let read = |text: &String| parse_moves(text, reading.puzzle()?.start().snakes().len()).ok();
        match &self.source {
            MoveSource::Solution => tasks
                .outcome()?
                .solution()
                .map(<[_]>::to_vec)
                .or_else(|| tasks.checked()?.best_attempt.clone()),
            MoveSource::Playtest => Some(self.playtest.clone()),
            MoveSource::Intended => reading.locked_solution(),
            MoveSource::Shortened => self.shortening.shorter().map(<[_]>::to_vec),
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

    fn go_to(&mut self, at: usize) {
        (self.at, self.running, self.is_solving_on) = (at, None, false);
        self.line.iter_mut().for_each(|line| line.go_to(at));
    }

    pub fn suspend(&mut self) {
        (self.prospect_at_end, self.prospect_on_show, self.running) = Default::default();
        self.shortening.task.set_stopped(true);
    }

    pub fn command_state(&self, command: Command, reading: &Reading) -> Option<CommandState> {
        let snakes = reading.puzzle().map_or(0, |puzzle| puzzle.start().snakes().len());
        let is_decided = self.wins && self.at == self.moves.len()
            || self.lost_after().is_some_and(|lost| self.at >= lost);
        Some(CommandState::enabled_if(match command {
            Command::Move(_) => snakes > 0,
            Command::NextSnake => snakes > 1,
            Command::Run | Command::CopyMoves | Command::CopyReplayLink | Command::SaveGif => {
                !self.moves.is_empty()
            }
            Command::PasteMoves => snakes > 0,
            Command::Shorten => self.wins,
            Command::Back | Command::Rewind => self.at > 0,
            Command::Forward => self.at < self.moves.len(),
            Command::SolveOn => snakes > 0 && !is_decided,
            _ => return None,
        }))
    }

    pub fn execute(&mut self, command: Command, reading: &Reading) {
        match command {
            Command::Move(direction) => self.play(direction, reading),
            Command::NextSnake => {
                self.snake =
                    self.steered_snake(reading, self.steered_snake(reading, self.snake) + 1);
            }
            Command::Run if self.running.is_some() => self.running = None,
            Command::Run => {
                self.go_to(if self.at < self.moves.len() { self.at } else { 0 });
                self.running = Some(0.0);
            }
            Command::Back => self.go_to(self.at.saturating_sub(1)),
            Command::Forward => self.go_to(self.at + 1),
            Command::Rewind => self.go_to(0),
            Command::SolveOn => (self.is_solving_on, self.running) = (true, None),
            Command::Shorten => {
                self.shortening.start(reading, &self.moves);
                self.show(MoveSource::Shortened);
            }
            _ => {}
        }
    }

    /// The first snake from `snake` on that has not left.
    fn steered_snake(&self, reading: &Reading, snake: usize) -> usize {
        let snakes =
            self.game(reading).map(|game| game.state().snakes().to_vec()).unwrap_or_default();
        let mut in_turn = (snake..snake + snakes.len()).map(|index| index % snakes.len());
        in_turn.find(|&index| !snakes[index].is_empty()).unwrap_or(0)
    }

    /// A move from the position on show begins a playtest there.
    fn play(&mut self, direction: Direction, reading: &Reading) {
        let played = Move { snake: self.steered_snake(reading, self.snake), direction };
        if let Some(mut game) = self.game(reading).map(Cow::into_owned)
            && game.play(played, &mut ())
        {
            self.record(game.moves());
        }
    }
}

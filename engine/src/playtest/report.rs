//! Plays records again on a level, and sums them up.

use std::collections::{BTreeMap, HashSet};

use super::idea::Idea;
use super::record::{Action, PlaySession, Record, fingerprint};
use crate::level::Reading;
use crate::puzzle::{Cell, Game, Move, Puzzle, State, Status};

/// Of one player in one level: so many that win, and so many that do not. Later ones are left out.
const MOST_ATTEMPTS: usize = 50;

/// How people fared in one puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelReport {
    /// Those who played it as it is now.
    pub players: Vec<PlayerReport>,
    /// Those who played an older version. Their moves cannot be played again, so they have no attempts.
    pub older: Vec<PlayerReport>,
    /// How often a head was on each cell when its player turned back, asked for a hint or left.
    pub stuck: BTreeMap<Cell, usize>,
}

/// How one person fared. The figures are up to their first win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerReport {
    /// The index of their record.
    pub record: usize,
    /// Whether they ever won.
    pub won: bool,
    /// The time that they played.
    pub seconds: f32,
    /// How often they undid a move.
    pub undos: usize,
    /// How often they restarted.
    pub restarts: usize,
    /// How many hints they asked for.
    pub hints: usize,
    /// How many different positions they tried.
    pub positions: usize,
    /// From the first.
    pub attempts: Vec<Attempt>,
}

/// A line of moves from the start, less those that were undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// The moves.
    pub moves: Vec<Move>,
    /// How it ended.
    pub ending: Ending,
    /// How a win departs from the level's design. Each ends the sentence "This win".
    pub departures: Vec<String>,
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// In a win.
    Won,
    /// The player started again.
    Restarted,
    /// The player left the level.
    Left,
}

impl LevelReport {
    /// A play session is of this level if it was of the same puzzle. It is of an older version if it only
    /// has the same id, in a record of the same `pack`.
    pub fn new(level: &Reading, pack: &str, records: &[Record]) -> Self {
        let mut report = Self::default();
        let Some(puzzle) = level.puzzle() else { return report };
        let (id, now) = (level.id(), fingerprint(puzzle));
        for (index, record) in records.iter().enumerate() {
            let is_current = |play_session: &&PlaySession| play_session.fingerprint() == now;
            let is_older = |play_session: &&PlaySession| {
                !is_current(play_session) && play_session.is_of_level(&id) && record.pack == pack
            };
            let [current, older]: [Vec<_>; 2] = [
                record.play_sessions().iter().filter(is_current).collect(),
                record.play_sessions().iter().filter(is_older).collect(),
            ];
            if !current.is_empty() {
                let mut replay = Replay::new(index, puzzle, &mut report.stuck);
                current.iter().for_each(|play_session| replay.play(play_session));
                report.players.push(replay.player);
            }
            if !older.is_empty() {
                let mut player = PlayerReport { record: index, ..PlayerReport::default() };
                for play_session in older {
                    player.add_time(play_session);
                    play_session.actions().flatten().for_each(|action| player.count(action));
                    player.won |= play_session.won;
                }
                report.older.push(player);
            }
        }
        if let Some(design) = level.puzzle_file().and_then(|file| file.design.as_ref()) {
            let idea = Idea::new(puzzle, design);
            let attempts = report.players.iter_mut().flat_map(|player| &mut player.attempts);
            for win in attempts.filter(|attempt| attempt.ending == Ending::Won) {
                win.departures = idea.departures(&win.moves);
            }
        }
        report
    }

    /// Whether nobody has played the level, in any version.
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.older.is_empty()
    }

    /// How many won it as it is now.
    pub fn winners(&self) -> usize {
        self.players.iter().filter(|player| player.won).count()
    }

    /// How many wins depart from its design.
    pub fn flagged(&self) -> usize {
        let attempts = self.players.iter().flat_map(|player| &player.attempts);
        attempts.filter(|attempt| !attempt.departures.is_empty()).count()
    }

    /// The median of a figure over its players, if it has any.
    pub fn median(&self, figure: impl Fn(&PlayerReport) -> f64) -> Option<f64> {
        let mut all: Vec<f64> = self.players.iter().map(figure).collect();
        all.sort_by(f64::total_cmp);
        Some((all.get(all.len() / 2)? + all[(all.len() - 1) / 2]) / 2.0)
    }

    /// The measured effort: log₂ of the positions that the median player tried.
    pub fn effort(&self) -> Option<f64> {
        self.median(|player| (player.positions.max(1) as f64).log2())
    }
}

impl PlayerReport {
    fn add_time(&mut self, play_session: &PlaySession) {
        self.seconds += if self.won { 0.0 } else { play_session.seconds };
    }

    fn count(&mut self, action: Action) {
        match action {
            Action::Undo if !self.won => self.undos += 1,
            Action::Restart if !self.won => self.restarts += 1,
            Action::Hint if !self.won => self.hints += 1,
            _ => {}
        }
    }
}

/// Follows one player through their play sessions in a level.
struct Replay<'a> {
    puzzle: &'a Puzzle,
    player: PlayerReport,
    tried: HashSet<State>,
    stuck: &'a mut BTreeMap<Cell, usize>,
}

impl<'a> Replay<'a> {
    fn new(record: usize, puzzle: &'a Puzzle, stuck: &'a mut BTreeMap<Cell, usize>) -> Self {
        let player = PlayerReport { record, ..PlayerReport::default() };
        Self { puzzle, player, tried: HashSet::new(), stuck }
    }

    fn play(&mut self, play_session: &PlaySession) {
        self.player.add_time(play_session);
        let mut game = Game::new(self.puzzle.clone());
        // Where the snake that moved last was last seen alive. It is taken when it is counted, so
        // that a run of undos counts once.
        let mut head = self.puzzle.start().snakes()[0].first().copied();
        for action in play_session.actions().flatten() {
            self.player.count(action);
            if !matches!(action, Action::Move(_) | Action::Redo) {
                self.count_stuck(head.take());
            }
            match action {
                Action::Move(played) => head = self.play_move(&mut game, played).or(head),
                Action::Undo => _ = game.undo(),
                Action::Redo => _ = game.redo(),
                Action::Restart => {
                    self.end_attempt(&game, Ending::Restarted);
                    game.restart();
                }
                Action::Hint => {}
            }
            if matches!(action, Action::Move(_)) && game.state().status() == Status::Won {
                self.player.won = true;
                self.end_attempt(&game, Ending::Won);
            }
        }
        self.count_stuck(head);
        self.end_attempt(&game, Ending::Left);
    }

    /// Returns where the snake's head is, or where it was if the move was its last.
    fn play_move(&mut self, game: &mut Game, played: Move) -> Option<Cell> {
        let head = |game: &Game| game.state().snakes().get(played.snake)?.first().copied();
        let before = head(game);
        game.play(played, &mut ()).then_some(())?;
        if !self.player.won {
            self.tried.insert(game.state().clone());
            self.player.positions = self.tried.len();
        }
        head(game).filter(|_| game.state().status() == Status::Playing).or(before)
    }

    fn count_stuck(&mut self, head: Option<Cell>) {
        if let Some(cell) = head.filter(|_| !self.player.won) {
            *self.stuck.entry(cell).or_default() += 1;
        }
    }

    fn end_attempt(&mut self, game: &Game, ending: Ending) {
        let (is_win, attempts) = (ending == Ending::Won, &self.player.attempts);
        let alike = attempts.iter().filter(|it| (it.ending == Ending::Won) == is_win).count();
        if alike < MOST_ATTEMPTS && is_win == (game.state().status() == Status::Won) {
            let attempt = Attempt { moves: game.moves(), ending, departures: Vec::new() };
            self.player.attempts.extend(Some(attempt).filter(|it| !it.moves.is_empty()));
        }
    }
}

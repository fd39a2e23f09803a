//! Plays records again on a level, and sums them up.

use std::collections::{BTreeMap, HashSet};

use super::feedback::Note;
use super::goal_runs::{GoalRun, PlayerRuns};
use super::idea::Idea;
use super::play_session::{Action, PlaySession, fingerprint};
use super::record::Record;
use crate::level::Reading;
use crate::puzzle::{Cell, Game, Move, Puzzle, State, Status};
use crate::text::printable;

/// Of one player in one level: so many that win, and so many that do not. Later ones are left out.
const MOST_ATTEMPTS: usize = 50;
/// Of the versions before these, only the figures are shown.
const MOST_VERSIONS: usize = 8;

/// How people fared in one level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelReport {
    /// Those who played it as it is now.
    pub players: Vec<PlayerReport>,
    /// The other versions that were played, and that a record has kept. The latest comes first.
    pub versions: Vec<PlayedVersion>,
    /// Those who played a version that is lost. Their moves cannot be played again, so they have no attempts.
    pub older: Vec<PlayerReport>,
    /// How often a head was on each cell when its player turned back, asked for a hint or left.
    pub stuck: BTreeMap<Cell, usize>,
    /// For an arena or a reef, in place of all that.
    pub runs: Vec<PlayerRuns>,
}

/// A level as it once was, and how people fared in that.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedVersion {
    /// The level.
    pub puzzle: Puzzle,
    /// It has only `players` and `stuck`.
    pub report: LevelReport,
}

/// How one person fared. The figures are up to their first win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerReport {
    /// The name that they gave, or else such as "Player 2".
    pub name: String,
    /// What they thought of the level, in any version.
    pub note: Note,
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
        let Some(puzzle) = level.puzzle() else { return Self::of_runs(level, pack, records) };
        let (id, now) = (level.id(), fingerprint(puzzle));
        let mut report = Self::of_version(puzzle, &id, records);
        let is_other = |record: &Record, it: &PlaySession| {
            it.fingerprint() != now && it.is_of_level(&id) && record.pack == pack
        };
        let mut others = Vec::new();
        for record in records.iter().rev() {
            for play_session in
                record.play_sessions().iter().rev().filter(|it| is_other(record, it))
            {
                others.extend(Some(play_session.fingerprint()).filter(|it| !others.contains(it)));
            }
        }
        let kept =
            others.into_iter().filter_map(|it| records.iter().find_map(|record| record.puzzle(it)));
        let version =
            |puzzle| PlayedVersion { report: Self::of_version(&puzzle, &id, records), puzzle };
        report.versions = kept.take(MOST_VERSIONS).map(version).collect();

        let shown: Vec<u32> = report.versions.iter().map(|it| fingerprint(&it.puzzle)).collect();
        for (index, record) in records.iter().enumerate() {
            let is_lost =
                |it: &&PlaySession| is_other(record, it) && !shown.contains(&it.fingerprint());
            let mut player = None;
            for play_session in record.play_sessions().iter().filter(is_lost) {
                let player = player.get_or_insert_with(|| PlayerReport::new(index, record, &id));
                player.add_time(play_session);
                play_session.actions().flatten().for_each(|action| player.count(action));
                player.won |= play_session.won;
            }
            report.older.extend(player);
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

    fn of_runs(level: &Reading, pack: &str, records: &[Record]) -> Self {
        let (id, now) = (level.id(), level.gameplay_fingerprint());
        let player = |(index, record): (usize, &Record)| {
            let is_of_level =
                |it: &&GoalRun| it.fingerprint == now || it.is_of_level(&id) && record.pack == pack;
            let (runs, older): (Vec<_>, Vec<_>) = record
                .runs()
                .iter()
                .filter(is_of_level)
                .cloned()
                .partition(|it| it.fingerprint == now);
            let PlayerReport { name, note, .. } = PlayerReport::new(index, record, &id);
            (!runs.is_empty() || !older.is_empty()).then_some(PlayerRuns {
                name,
                note,
                runs,
                older,
            })
        };
        Self { runs: records.iter().enumerate().filter_map(player).collect(), ..Self::default() }
    }

    /// Where people died in an arena or a reef, in any version of it.
    pub fn deaths(&self) -> impl Iterator<Item = glam::Vec2> {
        self.runs.iter().flat_map(|it| it.runs.iter().chain(&it.older)).filter_map(|it| it.death)
    }

    fn of_version(puzzle: &Puzzle, id: &str, records: &[Record]) -> Self {
        let (mut report, wanted) = (Self::default(), fingerprint(puzzle));
        for (index, record) in records.iter().enumerate() {
            let mut all =
                record.play_sessions().iter().filter(|it| it.fingerprint() == wanted).peekable();
            if all.peek().is_some() {
                let (player, tried) = (PlayerReport::new(index, record, id), HashSet::new());
                let mut replay = Replay { puzzle, player, tried, stuck: &mut report.stuck };
                all.for_each(|play_session| replay.play(play_session));
                report.players.push(replay.player);
            }
        }
        report
    }

    /// Whether nobody has played the level, in any version.
    pub fn is_empty(&self) -> bool {
        self.players.is_empty()
            && self.versions.is_empty()
            && self.older.is_empty()
            && self.runs.is_empty()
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
    fn new(index: usize, record: &Record, level: &str) -> Self {
        let name = match record.feedback.name.trim() {
            "" => format!("Player {}", index + 1),
            name => printable(name),
        };
        let mut note = record.feedback.notes.get(level).cloned().unwrap_or_default();
        note.comment = printable(note.comment.trim());
        Self { name, note, ..Self::default() }
    }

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

impl Replay<'_> {
    fn play(&mut self, play_session: &PlaySession) {
        self.player.add_time(play_session);
        let mut game = Game::new(self.puzzle.clone());
        let (mut snake, mut is_undoing) = (0, false);
        for action in play_session.actions().flatten() {
            self.player.count(action);
            // A run of undos counts once, where it began.
            if matches!(action, Action::Restart | Action::Hint)
                || action == Action::Undo && !is_undoing
            {
                self.count_stuck(&game, snake);
            }
            is_undoing = action == Action::Undo;
            match action {
                Action::Move(played) => {
                    snake = played.snake;
                    self.play_move(&mut game, played);
                }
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
        if !is_undoing {
            self.count_stuck(&game, snake);
        }
        self.end_attempt(&game, Ending::Left);
    }

    fn play_move(&mut self, game: &mut Game, played: Move) {
        if game.play(played, &mut ()) && !self.player.won {
            self.tried.insert(game.state().clone());
            self.player.positions = self.tried.len();
        }
    }

    /// At the head of the snake that moved last, or of another if that has left. After a death, it is where
    /// the head was before the fatal move.
    fn count_stuck(&mut self, game: &Game, snake: usize) {
        let state = match game.state().status() {
            Status::Playing => game.state(),
            _ => game.state_before(),
        };
        let mut snakes = state.snakes().get(snake).into_iter().chain(state.snakes());
        if let Some(&cell) = snakes.find_map(|cells| cells.first()).filter(|_| !self.player.won) {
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

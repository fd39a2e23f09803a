//! One level being played: the engine's game, and the animator that keeps up with it.

use gullet_engine::playtest::Action as Done;
use gullet_engine::puzzle::{Event, Game, Move, State, Status, step};
use gullet_solver::Advice;

use super::animator::Animator;
use super::command::Action;
use super::hint::{Hint, HintSolver};
use super::history::History;
use super::presentation::Presentation;
use super::progress::Win;
use crate::audio::{Audio, Sound};

pub struct Session {
    pub game: Game,
    pub animator: Animator,
    pub presentation: Presentation,
    pub hint: Hint,
    pub solver: HintSolver,
    pub history: History,
    /// Whether the game or its history has changed, until that is noted.
    pub has_changed: bool,
    /// How many of the written hints have been given since the last restart.
    hints_given: usize,
    /// All that has had an effect since this was last emptied, for a playtest's record.
    pub done: Vec<Done>,
    /// The snake that moves.
    pub selected: usize,
    /// Whether the player has found out how to choose a snake.
    pub has_switched: bool,
}

impl Session {
    /// Goes on with a game from wherever it has got to.
    pub fn new(game: Game, presentation: Presentation) -> Self {
        let mut session = Self {
            animator: Animator::new(game.puzzle(), presentation.look),
            solver: HintSolver::new(presentation.solution.clone()),
            game,
            presentation,
            hint: Hint::NotAsked,
            hints_given: 0,
            history: History::default(),
            has_changed: false,
            done: Vec::new(),
            selected: 0,
            has_switched: false,
        };
        if !session.game.moves().is_empty() {
            session.cut();
        }
        session
    }

    /// Shows at once where these moves lead from the start.
    pub fn jump_to(&mut self, moves: &[Move]) {
        self.game = Game::after(self.game.puzzle().clone(), moves);
        self.history = History::default();
        self.cut();
    }

    pub fn resume(&mut self, game: Game, history: History) {
        (self.game, self.history) = (game, history);
        if !self.game.moves().is_empty() {
            self.cut();
        }
        self.has_changed = false;
    }

    pub fn is_helped(&self) -> bool {
        self.history.is_helped(self.game.turns())
    }

    pub fn status(&self) -> Status {
        self.game.state().status()
    }

    pub fn win(&self) -> Option<Win> {
        let win = Win { helped: self.is_helped(), moves: self.game.moves().len() };
        (self.status() == Status::Won).then_some(win)
    }

    pub fn act(&mut self, action: Action, audio: &mut Audio) {
        let sound = match (action, &self.hint) {
            (Action::Move(direction), _) => self.play(Move { snake: self.selected, direction }),
            (Action::Undo, _) => self.undo_step(),
            (Action::Redo, _) => self.redo_step(),
            (Action::Restart, _) => self.restart(),
            (Action::Scrub(moves), _) => self.scrub(moves),
            (Action::ToggleCheckpoint, _) => self.toggle_checkpoint(),
            (Action::GoToCheckpoint(index), _) => self.go_to_checkpoint(index),
            (Action::Hint, &Hint::Given(Advice::Undo(undos))) => {
                (0..undos).filter_map(|_| self.undo()).last()
            }
            (Action::Hint, Hint::Given(_)) if !self.presentation.hints.is_empty() => {
                self.solver.stop();
                self.hint = Hint::Written(0);
                Some(Sound::Click)
            }
            (Action::Hint, Hint::Thinking | Hint::Given(_)) => None,
            (Action::Hint, _) if !self.presentation.has_hints() => None,
            (Action::Hint, _) => (self.status() != Status::Won).then(|| self.ask_for_hint()),
            (Action::Select(snake), _) => self.switch_to(snake),
            (Action::NextSnake, _) => self.switch_to(self.selected + 1),
        };
        sound.into_iter().for_each(|sound| audio.play(sound));
    }

    pub fn advance(&mut self, seconds: f32, has_motion: bool, audio: &mut Audio) {
        if let Some(hint) = self.solver.poll() {
            if let Some(Advice::Play(played)) =
                hint.advice().filter(|&it| Some(it) != self.hint.advice())
            {
                self.selected = played.snake;
            }
            if hint.advice().is_some() {
                self.history.note_help(self.game.turns());
                self.has_changed = true;
            }
            self.hint = hint;
        }
        self.animator
            .advance(seconds, Some(self.selected), has_motion)
            .into_iter()
            .for_each(|sound| audio.play(sound));
    }

    /// The solver's hint costs the star. So it comes only straight after the last written one, whose card
    /// says so, and any other press shows the written ones again.
    fn ask_for_hint(&mut self) -> Sound {
        self.done.push(Done::Hint);
        let written = self.presentation.hints.len();
        let next = match self.hint {
            Hint::Written(shown) => shown + 1,
            _ if self.hints_given < written || self.is_helped() => self.hints_given,
            _ => 0,
        };
        let next = if self.presentation.has_solver_hints { next } else { next % written };
        self.hint = if next < written {
            self.hints_given = self.hints_given.max(next + 1);
            Hint::Written(next)
        } else {
            self.solver.ask(&self.game);
            Hint::Thinking
        };
        Sound::Click
    }

    fn restart(&mut self) -> Option<Sound> {
        let was_won = self.status() == Status::Won;
        self.game.restart().then(|| {
            self.note_new_turn(Done::Restart);
            if was_won {
                self.history.begin_round(self.game.turns());
            }
            self.hints_given = 0;
            self.cut()
        })
    }

    fn note_new_turn(&mut self, done: Done) {
        self.done.push(done);
        self.history.note_new_turn(self.game.turns());
    }

    /// Makes moves that are one undo.
    pub fn walk(&mut self, moves: &[Move]) {
        let first = self.game.turns() + 1;
        moves.iter().for_each(|&played| _ = self.play(played));
        self.history.join(first, self.game.turns());
    }

    fn toggle_checkpoint(&mut self) -> Option<Sound> {
        let is_possible = self.status() == Status::Playing && !self.game.moves().is_empty();
        let is_done = is_possible && self.history.toggle_checkpoint(&self.game);
        self.has_changed |= is_done;
        Some(if is_done { Sound::Click } else { Sound::Bump })
    }

    /// With no index, it is the latest, or the one before that which the game is at.
    fn go_to_checkpoint(&mut self, index: Option<usize>) -> Option<Sound> {
        let (all, here) = (self.history.checkpoints(), self.history.checkpoint_at(&self.game));
        let index = index.or(here.and_then(|it| it.checked_sub(1))).or(all.len().checked_sub(1));
        let checkpoint = all.get(index.filter(|_| index != here)?)?.clone();
        let moves = checkpoint.moves(self.game.puzzle());
        let line = [self.game.moves(), self.game.moves_ahead()].concat();
        if line.starts_with(&moves) {
            self.scrub(moves.len());
        } else {
            // A restart drops what could be redone, so it is made from the end of the line.
            self.scrub(line.len());
            self.restart_with(&moves);
        }
        if checkpoint.is_helped {
            self.history.note_help(self.game.turns());
        }
        Some(self.cut())
    }

    /// Restarts and makes these moves, as one undo.
    fn restart_with(&mut self, moves: &[Move]) {
        let first = self.game.turns() + 1;
        if self.game.restart() {
            self.note_new_turn(Done::Restart);
        }
        for &played in moves {
            if self.game.play(played, &mut ()) {
                self.note_new_turn(Done::Move(played));
            }
        }
        self.history.join(first, self.game.turns());
    }

    /// Undoes or redoes, with no animation, until this many moves are made.
    fn scrub(&mut self, moves: usize) -> Option<Sound> {
        let made = self.game.moves().len();
        let wanted = moves.min(made + self.game.moves_ahead().len());
        (wanted..made).for_each(|_| self.done.extend(self.game.undo().then_some(Done::Undo)));
        (made..wanted).for_each(|_| self.done.extend(self.game.redo().then_some(Done::Redo)));
        (wanted != made).then(|| self.cut()).and(None)
    }

    /// One turn, or all that are joined to it.
    fn undo_step(&mut self) -> Option<Sound> {
        if !self.history.is_joined(self.game.turns()) {
            return self.undo();
        }
        while self.history.is_joined(self.game.turns()) && self.game.undo() {
            self.done.push(Done::Undo);
        }
        self.done.extend(self.game.undo().then_some(Done::Undo));
        self.cut();
        Some(Sound::Undo)
    }

    fn redo_step(&mut self) -> Option<Sound> {
        if !self.history.is_joined(self.game.turns() + 2) {
            return self.redo();
        }
        self.done.extend(self.game.redo().then_some(Done::Redo));
        while self.history.is_joined(self.game.turns() + 1) && self.game.redo() {
            self.done.push(Done::Redo);
        }
        Some(self.cut())
    }

    /// A move makes its sounds later, as the animator gets to it.
    pub fn play(&mut self, played: Move) -> Option<Sound> {
        let (before, mut frames) = (self.game.state().clone(), Vec::new());
        if self.game.play(played, &mut frames) {
            self.note_new_turn(Done::Move(played));
            self.changed(played.snake);
        }
        self.animator.timeline.push_move(&before, frames, false);
        None
    }

    fn undo(&mut self) -> Option<Sound> {
        let undone = self.game.moves().pop();
        self.done.push(self.game.undo().then_some(Done::Undo)?);
        Some(match undone {
            Some(played) => {
                self.show_again(&self.game.state().clone(), played, true);
                Sound::Undo
            }
            None => self.cut(),
        })
    }

    fn redo(&mut self) -> Option<Sound> {
        let before = self.game.state().clone();
        self.done.push(self.game.redo().then_some(Done::Redo)?);
        match self.game.moves().pop() {
            Some(played) => {
                self.show_again(&before, played, false);
                None
            }
            None => Some(self.cut()),
        }
    }

    /// The history holds only positions, so a move's events are worked out again to animate it.
    fn show_again(&mut self, before: &State, played: Move, reversed: bool) {
        let mut frames: Vec<(Event, State)> = Vec::new();
        if step(self.game.puzzle().board(), &mut before.clone(), played, &mut frames).is_ok() {
            self.animator.timeline.push_move(before, frames, reversed);
        }
        self.changed(played.snake);
    }

    fn cut(&mut self) -> Sound {
        self.animator.cut_to(&self.game);
        self.changed(self.game.moves().last().map_or(0, |played| played.snake));
        Sound::Restart
    }

    fn changed(&mut self, snake: usize) {
        (self.hint, self.has_changed) = (Hint::NotAsked, true);
        self.solver.stop();
        self.animator.blocked_jump = self.game.blocked_jump();
        self.selected = self.first_present_from(snake);
    }

    fn switch_to(&mut self, snake: usize) -> Option<Sound> {
        let next = self.first_present_from(snake);
        let switched = std::mem::replace(&mut self.selected, next) != next;
        self.has_switched |= switched;
        // The solver's hint is for one snake.
        if switched && matches!(self.hint, Hint::Thinking | Hint::Given(Advice::Play(_))) {
            self.hint = Hint::NotAsked;
            self.solver.stop();
        }
        switched.then_some(Sound::Click)
    }

    fn first_present_from(&self, snake: usize) -> usize {
        let snakes = self.game.state().snakes();
        let mut in_turn = (snake..snake + snakes.len()).map(|index| index % snakes.len());
        in_turn.find(|&index| !snakes[index].is_empty()).unwrap_or(self.selected)
    }
}

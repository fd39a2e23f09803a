//! One level being played: the engine's game, and the animator that keeps up with it.

use gullet_engine::playtest::Action as Done;
use gullet_engine::puzzle::{Event, Game, Move, State, Status, step};
use gullet_solver::Advice;

use super::animator::Animator;
use super::command::Action;
use super::hint::{Hint, HintSolver};
use super::presentation::Presentation;
use super::progress::Win;
use crate::audio::{Audio, Sound};

pub struct Session {
    pub game: Game,
    pub animator: Animator,
    pub presentation: Presentation,
    pub hint: Hint,
    pub solver: HintSolver,
    /// How many of the written hints have been given since the last restart.
    hints_given: usize,
    /// Whether the solver has given a hint: since the level was last replayed after a win, and at all.
    is_helped: bool,
    was_ever_helped: bool,
    /// All that has had an effect since this was last emptied, for a playtest's record.
    pub done: Vec<Done>,
    /// The snake that moves.
    pub selected: usize,
    /// Whether the player has found out how to choose a snake.
    pub has_switched: bool,
}

/// A level that was left half played.
pub struct Unfinished {
    pub game: Game,
    is_helped: bool,
    was_ever_helped: bool,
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
            is_helped: false,
            was_ever_helped: false,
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
        self.cut();
    }

    /// What is worth keeping while another level is played.
    pub fn unfinished(&self) -> Option<Unfinished> {
        let Self { is_helped, was_ever_helped, .. } = *self;
        self.win().is_none().then(|| Unfinished {
            game: self.game.clone(),
            is_helped,
            was_ever_helped,
        })
    }

    pub fn resume(&mut self, Unfinished { game, is_helped, was_ever_helped }: Unfinished) {
        (self.game, self.is_helped, self.was_ever_helped) = (game, is_helped, was_ever_helped);
        if !self.game.moves().is_empty() {
            self.cut();
        }
    }

    /// The designer's hint that is on show.
    #[cfg(target_family = "wasm")]
    pub fn written_hint(&self) -> Option<&str> {
        if let Hint::Written(index) = self.hint {
            Some(&self.presentation.hints[index])
        } else {
            None
        }
    }

    pub fn status(&self) -> Status {
        self.game.state().status()
    }

    pub fn win(&self) -> Option<Win> {
        let win = Win { helped: self.is_helped, moves: self.game.moves().len() };
        (self.status() == Status::Won).then_some(win)
    }

    pub fn act(&mut self, action: Action, audio: &mut Audio) {
        let sound = match (action, &self.hint) {
            (Action::Move(direction), _) => self.play(Move { snake: self.selected, direction }),
            (Action::Undo, _) => self.undo(),
            (Action::Redo, _) => self.redo(),
            (Action::Restart, _) => self.restart(),
            (Action::Hint, &Hint::Given(Advice::Undo(undos))) => {
                (0..undos).filter_map(|_| self.undo()).last()
            }
            (Action::Hint, Hint::Thinking | Hint::Given(_)) => None,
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
            self.is_helped |= hint.advice().is_some();
            self.was_ever_helped |= self.is_helped;
            self.hint = hint;
        }
        self.animator
            .advance(seconds, Some(self.selected), has_motion)
            .into_iter()
            .for_each(|sound| audio.play(sound));
    }

    fn ask_for_hint(&mut self) -> Sound {
        self.done.push(Done::Hint);
        self.hint = if self.hints_given < self.presentation.hints.len() {
            self.hints_given += 1;
            Hint::Written(self.hints_given - 1)
        } else {
            self.solver.ask(&self.game);
            Hint::Thinking
        };
        Sound::Click
    }

    fn restart(&mut self) -> Option<Sound> {
        self.is_helped &= self.status() != Status::Won;
        self.game.restart().then(|| {
            self.done.push(Done::Restart);
            self.hints_given = 0;
            self.cut()
        })
    }

    /// A move makes its sounds later, as the animator gets to it.
    pub fn play(&mut self, played: Move) -> Option<Sound> {
        let (before, mut frames) = (self.game.state().clone(), Vec::new());
        if self.game.play(played, &mut frames) {
            self.done.push(Done::Move(played));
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
            None => {
                // The moves from before a restart come back, and so does any help with them.
                self.is_helped = self.was_ever_helped;
                self.cut()
            }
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
        self.hint = Hint::NotAsked;
        self.solver.stop();
        self.animator.blocked_jump = self.game.blocked_jump();
        self.selected = self.first_present_from(snake);
    }

    fn switch_to(&mut self, snake: usize) -> Option<Sound> {
        let next = self.first_present_from(snake);
        let switched = std::mem::replace(&mut self.selected, next) != next;
        self.has_switched |= switched;
        switched.then_some(Sound::Click)
    }

    fn first_present_from(&self, snake: usize) -> usize {
        let snakes = self.game.state().snakes();
        let mut in_turn = (snake..snake + snakes.len()).map(|index| index % snakes.len());
        in_turn.find(|&index| !snakes[index].is_empty()).unwrap_or(self.selected)
    }
}

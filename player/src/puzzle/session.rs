//! One level being played: the engine's game, and the animator that keeps up with it.

use gullet_engine::puzzle::{Event, Game, Move, Puzzle, State, Status, step};
use gullet_solver::Advice;

use super::animator::Animator;
use super::command::Action;
use super::hint::Hint;
use crate::audio::{Audio, Sound};

pub struct Session {
    pub game: Game,
    pub animator: Animator,
    pub hint: Hint,
    /// The snake that moves.
    pub selected: usize,
    /// Whether the player has found out how to choose a snake.
    pub has_switched: bool,
}

impl Session {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (game, animator) = (Game::new(puzzle.clone()), Animator::new(puzzle));
        Self { game, animator, hint: Hint::NotAsked, selected: 0, has_switched: false }
    }

    /// Goes on with a game from wherever it has got to.
    pub fn resume(game: Game) -> Self {
        let mut session = Self::new(game.puzzle());
        session.game = game;
        session.cut();
        session
    }

    pub fn status(&self) -> Status {
        self.game.state().status()
    }

    pub fn act(&mut self, action: Action, audio: &mut Audio) {
        let sound = match (action, &self.hint) {
            (Action::Move(direction), _) => self.play(Move { snake: self.selected, direction }),
            (Action::Undo, _) => self.undo(),
            (Action::Redo, _) => self.redo(),
            (Action::Restart, _) => self.game.restart().then(|| self.cut()),
            (Action::Hint, &Hint::Given(Advice::Undo(undos))) => {
                (0..undos).filter_map(|_| self.undo()).last()
            }
            (Action::Hint, Hint::NotAsked | Hint::Failed(_)) if self.status() != Status::Won => {
                self.hint = Hint::ask(&self.game);
                Some(Sound::Click)
            }
            (Action::Hint, _) => None,
            (Action::Select(snake), _) => self.switch_to(snake),
            (Action::NextSnake, _) => self.switch_to(self.selected + 1),
        };
        sound.into_iter().for_each(|sound| audio.play(sound));
    }

    pub fn advance(&mut self, seconds: f32, has_motion: bool, audio: &mut Audio) {
        if let Some(Advice::Play(played)) = self.hint.poll() {
            self.selected = played.snake;
        }
        self.animator
            .advance(seconds, Some(self.selected), has_motion)
            .into_iter()
            .for_each(|sound| audio.play(sound));
    }

    /// A move makes its sounds later, as the animator gets to it.
    fn play(&mut self, played: Move) -> Option<Sound> {
        let (before, mut frames) = (self.game.state().clone(), Vec::new());
        if self.game.play(played, &mut frames) {
            self.changed(played.snake);
        }
        self.animator.timeline.push_move(&before, frames, false);
        None
    }

    fn undo(&mut self) -> Option<Sound> {
        let undone = self.game.moves().pop();
        self.game.undo().then(|| match undone {
            Some(played) => {
                self.show_again(&self.game.state().clone(), played, true);
                Sound::Undo
            }
            None => self.cut(),
        })
    }

    fn redo(&mut self) -> Option<Sound> {
        let before = self.game.state().clone();
        match self.game.redo().then(|| self.game.moves().pop())? {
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

//! Teaches a game during its first run: one line at a time, each until the player has done it.

/// A lesson stays for at least this many seconds, so that it can be read, and at most this many.
const SECONDS: [f32; 2] = [4.0, 12.0];

pub struct Lesson {
    pub text: String,
    /// Whether the player has done what it says. One that only tells something is always done.
    pub is_done: bool,
}

pub struct Tutorial {
    /// How many lessons are behind the player. It is saved, so a short run is followed up by the next.
    pub learnt: u8,
    seconds: f32,
    was_done: bool,
    /// The words of the lesson that is being taught.
    current: Option<String>,
}

impl Tutorial {
    pub fn new(learnt: u8) -> Self {
        Self { learnt, seconds: 0.0, was_done: false, current: None }
    }

    /// For the pause menu, where the lesson can be read with no hurry: that, or else the usual help.
    pub fn lesson_or(&self, help: String) -> String {
        self.current.clone().filter(|lesson| !help.contains(lesson)).unwrap_or(help)
    }

    /// Returns the words to show. `lesson` gives the lesson of each number, until there are no more.
    pub fn teach(&mut self, seconds: f32, lesson: impl Fn(u8) -> Option<Lesson>) -> Option<String> {
        let Lesson { text, is_done } = lesson(self.learnt)?;
        self.seconds += seconds;
        self.was_done |= is_done;
        self.current = Some(text.clone());
        if self.seconds > SECONDS[usize::from(!self.was_done)] {
            *self = Self::new(self.learnt + 1);
        }
        Some(text)
    }
}

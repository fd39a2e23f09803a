//! A fish that nobody plays.

use glam::Vec2;

use super::{Body, Cause, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpawnArea {
    Anywhere,
    Zone(usize),
    /// It was sent across the view, for the player with this index.
    NearPlayer(usize),
}

/// What a fish is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// It is going somewhere, with its school if it has one.
    Calm,
    /// It is after something smaller.
    Chasing,
    /// It is getting away from something larger.
    Fleeing,
}

/// A fish that nobody plays.
#[derive(Clone, Debug)]
pub struct Fish {
    /// No other fish of its world has the same.
    pub serial: u64,
    /// An index into the config's species.
    pub species: usize,
    /// Its size number.
    pub size: u64,
    /// Where it is.
    pub body: Body,
    /// What it is doing.
    pub mood: Mood,
    pub(super) value: u64,
    pub(super) area: SpawnArea,
    /// Where it is going while it is calm.
    pub(super) course: Vec2,
    /// The velocity that it wants.
    pub(super) wanted: Vec2,
    pub(super) is_gone: bool,
    /// Ticks.
    pub(super) born: u64,
    pub(super) tires_at: u64,
    pub(super) rests_until: u64,
}

impl Fish {
    pub(super) fn die(&mut self, cause: Cause) -> Event {
        self.is_gone = true;
        Event::Perished { point: self.body.point, length: self.body.length, cause }
    }
}

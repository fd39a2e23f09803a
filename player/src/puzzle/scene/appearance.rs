//! What the animation says of a snake, for its model to be made from.

use eframe::egui::Color32;
use three_d::{Mat4, Vec2};

/// Everything that decides how one snake is drawn.
pub struct SnakeAppearance {
    /// Its place in the file, which picks its colours, markings and crest.
    pub index: usize,
    /// The path from the middle of the head to the tip of the tail.
    pub joints: Vec<Vec2>,
    /// Squashes or shrinks the whole snake.
    pub place: Mat4,
    pub face: Face,
    /// How many cells down the body a swallowed fruit has got.
    pub swallow: f32,
    /// A colour that washes over it, and how strongly.
    pub tint: (Color32, f32),
    /// How many cells of it have gone into the exit, which is where `joints` then begin.
    pub entered: f32,
}

/// An expression. Shares run from 0 to 1.
#[derive(Clone, Copy)]
pub struct Face {
    /// Which way the head points.
    pub heading: Vec2,
    /// Which way the pupils point.
    pub gaze: Vec2,
    pub lids: f32,
    pub mouth: f32,
    pub tongue: f32,
    pub dead: bool,
}

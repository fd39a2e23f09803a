//! What brings a snake to life between moves: blinks, glances, swallows, squashes and deaths.

use eframe::egui::Color32;
use gullet_engine::puzzle::{Death, Tile};
use three_d::{InnerSpace, Mat4, MetricSpace, Vec2, VectorSpace, vec2};

use super::palette::{self, hex};
use super::pose::Pose;
use super::scene::{Face, SnakeAppearance, centre};
use crate::gfx::{approach, at, ease, stretch};

/// Long enough ago, in seconds, for any effect to be over.
pub const LONG_AGO: f32 = 1e3;
/// In cells a second.
const SWALLOW_SPEED: f32 = 7.0;

pub struct SnakeAnimation {
    index: usize,
    /// The way that it last moved.
    pub heading: Vec2,
    face: Face,
    /// Seconds since each of these happened.
    pub meal: f32,
    pub landing: f32,
    pub death: Option<(Death, f32)>,
}

/// What a snake can see.
pub struct Surroundings {
    pub head: Vec2,
    /// The nearest fruit, or with none left the nearest exit.
    pub goal: Option<Vec2>,
    pub hungry: bool,
    pub selected: bool,
}

impl SnakeAnimation {
    pub fn new(index: usize, heading: Vec2) -> Self {
        let face = Face { heading, gaze: heading, lids: 0.0, mouth: 0.0, tongue: 0.0, dead: false };
        Self { index, heading, face, meal: LONG_AGO, landing: LONG_AGO, death: None }
    }

    /// Where the tail of a snake of one cell points.
    pub fn behind(&self) -> Vec2 {
        -self.face.heading
    }

    /// `time` drives the idle habits, and stands still when motion is reduced.
    pub fn advance(&mut self, seconds: f32, time: f32, around: &Surroundings) {
        self.meal += seconds;
        self.landing += seconds;
        self.death.iter_mut().for_each(|(_, since)| *since += seconds);

        let time = time + 1.0 + self.index as f32 * 1.3;
        let distance = around.goal.map_or(f32::MAX, |goal| goal.distance(around.head));
        let glances = distance > 0.1 && (distance < 2.5 || time % 5.0 < 2.2);
        let gaze = around
            .goal
            .filter(|_| glances)
            .map_or(self.heading, |goal| (goal - around.head).normalize());
        let dead = self.death.is_some();
        let mouth = match distance {
            _ if dead => 0.6,
            _ if self.meal < 0.1 => 1.0,
            _ if self.meal < 0.35 || !around.hungry => 0.0,
            ..1.2 => 0.85,
            ..2.1 => 0.3,
            _ => 0.0,
        };
        let lids = if time % 3.7 < 0.12 {
            1.0
        } else if around.selected {
            0.0
        } else {
            0.3
        };
        let tongue = f32::from(dead || (time % 4.3 > 3.9 && mouth == 0.0));

        let (face, quick, slow) =
            (&mut self.face, approach(30.0, seconds), approach(16.0, seconds));
        face.heading = face.heading.lerp(self.heading, slow);
        face.gaze = face.gaze.lerp(if dead { vec2(0.0, 0.0) } else { gaze }, slow);
        face.mouth += (mouth - face.mouth) * quick;
        face.lids += (lids - face.lids) * quick;
        face.tongue += (tongue - face.tongue) * slow;
        face.dead = dead;
    }

    /// `has_motion` is false when motion is reduced.
    pub fn look(&self, pose: &Pose, joints: Vec<Vec2>, has_motion: bool) -> SnakeAppearance {
        let Pose { cells, place, entered } = *pose;
        let liveliness = f32::from(has_motion);
        let floor = cells.iter().map(|&cell| centre(cell).y).fold(f32::MAX, f32::min) - 0.4;
        let squash = 0.2 * (-self.landing * 9.0).exp() * (self.landing * 22.0).sin() * liveliness;
        let squashed = at(0.0, floor, 0.0)
            * stretch(1.0, 1.0 - squash * 1.5, 1.0 + squash)
            * at(0.0, -floor, 0.0);
        let (offset, tint) = self
            .death
            .map_or((vec2(0.0, 0.0), (Color32::WHITE, 0.0)), |(cause, since)| dying(cause, since));
        SnakeAppearance {
            index: self.index,
            joints,
            place: Mat4::from_translation(offset.extend(0.0) * liveliness) * place * squashed,
            face: self.face,
            swallow: self.meal * SWALLOW_SPEED - 0.5,
            tint,
            entered,
        }
    }
}

/// How a dead snake is shifted and tinted. Each kind of death ends with the snake in plain view,
/// where it made its mistake.
fn dying(cause: Death, since: f32) -> (Vec2, (Color32, f32)) {
    match cause {
        Death::Tile(Tile::WATER) => {
            (vec2(0.0, (since * 2.5).sin() * 0.06), (hex(0xa9dcff), 0.6 * ease(since * 3.0)))
        }
        Death::Tile(_) => {
            let shudder = (since * 55.0).sin() * 0.09 * (-since * 6.0).exp();
            // It stays high on the points, and not hidden among them.
            (
                vec2(shudder, 0.3 * ease(since * 8.0)),
                (palette::DANGER, 0.85 - 0.5 * ease(since * 2.0)),
            )
        }
        // It plunges out of sight, and its ghost floats back up.
        Death::Void | Death::EndlessFall => {
            let plunge = (since * 14.0).min(7.0) * (1.0 - ease((since - 0.5) / 0.7));
            let hover = 0.35 * ease(since - 0.5) + (since * 2.5).sin() * 0.06;
            (vec2(0.0, hover - plunge), (hex(0x9a8fe0), 0.85 * ease((since - 0.3) * 5.0)))
        }
    }
}

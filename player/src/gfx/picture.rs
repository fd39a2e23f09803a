//! One frame, as data that can cross to the paint callback.

use eframe::egui::Color32;
use serde::{Deserialize, Serialize};

use super::{Bounds, InstanceBatch, Viewpoint};

pub struct Picture {
    pub backdrop: Backdrop,
    /// Each is one draw call, and one more if it casts shadows. Glass comes last.
    pub batches: Vec<InstanceBatch>,
    /// What the shadow map covers.
    pub bounds: Bounds,
    pub viewpoint: Viewpoint,
    /// The key light's strength, from 0 to 1.
    pub key_light: f32,
    pub quality: Quality,
}

#[derive(Clone, Copy)]
pub enum Backdrop {
    /// With its clouds drifted for this many seconds.
    Sky(&'static Sky, f32),
    Plain(Color32),
    /// Everything in it is flat shaded, and fades into the water with distance.
    Sea(Sea),
}

/// A sky's colours, and the light that it gives.
pub struct Sky {
    /// At the top, in the middle and at the horizon.
    pub gradient: [Color32; 3],
    pub hills: Color32,
    /// Lit, and in shade.
    pub clouds: [Color32; 2],
    /// The sun or the moon: its colour, and its x, y and radius as shares of the view.
    pub disc: Option<(Color32, [f32; 3])>,
    pub has_stars: bool,
    pub light: Light,
}

/// In linear red, green and blue.
#[derive(Clone, Copy)]
pub struct Light {
    pub key: [f32; 3],
    /// What falls from above, also in shadow.
    pub ambient: [f32; 3],
}

impl Light {
    pub const DAY: Self = Self { key: [0.98, 0.87, 0.68], ambient: [0.27, 0.33, 0.46] };
}

#[derive(Clone, Copy)]
pub struct Sea {
    pub shallow: Color32,
    pub deep: Color32,
    /// The middle of the view, and from there to its corner.
    pub view: [f32; 4],
    /// The height of the surface. The floor is as far below 0.
    pub surface: f32,
    /// The seconds for which it has rippled.
    pub time: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Quality {
    pub shadows: Shadows,
    /// The share of the window's width and height that is rendered, in percent.
    pub resolution: u8,
}

impl Default for Quality {
    fn default() -> Self {
        Self { shadows: Shadows::Soft, resolution: 100 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shadows {
    Off,
    Simple,
    Soft,
}

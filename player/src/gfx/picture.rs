//! One frame, as data that can cross to the paint callback.

use eframe::egui::Color32;
use gullet_engine::pack::Look;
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
    /// A look's, with its clouds drifted for this many seconds.
    Sky(Look, f32),
    Plain(Color32),
    /// Everything in it is flat shaded, and fades into the water with distance.
    Sea(Sea),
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

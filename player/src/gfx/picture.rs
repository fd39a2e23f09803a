//! One frame, as data that can cross to the paint callback.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bounds, Lens, Model};

pub struct Picture {
    /// What rarely changes. It stays on the GPU for as long as it is the same `Arc`.
    pub scenery: Arc<Model>,
    pub actors: Model,
    /// Drawn last, in its own order, blended and without shadows.
    pub glass: Model,
    /// What the shadow map covers.
    pub bounds: Bounds,
    pub lens: Lens,
    /// The key light's strength, from 0 to 1.
    pub key_light: f32,
    /// How far the clouds have drifted, in seconds.
    pub sky_time: f32,
    pub quality: Quality,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shadows {
    Off,
    Simple,
    Soft,
}

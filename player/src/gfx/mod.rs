//! Drawing in 3D, for any game.
//!
//! A game describes a frame as a [`Picture`], which is plain data. The renderer draws one with
//! three-d, either inside an egui window ([`paint`]) or with no display at all (`render_offscreen`).

mod camera;
mod canvas;
mod flat_shapes;
mod instance_batch;
mod lighting;
mod mesh;
mod model;
mod offscreen;
mod particles;
mod picture;
mod quality_limiter;
mod renderer;
mod shapes;
mod surface_texture;

use eframe::egui::Color32;

pub use camera::{Bounds, CameraKind, CameraRig, SLANT, Viewpoint};
pub use canvas::{install, paint};
pub use instance_batch::{Instance, InstanceBatch, Layer};
pub use model::{Model, Paint};
pub use offscreen::{render_offscreen, with_offscreen};
pub use particles::{Burst, Particles};
pub use picture::{Backdrop, Picture, Quality, Sea, Shadows};
pub use quality_limiter::QualityLimiter;
pub use shapes::{at, stretch};
pub use surface_texture::SurfaceTexture;

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Starts and ends gently.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The share of the way to its target that a value covers in `seconds`, at any frame rate.
pub fn approach(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

/// A number from 0 to 1 that looks random, and is always the same for the same arguments.
pub fn noise(x: impl Into<i32>, y: impl Into<i32>, salt: u32) -> f32 {
    let seed = (x.into() as u64) << 42 ^ (y.into() as u32 as u64) << 16 ^ u64::from(salt);
    let mut random = fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..));
    random.f32()
}

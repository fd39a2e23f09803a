//! How size numbers become lengths, and how the view and the pace follow the largest player.

use super::ReefFile;
use crate::sim::TICK;
use crate::sim::math::lerp;

/// When the largest player dies, the others' world grows back by this share a second. All at once,
/// it would bury them in their neighbours.
const RECOVERY: f32 = 0.25;

#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The length of a fish of size 1.
    pub unit: f32,
    /// The length of the largest player.
    pub longest: f32,
    /// The height of a view of one player.
    pub view_height: f32,
    /// That height, against a new run's. Ranges are multiplied by it.
    pub zoom: f32,
    /// Speeds are multiplied by it.
    pub pace: f32,
}

impl Scale {
    pub fn new(config: &ReefFile) -> Self {
        let (longest, view_height) = (config.growth.start_length, config.camera.start_height);
        Self { unit: first_unit(config), longest, view_height, zoom: 1.0, pace: 1.0 }
    }

    pub fn length(&self, size: u64) -> f32 {
        self.unit * (size as f32).sqrt()
    }

    /// `root` is the square root of the largest living player's size.
    pub fn follow(&mut self, root: f32, config: &ReefFile) {
        let (growth, camera) = (&config.growth, &config.camera);
        let unit = first_unit(config).min(growth.largest_length / root);
        self.unit = unit.min(self.unit * (1.0 + RECOVERY * TICK));
        self.longest = self.unit * root;
        let range = (growth.largest_length - growth.start_length).max(f32::EPSILON);
        let grown = ((self.longest - growth.start_length) / range).clamp(0.0, 1.0);
        self.view_height = lerp(camera.start_height, camera.largest_height, grown);
        self.zoom = self.view_height / camera.start_height;
        self.pace = lerp(1.0, growth.largest_pace, grown);
    }
}

fn first_unit(config: &ReefFile) -> f32 {
    config.growth.start_length / (config.growth.start_size as f32).sqrt()
}

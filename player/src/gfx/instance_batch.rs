//! Many copies of one model, which cost one draw call.

use std::sync::Arc;

use eframe::egui::{Color32, Rgba};
use three_d::{Vec3, Vec4, vec4};

use super::Model;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Solid,
    /// Takes shadows, but casts none.
    Ground,
    /// Blended over the rest.
    Glass,
}

#[derive(Clone, Copy)]
pub struct Instance {
    pub point: Vec3,
    pub scale: f32,
    /// Radians round the z axis.
    pub turn: f32,
    /// These multiply the model's own paint, and the glow adds to it.
    pub tint: Color32,
    pub opacity: f32,
    pub glow: f32,
    /// From 0, in full colour, to 1, bleached.
    pub pallor: f32,
    /// The rest suits only flat shading, which needs no normals. Radians round the y axis, after `turn`.
    pub yaw: f32,
    /// The phase and the strength of a tail's beat.
    pub beat: [f32; 2],
    /// How far along x a point at y = 1 is bent.
    pub lean: f32,
}

impl Instance {
    pub fn new(point: Vec3, scale: f32, tint: Color32) -> Self {
        Self {
            point,
            scale,
            tint,
            turn: 0.0,
            opacity: 1.0,
            glow: 0.0,
            pallor: 0.0,
            yaw: 0.0,
            beat: [0.0; 2],
            lean: 0.0,
        }
    }
}

pub struct InstanceBatch {
    /// It stays on the GPU for as long as anything else holds the same `Arc`.
    pub(super) model: Arc<Model>,
    pub(super) layer: Layer,
    /// The vertex shader's `spot`, `pose`, `tint` and `bend`.
    pub(super) attributes: [Vec<Vec4>; 4],
}

impl InstanceBatch {
    pub fn new(model: &Arc<Model>, layer: Layer) -> Self {
        Self { model: Arc::clone(model), layer, attributes: Default::default() }
    }

    /// Just the model, as it is.
    pub fn of_one(model: &Arc<Model>, layer: Layer) -> Self {
        let mut batch = Self::new(model, layer);
        batch.add(&Instance::new(Vec3::new(0.0, 0.0, 0.0), 1.0, Color32::WHITE));
        batch
    }

    pub fn add(&mut self, instance: &Instance) {
        let ((sin, cos), tint) = (instance.turn.sin_cos(), Rgba::from(instance.tint));
        self.attributes[0].push(instance.point.extend(instance.scale));
        self.attributes[1].push(vec4(cos, sin, instance.glow, instance.pallor));
        self.attributes[2].push(vec4(tint.r(), tint.g(), tint.b(), instance.opacity));
        self.attributes[3].push(vec4(
            instance.yaw,
            instance.beat[0],
            instance.beat[1],
            instance.lean,
        ));
    }

    pub fn is_of(&self, model: &Arc<Model>) -> bool {
        Arc::ptr_eq(&self.model, model)
    }

    pub fn len(&self) -> usize {
        self.attributes[0].len()
    }

    /// How many triangles it takes to draw, its shadows included.
    #[cfg(test)]
    pub fn triangles(&self) -> usize {
        self.len() * self.model.indices.len() / 3 * if self.layer == Layer::Solid { 2 } else { 1 }
    }
}

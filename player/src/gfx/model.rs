//! Triangle meshes that are built on the CPU, each vertex with its own paint.

use eframe::egui::{Color32, Rgba};
use three_d::{InnerSpace, Mat3, Mat4, Matrix, SquareMatrix, Vec2, Vec3, Vec4, vec2, vec4};

use super::SurfaceTexture;

#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Color32,
    pub texture: SurfaceTexture,
    /// From 0, lit like anything else, to 1, shining with its own colour.
    pub glow: f32,
    /// Only matters in a picture's `glass`.
    pub opacity: f32,
}

impl Paint {
    pub const fn new(colour: Color32, texture: SurfaceTexture) -> Self {
        Self { colour, texture, glow: 0.0, opacity: 1.0 }
    }

    pub const fn matte(colour: Color32) -> Self {
        Self::new(colour, SurfaceTexture::Matte)
    }

    pub const fn glossy(colour: Color32) -> Self {
        Self::new(colour, SurfaceTexture::Glossy)
    }

    pub const fn light(colour: Color32) -> Self {
        Self::matte(colour).glowing(1.0)
    }

    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn toward(self, colour: Color32, share: f32) -> Self {
        Self { colour: self.colour.lerp_to_gamma(colour, share.clamp(0.0, 1.0)), ..self }
    }
}

pub struct Model {
    /// How finely round shapes are cut: 1 for what is seen from near, down to 0.
    pub(super) fineness: f32,
    pub(super) positions: Vec<Vec3>,
    pub(super) normals: Vec<Vec3>,
    /// Linear colour and opacity.
    pub(super) colours: Vec<Vec4>,
    /// The texture's layer, and the glow.
    pub(super) surfaces: Vec<Vec2>,
    pub(super) indices: Vec<u32>,
}

impl Default for Model {
    fn default() -> Self {
        Self::coarse(1.0)
    }
}

impl Model {
    pub fn coarse(fineness: f32) -> Self {
        let (positions, normals, colours, surfaces, indices) = Default::default();
        Self { fineness, positions, normals, colours, surfaces, indices }
    }

    /// Adds a grid of vertices, which every shape is made of. `vertex` gives the position, normal
    /// and paint for a row and a column, and `place` moves the whole.
    pub fn sheet(
        &mut self,
        place: Mat4,
        [rows, columns]: [usize; 2],
        mut vertex: impl FnMut(usize, usize) -> (Vec3, Vec3, Paint),
    ) {
        let linear = Mat3::from_cols(place.x.truncate(), place.y.truncate(), place.z.truncate());
        // Something that has shrunk to nothing has nothing to draw.
        let Some(for_normals) = linear.invert().map(|inverse| inverse.transpose()) else { return };
        let first = self.positions.len();
        for index in 0..rows * columns {
            let (position, normal, paint) = vertex(index / columns, index % columns);
            self.vertex(
                (place * position.extend(1.0)).truncate(),
                (for_normals * normal).normalize(),
                paint,
            );
        }
        for row in 1..rows {
            for column in 1..columns {
                let corner = first + row * columns + column;
                self.triangle([corner - columns - 1, corner - 1, corner]);
                self.triangle([corner - columns - 1, corner, corner - columns]);
            }
        }
    }

    pub(super) fn vertex(&mut self, position: Vec3, normal: Vec3, paint: Paint) {
        let colour = Rgba::from(paint.colour);
        self.positions.push(position);
        self.normals.push(normal);
        self.colours.push(vec4(colour.r(), colour.g(), colour.b(), paint.opacity));
        self.surfaces.push(vec2(f32::from(paint.texture as u8), paint.glow));
    }

    /// Winds the triangle to face the way of its normals, so that no shape has to think about it.
    fn triangle(&mut self, [a, b, c]: [usize; 3]) {
        let face =
            (self.positions[b] - self.positions[a]).cross(self.positions[c] - self.positions[a]);
        let agreement = face.dot(self.normals[a] + self.normals[b] + self.normals[c]);
        if agreement != 0.0 {
            let corners = if agreement > 0.0 { [a, b, c] } else { [a, c, b] };
            self.indices.extend(corners.map(|corner| corner as u32));
        }
    }
}

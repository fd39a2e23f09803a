//! Shapes with flat faces and no inside or outside, for pictures of the sea.

use std::f32::consts::{PI, TAU};

use eframe::egui::{self, Color32, Mesh, Painter, Rect, Rgba};
use three_d::{InnerSpace, Mat4, Vec3, vec3};

use super::{Model, Paint, noise};

impl Model {
    /// A flat shape whose corners can all be seen from the first.
    pub fn fan(&mut self, place: Mat4, corners: &[Vec3], paint: Paint) {
        let first = self.positions.len() as u32;
        corners.iter().for_each(|corner| {
            self.vertex((place * corner.extend(1.0)).truncate(), Vec3::unit_z(), paint);
        });
        self.indices.extend(
            (2..corners.len() as u32)
                .flat_map(|corner| [first, first + corner - 1, first + corner]),
        );
    }

    /// A `fan` in the plane z = 0.
    pub fn blade(&mut self, place: Mat4, corners: &[[f32; 2]], paint: Paint) {
        self.fan(place, &Vec::from_iter(corners.iter().map(|&[x, y]| vec3(x, y, 0.0))), paint);
    }

    /// A grid of `rows` by `columns` faces, each with a paint of its own.
    pub fn flat_faces(
        &mut self,
        place: Mat4,
        [rows, columns]: [usize; 2],
        point: impl Fn(usize, usize) -> Vec3,
        paint: impl Fn(usize, usize) -> Paint,
    ) {
        for (row, column) in (0..rows * columns).map(|face| (face / columns, face % columns)) {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
                .map(|(down, along)| point(row + down, column + along));
            self.fan(place, &corners, paint(row, column));
        }
    }

    /// A tube with few sides, along `[x, y, radius]` points. `paint` is given the stretch of it.
    pub fn stalk(
        &mut self,
        place: Mat4,
        spine: &[[f32; 3]],
        sides: usize,
        paint: impl Fn(usize) -> Paint,
    ) {
        let point = |row: usize, side: usize| {
            let ([x, y, radius], before, after) =
                (spine[row], spine[row.saturating_sub(1)], spine[(row + 1).min(spine.len() - 1)]);
            let across = vec3(before[1] - after[1], after[0] - before[0], 0.0).normalize();
            let (sin, cos) = (side as f32 / sides as f32 * TAU).sin_cos();
            vec3(x, y, 0.0) + (across * cos + Vec3::unit_z() * sin) * radius
        };
        self.flat_faces(place, [spine.len() - 1, sides], point, |row, _| paint(row));
    }

    /// A ball of radius about 1, dented by up to `rough`. `paint` is given the band, from 0 at the top to 4.
    pub fn lump(&mut self, place: Mat4, rough: f32, paint: impl Fn(usize) -> Paint) {
        const BANDS: usize = 5;
        const SIDES: usize = 7;
        let salt = self.positions.len() as u32;
        let point = |band: usize, side: usize| {
            let side = if band.is_multiple_of(BANDS) { 0 } else { side % SIDES };
            let (out, up) = (band as f32 / BANDS as f32 * PI).sin_cos();
            let (sin, cos) = ((side as f32 + band as f32 * 0.5) / SIDES as f32 * TAU).sin_cos();
            vec3(out * cos, up, out * sin)
                * (1.0 + rough * (noise(band as i32, side as i32, salt) - 0.5))
        };
        self.flat_faces(place, [BANDS, SIDES], point, |band, _| paint(band));
    }

    /// Draws it flat, from the front and a little above, as large as fits in `room`.
    pub fn sketch(&self, painter: &Painter, room: Rect) {
        let flat = |point: &Vec3| egui::pos2(point.x, point.z * super::camera::SLANT - point.y);
        let bounds = Rect::from_points(&Vec::from_iter(self.positions.iter().map(flat)));
        let scale = (room.size() / bounds.size()).min_elem();
        let mut faces: Vec<[usize; 3]> = self
            .indices
            .as_chunks()
            .0
            .iter()
            .map(|face| face.map(|index| index as usize))
            .collect();
        let nearness =
            |face: &[usize; 3]| face.iter().map(|&corner| self.positions[corner].z).sum::<f32>();
        faces.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        let mut mesh = Mesh::default();
        for face in faces {
            let [a, b, c] = face.map(|corner| self.positions[corner]);
            let normal = (b - a).cross(c - a).normalize();
            let lit = (normal * normal.z.signum()).dot(vec3(-0.3, 0.6, 0.74)).max(0.0);
            let paint = self.colours[face[0]] * (0.45 + 0.7 * lit);
            let colour = Color32::from(Rgba::from_rgb(paint.x, paint.y, paint.z));
            let first = mesh.vertices.len() as u32;
            [a, b, c].iter().for_each(|corner| {
                mesh.colored_vertex(
                    room.center() + (flat(corner) - bounds.center()) * scale,
                    colour,
                );
            });
            mesh.add_triangle(first, first + 1, first + 2);
        }
        painter.add(mesh);
    }
}

//! The shapes that models are put together from.

use std::f32::consts::{PI, TAU};

use three_d::{InnerSpace, Mat4, One, Quat, Vec2, Vec3, vec2, vec3};

use super::{Model, Paint};

pub fn at(x: f32, y: f32, z: f32) -> Mat4 {
    Mat4::from_translation(vec3(x, y, z))
}

pub fn stretch(x: f32, y: f32, z: f32) -> Mat4 {
    Mat4::from_nonuniform_scale(x, y, z)
}

fn round(step: usize, steps: usize) -> (f32, f32) {
    ((step % steps) as f32 / steps as f32 * TAU).sin_cos()
}

impl Model {
    /// Small things get fewer sides: software rendering is bound by triangles.
    fn sides_for(&self, place: Mat4, radius: f32) -> usize {
        let size = place.x.magnitude().max(place.z.magnitude()) * radius;
        (7.0 + size * 38.0 * self.fineness).min(24.0) as usize
    }

    /// A sphere of radius 1.
    pub fn ball(&mut self, place: Mat4, paint: Paint) {
        self.painted_ball(place, |_| paint);
    }

    /// A sphere of radius 1 whose paint depends on the point.
    pub fn painted_ball(&mut self, place: Mat4, paint: impl Fn(Vec3) -> Paint) {
        let sides = self.sides_for(place, 1.0);
        let rings = sides * 2 / 3;
        self.sheet(place, [rings + 1, sides + 1], |ring, side| {
            let ((out, up), (sin, cos)) =
                ((ring as f32 / rings as f32 * PI).sin_cos(), round(side, sides));
            let point = vec3(out * cos, up, out * sin);
            (point, point, paint(point))
        });
    }

    /// Spins an outline of `[radius, height]` points, from the bottom up, round the y axis.
    pub fn lathe(&mut self, place: Mat4, outline: &[[f32; 2]], paint: impl Fn(f32) -> Paint) {
        let sides = self.sides_for(place, outline.iter().map(|point| point[0]).fold(0.0, f32::max));
        self.sheet(place, [outline.len(), sides + 1], |row, side| {
            let (before, after) =
                (outline[row.saturating_sub(1)], outline[(row + 1).min(outline.len() - 1)]);
            let (along, (sin, cos)) = (Vec2::from(after) - Vec2::from(before), round(side, sides));
            let [radius, height] = outline[row];
            (
                vec3(radius * cos, height, radius * sin),
                vec3(along.y * cos, -along.x, along.y * sin),
                paint(height),
            )
        });
    }

    /// A ring round the z axis.
    pub fn ring(&mut self, place: Mat4, radius: f32, thickness: f32, paint: Paint) {
        let steps = self.sides_for(place, radius) + 6;
        self.sheet(place, [steps + 1, 9], |step, side| {
            let ((y, x), (z, out)) = (round(step, steps), round(side, 8));
            let normal = vec3(x * out, y * out, z);
            (vec3(x, y, 0.0) * radius + normal * thickness, normal, paint)
        });
    }

    /// A flat disc of radius 1 that can be seen from both sides. `paint` is given the distance from
    /// the centre and the angle.
    pub fn disc(&mut self, place: Mat4, rings: usize, paint: impl Fn(f32, f32) -> Paint) {
        let sides = 12 + 4 * rings;
        for facing in [1.0, -1.0] {
            self.sheet(place, [rings + 1, sides + 1], |ring, side| {
                let (distance, (y, x)) = (ring as f32 / rings as f32, round(side, sides));
                (vec3(x, y, 0.0) * distance, vec3(0.0, 0.0, facing), paint(distance, y.atan2(x)))
            });
        }
    }

    /// A box from `low` to `high`, with its edges rounded off by `bevel`.
    pub fn slab(&mut self, place: Mat4, [low, high]: [Vec3; 2], bevel: f32, paint: Paint) {
        // Each face is a grid of four by four: its flat middle, and half of each bevel round it.
        const STOPS: [(f32, f32); 4] = [(-1.0, -1.0), (-1.0, 0.0), (1.0, 0.0), (1.0, 1.0)];
        let (centre, core) = ((low + high) / 2.0, (high - low) / 2.0 - vec3(bevel, bevel, bevel));
        for (axis, face) in (0..3).flat_map(|axis| [(axis, 0), (axis, 3)]) {
            self.sheet(place, [4, 4], |row, column| {
                let mut stops = [face, row, column].map(|stop| STOPS[stop]);
                stops.rotate_right(axis);
                let normal = Vec3::from(stops.map(|stop| stop.1)).normalize();
                let corner =
                    Vec3::from(stops.map(|stop| stop.0)).zip(core, |side, half| side * half);
                (centre + corner + normal * bevel, normal, paint)
            });
        }
    }

    /// A straight rod with blunt ends.
    pub fn rod(&mut self, place: Mat4, [from, to]: [Vec3; 2], radius: f32, paint: Paint) {
        let length = (to - from).magnitude();
        let turn = if length > 0.0 {
            Quat::from_arc(Vec3::unit_y(), (to - from) / length, None)
        } else {
            Quat::one()
        };
        let outline = [[0.0, -radius], [radius, 0.0], [radius, length], [0.0, length + radius]];
        self.lathe(place * Mat4::from_translation(from) * Mat4::from(turn), &outline, |_| paint);
    }

    /// An open tube along a `spine` of points and radii in the plane z = 0. `paint` is given the
    /// index of the point and the normal.
    pub fn tube(
        &mut self,
        place: Mat4,
        spine: &[(Vec2, f32)],
        paint: impl Fn(usize, Vec3) -> Paint,
    ) {
        const SIDES: usize = 16;
        self.sheet(place, [spine.len(), SIDES + 1], |row, side| {
            let (before, after) =
                (spine[row.saturating_sub(1)], spine[(row + 1).min(spine.len() - 1)]);
            let span = (after.0 - before.0).magnitude().max(1e-5);
            let along = (after.0 - before.0) / span;
            let (z, sideways) = round(side, SIDES);
            let out = (vec2(-along.y, along.x) * sideways).extend(z);
            let normal = out - along.extend(0.0) * (after.1 - before.1) / span;
            (spine[row].0.extend(0.0) + out * spine[row].1, normal, paint(row, out))
        });
    }
}

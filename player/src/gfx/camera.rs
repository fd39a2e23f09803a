//! Cameras that fit a scene to any window, and glide into each other.

use eframe::egui::{self, Rect};
use serde::{Deserialize, Serialize};
use three_d::{
    Angle, Deg, EuclideanSpace, InnerSpace, Mat3, Mat4, Point3, SquareMatrix, Transform, Vec3,
    ortho, perspective, vec3,
};

use super::approach;

const SPILL: f32 = 1.25;
/// How much higher a side view shows something for each unit that it is further away.
pub const SLANT: f32 = 0.28;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CameraKind {
    #[default]
    Front,
    #[value(name = "iso")]
    Isometric,
    Orbit,
}

impl CameraKind {
    pub fn next(self) -> Self {
        match self {
            Self::Front => Self::Isometric,
            Self::Isometric => Self::Orbit,
            Self::Orbit => Self::Front,
        }
    }

    fn view(self) -> View {
        let (yaw, pitch, field) = match self {
            Self::Front => (0.0, 11.0, 20.0),
            // A field this narrow is as good as orthographic, and can be glided to.
            Self::Isometric => (45.0, 35.26, 1.5),
            Self::Orbit => (-28.0, 18.0, 30.0),
        };
        // Seen at a slant, only the empty corners of a scene reach the frame, so they may pass it.
        let spill = if self == Self::Front { 0.0 } else { 1.0 };
        View { yaw, pitch, field, zoom: 1.0, spill }
    }
}

/// Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
struct View {
    yaw: f32,
    pitch: f32,
    field: f32,
    zoom: f32,
    /// From 0, fitted to the frame, to 1, fitted to `SPILL` times that, as far as the screen allows.
    spill: f32,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    pub fn centre(&self) -> Vec3 {
        (self.low + self.high) / 2.0
    }

    pub fn radius(&self) -> f32 {
        (self.high - self.low).magnitude() / 2.0
    }

    fn corners(self) -> impl Iterator<Item = Vec3> {
        let pick =
            move |corner: usize, axis: usize| [self.low, self.high][corner >> axis & 1][axis];
        (0..8).map(move |corner| vec3(pick(corner, 0), pick(corner, 1), pick(corner, 2)))
    }
}

/// The camera of one frame.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub(super) to_clip: Mat4,
    pub(super) eye: Vec3,
    /// In radians, for the sky to turn with.
    pub(super) yaw: f32,
    screen: Rect,
}

impl Viewpoint {
    /// Looks down on the plane z = 0, leaning back by `tilt` degrees. What it shows of the plane has
    /// about the area of a square that reaches `span` from `centre`, in a window of any shape.
    pub fn overhead(centre: Vec3, span: f32, tilt: f32, screen: Rect) -> Self {
        let aspect = screen.width().max(1.0) / screen.height().max(1.0);
        // A wide window gets a narrow field, or its ends would be seen from the side.
        let field = Deg(30.0 / aspect.max(1.0).powf(0.7));
        let distance = span / aspect.sqrt() / (field / 2.0).tan();
        let back = vec3(0.0, -Deg(tilt).sin(), Deg(tilt).cos());
        let eye = centre + back * distance;
        let view = Mat4::look_to_rh(Point3::from_vec(eye), -back, Vec3::unit_y());
        Self {
            to_clip: perspective(field, aspect, distance * 0.3, distance * 3.0) * view,
            eye,
            yaw: 0.0,
            screen,
        }
    }

    /// Looks at the plane z = 0 with no perspective, and from a little above, so that a floor shows.
    /// `half` reaches from the middle of the view to its corner.
    pub fn side(centre: [f32; 2], half: [f32; 2], screen: Rect) -> Self {
        const DEPTH: f32 = 120.0;
        let ([x, y], [across, up]) = (centre, half);
        let mut slant = Mat4::identity();
        slant.z.y = -SLANT;
        let to_clip = ortho(x - across, x + across, y - up, y + up, -DEPTH, DEPTH) * slant;
        Self { to_clip, eye: vec3(x, y, DEPTH), yaw: 0.0, screen }
    }

    /// The box round all that it shows of the plane z = 0.
    pub fn footprint(&self) -> Bounds {
        let from_clip = self.to_clip.invert().unwrap_or(self.to_clip);
        let on_plane = |[x, y]: [f32; 2]| {
            let ray = from_clip.transform_point(Point3::new(x, y, 0.0)).to_vec() - self.eye;
            self.eye - ray * (self.eye.z / ray.z)
        };
        let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]].map(on_plane);
        let extreme =
            |pick: fn(f32, f32) -> f32| corners.into_iter().fold(corners[0], |a, b| a.zip(b, pick));
        Bounds { low: extreme(f32::min), high: extreme(f32::max) }
    }

    /// Places something at a point, upright and with its z axis toward the eye.
    pub fn facing(&self, point: Vec3) -> Mat4 {
        let back = (self.eye - point).normalize();
        let right = Vec3::unit_y().cross(back).normalize();
        Mat4::from_translation(point) * Mat4::from(Mat3::from_cols(right, back.cross(right), back))
    }

    /// Where a point of the scene is on the screen.
    pub fn project(&self, point: Vec3) -> egui::Pos2 {
        let clip = self.to_clip * point.extend(1.0);
        self.screen.center() + egui::vec2(clip.x, -clip.y) / clip.w * self.screen.size() / 2.0
    }
}

/// The chosen camera, and how far the picture has got toward it.
pub struct CameraRig {
    kind: CameraKind,
    wanted: View,
    shown: View,
}

impl CameraRig {
    pub fn new(kind: CameraKind) -> Self {
        Self { kind, wanted: kind.view(), shown: kind.view() }
    }

    pub fn kind(&self) -> CameraKind {
        self.kind
    }

    /// Heads for a camera's own view, the short way round.
    pub fn choose(&mut self, kind: CameraKind) {
        (self.kind, self.wanted) = (kind, kind.view());
        self.shown.yaw -= ((self.shown.yaw - self.wanted.yaw) / 360.0).round() * 360.0;
    }

    /// Turns the orbit camera by a drag in points, and zooms it by a factor.
    pub fn orbit(&mut self, drag: egui::Vec2, zoom: f32) {
        const DEGREES_PER_POINT: f32 = 0.3;
        if self.kind == CameraKind::Orbit {
            self.wanted.yaw -= drag.x * DEGREES_PER_POINT;
            self.wanted.pitch = (self.wanted.pitch + drag.y * DEGREES_PER_POINT).clamp(-30.0, 80.0);
            self.wanted.zoom = (self.wanted.zoom * zoom).clamp(0.5, 4.0);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let share = approach(8.0, seconds);
        let (shown, wanted) = (&mut self.shown, self.wanted);
        shown.yaw += (wanted.yaw - shown.yaw) * share;
        shown.pitch += (wanted.pitch - shown.pitch) * share;
        shown.field += (wanted.field - shown.field) * share;
        shown.zoom += (wanted.zoom - shown.zoom) * share;
        shown.spill += (wanted.spill - shown.spill) * share;
    }

    /// A viewpoint for all of `screen` in which `bounds` just fill its part `frame`.
    pub fn viewpoint(&self, bounds: Bounds, screen: Rect, frame: Rect) -> Viewpoint {
        let View { yaw, pitch, field, zoom, spill } = self.shown;
        let frame = frame.lerp_towards(&frame.scale_from_center(SPILL).intersect(screen), spill);
        let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
        let back = vec3(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        let right = Vec3::unit_y().cross(back).normalize();
        let size = screen.size().max(egui::Vec2::splat(1.0));
        // The tangents of the angles from the middle of the frame to its edges.
        let reach = frame.size().max(size / 10.0) / size.y * (field.to_radians() / 2.0).tan();
        let needed = |corner: Vec3| {
            let offset = corner - bounds.centre();
            let (across, up) = (offset.dot(right).abs(), offset.dot(back.cross(right)).abs());
            offset.dot(back) + (across / reach.x).max(up / reach.y)
        };
        let distance = bounds.corners().map(needed).fold(1.0, f32::max);
        let eye = bounds.centre() + back * distance;

        let depth = bounds.radius() + 12.0;
        let viewpoint =
            perspective(Deg(field), size.x / size.y, (distance - depth).max(0.5), distance + depth);
        let off_centre = (frame.center() - screen.center()) / size * 2.0;
        let crop = super::at(off_centre.x, -off_centre.y, 0.0) * super::stretch(zoom, zoom, 1.0);
        let view = Mat4::look_to_rh(Point3::from_vec(eye), -back, Vec3::unit_y());
        Viewpoint { to_clip: crop * viewpoint * view, eye, yaw, screen }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_camera_fills_any_window_without_leaving_it() {
        let bounds = Bounds { low: vec3(0.0, -7.0, -1.0), high: vec3(12.0, 0.0, 1.0) };
        for kind in [CameraKind::Front, CameraKind::Isometric, CameraKind::Orbit] {
            for size in [[1280.0, 720.0], [360.0, 640.0], [2000.0, 300.0]] {
                let screen = Rect::from_min_size(egui::pos2(30.0, 20.0), size.into());
                let frame = screen.with_max_y(screen.bottom() - 90.0);
                let viewpoint = CameraRig::new(kind).viewpoint(bounds, screen, frame);
                let corners: Vec<_> =
                    bounds.corners().map(|corner| viewpoint.project(corner)).collect();
                let seen = Rect::from_points(&corners);
                let frame = if kind == CameraKind::Front {
                    frame
                } else {
                    frame.scale_from_center(SPILL).intersect(screen)
                };
                assert!(
                    frame.expand(0.5).contains_rect(seen) && !frame.shrink(1.0).contains_rect(seen)
                );
            }
        }
    }
}

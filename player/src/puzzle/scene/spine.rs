//! Rounds the corners of a snake's path.

use three_d::{InnerSpace, MetricSpace, Vec2, VectorSpace};

/// The longest step between two points of the result, in cells.
const STEP: f32 = 0.1;
/// How far from a corner its curve begins.
const FILLET: f32 = 0.5;

/// Close points along `joints`, each with its distance from the first as if the corners were sharp.
/// That distance is what keeps a snake's markings one cell apart.
pub fn smooth(joints: &[Vec2]) -> Vec<(Vec2, f32)> {
    let mut joints = joints.to_vec();
    joints.dedup_by(|a, b| a.distance2(*b) < 1e-6);
    let mut points = vec![(joints[0], 0.0)];
    let mut extend = |control: Vec2, to: Vec2| {
        let (from, before) = points[points.len() - 1];
        let length = from.distance(control) + control.distance(to);
        let steps = (length / STEP - 1e-3).ceil();
        for t in (1..=steps as usize).map(|step| step as f32 / steps) {
            points.push((from.lerp(control, t).lerp(control.lerp(to, t), t), before + length * t));
        }
    };
    let mut reached = joints[0];
    for &[before, corner, after] in joints.array_windows() {
        let back_off = |toward: Vec2| {
            let is_end = toward == joints[0] || toward == joints[joints.len() - 1];
            let room = corner.distance(toward) * if is_end { 1.0 } else { 0.5 };
            corner + (toward - corner).normalize_to(room.min(FILLET))
        };
        let (entry, exit) = (back_off(before), back_off(after));
        extend(reached.lerp(entry, 0.5), entry);
        extend(corner, exit);
        reached = exit;
    }
    let end = joints[joints.len() - 1];
    extend(reached.lerp(end, 0.5), end);
    points
}

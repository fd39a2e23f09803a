//! Where each body is at a moment between two states.

use std::f32::consts::PI;

use gullet_engine::puzzle::{Body, Cell, State, Status};
use three_d::{InnerSpace, Mat4, Rad, SquareMatrix, Vec2, VectorSpace, Zero};

use super::scene::{centre, heading};
use super::timeline::{AnimationKind, Moment};
use crate::gfx::ease;

/// How far the tip of the tail reaches past the middle of its cell.
const TAIL_REACH: f32 = 0.3;

/// A body's cells, and how they are moved or shrunk from there.
pub struct Pose<'a> {
    pub cells: &'a [Cell],
    pub place: Mat4,
    /// How many cells of a snake have gone into the exit.
    pub entered: f32,
}

fn shown(state: &State, body: Body) -> &[Cell] {
    let has_left = state.status() == Status::Won && matches!(body, Body::Snake(_));
    if has_left { &[] } else { state.cells(body) }
}

/// `None` for a body that is out of sight.
pub fn pose<'a>(moment: Moment<'a>, body: Body) -> Option<Pose<'a>> {
    let (before, after, t) = (shown(moment.before, body), shown(moment.after, body), moment.t);
    let (cells, size, shift) = match moment.kind {
        AnimationKind::Leave(snake) if body == Body::Snake(snake) => {
            let entered = (before.len() as f32 - 0.75) * t * (0.4 + 0.6 * t);
            return Some(Pose { cells: before, place: Mat4::identity(), entered });
        }
        AnimationKind::Vanish(who) if who == body && after.is_empty() => {
            (before, 1.0 - ease(t), Vec2::zero())
        }
        AnimationKind::Vanish(who) if who == body => {
            (if t < 0.5 { before } else { after }, ease((2.0 * t - 1.0).abs()), Vec2::zero())
        }
        AnimationKind::Cut => (after, 0.6 + 0.4 * ease(t) + 0.1 * (t * PI).sin(), Vec2::zero()),
        AnimationKind::Step(snake) if body == Body::Snake(snake) => (after, 1.0, Vec2::zero()),
        _ => (before, 1.0, (centre(*after.first()?) - centre(*before.first()?)) * t),
    };
    let pivot = centre(*cells.first()?).extend(0.0);
    let twirl = if moment.kind == AnimationKind::Cut { 0.0 } else { (1.0 - size) * 2.0 };
    let shrink = Mat4::from_angle_z(Rad(twirl)) * Mat4::from_scale(size);
    let place =
        Mat4::from_translation(pivot + shift.extend(0.0)) * shrink * Mat4::from_translation(-pivot);
    Some(Pose { cells, place, entered: 0.0 })
}

/// The path from a snake's head to the tip of its tail. `behind` is where the tail of a snake of
/// one cell points.
pub fn joints(moment: Moment, snake: usize, pose: &Pose, behind: Vec2) -> Vec<Vec2> {
    let cells = pose.cells;
    let tail_way = |cells: &[Cell]| match *cells {
        [.., last_but_one, last] => centre(last) - centre(last_but_one),
        _ => behind,
    };
    let mut joints: Vec<Vec2> = cells.iter().copied().map(centre).collect();
    let (mut tail, mut way) = (joints[joints.len() - 1], tail_way(cells));
    match moment.kind {
        AnimationKind::Step(mover) if mover == snake => {
            // The body lies along the cells that it had, between a head and a tail that glide.
            let before = moment.before.cells(Body::Snake(snake));
            joints[0] = centre(before[0]).lerp(joints[0], moment.t);
            tail = centre(before[before.len() - 1]).lerp(tail, moment.t);
            way = tail_way(before).lerp(way, moment.t);
            joints.push(tail);
        }
        AnimationKind::Bump(mover, direction) if mover == snake => {
            joints[0] += heading(direction) * 0.2 * (moment.t * PI).sin();
        }
        _ => {}
    }
    let reach = if cells.len() == 1 { 0.5 } else { TAIL_REACH };
    joints.push(tail + way / way.magnitude().max(0.1) * reach);
    shortened(joints, pose.entered)
}

/// The path less this length at its tail's end.
fn shortened(mut joints: Vec<Vec2>, mut length: f32) -> Vec<Vec2> {
    while let [.., before, last] = joints[..] {
        let link = (last - before).magnitude();
        if link > length || joints.len() == 2 {
            joints.pop();
            joints.push(last.lerp(before, (length / link.max(1e-3)).min(0.95)));
            break;
        }
        length -= link;
        joints.pop();
    }
    joints
}

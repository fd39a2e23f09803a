//! What is drawn in the world for a goal: its zones, the way to the next, and the ghost of the best run.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2 as Size};
use gullet_engine::arena::{Vec2, Zone};
use gullet_engine::goal::{Attempt, Reach, Referee, RunLog};

use crate::gfx::hex;
use crate::run_view::RunView;
use crate::shell::{Icon, PAPER, SUN, ink, text_in};

const INSIDE: Color32 = hex(0x5dff9a);
/// How many of its latest places make a ghost's body.
const TRAIL: usize = 36;

/// The best run so far, played in a world of its own beside the present one.
pub struct Ghost {
    attempt: Attempt,
    run: RunLog,
    trail: VecDeque<Vec2>,
}

impl Ghost {
    pub fn new(start: Attempt, run: RunLog) -> Self {
        Self { attempt: start, run, trail: VecDeque::new() }
    }

    /// It shrinks away once its run is over.
    pub fn step(&mut self) {
        let goes_on = self.attempt.replay_step(&self.run);
        self.trail.extend(goes_on.then(|| self.attempt.game.world().head()));
        if !goes_on || self.trail.len() > TRAIL {
            self.trail.pop_front();
        }
    }

    pub fn paint(&self, painter: &Painter, view: &dyn RunView, screen: Rect) {
        let Some(&head) = self.trail.back() else { return };
        let width = view
            .project(head, screen)
            .distance(view.project(head + Vec2::X, screen))
            .clamp(6.0, 26.0);
        for (age, &point) in (0_u8..).zip(self.trail.iter().rev().step_by(3)) {
            let fading = 1.0 - f32::from(age) / 14.0;
            painter.circle_filled(
                view.project(point, screen),
                0.5 * width * fading,
                Color32::WHITE.gamma_multiply(0.3 * fading),
            );
        }
        painter.circle_stroke(
            view.project(head, screen),
            0.5 * width,
            (1.5, Color32::WHITE.gamma_multiply(0.8)),
        );
    }
}

pub fn paint(painter: &Painter, view: &dyn RunView, referee: &Referee, screen: Rect) {
    let (head, [passed, _]) = (view.head(), referee.progress());
    for (index, zone) in (0_u64..).zip(referee.zones()) {
        let is_in_order = referee.goal().reach == Some(Reach::Checkpoints);
        let colour = match index.cmp(&passed) {
            std::cmp::Ordering::Less if is_in_order => continue,
            std::cmp::Ordering::Greater if is_in_order => PAPER.gamma_multiply(0.45),
            _ if head.distance(zone.centre.into()) < zone.radius => INSIDE,
            _ => SUN,
        };
        ring(painter, view, zone, colour, screen);
        let middle = view.project(zone.centre.into(), screen);
        if is_in_order {
            text_in(
                painter,
                Rect::from_center_size(middle, Size::splat(60.0)),
                Align2::CENTER_CENTER,
                &(index + 1).to_string(),
                30.0,
                colour,
            );
        } else {
            Icon::Flag.paint(painter, middle, 14.0, colour);
        }
    }
    let outside = referee
        .nearest_zone(head)
        .filter(|(_, zone)| head.distance(zone.centre.into()) > zone.radius);
    if let Some(target) = outside
        .map(|(_, zone)| zone.centre.into())
        .or(view.quarry())
        .filter(|_| referee.ending().is_none())
    {
        pointer(painter, view.project(head, screen), view.project(target, screen), screen);
    }
}

fn ring(painter: &Painter, view: &dyn RunView, zone: &Zone, colour: Color32, screen: Rect) {
    let on_rim = |step: u8| {
        Vec2::from(zone.centre) + Vec2::from_angle(-f32::from(step) / 64.0 * TAU) * zone.radius
    };
    let rim: Vec<Pos2> = (0..64).map(|step| view.project(on_rim(step), screen)).collect();
    if Rect::from_points(&rim).intersects(screen) {
        painter.add(Shape::closed_line(rim.clone(), (12.0, colour.gamma_multiply(0.22))));
        painter.add(Shape::closed_line(rim, (3.5, colour)));
    }
}

/// An arrow near the player, while what it points at is off the screen.
fn pointer(painter: &Painter, from: Pos2, to: Pos2, screen: Rect) {
    if !screen.shrink(20.0).contains(to) {
        let way = (to - from).normalized();
        let base = from + way * 0.22 * screen.size().min_elem();
        let corners = vec![base + way * 22.0, base - way.rot90() * 12.0, base + way.rot90() * 12.0];
        painter.add(Shape::convex_polygon(corners, SUN, Stroke::new(2.0, ink())));
    }
}

//! What is drawn among the fish: size numbers, name tags, the values of meals, and the shark's lane.

use eframe::egui::{Align2, Painter, Pos2, Rect, StrokeKind, vec2};
use gullet_engine::arena::Vec2;
use gullet_engine::puzzle::Direction;
use gullet_engine::reef::{Body, Fish, Player, Shark, World};

use super::badges::{Badge, DANGER, Meaning, danger, pill, thinned};
use crate::gfx::Viewpoint;
use crate::reef::player_setup::{PlayerSetup, name};
use crate::reef::scene::{GEM, lift};
use crate::reef::session::{POPUP_SECONDS, Session};
use crate::shell::{Icon, PAPER, SUN, ink, meter, text_in, text_width};

pub fn marks(
    painter: &Painter,
    session: &Session,
    viewpoint: &Viewpoint,
    player_setup: &PlayerSetup,
) {
    let (world, screen) = (&session.world, painter.clip_rect());
    let text_size =
        (screen.height() / 34.0).clamp(9.0, 11.0).max(screen.height() / 48.0).min(20.0).round();
    // `side` is 1 for above a body, and -1 for below it.
    let beside = |body: &Body, side: f32| {
        viewpoint
            .project(lift(body.place(session.ago()) + Vec2::Y * body.length * 0.36 * side, 0.0))
            - vec2(0.0, text_size * 0.8 * side)
    };
    world.shark().into_iter().for_each(|shark| lane(painter, shark, viewpoint));
    let badge = |fish: &Fish| {
        let middle =
            Some(beside(&fish.body, 1.0)).filter(|&it| screen.expand(40.0).contains(it))?;
        let (size, meaning) = (fish.size, meaning(world, fish.size, player_setup));
        Some(Badge {
            size,
            room: pill(middle, text_width(painter, &size.to_string(), text_size), text_size),
            meaning,
        })
    };
    let badges = thinned(world.fish().iter().filter_map(badge).collect());
    let (dangers, others): (Vec<_>, Vec<_>) = badges.into_iter().partition(Badge::is_danger);
    others.iter().for_each(|badge| badge.paint(painter, text_size));
    for player in world.players().iter().filter(|player| player.is_alive()) {
        let places = [1.0, -1.0].map(|side| beside(&player.body, side) - vec2(0.0, 4.0 * side));
        name_tag(painter, world, player, places, &dangers, text_size + 3.0, player_setup);
    }
    // Dangerous fish's numbers are drawn last, so that none is covered.
    dangers.iter().for_each(|badge| badge.paint(painter, text_size));
    for popup in &session.popups {
        let share = popup.age / POPUP_SECONDS;
        let point =
            viewpoint.project(lift(popup.point, 0.0)) - vec2(0.0, text_size * (1.0 + 3.0 * share));
        for (offset, colour) in [(1.5, ink()), (0.0, popup.colour)] {
            let room = Rect::from_center_size(point + vec2(offset, offset), vec2(200.0, 30.0));
            text_in(
                painter,
                room,
                Align2::CENTER_CENTER,
                &popup.text,
                text_size + 7.0,
                colour.gamma_multiply(1.0 - share.powi(3)),
            );
        }
    }
}

/// What a fish of this size is to the living players, or once all are dead to all of them.
fn meaning(world: &World, size: u64, player_setup: &PlayerSetup) -> Meaning {
    let judges = world.players().iter().filter(|player| player.is_alive() || world.is_over());
    if judges.clone().all(|player| player.size > size) {
        Meaning::Food
    } else if judges.clone().all(|player| player.size < size) {
        Meaning::Danger
    } else {
        let eaters = judges.filter(|player| player.size > size);
        let pip = |who| (name(who), player_setup.colours_of(who)[0]);
        Meaning::Doubt(eaters.map(|player| pip(player.character)).collect())
    }
}

/// It stands at the first of `places`, above the fish, unless a danger's number or the screen's edge is
/// there. A rival who can eat another player has a danger's spikes.
fn name_tag(
    painter: &Painter,
    world: &World,
    player: &Player,
    places: [Pos2; 2],
    dangers: &[Badge],
    size: f32,
    player_setup: &PlayerSetup,
) {
    let text = match world.players().len() {
        1 => player.size.to_string(),
        _ => format!("{} {}", name(player.character), player.size),
    };
    let [above, below] = places.map(|place| pill(place, text_width(painter, &text, size), size));
    let is_in_the_way = dangers.iter().any(|badge| badge.extent().intersects(above.expand(3.0)));
    let room = if is_in_the_way || above.top() < painter.clip_rect().top() { below } else { above };
    if world.is_versus() && world.players().iter().any(|it| it.is_alive() && it.size < player.size)
    {
        danger(painter, room.expand2(vec2(9.0, 4.0)));
    }
    let colour =
        if player.is_safe() { PAPER } else { player_setup.colours_of(player.character)[0] };
    painter.rect(room, room.height(), ink(), (2.5, colour), StrokeKind::Outside);
    text_in(painter, room.expand(20.0), Align2::CENTER_CENTER, &text, size, PAPER);
    if player.frenzy.multiplier() > 1 {
        let side =
            Rect::from_min_size(room.right_top() + vec2(5.0, 0.0), vec2(1.7 * size, room.height()));
        meter(painter, side, player.frenzy.time_left(), GEM.lerp_to_gamma(ink(), 0.3));
        text_in(
            painter,
            side,
            Align2::CENTER_CENTER,
            &format!("×{}", player.frenzy.multiplier()),
            size - 2.0,
            PAPER,
        );
    }
}

fn lane(painter: &Painter, shark: &Shark, viewpoint: &Viewpoint) {
    if shark.is_bitten {
        return;
    }
    if shark.is_wary && shark.warning >= 1.0 {
        let flank = viewpoint.project(lift(shark.flank(), 0.0));
        [10.0, 22.0]
            .into_iter()
            .for_each(|radius| _ = painter.circle_stroke(flank, radius, (4.0, SUN)));
    }
    let [top, bottom] = [0.5, -0.5].map(|side| {
        viewpoint.project(lift(Vec2::Y * (shark.body.point.y + side * shark.height), 0.0)).y
    });
    let band = Rect::from_x_y_ranges(painter.clip_rect().x_range(), top..=bottom);
    let is_warning = shark.warning < 1.0;
    painter.rect_filled(
        band,
        0,
        DANGER.gamma_multiply(if is_warning { 0.08 + 0.12 * shark.warning } else { 0.05 }),
    );
    [top, bottom]
        .into_iter()
        .for_each(|y| _ = painter.hline(band.x_range(), y, (3.0, DANGER.gamma_multiply(0.8))));
    let (way, start) = if shark.body.side > 0.0 {
        (Direction::Right, band.left_center())
    } else {
        (Direction::Left, band.right_center())
    };
    for step in (1..=3_u8).filter(|_| is_warning) {
        let point = start + vec2(shark.body.side * 56.0 * (f32::from(step) - 0.3), 0.0);
        Icon::Arrow(way).paint(painter, point, 22.0, PAPER);
    }
}

//! The HUD's panels: the scores, the purse, and the run's next goal.

use eframe::egui::{Align2, Rect, Sense, Ui, vec2};

use gullet_engine::reef::{Ability, World};

use crate::gfx::hex;
use crate::language::{number, tr};
use crate::reef::announcer::stage_name;
use crate::reef::player_setup::name;
use crate::reef::progress::Account;
use crate::reef::scene::GEM;
use crate::shell::{
    Icon, PAPER, SUN, hud_margin, ink, is_cramped, label_at, meter, muted, panel, panel_padding,
    slate, text_in,
};

/// The height of a line of text.
pub fn line_height(screen: Rect) -> f32 {
    if is_cramped(screen) { 17.0 } else { 22.0 }
}

pub fn scores_area(screen: Rect, players: usize) -> Rect {
    let line = line_height(screen);
    let size = vec2(7.0, 1.9 + players as f32) * line + 2.0 * panel_padding(screen);
    Rect::from_min_size(screen.shrink(hud_margin(screen)).min, size)
}

/// The score and the best, and for each player a size and how ready their dash is.
pub fn scores(ui: &Ui, world: &World, account: &Account) {
    let (painter, players, config) = (ui.painter(), world.players(), world.reef().config());
    let (room, line) =
        (panel(painter, scores_area(ui.max_rect(), players.len())), line_height(ui.max_rect()));
    let (score, top) = (world.score(), room.with_max_y(room.top() + 1.85 * line));
    label_at(ui, top, Align2::LEFT_TOP, &tr!("score", score = score), line - 1.0, PAPER);
    let best = tr!("reef-record", size = account.record.best_size.max(score));
    text_in(painter, top, Align2::LEFT_BOTTOM, &best, (line * 0.6).round(), muted());
    for (index, player) in players.iter().enumerate() {
        let corner = top.left_bottom() + vec2(0.0, 2.0 + index as f32 * line);
        let (row, who) =
            (Rect::from_min_size(corner, vec2(room.width(), line)), name(player.character));
        let [first, second] = account.player_setup.colours_of(player.character);
        painter.circle(row.left_center() + vec2(6.0, 0.0), 5.0, first, (2.0, second));
        let (text, colour) = match (player.is_alive(), world.seconds_to_return(index)) {
            (true, _) if players.len() == 1 => (who.to_owned(), PAPER),
            (true, _) => (format!("{who} {}", number(player.size)), PAPER),
            (false, Some(seconds)) => {
                (tr!("reef-back-in", name = who, count = seconds.ceil()), SUN)
            }
            (false, None) => (tr!("reef-out", name = who), muted()),
        };
        label_at(
            ui,
            row.with_min_x(row.left() + 18.0),
            Align2::LEFT_CENTER,
            &text,
            (line * 0.65).round(),
            colour,
        );
        let has = |ability| player.is_alive() && player.has(ability, config);
        if has(Ability::Dash) {
            let colour =
                if player.dash_charge(config) < 1.0 { muted().gamma_multiply(0.4) } else { SUN };
            Icon::Bolt.paint(painter, row.right_center() - vec2(6.0, 0.0), 7.0, colour);
        }
        if has(Ability::Magnet) {
            Icon::Gem.paint(painter, row.right_center() - vec2(23.0, 0.0), 6.0, GEM);
        }
    }
}

pub fn purse(ui: &Ui, rect: Rect, gems: u64) {
    let (room, radius) = (panel(ui.painter(), rect), rect.height() * 0.22);
    Icon::Gem.paint(ui.painter(), room.left_center() + vec2(radius, 0.0), radius, GEM);
    let figure = room.with_min_x(room.left() + 2.3 * radius);
    label_at(ui, figure, Align2::RIGHT_CENTER, &number(gems), (2.0 * radius).round(), PAPER);
}

/// Bars from the top of `room` down: the run's next goal, and the best frenzy among the players.
pub fn goals(ui: &Ui, room: Rect, world: &World) {
    let (config, line) = (world.reef().config(), line_height(ui.max_rect()));
    let living = world.players().iter().filter(|player| player.is_alive());
    let frenzy = living.map(|player| player.frenzy).max_by_key(|frenzy| frenzy.multiplier());
    let frenzy = frenzy.filter(|frenzy| frenzy.time_left() > 0.0).map(|frenzy| {
        (
            tr!("reef-frenzy", times = frenzy.multiplier()),
            frenzy.charge(&config.frenzy),
            GEM.lerp_to_gamma(ink(), 0.3),
        )
    });
    let goal = next_goal(world).map(|(text, share)| (text, share, slate()));
    for (index, (text, share, colour)) in (0_u8..).zip(goal.into_iter().chain(frenzy)) {
        let bar = Rect::from_min_size(
            room.min + vec2(0.0, f32::from(index) * (line + 3.0)),
            vec2(room.width(), line),
        );
        meter(ui.painter(), bar, share, colour);
        label_at(
            ui,
            bar.shrink2(vec2(6.0, 0.0)),
            Align2::CENTER_CENTER,
            &text,
            (line * 0.65).round(),
            PAPER,
        );
    }
}

/// In words, and the share of the way there.
fn next_goal(world: &World) -> Option<(String, f32)> {
    let config = world.reef().config();
    let last = config.stages[..world.stages_reached()].last();
    let from = last.map_or(config.growth.start_size, |stage| stage.size) as f32;
    let toward = |size: u32| (world.score() as f32 - from) / (size as f32 - from).max(1.0);
    Some(match (world.next_stage(), world.bites_left()) {
        (_, Some(left)) if world.is_at_climax() => {
            (tr!("reef-shark-bites", count = left), 1.0 - left as f32 / config.climax.bites as f32)
        }
        (Some(stage), _) => (
            tr!("reef-next-stage", stage = stage_name(stage), size = stage.size),
            toward(stage.size),
        ),
        (None, Some(0)) => (tr!("reef-shark-beaten"), 1.0),
        (None, Some(_)) => {
            (tr!("reef-shark-at", size = config.climax.size), toward(config.climax.size))
        }
        (None, None) => return None,
    })
}

/// A bar that shows how much of the reef is restored.
pub fn restoration(ui: &mut Ui, percent: usize) {
    let line = line_height(ui.ctx().content_rect());
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), line), Sense::hover());
    meter(ui.painter(), bar, percent as f32 / 100.0, hex(0x16925a));
    label_at(
        ui,
        bar,
        Align2::CENTER_CENTER,
        &tr!("reef-restored", percent = percent),
        (line * 0.65).round(),
        PAPER,
    );
}

//! The bar under a run that is being watched.

use eframe::egui::{Align2, Key, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use gullet_engine::arena::TICKS_PER_SECOND;

use super::playback::Playback;
use crate::language::tr;
use crate::shell::{Icon, PAPER, SUN, button_side, hud_margin, icon_button, meter, panel};

const GAP: f32 = 6.0;
/// How far an arrow key winds a run.
const SKIP_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

/// What a watcher asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watching {
    Try,
    Share,
}

/// Pauses and winds the run by itself. `now` is the tick on show.
pub fn playback_bar(
    ui: &Ui,
    playback: &mut Playback,
    now: u64,
    has_ended: bool,
) -> Option<Watching> {
    let (screen, total) = (ui.max_rect(), playback.run.ticks().max(1));
    let (room, side) = (screen.shrink(hud_margin(screen)), button_side(screen));
    let bar =
        Align2::CENTER_BOTTOM.align_size_within_rect(vec2(room.width().min(720.0), side), room);
    let square = |left: f32| Rect::from_min_size(bar.min + vec2(left, 0.0), Vec2::splat(side));
    let (now, was_pressed) =
        (playback.target().unwrap_or(now), |key| ui.input(|input| input.key_pressed(key)));

    let is_still = playback.is_paused || has_ended;
    let (icon, name) =
        if is_still { (Icon::Play, tr("play-replay")) } else { (Icon::Pause, tr("pause")) };
    if icon_button(ui, square(0.0), icon, name).clicked() || was_pressed(Key::Space) {
        playback.is_paused = !is_still;
        if has_ended {
            playback.wind_to(0);
        }
    }
    let track =
        bar.with_min_x(bar.left() + side + GAP).with_max_x(bar.right() - 2.0 * (side + GAP));
    let line =
        Rect::from_center_size(track.center(), vec2(panel(ui.painter(), track).width(), 8.0));
    let response = ui.interact(track, ui.scope_id().with("time"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, tr("time")));
    let dragged = response
        .interact_pointer_pos()
        .map(|it| (((it.x - line.left()) / line.width()).clamp(0.0, 1.0) * total as f32) as u64);
    let stepped = [
        (Key::ArrowLeft, now.saturating_sub(SKIP_TICKS)),
        (Key::ArrowRight, total.min(now + SKIP_TICKS)),
    ];
    if let Some(tick) = dragged
        .or(stepped.into_iter().find(|it| was_pressed(it.0)).map(|it| it.1))
        .filter(|&tick| tick != now)
    {
        playback.wind_to(tick);
    }
    let share = now as f32 / total as f32;
    meter(ui.painter(), line, share, SUN);
    ui.painter().circle_filled(line.lerp_inside([share, 0.5]), 9.0, PAPER);

    let buttons = [
        (2.0 * side + GAP, Icon::Share, tr("share"), Watching::Share),
        (side, Icon::Restart, tr("let-me-try"), Watching::Try),
    ];
    let pressed = buttons.into_iter().rfind(|&(from_right, icon, name, _)| {
        icon_button(ui, square(bar.width() - from_right), icon, name).clicked()
    });
    pressed.map(|(.., choice)| choice)
}

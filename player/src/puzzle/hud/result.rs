//! A win's result: its medal, and its moves against par.

use eframe::egui::{Rect, Sense, Ui, vec2};

use super::Caption;
use crate::gfx::ease;
use crate::language::{own_text, tr};
use crate::puzzle::medal::Medal;
use crate::puzzle::palette::ORANGE;
use crate::puzzle::progress::Win;
use crate::shell::{PAPER, SUN, label, muted, slate};

const MEDAL: f32 = 54.0;
const BAR_WIDTH: f32 = 180.0;
/// The seconds in which the bar fills. Then the medal springs up.
const FILLING: f32 = 0.5;

/// `age` is the seconds since it appeared.
pub fn show(ui: &mut Ui, win: Win, caption: &Caption, outro: Option<&str>, age: f32) {
    let medal = Medal::of(win, caption.par);
    let moves = tr!("moves", count = win.moves);
    let heading = match medal {
        Medal::Helped => tr("won-helped"),
        Medal::Solved | Medal::OfGoal(_) => tr("won"),
        Medal::Star => tr("won-perfectly"),
    };
    let text = match caption.shown_par() {
        Some(_) if medal == Medal::Star => tr!("won-in-par", moves = moves),
        Some(par) => tr!("won-over-par", moves = moves, par = par),
        None => moves,
    };
    ui.horizontal(|ui| {
        let (place, _) = ui.allocate_exact_size(vec2(MEDAL, MEDAL + 6.0), Sense::hover());
        let since = (age - FILLING).max(0.0);
        let spring = 1.0 - (-since * 9.0).exp() * (since * 16.0).cos();
        ui.painter().circle_filled(place.center(), MEDAL / 2.0 - 3.0, slate());
        medal.paint(ui.painter(), place.center(), MEDAL / 2.0 * spring);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            label(ui, heading, 22.0, if medal == Medal::Helped { PAPER } else { SUN });
            label(ui, &text, 14.0, muted());
            caption
                .shown_par()
                .into_iter()
                .for_each(|par| bar(ui, win.moves, par, ease(age / FILLING), medal));
            caption.remark.iter().for_each(|remark| label(ui, remark, 14.0, PAPER));
        });
    });
    outro.into_iter().for_each(|line| label(ui, &own_text(line), 16.0, PAPER));
}

/// The moves up to par have the medal's colour, and a mark at their end.
fn bar(ui: &mut Ui, moves: usize, par: usize, filled: f32, medal: Medal) {
    let size = vec2(BAR_WIDTH.min(ui.available_width()), 14.0);
    let track = ui.allocate_exact_size(size, Sense::hover()).0.shrink2(vec2(2.0, 3.0));
    let up_to = |share: f32| track.split_left_right_at_fraction(share).0;
    let par_share = (par as f32 / moves.max(1) as f32).min(1.0);
    let parts = [(1.0, slate()), (filled, ORANGE), (filled.min(par_share), medal.colour())];
    for (share, colour) in parts {
        ui.painter().rect_filled(up_to(share), 4, colour);
    }
    let mark = Rect::from_center_size(up_to(par_share).right_center(), vec2(4.0, size.y));
    ui.painter().rect_filled(mark, 2, PAPER);
}

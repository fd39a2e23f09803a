//! What each ware is, in words and on its card.

use eframe::egui::{Align2, Response, Sense, Ui, vec2};
use gullet_engine::pack::keyword;
use gullet_engine::reef::Perk;

use crate::language::{number, sentences, tr};
use crate::reef::progress::{Account, Product};
use crate::reef::scene::{GEM, Scene};
use crate::shell::{Icon, PAPER, SUN, button_height, ink, muted, pressable, slate, text_in};

/// The id of its name.
fn id(product: &Product) -> String {
    format!("ware-{}", product.item.map_or("golem".to_owned(), keyword))
}

pub fn name(product: &Product) -> &'static str {
    tr(&id(product))
}

/// What it is, and what it does.
pub fn description(product: &Product) -> String {
    let what = tr(&(id(product) + "-about"));
    product
        .item
        .map_or(what.to_owned(), |_| sentences(what, product.perk.map_or(tr("perk-none"), effect)))
}

fn effect(perk: Perk) -> &'static str {
    match perk {
        Perk::Speed => tr("perk-speed"),
        Perk::EarlyDash => tr("perk-early-dash"),
        Perk::QuickDash => tr("perk-quick-dash"),
        Perk::EarlyMagnet => tr("perk-early-magnet"),
        Perk::MoreGems => tr("perk-more-gems"),
        Perk::LongFrenzy => tr("perk-long-frenzy"),
        Perk::Cover => tr("perk-cover"),
    }
}

/// One that changes play has a star.
pub fn card(
    ui: &mut Ui,
    scene: &Scene,
    account: &Account,
    product: &Product,
    width: f32,
) -> Response {
    let (name, is_owned) = (name(product), account.record.has(product));
    let can_buy = account.can_buy(product, scene.stock());
    let response = ui.allocate_response(vec2(width, 2.15 * button_height(ui)), Sense::click());
    let fill = if can_buy { slate() } else { slate().lerp_to_gamma(ink(), 0.55) };
    let face = pressable(ui, &response, name, fill).shrink(7.0);
    let ((top, foot), painter) = (face.split_top_bottom_at_y(face.bottom() - 35.0), ui.painter());
    if ui.is_rect_visible(top) {
        scene.model_of(product).sketch(painter, top.shrink(1.0));
    }
    if product.perk.is_some() {
        Icon::Star.paint(painter, top.right_top() + vec2(-6.0, 6.0), 6.0, SUN);
    }
    text_in(painter, foot, Align2::LEFT_TOP, name, 14.0, PAPER);
    let line = foot.with_min_y(foot.bottom() - 17.0);
    let (icon, colour) = if is_owned { (Icon::Tick, SUN) } else { (Icon::Gem, GEM) };
    icon.paint(painter, line.left_center() + vec2(6.0, 0.0), 6.0, colour);
    let (price, lacking) = (product.price, product.price.saturating_sub(*account.gems));
    let status = match (is_owned, account.record.is_offered(product, scene.stock())) {
        (true, _) => tr!("ware-owned"),
        (_, false) => tr!("ware-waits", price = price),
        _ if lacking > 0 => tr!("ware-lacking", price = price, count = lacking),
        _ => number(price),
    };
    let colour = if can_buy { SUN } else { muted() };
    text_in(
        painter,
        line.with_min_x(line.left() + 16.0),
        Align2::LEFT_CENTER,
        &status,
        13.0,
        colour,
    );
    response
}

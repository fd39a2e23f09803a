//! What each ware is, in words and on its card.

use eframe::egui::{Align2, Response, Sense, Ui, vec2};
use gullet_engine::reef::{Ornament, Perk};

use crate::reef::progress::{Account, Product};
use crate::reef::scene::{GEM, Scene};
use crate::shell::{INK, Icon, MUTED, PAPER, SLATE, SUN, button_height, pressable, text_in};

pub fn name(product: &Product) -> String {
    product.item.map_or("Head of the Stone Golem".to_owned(), |item| format!("{item:?}"))
}

/// What it is, and what it does.
pub fn description(product: &Product) -> String {
    let Some(item) = product.item else {
        return "The reef's old guardian. Awake, it makes the shark rare.".to_owned();
    };
    let what = match item {
        Ornament::Seagrass => "Low green blades.",
        Ornament::Kelp => "Tall, swaying weed.",
        Ornament::Staghorn => "Branching coral.",
        Ornament::Anemone => "Soft pink tentacles.",
        Ornament::Fan => "A purple sea fan.",
        Ornament::Sponge => "Yellow tubes.",
        Ornament::Clam => "A giant clam and its pearl.",
        Ornament::Amphora => "Jars from an old wreck.",
        Ornament::Chest => "A chest of gold.",
        Ornament::Starfish => "It lives on the floor.",
        Ornament::Crab => "It scuttles to and fro.",
        Ornament::Jellyfish => "It drifts, and never stings.",
        Ornament::Turtle => "It tours the reef.",
    };
    format!("{what} {}", product.perk.map_or("It brings back colour.", effect))
}

fn effect(perk: Perk) -> &'static str {
    match perk {
        Perk::Speed => "You swim faster.",
        Perk::EarlyDash => "You can dash from the start.",
        Perk::QuickDash => "Your dash is ready sooner.",
        Perk::EarlyMagnet => "Gems come to you from the start.",
        Perk::MoreGems => "More meals drop a gem.",
        Perk::LongFrenzy => "A frenzy lasts longer.",
        Perk::Cover => "Hunters notice you later.",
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
    let fill = if can_buy { SLATE } else { SLATE.lerp_to_gamma(INK, 0.55) };
    let face = pressable(ui, &response, &name, fill).shrink(7.0);
    let ((top, foot), painter) = (face.split_top_bottom_at_y(face.bottom() - 35.0), ui.painter());
    if ui.is_rect_visible(top) {
        scene.model_of(product).sketch(painter, top.shrink(1.0));
    }
    if product.perk.is_some() {
        Icon::Star.paint(painter, top.right_top() + vec2(-6.0, 6.0), 6.0, SUN);
    }
    text_in(painter, foot, Align2::LEFT_TOP, &name, 14.0, PAPER);
    let line = foot.with_min_y(foot.bottom() - 17.0);
    let (icon, colour) = if is_owned { (Icon::Tick, SUN) } else { (Icon::Gem, GEM) };
    icon.paint(painter, line.left_center() + vec2(6.0, 0.0), 6.0, colour);
    let (price, lacking) = (product.price, product.price.saturating_sub(*account.gems));
    let status = match (is_owned, account.record.is_offered(product, scene.stock())) {
        (true, _) => "In the reef".to_owned(),
        (_, false) => format!("{price}, once all else is bought"),
        _ if lacking > 0 => format!("{price}, {lacking} to go"),
        _ => price.to_string(),
    };
    let colour = if can_buy { SUN } else { MUTED };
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

//! The shop, beside a view of the reef in which each purchase is seen to appear, and the ending.

use eframe::egui::{
    Align2, Id, Rect, Response, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, vec2,
};
use gullet_engine::arena::Vec2;
use gullet_engine::level::count;
use gullet_engine::reef::View;

use super::hud::{purse, restoration};
use super::progress::{Account, Product};
use super::scene::{GEM, Scene, viewport};
use crate::audio::Sound;
use crate::gfx::{self, Particles, approach};
use crate::input::note_screen;
use crate::shell::{
    BUTTON, INK, Icon, MARGIN, MUTED, PAPER, PurchaseState, SLATE, SUN, Shell, back_pressed,
    button, buy_button, card, card_width, focus_by_default, label, pressable, text_in,
};

const VIEW_HEIGHT: f32 = 18.0;
/// How long the Golem is watched waking before the ending's words appear.
const WAKING_SECONDS: f32 = 2.0;

#[derive(Default)]
pub struct Shop {
    /// The product on show, which Buy is for, and where the camera has got to.
    watched: Option<usize>,
    x: Option<f32>,
    /// The seconds since the ending began.
    ending: Option<f32>,
}

impl Shop {
    /// Says whether to go back.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        account: &mut Account,
    ) -> bool {
        let (screen, stock) = (ui.max_rect(), scene.stock());
        let next = stock
            .iter()
            .position(|product| !account.record.has(product))
            .unwrap_or(stock.len() - 1);
        let watched = &stock[*self.watched.get_or_insert(next)];
        let counter =
            screen.with_min_x(screen.right() - (screen.width() * 0.42).clamp(300.0, 560.0));
        let glide = if shell.settings.reduced_motion { 1.0 } else { approach(4.0, shell.seconds) };
        let x = self.x.get_or_insert(watched.x);
        *x += (watched.x - *x) * glide;
        let aside = counter.width() / 2.0 / screen.height() * VIEW_HEIGHT;
        let floor = -scene.reef().config().world.height / 2.0;
        let view =
            View { centre: Vec2::new(*x + aside, floor + VIEW_HEIGHT * 0.36), height: VIEW_HEIGHT };
        let picture = scene.begin_frame(view, screen).finish(&Particles::default(), shell.quality);
        gfx::paint(ui, viewport(view, screen).0, picture);

        note_screen(ui.ctx(), Id::unique(("shop", self.ending.is_some())));
        if let Some(seconds) = &mut self.ending {
            *seconds += shell.seconds;
            return *seconds > WAKING_SECONDS && ending(ui, counter);
        }
        ui.painter().rect_filled(counter, 0, INK.gamma_multiply(0.92));
        let room = counter.shrink(MARGIN);
        let (above, foot) = room.split_top_bottom_at_y(room.bottom() - BUTTON);
        let mut ui = ui.new_child(
            UiBuilder::new().max_rect(above.with_max_y(above.bottom() - 6.0)).id_salt("shop"),
        );
        let back = button(&mut ui, "Back", vec2(84.0, BUTTON), false);
        let top = Rect::from_x_y_ranges(
            back.rect.right() + MARGIN..=ui.max_rect().right(),
            back.rect.y_range(),
        );
        text_in(ui.painter(), top, Align2::LEFT_CENTER, "Shop", 24.0, PAPER);
        purse(&ui, top.with_min_x(top.right() - 110.0), *account.gems);
        ui.add_space(6.0);
        restoration(&mut ui, account.record.percent(stock));
        ui.add_space(4.0);
        let products = |ui: &mut Ui| self.products(ui, shell, scene, account);
        let list =
            |ui: &mut Ui| eframe::egui::Frame::new().inner_margin(5).show(ui, products).inner;
        let is_chosen = ScrollArea::vertical().auto_shrink(false).show(&mut ui, list).inner;

        let product = &stock[self.watched.unwrap_or(next)];
        let is_bought = buy_button(&mut ui, foot, &sale(product, stock, account), is_chosen)
            && account.buy(product, stock);
        if (is_bought || is_chosen) && product.item.is_none() && account.record.golem {
            self.ending = Some(0.0);
            shell.audio.play(Sound::Win);
        } else if is_bought {
            shell.audio.play(Sound::ExitOpens);
        }
        back.clicked() || back_pressed(&ui)
    }

    /// Says whether one was pressed.
    fn products(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        account: &Account,
    ) -> bool {
        let (whole, width, mut is_pressed) = (ui.available_width(), card_width(ui, 104.0), false);
        ui.horizontal_wrapped(|ui| {
            for (index, product) in scene.stock().iter().enumerate() {
                let response = product_card(
                    ui,
                    scene,
                    account,
                    product,
                    if product.item.is_some() { width } else { whole },
                );
                if self.watched == Some(index) {
                    focus_by_default(&response);
                    let face = response.rect.with_max_y(response.rect.bottom() - 4.0);
                    ui.painter().rect_stroke(face, 13, (3.0, SUN), StrokeKind::Inside);
                }
                if response.gained_focus() || response.clicked() {
                    self.watched = Some(index);
                }
                if response.clicked() {
                    response.request_focus();
                    shell.audio.play(Sound::Pop);
                    is_pressed = true;
                }
            }
        });
        is_pressed
    }
}

fn sale(product: &Product, stock: &[Product], account: &Account) -> PurchaseState {
    let name = product.item.map_or("the Golem".to_owned(), |item| format!("{item:?}"));
    if account.record.has(product) {
        PurchaseState::Refused("This one is in the reef".to_owned())
    } else if !account.record.is_offered(product, stock) {
        PurchaseState::Refused("It waits until all else is bought".to_owned())
    } else if *account.gems < product.price {
        PurchaseState::Refused(format!(
            "{} for {name}",
            count(product.price - *account.gems, "more gem")
        ))
    } else {
        PurchaseState::Offered(format!("Buy {name}  ·  {}", count(product.price, "gem")))
    }
}

fn product_card(
    ui: &mut Ui,
    scene: &Scene,
    account: &Account,
    product: &Product,
    width: f32,
) -> Response {
    let name =
        product.item.map_or("Head of the Stone Golem".to_owned(), |item| format!("{item:?}"));
    let (is_owned, is_offered) =
        (account.record.has(product), account.record.is_offered(product, scene.stock()));
    let can_buy = !is_owned && is_offered && *account.gems >= product.price;
    let response = ui.allocate_response(vec2(width, 104.0), Sense::click());
    let face = pressable(
        ui,
        &response,
        &name,
        if can_buy { SLATE } else { SLATE.lerp_to_gamma(INK, 0.55) },
    )
    .shrink(7.0);
    let (top, foot) = face.split_top_bottom_at_y(face.bottom() - 35.0);
    let painter = ui.painter();
    if ui.is_rect_visible(top) {
        scene.model_of(product).sketch(painter, top.shrink(1.0));
    }
    text_in(painter, foot, Align2::LEFT_TOP, &name, 14.0, PAPER);
    let line = foot.with_min_y(foot.bottom() - 17.0);
    if is_owned {
        Icon::Tick.paint(painter, line.left_center() + vec2(6.0, 0.0), 6.0, SUN);
    } else {
        Icon::Gem.paint(painter, line.left_center() + vec2(6.0, 0.0), 6.0, GEM);
    }
    let status = match (is_owned, is_offered) {
        (true, _) => "In the reef".to_owned(),
        (_, false) => format!("{}, once all else is bought", product.price),
        _ => product.price.to_string(),
    };
    text_in(
        painter,
        line.with_min_x(line.left() + 17.0),
        Align2::LEFT_CENTER,
        &status,
        13.0,
        if can_buy { SUN } else { MUTED },
    );
    response
}

/// Says whether the player has read it.
fn ending(ui: &mut Ui, room: Rect) -> bool {
    let room = Rect::from_center_size(
        room.center(),
        vec2((room.width() - 2.0 * MARGIN).min(400.0), 270.0),
    );
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        label(ui, "The reef lives again", 26.0, SUN);
        label(
            ui,
            "Three small fish brought back every frond and shell, and the old stone has opened its eyes.",
            15.0,
            PAPER,
        );
        label(ui, "While the Golem keeps watch, the shark will seldom dare to come.", 15.0, MUTED);
        let on = button(ui, "Swim on", vec2(ui.available_width(), BUTTON), true);
        focus_by_default(&on);
        on.clicked()
    };
    card().show(&mut ui.new_child(UiBuilder::new().max_rect(room)), contents).inner
        || back_pressed(ui)
}

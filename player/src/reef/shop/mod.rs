//! The shop, beside a view of the reef in which each purchase is seen to appear, and the ending.

mod ending;
mod wares;

use eframe::egui::{Align2, Id, Rect, StrokeKind, Ui, UiBuilder, vec2};
use gullet_engine::arena::Vec2;

use gullet_engine::reef::View;

use super::hud::{Choice, purse, restoration};
use super::progress::{Account, Product};
use super::scene::{Scene, viewport};
use crate::audio::Sound;
use crate::gfx::{self, Particles, approach};
use crate::input::note_screen;
use crate::language::tr;
use crate::shell::{
    PAPER, PurchaseState, SUN, Shell, back_pressed, button, button_height, buy_button, card_width,
    focus_by_default, hud_margin, ink, is_low, note, scrolled, text_in, took_focus,
};

const VIEW_HEIGHT: f32 = 18.0;
/// How long the Golem is watched waking before the ending's words appear.
const WAKING_SECONDS: f32 = 2.0;

#[derive(Default)]
pub struct Shop {
    /// The product on show, which Buy is for, and where the camera has got to.
    watched: Option<usize>,
    x: Option<f32>,
    /// Whether the list has been scrolled to the product that was on show at first.
    has_scrolled: bool,
    /// The seconds since the ending began.
    ending: Option<f32>,
}

impl Shop {
    /// `Choice::Leave` goes back. `next_reef` is the name of the reef that the ending leads to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        account: &mut Account,
        next_reef: Option<&str>,
    ) -> Option<Choice> {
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
            let is_due = *seconds > WAKING_SECONDS;
            return is_due
                .then(|| ending::ending(ui, counter, account, stock, next_reef))
                .flatten();
        }
        ui.painter().rect_filled(counter, 0, ink().gamma_multiply(0.92));
        let (room, height) = (counter.shrink(hud_margin(screen)), button_height(ui));
        let (above, foot) = room.split_top_bottom_at_y(room.bottom() - height);
        let (above, about) = above.split_top_bottom_at_y(foot.top() - 0.85 * height - 4.0);
        let about = UiBuilder::new().max_rect(about).id_salt("about");
        note(&mut ui.new_child(about), &wares::description(watched), PAPER);
        let mut ui = ui.new_child(
            UiBuilder::new().max_rect(above.with_max_y(above.bottom() - 6.0)).id_salt("shop"),
        );
        let goes_back = top_rows(&mut ui, account, stock, is_low(screen));
        let is_chosen = scrolled(&mut ui, 5, |ui| self.products(ui, shell, scene, account));

        let product = &stock[self.watched.unwrap_or(next)];
        let is_bought = buy_button(&mut ui, foot, &sale(product, stock, account), is_chosen)
            && account.buy(product, stock);
        if (is_bought || is_chosen) && product.item.is_none() && account.record.golem {
            self.ending = Some(0.0);
            shell.audio.play(Sound::Win);
        } else if is_bought {
            shell.audio.play(Sound::ExitOpens);
        }
        (goes_back || back_pressed(&ui)).then_some(Choice::Leave)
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
                let response = wares::card(
                    ui,
                    scene,
                    account,
                    product,
                    if product.item.is_some() { width } else { whole },
                );
                if self.watched == Some(index) {
                    focus_by_default(&response);
                    if !std::mem::replace(&mut self.has_scrolled, true) {
                        response.scroll_to_me(None);
                    }
                    let face = response.rect.with_max_y(response.rect.bottom() - 4.0);
                    ui.painter().rect_stroke(face, 13, (3.0, SUN), StrokeKind::Inside);
                }
                if took_focus(&response) || response.clicked() {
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

/// Back, the purse, and how much is restored. Says whether Back was pressed.
fn top_rows(ui: &mut Ui, account: &Account, stock: &[Product], is_low: bool) -> bool {
    let back = button(ui, tr("back"), vec2(1.6, 1.0) * button_height(ui), false);
    let top =
        Rect::from_x_y_ranges(back.rect.right() + 6.0..=ui.max_rect().right(), back.rect.y_range());
    let (middle, right) = top.split_left_right_at_x(top.right() - 2.1 * top.height());
    purse(ui, right, *account.gems);
    let percent = account.record.percent(stock);
    if is_low {
        let bar = Rect::from_center_size(
            middle.center() - vec2(3.0, 0.0),
            vec2(middle.width() - 6.0, 22.0),
        );
        restoration(&mut ui.new_child(UiBuilder::new().max_rect(bar)), percent);
    } else {
        text_in(ui.painter(), middle.shrink(6.0), Align2::LEFT_CENTER, tr("shop"), 24.0, PAPER);
        ui.add_space(6.0);
        restoration(ui, percent);
    }
    ui.add_space(4.0);
    back.clicked()
}

fn sale(product: &Product, stock: &[Product], account: &Account) -> PurchaseState {
    let name = product.item.map_or(tr("ware-golem-short"), |_| wares::name(product));
    if account.record.has(product) {
        PurchaseState::Refused(tr!("ware-owned-long"))
    } else if !account.record.is_offered(product, stock) {
        PurchaseState::Refused(tr!("ware-waits-long"))
    } else if *account.gems < product.price {
        PurchaseState::Refused(tr!(
            "ware-lacking-long",
            count = product.price - *account.gems,
            name = name
        ))
    } else {
        PurchaseState::Offered(format!(
            "{}  ·  {}",
            tr!("buy", name = name),
            tr!("gems", count = product.price)
        ))
    }
}

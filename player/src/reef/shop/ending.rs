//! The card that ends a reef, once its Golem is awake.

use eframe::egui::{Align2, Area, Id, Rect, Ui, Vec2};
use gullet_engine::reef::Character;

use crate::reef::hud::Choice;
use crate::reef::player_setup::name;
use crate::reef::progress::{Account, Product};
use crate::shell::{
    MUTED, PAPER, SUN, back_pressed, button_row, card, dialog_heading, figures, hud_margin, note,
};

/// `next` is the name of the next reef. `Choice::Leave` stands for staying in this one.
pub fn ending(
    ui: &Ui,
    room: Rect,
    account: &Account,
    stock: &[Product],
    next: Option<&str>,
) -> Option<Choice> {
    let (margin, record) = (hud_margin(ui.max_rect()), &account.record);
    let contents = |ui: &mut Ui| {
        ui.set_width((room.width() - 4.0 * margin).min(400.0));
        ui.spacing_mut().item_spacing = Vec2::splat(margin * 0.7);
        dialog_heading(ui, "The reef lives again", SUN);
        let heroes = heroes(account.player_setup.characters());
        note(ui, &format!("{heroes} brought back every frond and shell."), PAPER);
        note(ui, "While the Golem keeps watch, the shark will seldom dare to come.", MUTED);
        let spent: u64 = stock.iter().map(|product| product.price).sum();
        let mut all =
            vec![("Best size", record.best_size.to_string()), ("Gems spent", spent.to_string())];
        all.extend(
            (record.missions.done() > 0).then(|| ("Missions", record.missions.done().to_string())),
        );
        figures(ui, &all);
        let onward = next.and_then(|next| {
            button_row(ui, &[(&format!("On to {next}"), Choice::NextReef)], |_| true)
        });
        onward.or(button_row(ui, &[("Swim on", Choice::Leave)], |_| next.is_none()))
    };
    let area =
        Area::new(Id::unique("reef ending")).pivot(Align2::CENTER_CENTER).fixed_pos(room.center());
    let choice =
        area.show(ui.ctx(), |ui| card().inner_margin(margin).show(ui, contents).inner).inner;
    choice.or(back_pressed(ui).then_some(Choice::Leave))
}

fn heroes(players: &[Character]) -> String {
    match *players {
        [first, second, third] => format!("{}, {} and {}", name(first), name(second), name(third)),
        [first, second] => format!("{} and {}", name(first), name(second)),
        _ => format!("All alone, {}", players.first().map_or("a fish", |&only| name(only))),
    }
}

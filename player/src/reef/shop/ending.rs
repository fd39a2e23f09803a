//! The card that ends a reef, once its Golem is awake.

use eframe::egui::{Align2, Area, Id, Rect, Ui, Vec2};

use crate::language::{and_list, number, tr};
use crate::reef::hud::Choice;
use crate::reef::player_setup::name;
use crate::reef::progress::{Account, Product};
use crate::shell::{
    PAPER, SUN, back_pressed, button_row, card, dialog_heading, figures, hud_margin, muted, note,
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
        dialog_heading(ui, tr("reef-lives"), SUN);
        let heroes =
            Vec::from_iter(account.player_setup.characters().iter().map(|&it| name(it).to_owned()));
        note(ui, &tr!("reef-heroes", count = heroes.len(), names = and_list(heroes)), PAPER);
        note(ui, tr("reef-golem-watches"), muted());
        let spent: u64 = stock.iter().map(|product| product.price).sum();
        let mut all = vec![
            (tr("reef-best-size"), number(record.best_size)),
            (tr("reef-gems-spent"), number(spent)),
        ];
        all.extend(
            (record.missions.done() > 0)
                .then(|| (tr("reef-missions"), record.missions.done().to_string())),
        );
        figures(ui, &all);
        let onward = next.and_then(|next| {
            button_row(ui, &[(&tr!("reef-on-to", reef = next), Choice::NextReef)], |_| true)
        });
        onward.or(button_row(ui, &[(tr("reef-swim-on"), Choice::Leave)], |_| next.is_none()))
    };
    let area =
        Area::new(Id::unique("reef ending")).pivot(Align2::CENTER_CENTER).fixed_pos(room.center());
    let choice =
        area.show(ui.ctx(), |ui| card().inner_margin(margin).show(ui, contents).inner).inner;
    choice.or(back_pressed(ui).then_some(Choice::Leave))
}

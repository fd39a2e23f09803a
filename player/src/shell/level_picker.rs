//! A game's configs, one of which is chosen.

use eframe::egui::{Align2, Sense, Ui, vec2};
use gullet_engine::level::{Link, Reading};

use super::{
    PAPER, Shell, button, button_height, can_be_edited, label_at, muted, open_in_editor,
    problems_page, text_in, wide_button,
};
use crate::language::{own_text, tr};
use crate::level_set::LevelSet;
use crate::save::RecordKey;

pub struct LevelPicker {
    pub level_set: LevelSet,
    current: usize,
}

impl LevelPicker {
    /// Starts at the config that was saved as chosen, or else at the first.
    pub fn new(level_set: LevelSet, chosen: &str) -> Self {
        let by_key =
            (0..level_set.levels.len()).find(|&level| level_set.record_key(level).level == chosen);
        let id = chosen.rsplit('/').next();
        let by_id = || level_set.levels.iter().position(|level| Some(&*level.id()) == id);
        Self { current: by_key.or_else(by_id).unwrap_or(0), level_set }
    }

    pub fn record_key(&self) -> RecordKey {
        self.level_set.record_key(self.current)
    }

    pub fn reading(&self) -> &Reading {
        &self.level_set.levels[self.current]
    }

    /// To the chosen config.
    pub fn link(&self) -> Link {
        self.level_set.link(self.current, Vec::new())
    }

    /// Says whether the chosen config's file has changed.
    pub fn watch(&mut self, ui: &Ui) -> bool {
        self.level_set.watch(ui, self.current)
    }

    /// Shows what is wrong with the chosen config. Going back chooses a valid one, and this returns
    /// true if there is none.
    pub fn show_problems(&mut self, ui: &mut Ui) -> bool {
        let back = problems_page(ui, self.reading());
        let valid = self.level_set.levels.iter().position(|level| !level.has_errors());
        self.current = valid.filter(|_| back).unwrap_or(self.current);
        back && valid.is_none()
    }

    /// The name of the config after this one, unless this is the last.
    pub fn next_name(&self) -> Option<String> {
        Some(own_text(&self.level_set.levels.get(self.current + 1)?.name()))
    }

    pub fn choose_next(&mut self) {
        self.current = (self.current + 1) % self.level_set.levels.len();
    }

    /// What the lobby is headed: the game that a shared level came from, or else the message `usual`.
    pub fn heading(&self, usual: &str) -> String {
        let game = self
            .reading()
            .game()
            .filter(|_| self.level_set.is_shared())
            .map(|it| own_text(&it.title));
        game.filter(|it| !it.is_empty()).unwrap_or_else(|| tr(usual).to_owned())
    }

    /// Who made the chosen config, if it says.
    pub fn credit(&self) -> Option<String> {
        self.level_set.credit(self.current)
    }

    /// Its name between two buttons that step through them all. `numbering` is the id of a message such as "Arena 1 of 3".
    /// Says whether one was pressed.
    pub fn chooser(&mut self, ui: &mut Ui, shell: &mut Shell, numbering: &'static str) -> bool {
        let (count, side) = (self.level_set.levels.len(), button_height(ui));
        if can_be_edited(&self.level_set, shell) {
            ui.columns_const(|[left, right]| {
                let name = self.level_set.name(self.current);
                label_at(
                    left,
                    left.max_rect().with_max_y(left.max_rect().top() + side),
                    Align2::LEFT_CENTER,
                    &name,
                    20.0,
                    PAPER,
                );
                if wide_button(right, tr("edit-this-level"), false).clicked() {
                    open_in_editor(right.ctx(), shell, self.reading());
                }
            });
            return false;
        }
        let row = |ui: &mut Ui| {
            let room = ui.available_width() - 2.0 * (side + ui.spacing().item_spacing.x);
            let step = |ui: &mut Ui, name| {
                ui.add_enabled_ui(count > 1, |ui| {
                    button(ui, name, vec2(side, side), false).clicked()
                })
                .inner
            };
            let back = step(ui, "<");
            let (place, _) = ui.allocate_exact_size(vec2(room, side), Sense::hover());
            label_at(
                ui,
                place,
                Align2::CENTER_TOP,
                &self.level_set.name(self.current),
                (side * 0.44).round(),
                PAPER,
            );
            let which = tr!(numbering, number = self.current + 1, total = count);
            text_in(
                ui.painter(),
                place.shrink(2.0),
                Align2::CENTER_BOTTOM,
                &which,
                (side * 0.28).round(),
                muted(),
            );
            step(ui, ">").then_some(1).or(back.then_some(count - 1))
        };
        let steps = ui.horizontal(row).inner;
        self.current = (self.current + steps.unwrap_or(0)) % count;
        steps.is_some()
    }
}

//! A game's configs, one of which is chosen.

use eframe::egui::{Align2, Sense, Ui, vec2};
use gullet_engine::level::Reading;

use super::{
    EDIT_THIS_LEVEL, MUTED, PAPER, Shell, button, button_height, can_be_edited, label_at,
    open_in_editor, problems_page, text_in, wide_button,
};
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
        Some(self.level_set.levels.get(self.current + 1)?.name().to_string())
    }

    pub fn choose_next(&mut self) {
        self.current = (self.current + 1) % self.level_set.levels.len();
    }

    /// Its name between two buttons that step through them all. Says whether one was pressed.
    pub fn chooser(&mut self, ui: &mut Ui, shell: &mut Shell, noun: &str) -> bool {
        let (count, side) = (self.level_set.levels.len(), button_height(ui));
        if can_be_edited(&self.level_set) {
            ui.columns_const(|[left, right]| {
                let name = self.reading().name();
                label_at(
                    left,
                    left.max_rect().with_max_y(left.max_rect().top() + side),
                    Align2::LEFT_CENTER,
                    &name,
                    20.0,
                    PAPER,
                );
                if wide_button(right, EDIT_THIS_LEVEL, false).clicked() {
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
                &self.reading().name(),
                (side * 0.44).round(),
                PAPER,
            );
            let which = format!("{noun} {} of {count}", self.current + 1);
            text_in(
                ui.painter(),
                place.shrink(2.0),
                Align2::CENTER_BOTTOM,
                &which,
                (side * 0.28).round(),
                MUTED,
            );
            step(ui, ">").then_some(1).or(back.then_some(count - 1))
        };
        let steps = ui.horizontal(row).inner;
        self.current = (self.current + steps.unwrap_or(0)) % count;
        steps.is_some()
    }
}

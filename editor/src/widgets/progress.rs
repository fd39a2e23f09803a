//! How far a task has got, with the button that stops it.

use eframe::egui::{Align, Layout, Ui};
use gullet_task::{Request, Task};

/// Shows nothing once the task has ended by itself.
pub fn progress(ui: &mut Ui, task: &mut Task<impl Request>, doing: &str, so_far: &str) {
    if let Some(fault) = task.fault() {
        ui.colored_label(ui.visuals().error_fg_color, format!("{doing} failed: {fault}"));
    }
    if !task.is_running() && !task.was_stopped() {
        return;
    }
    ui.horizontal(|ui| {
        let (text, verb) = match task.is_running() {
            true => (format!("{doing}… {so_far}"), "Stop"),
            false => (format!("{doing} was stopped"), "Start again"),
        };
        ui.small(text);
        if ui
            .with_layout(Layout::right_to_left(Align::Center), |ui| ui.small_button(verb))
            .inner
            .clicked()
        {
            task.set_stopped(task.is_running());
            ui.ctx().request_repaint();
        }
    });
}

/// Offers more time to a task that has ended, if its time `ran_out`.
pub fn search_longer(ui: &mut Ui, task: &mut Task<impl Request>, ran_out: bool) {
    if ran_out && !task.is_running() {
        let button = ui.small_button("Search longer");
        if button.on_hover_text("Give it four times as much time").clicked() {
            task.search_longer(ui.ctx());
        }
    }
}

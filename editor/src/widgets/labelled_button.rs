//! A button of which a list has many.

use eframe::egui::{Response, Role, Ui, WidgetInfo};

/// `label` tells a screen reader which of them it is.
pub fn labelled_button(ui: &mut Ui, text: &str, label: &str) -> Response {
    let button = ui.small_button(text);
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    button
}

//! A list that drops down.

use eframe::egui::{ComboBox, Response, Role, Ui, WidgetInfo};

/// A screen reader calls it "Choose: " and its `name`.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Response {
    let choices: Vec<(T, String)> = choices.into_iter().collect();
    let chosen = choices.iter().find(|it| it.0 == *value).map_or("?", |it| &it.1);
    let list = ComboBox::from_id_salt(name).selected_text(chosen).height(420.0).show_ui(ui, |ui| {
        for (choice, text) in &choices {
            ui.selectable_value(value, choice.clone(), text);
        }
    });
    list.response.widget_info(|| WidgetInfo {
        current_text_value: Some(chosen.to_owned()),
        ..WidgetInfo::labeled(Role::ComboBox, true, format!("Choose: {name}"))
    });
    list.response
}

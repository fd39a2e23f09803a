//! Keeps the keyboard's focus in view, and lets keys scroll what has nothing to focus.

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::style::ScrollStyle;
use eframe::egui::{Id, Key, Response, ScrollArea, Ui, vec2};

use super::{PAPER, muted};

/// How far an arrow key scrolls.
const STEP: f32 = 70.0;

/// Gives `first` the keyboard's focus if nothing has it, so that a menu always answers to keys.
pub fn focus_by_default(first: &Response) {
    if first.enabled() && first.ctx.memory(|memory| memory.focused().is_none()) {
        first.request_focus();
    }
}

/// Whether the focus has come to a widget since the frame before. egui's own `gained_focus` misses a
/// move by the arrow keys, which happens between two frames.
pub fn took_focus(response: &Response) -> bool {
    let (context, frame) = (&response.ctx, response.ctx.cumulative_pass_nr());
    response.has_focus()
        && context.data_mut(|data| {
            let latest = data.get_temp_mut_or(Id::unique("focus"), (response.id, frame));
            if latest.0 != response.id {
                *latest = (response.id, frame);
            }
            latest.1 == frame
        })
}

/// Scrolls to a widget as it takes the focus.
pub fn follow_focus(response: &Response) {
    if took_focus(response) {
        response.scroll_to_me(None);
    }
}

/// Shows an area whose bar is in view whenever there is more. An arrow key that finds no other widget to
/// focus scrolls it.
pub fn scroll_area<T>(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let (id, focused) = (ui.scope_id().with("scroll keys"), ui.memory(|memory| memory.focused()));
    let pressed = |key| f32::from(u8::from(ui.input(|input| input.key_pressed(key))));
    let way = pressed(Key::ArrowUp) - pressed(Key::ArrowDown);
    let earlier =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), (focused, way)));
    let unused_way: f32 = if earlier.0 == focused { earlier.1 } else { 0.0 };

    let outer = ui.style().clone();
    let style = ui.style_mut();
    style.spacing.scroll = ScrollStyle {
        floating_width: 6.0,
        dormant_background_opacity: 0.4,
        dormant_handle_opacity: 1.0,
        active_handle_opacity: 1.0,
        ..ScrollStyle::floating()
    };
    let widgets = &mut style.visuals.widgets;
    (widgets.inactive.fg_stroke.color, widgets.hovered.fg_stroke.color) = (muted(), PAPER);
    let area = area.scroll_bar_visibility(ScrollBarVisibility::VisibleWhenNeeded);
    let shown = area.show(ui, |ui| {
        ui.set_style(outer.clone());
        if unused_way != 0.0 {
            ui.scroll_with_delta(vec2(0.0, unused_way * STEP));
        }
        contents(ui)
    });
    ui.set_style(outer);
    shown.inner
}

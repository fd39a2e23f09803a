//! The settings screen.

use eframe::egui::{Align2, Order, Response, Sense, Slider, Stroke, Ui, vec2};

use super::{
    PAPER, Settings, Shell, accent, button, button_height, focus_by_default, follow_focus, label,
    muted, note_click, page, shared_width, slate, text_in,
};
use crate::gfx::Shadows;
use crate::input::ControlSet;
use crate::language::tr;
use crate::language_choice::LanguageChoice;
use crate::platform;

const GAP: f32 = 6.0;
pub fn off_on() -> [(bool, &'static str); 2] {
    [(false, tr("off")), (true, tr("on"))]
}

/// `more` adds rows at the end. Says whether to go back.
pub fn settings_screen(ui: &mut Ui, shell: &mut Shell, more: impl FnOnce(&mut Ui)) -> bool {
    let (settings, mut changes_keys) = (&mut shell.settings, false);
    let goes_back = page(ui, tr("settings"), 600.0, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, 14.0);
        focus_by_default(&volume_sliders(ui, settings));
        let shadows = [
            (Shadows::Off, tr("off")),
            (Shadows::Simple, tr("shadows-simple")),
            (Shadows::Soft, tr("shadows-soft")),
        ];
        choice(ui, tr("shadows"), &mut settings.quality.shadows, &shadows);
        choice(
            ui,
            tr("resolution"),
            &mut settings.quality.resolution,
            &[(50, "50%"), (75, "75%"), (100, "100%")],
        );
        choice(ui, tr("reduced-motion"), &mut settings.reduced_motion, &off_on());
        choice(
            ui,
            tr("ui-scale"),
            &mut settings.ui_scale,
            &[(80, tr("scale-small")), (100, tr("scale-normal")), (130, tr("scale-large"))],
        );
        let is_on = platform::is_full_screen(ui.ctx());
        if platform::has_full_screen()
            && let Some(wanted) = options(ui, tr("full-screen"), is_on, &off_on())
        {
            settings.full_screen = wanted;
            platform::set_full_screen(ui.ctx(), wanted);
        }
        changes_keys = button_in_row(ui, tr("controls"), tr("change-keys-and-buttons"));
        let sensitivities =
            [(65, tr("steering-gentle")), (100, tr("steering-medium")), (160, tr("steering-keen"))];
        choice(ui, tr("steering"), &mut settings.sensitivity, &sensitivities);
        choice(
            ui,
            tr("game-speed"),
            &mut settings.speed,
            &[(50, tr("speed-half")), (75, tr("speed-slower")), (100, tr("speed-full"))],
        );
        choice(ui, tr("vibration"), &mut settings.vibration, &off_on());
        languages(ui, &mut shell.language);
        more(ui);
        let remark = tr("game-speed-remark");
        label(ui, remark, 14.0, muted());
    });
    if changes_keys {
        shell.change_keys(ControlSet::Puzzle);
    }
    goes_back
}

/// Each is named in itself, so that anyone can find their own.
fn languages(ui: &mut Ui, choice: &mut LanguageChoice) {
    let named = choice.offered().into_iter().map(|(code, name)| (Some(code), name));
    let offers: Vec<_> = [(None, tr!("language-automatic"))].into_iter().chain(named).collect();
    let columns = if ui.available_width() < 450.0 { 2 } else { 4 };
    for (index, line) in offers.chunks(columns).enumerate() {
        row(ui, if index == 0 { tr("language") } else { "" }, |ui| {
            let size = vec2(shared_width(ui, columns), row_height(ui));
            for (code, name) in line {
                if button(ui, name, size, choice.chosen == *code).clicked() {
                    choice.chosen.clone_from(code);
                }
            }
        });
    }
}

/// A row with one button. Says whether that is pressed.
pub fn button_in_row(ui: &mut Ui, name: &str, label: &str) -> bool {
    options(ui, name, false, &[(true, label)]).is_some()
}

/// Returns the first of the two.
pub fn volume_sliders(ui: &mut Ui, settings: &mut Settings) -> Response {
    let music = volume(ui, tr("music"), &mut settings.music);
    let effects = volume(ui, tr("effects"), &mut settings.effects);
    if effects.drag_stopped() || (effects.changed() && !effects.dragged()) {
        note_click(ui.ctx());
    }
    music
}

fn row_height(ui: &Ui) -> f32 {
    button_height(ui).min(44.0)
}

/// A name, and to its right a control.
pub fn row<T>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let width = ui.available_width();
    let named = |ui: &mut Ui| {
        // A dialog's rows have short names, and little room.
        let least =
            if ui.layer_id().order == Order::Background { (width * 0.36).min(116.0) } else { 66.0 };
        let (room, _) =
            ui.allocate_exact_size(vec2((width * 0.3).max(least), row_height(ui)), Sense::hover());
        text_in(
            ui.painter(),
            room,
            Align2::LEFT_CENTER,
            name,
            if width < 450.0 { 14.0 } else { 18.0 },
            PAPER,
        );
        control(ui)
    };
    ui.horizontal(named).inner
}

fn volume(ui: &mut Ui, name: &str, percent: &mut u8) -> Response {
    const FIGURE: f32 = 40.0;
    row(ui, name, |ui| {
        let width = ui.available_width() - FIGURE - ui.spacing().item_spacing.x;
        let style = ui.style_mut();
        (style.spacing.slider_width, style.spacing.slider_rail_height) = (width, 10.0);
        style.spacing.interact_size.y = 30.0;
        style.visuals.handle_shape = eframe::egui::style::HandleShape::Circle;
        style.visuals.selection.bg_fill = accent();
        let widgets = &mut style.visuals.widgets;
        for (look, fill) in [
            (&mut widgets.inactive, slate()),
            (&mut widgets.hovered, accent()),
            (&mut widgets.active, accent()),
        ] {
            (look.bg_fill, look.fg_stroke, look.corner_radius) =
                (fill, Stroke::new(2.5, PAPER), 5.into());
        }
        let slider = ui
            .add(Slider::new(percent, 0..=100).step_by(5.0).show_value(false).trailing_fill(true));
        follow_focus(&slider);
        let (room, _) = ui.allocate_exact_size(vec2(FIGURE, row_height(ui)), Sense::hover());
        text_in(
            ui.painter(),
            room,
            Align2::RIGHT_CENTER,
            &tr!("percent", number = *percent),
            16.0,
            muted(),
        );
        slider
    })
}

pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, offered: &[(T, &str)]) {
    *value = options(ui, name, *value, offered).unwrap_or(*value);
}

/// A row of buttons, with the current one lit. Returns the one that is pressed.
fn options<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: T,
    offered: &[(T, &str)],
) -> Option<T> {
    row(ui, name, |ui| {
        let size = vec2(shared_width(ui, offered.len()), row_height(ui));
        offered.iter().fold(None, |pressed, &(option, name)| {
            pressed.or(button(ui, name, size, current == option).clicked().then_some(option))
        })
    })
}

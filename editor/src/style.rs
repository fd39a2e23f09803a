//! The two themes, and the pieces of text that every panel uses.

use eframe::egui::{Color32, Context, Frame, Label, RichText, TextStyle, Theme, Ui, Visuals, vec2};
use egui_plot::{AxisHints, Plot};
use gullet_engine::level::Problem;

/// For marks on a level, whose colours are the same in both themes.
pub const NAVY: Color32 = Color32::from_rgb(0x1d, 0x24, 0x45);
pub const RED: Color32 = Color32::from_rgb(0xf0, 0x28, 0x3c);
pub const AMBER: Color32 = Color32::from_rgb(0xff, 0xc1, 0x45);
pub const GREEN: Color32 = Color32::from_rgb(0x1f, 0xa8, 0x5a);
pub const VIOLET: Color32 = Color32::from_rgb(0x86, 0x3c, 0xe8);

pub fn install(context: &Context) {
    context.options_mut(|options| options.zoom_with_keyboard = false);
    // Panels, the backdrop behind a level, buttons, text, the selection, errors and warnings.
    let palettes = [
        (Theme::Dark, [0x20232b, 0x15171c, 0x343946, 0xdcdfe6, 0x2f66c4, 0xff7b7b, 0xffc145]),
        (Theme::Light, [0xf5f6f9, 0xe6e9ef, 0xd6dbe5, 0x22262f, 0xb5d2ff, 0xc41e32, 0x9a6200]),
    ];
    for (theme, palette) in palettes {
        let [panel, backdrop, button, text, chosen, error, warning] = palette.map(hex);
        context.style_mut_of(theme, |style| {
            for (text, size) in
                [(TextStyle::Body, 13.5), (TextStyle::Button, 13.5), (TextStyle::Small, 11.5)]
            {
                style.text_styles.entry(text).and_modify(|font| font.size = size);
            }
            (style.spacing.button_padding, style.spacing.item_spacing) =
                (vec2(8.0, 3.0), vec2(6.0, 5.0));
            style.interaction.selectable_labels = false;
            let visuals = &mut style.visuals;
            (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) =
                (panel, panel, backdrop);
            (visuals.error_fg_color, visuals.warn_fg_color) = (error, warning);
            (visuals.selection.bg_fill, visuals.selection.stroke.color) =
                (chosen, visuals.strong_text_color());
            visuals.widgets.noninteractive.fg_stroke.color = text;
            let idle = &mut visuals.widgets.inactive;
            (idle.fg_stroke.color, idle.weak_bg_fill, idle.bg_fill) = (text, button, button);
        });
    }
}

pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// As a file has it, such as `#e0a030`.
pub fn colour_text([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn success(visuals: &Visuals) -> Color32 {
    hex(if visuals.dark_mode { 0x6fdc8c } else { 0x157a3c })
}

pub fn severity(visuals: &Visuals, problem: &Problem) -> Color32 {
    if problem.is_error() { visuals.error_fg_color } else { visuals.warn_fg_color }
}

/// Behind a line of advice.
pub fn banner(visuals: &Visuals) -> Color32 {
    visuals.panel_fill.lerp_to_gamma(visuals.selection.bg_fill, 0.35)
}

pub fn side_frame(ui: &Ui) -> Frame {
    Frame::side_top_panel(ui.style()).inner_margin(10)
}

pub fn backdrop_frame(ui: &Ui) -> Frame {
    Frame::new().fill(ui.visuals().faint_bg_color).inner_margin(6)
}

pub fn section(ui: &mut Ui, name: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(name.to_uppercase()).size(11.0).extra_letter_spacing(1.0).weak());
}

pub fn title(ui: &mut Ui, name: &str) {
    ui.label(RichText::new(name).size(16.0).strong());
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap());
}

/// A verdict, in a tinted box.
pub fn headline(ui: &mut Ui, colour: Color32, text: &str, detail: &str) {
    Frame::new().fill(colour.gamma_multiply(0.13)).corner_radius(6).inner_margin(8).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(RichText::new(text).size(19.0).color(colour));
            ui.small(detail);
        },
    );
}

/// A plot to be read, not moved about.
pub fn plot(measure: &str) -> Plot<'static> {
    let fixed = Plot::new(measure).allow_drag(false).allow_zoom(false).allow_scroll(false);
    fixed
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .grid_color(Color32::from_gray(128).gamma_multiply(0.35))
        .grid_spacing(6.0..=120.0)
        .custom_y_axes(vec![AxisHints::new_y().label_spacing(12.0..=16.0).label(measure)])
        .include_y(0.0)
}

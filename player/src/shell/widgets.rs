//! The chunky text, buttons and cards of the menus and HUDs. They paint themselves, so they look
//! the same inside the editor, whatever its theme.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::*;

use super::Icon;
use crate::input::{key_presses, note_screen};

pub const INK: Color32 = Color32::from_rgb(0x1d, 0x24, 0x45);
pub const SLATE: Color32 = Color32::from_rgb(0x3d, 0x4b, 0x80);
pub const PAPER: Color32 = Color32::from_rgb(0xff, 0xfa, 0xf0);
pub const MUTED: Color32 = Color32::from_rgb(0xb4, 0xc0, 0xe6);
pub const SUN: Color32 = Color32::from_rgb(0xff, 0xc9, 0x33);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x8f, 0x8f);

/// Behind a page.
pub const PAGE: Color32 = Color32::from_rgba_premultiplied(0x18, 0x1e, 0x39, 0xd1);

/// The height of a button, which is large enough for a thumb.
pub const BUTTON: f32 = 48.0;

/// Paints text in bold, which the built-in font lacks, by overprinting it.
pub fn paint_bold(painter: &Painter, corner: Pos2, galley: &Arc<Galley>, colour: Color32) {
    let pixel = 1.0 / painter.pixels_per_point();
    let extra = (galley.job.sections.first().map_or(0.0, |section| section.format.font_id.size)
        / 24.0
        / pixel)
        .round();
    for step in 0..=extra as u8 {
        painter.galley(corner + vec2(f32::from(step) * pixel, 0.0), Arc::clone(galley), colour);
    }
    painter.galley(corner, Arc::clone(galley), colour);
}

fn layout(painter: &Painter, text: &str, size: f32, width: f32) -> LayoutJob {
    let mut job =
        LayoutJob::simple(text.to_owned(), FontId::proportional(size), Color32::PLACEHOLDER, width);
    job.sections.iter_mut().for_each(|section| {
        section.format.extra_letter_spacing = (size / 24.0).max(0.5 / painter.pixels_per_point());
    });
    job
}

/// One line of text, cut short if it is wider than `room`, and aligned within it.
pub fn text_in(
    painter: &Painter,
    room: Rect,
    align: Align2,
    text: &str,
    size: f32,
    colour: Color32,
) {
    let mut job = layout(painter, text, size, room.width());
    job.wrap = text::TextWrapping::truncate_at_width(room.width());
    let galley = painter.layout_job(job);
    paint_bold(painter, align.align_size_within_rect(galley.size(), room).min, &galley, colour);
}

/// The same, and known to screen readers.
pub fn label_at(ui: &Ui, room: Rect, align: Align2, text: &str, size: f32, colour: Color32) {
    let response =
        ui.interact(room, Id::unique(("label", text, room.top() as i32)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    text_in(ui.painter(), room, align, text, size, colour);
}

/// Text that wraps.
pub fn label(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    let galley = ui.painter().layout_job(layout(ui.painter(), text, size, ui.available_width()));
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    paint_bold(ui.painter(), rect.min, &galley, colour);
}

/// The same, with each line in the middle of the column.
pub fn centred_label(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    let galley = centred(ui.painter(), text, size, ui.available_width());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    paint_bold(ui.painter(), rect.center_top(), &galley, colour);
}

/// Wrapped text, which `paint_bold` places by the middle of its top.
pub fn centred(painter: &Painter, text: &str, size: f32, width: f32) -> Arc<Galley> {
    painter.layout_job(LayoutJob { halign: Align::Center, ..layout(painter, text, size, width) })
}

/// Text with an outline, to stand on a scene: as large as fits in `room`, up to `size`.
pub fn outlined_label(ui: &Ui, room: Rect, text: &str, size: f32, colour: Color32) {
    const SMALLEST: f32 = 12.0;
    let painter = ui.painter();
    let mut size = size.max(SMALLEST).round();
    let mut galley = centred(painter, text, size, room.width());
    let breaks_words = |galley: &Galley| galley.rows.len() > text.split_whitespace().count();
    while size > SMALLEST && (galley.size().y > room.height() || breaks_words(&galley)) {
        size = (size * 0.9).floor();
        galley = centred(painter, text, size, room.width());
    }
    let response = ui.interact(room, Id::unique(("outlined", text)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    let top = room.center() - vec2(0.0, galley.size().y.min(room.height()) / 2.0);
    let reach = (size * 0.07).max(1.5);
    for step in 0..16_u8 {
        let way = Vec2::angled(f32::from(step) * std::f32::consts::TAU / 16.0);
        paint_bold(painter, top + way * reach + vec2(0.0, reach / 3.0), &galley, INK);
    }
    paint_bold(painter, top, &galley, colour);
}

/// Whether a window is shaped like a phone.
pub fn is_upright(screen: Rect) -> bool {
    screen.width() < screen.height()
}

/// Whether a window is like a phone on its side, with no height for one long column.
pub fn is_low(screen: Rect) -> bool {
    screen.height() < 490.0 && !is_upright(screen)
}

pub fn card() -> Frame {
    let shadow =
        Shadow { offset: [0, 5], blur: 16, spread: 0, color: Color32::from_black_alpha(60) };
    Frame::new().fill(INK.gamma_multiply(0.95)).corner_radius(18).inner_margin(16).shadow(shadow)
}

/// A card in the middle of the screen, which scrolls if the window is too low for it. Nothing that
/// has been drawn before it can be pressed.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    note_screen(ui.ctx(), Id::unique(name));
    ui.interact(ui.max_rect(), Id::unique(("behind", name)), Sense::CLICK | Sense::DRAG);
    let room = ui.max_rect().shrink(24.0);
    let column = |ui: &mut Ui| {
        ui.set_width(width.min(room.width()));
        ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
        contents(ui)
    };
    let scrolled = |ui: &mut Ui| {
        let area =
            ScrollArea::vertical().max_height(room.height()).min_scrolled_height(room.height());
        area.show(ui, |ui| Frame::new().inner_margin(4).show(ui, column).inner).inner
    };
    let area = Area::new(Id::unique(name)).anchor(Align2::CENTER_CENTER, Vec2::ZERO);
    let outline = (1.0, MUTED.gamma_multiply(0.3));
    area.show(ui.ctx(), |ui| card().inner_margin(12).stroke(outline).show(ui, scrolled).inner).inner
}

/// Sets the gaps for cards in rows, and returns the width at which they fill a row.
pub fn card_width(ui: &mut Ui, narrowest: f32) -> f32 {
    const GAP: f32 = 12.0;
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let columns = ((ui.available_width() + GAP) / (narrowest + GAP)).floor().max(1.0);
    ((ui.available_width() + GAP) / columns - GAP).floor()
}

/// The width of each of this many buttons that fill a row.
pub fn shared_width(ui: &Ui, buttons: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    (ui.available_width() + gap) / buttons as f32 - gap
}

/// A menu's row of buttons. Returns what the one that is pressed stands for. The first to be drawn on a
/// screen has the keyboard, and `is_primary` picks any that are lit.
pub fn button_row<T: Copy>(
    ui: &mut Ui,
    offers: &[(&str, T)],
    is_primary: impl Fn(T) -> bool,
) -> Option<T> {
    let size = vec2(shared_width(ui, offers.len()), BUTTON);
    let press = |ui: &mut Ui, &(name, choice): &(&str, T)| {
        let response = button(ui, name, size, is_primary(choice));
        focus_by_default(&response);
        response.clicked().then_some(choice)
    };
    ui.horizontal(|ui| offers.iter().fold(None, |chosen, offer| chosen.or(press(ui, offer)))).inner
}

/// Paints the body of anything that can be pressed, and returns the rectangle of its face.
pub fn pressable(ui: &Ui, response: &Response, name: &str, fill: Color32) -> Rect {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let (rect, painter) = (response.rect, ui.painter());
    let sunk = if response.is_pointer_button_down_on() { 3.0 } else { 0.0 };
    let face = rect.with_max_y(rect.bottom() - 4.0).translate(vec2(0.0, sunk));
    painter.rect_filled(
        rect.with_min_y(rect.top() + 4.0),
        13,
        fill.lerp_to_gamma(Color32::from_rgb(20, 10, 40), 0.45),
    );
    painter.rect_filled(
        face,
        13,
        fill.lerp_to_gamma(Color32::WHITE, if response.hovered() { 0.18 } else { 0.0 }),
    );
    if response.has_focus() {
        painter.rect_stroke(rect.expand(1.5), 14, (2.5, Color32::WHITE), StrokeKind::Outside);
    }
    face
}

/// A menu's button, which the keyboard can reach.
pub fn button(ui: &mut Ui, name: &str, size: Vec2, primary: bool) -> Response {
    text_button(ui, name, size, primary, Sense::click())
}

/// A button over a game. It never takes the keyboard's focus, which would cost the game its keys.
pub fn game_button(ui: &mut Ui, name: &str, width: f32, primary: bool) -> bool {
    text_button(ui, name, vec2(width, BUTTON), primary, Sense::CLICK).clicked()
}

fn text_button(ui: &mut Ui, name: &str, size: Vec2, primary: bool, sense: Sense) -> Response {
    let response = ui.allocate_response(size, sense);
    let face = pressable(ui, &response, name, if primary { SUN } else { SLATE });
    let text_size = (size.y * 0.38).clamp(15.0, 22.0);
    text_in(
        ui.painter(),
        face,
        Align2::CENTER_CENTER,
        name,
        text_size,
        if primary { INK } else { PAPER },
    );
    if response.clicked() {
        note_click(ui.ctx());
    }
    response
}

/// A square button over a game. Its name, and any key in brackets after that, are its tooltip.
pub fn icon_button(ui: &Ui, rect: Rect, icon: Icon, name: &str) -> Response {
    let id = Id::unique(name.split(" (").next());
    let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
    let face = pressable(ui, &response, name, SLATE);
    icon.paint(ui.painter(), face.center(), rect.width() * 0.24, PAPER);
    response.on_hover_text(name)
}

/// Gives `first` the keyboard's focus if nothing has it, so that a menu always answers to keys.
pub fn focus_by_default(first: &Response) {
    if first.ctx.memory(|memory| memory.focused().is_none()) {
        first.request_focus();
    }
}

/// Whether Escape, or the back button of a gamepad or a browser, was pressed.
pub fn back_pressed(ui: &Ui) -> bool {
    let presses = ui.input(key_presses).into_iter().filter(|press| !press.repeat);
    presses
        .filter_map(|press| press.meaning(Some))
        .any(|key| matches!(key, Key::Escape | Key::Backspace | Key::BrowserBack))
}

/// Asks for the sound of a click.
pub fn note_click(context: &Context) {
    context.data_mut(|data| data.insert_temp(Id::unique("clicked"), true));
}

/// Whether a click has been noted since this was last asked.
pub fn take_click(context: &Context) -> bool {
    context.data_mut(|data| data.remove_temp(Id::unique("clicked"))).unwrap_or(false)
}

/// A full screen with a heading, a Back button and a column that scrolls. Says whether to go back.
pub fn page(ui: &mut Ui, heading: &str, widest: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let (screen, name) = (ui.max_rect(), heading.split('·').next());
    note_screen(ui.ctx(), Id::unique(name));
    ui.painter().rect_filled(screen, 0, PAGE);
    let column = Rect::from_center_size(
        screen.center(),
        vec2(widest.min(screen.width() - 16.0), screen.height() - 24.0),
    );
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column).id_salt(name));
    let top = ui.horizontal(|ui| {
        ui.add_space(8.0);
        let back = button(ui, "Back", vec2(84.0, BUTTON), false);
        let room =
            Rect::from_x_y_ranges(back.rect.right() + 16.0..=column.right(), back.rect.y_range());
        text_in(
            ui.painter(),
            room,
            Align2::LEFT_CENTER,
            heading,
            if column.width() < 500.0 { 21.0 } else { 28.0 },
            PAPER,
        );
        back.clicked()
    });
    ui.add_space(8.0);
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut ui, |ui| Frame::new().inner_margin(8).show(ui, contents));
    top.inner || back_pressed(&ui)
}

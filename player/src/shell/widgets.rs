//! The chunky buttons and cards of the menus and HUDs. They paint themselves, so they look
//! the same inside the editor, whatever its theme.

use eframe::egui::*;

use super::{
    Icon, PAPER, accent, button_height, focus_by_default, follow_focus, hud_margin, ink,
    is_cramped, is_low, muted, page_colour, scroll_area, slate, text_in, text_width,
};
use crate::input::{key_presses, note_screen};
use crate::language::tr;

/// The width of a box that asks something.
pub const BOX_WIDTH: f32 = 330.0;

pub fn card() -> Frame {
    let shadow =
        Shadow { offset: [0, 5], blur: 16, spread: 0, color: Color32::from_black_alpha(60) };
    Frame::new().fill(ink().gamma_multiply(0.95)).corner_radius(18).inner_margin(16).shadow(shadow)
}

/// A card in the middle of the screen, which scrolls if the window is too low for it. Nothing that
/// has been drawn before it can be pressed.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    note_screen(ui.ctx(), Id::unique(name));
    ui.interact(ui.max_rect(), Id::unique(("behind", name)), Sense::CLICK | Sense::DRAG);
    let [margin, gap] = if is_cramped(ui.max_rect()) { [7.0, 5.0] } else { [12.0, 8.0] };
    let room = ui.max_rect().shrink(margin + gap + 4.0);
    let column = |ui: &mut Ui| {
        ui.set_width(width.min(room.width()));
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        contents(ui)
    };
    let scrolled = |ui: &mut Ui| {
        let area =
            ScrollArea::vertical().max_height(room.height()).min_scrolled_height(room.height());
        scroll_area(ui, area, |ui| Frame::new().inner_margin(4).show(ui, column).inner)
    };
    let area = Area::new(Id::unique(name))
        .anchor(Align2::CENTER_CENTER, ui.max_rect().center() - ui.ctx().content_rect().center());
    let outline = (1.0, muted().gamma_multiply(0.3));
    let frame = card().inner_margin(margin).stroke(outline);
    area.show(ui.ctx(), |ui| frame.show(ui, scrolled).inner).inner
}

/// A dialog of two parts. The second goes below the first, or beside it in a low window.
pub fn two_part_dialog<A, B>(
    ui: &Ui,
    name: &str,
    first: impl FnOnce(&mut Ui) -> A,
    second: impl FnOnce(&mut Ui) -> B,
) -> (A, B) {
    if !is_low(ui.max_rect()) {
        return dialog(ui, name, BOX_WIDTH, |ui| (first(ui), second(ui)));
    }
    dialog(ui, name, 1.8 * BOX_WIDTH, |ui| {
        ui.columns_const(|[left, right]| (left.vertical(first).inner, right.vertical(second).inner))
    })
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
    let size = vec2(shared_width(ui, offers.len()), button_height(ui));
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
    follow_focus(response);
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

/// The same, as wide as its column.
pub fn wide_button(ui: &mut Ui, name: &str, primary: bool) -> Response {
    button(ui, name, vec2(ui.available_width(), button_height(ui)), primary)
}

/// A button over a game. It never takes the keyboard's focus, which would cost the game its keys.
pub fn game_button(ui: &mut Ui, name: &str, width: f32, primary: bool) -> bool {
    text_button(ui, name, vec2(width, button_height(ui)), primary, Sense::CLICK).clicked()
}

/// The width of such a button that just holds its name.
pub fn game_button_width(ui: &Ui, name: &str) -> f32 {
    text_width(ui.painter(), name, button_text_size(button_height(ui))) + 24.0
}

fn button_text_size(height: f32) -> f32 {
    (height * 0.38).clamp(15.0, 22.0)
}

fn text_button(ui: &mut Ui, name: &str, size: Vec2, primary: bool, sense: Sense) -> Response {
    let response = ui.allocate_response(size, sense);
    let face = pressable(ui, &response, name, if primary { accent() } else { slate() });
    let text_size = button_text_size(size.y);
    text_in(
        ui.painter(),
        face.shrink2(vec2(4.0, 0.0)),
        Align2::CENTER_CENTER,
        name,
        text_size,
        if primary { ink() } else { PAPER },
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
    let face = pressable(ui, &response, name, slate());
    icon.paint(ui.painter(), face.center(), rect.width() * 0.24, PAPER);
    response.on_hover_text(name)
}

/// Whether Escape, or the back button of a gamepad or a browser, was pressed.
pub fn back_pressed(ui: &Ui) -> bool {
    let presses = ui.input(key_presses).into_iter().filter(|press| !press.repeat);
    presses.filter_map(|press| press.meaning(Some)).any(|key| match key {
        Key::Backspace => !ui.ctx().text_edit_focused(),
        _ => matches!(key, Key::Escape | Key::BrowserBack),
    })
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
    ui.painter().rect_filled(screen, 0, page_colour());
    let column = Rect::from_center_size(
        screen.center(),
        vec2(widest.min(screen.width() - 16.0), screen.height() - 2.0 * hud_margin(screen)),
    );
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column).id_salt(name));
    let top = ui.horizontal(|ui| {
        ui.add_space(8.0);
        let back = button(ui, tr("back"), vec2(1.75, 1.0) * button_height(ui), false);
        let room =
            Rect::from_x_y_ranges(back.rect.right() + 12.0..=column.right(), back.rect.y_range());
        let (painter, is_narrow) = (ui.painter(), column.width() < 500.0);
        if let Some((name, purse)) = heading.split_once("  ·  ").filter(|_| is_narrow) {
            text_in(painter, room, Align2::LEFT_TOP, name, room.height() * 0.44, PAPER);
            text_in(painter, room, Align2::LEFT_BOTTOM, purse, room.height() * 0.33, accent());
        } else {
            let size = if is_narrow { 21.0 } else { 28.0 };
            text_in(painter, room, Align2::LEFT_CENTER, heading, size, PAPER);
        }
        back.clicked()
    });
    ui.add_space(8.0);
    scrolled(&mut ui, 8, contents);
    top.inner || back_pressed(&ui)
}

/// A column that scrolls. Its contents keep clear of the scroll bar, which floats over its right edge.
pub fn scrolled<T>(ui: &mut Ui, margin: i8, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().inner_margin(Margin { right: 11, ..Margin::same(margin) });
    scroll_area(ui, ScrollArea::vertical().auto_shrink(false), |ui| frame.show(ui, contents).inner)
}

/// A line to type in. Says whether Enter was pressed in it.
pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, most: usize) -> bool {
    let row = |ui: &mut Ui| {
        *ui.visuals_mut() = Visuals::dark();
        let width = text_width(ui.painter(), name, 16.0).max(56.0);
        let caption = ui.add_sized(
            [width, button_height(ui)],
            Label::new(RichText::new(name).size(16.0).color(muted())),
        );
        let field = TextEdit::singleline(text)
            .hint_text(RichText::new(hint).size(18.0).color(muted().gamma_multiply(0.6)))
            .char_limit(most)
            .font(FontId::proportional(18.0));
        let field = field
            .text_color(PAPER)
            .background_color(ink().lerp_to_gamma(Color32::BLACK, 0.45))
            .margin(Margin::symmetric(10, button_height(ui) as i8 / 2 - 12));

        ui.add(field.desired_width(f32::INFINITY)).labelled_by(caption.id).lost_focus()
    };
    ui.horizontal(row).inner && ui.input(|input| input.key_pressed(Key::Enter))
}

//! The map: each chapter under its own sky, with a path that winds from level to level.

mod backdrop;
mod layout;
mod node;

use eframe::egui::{
    Align, Align2, Rangef, Rect, Role, ScrollArea, Shape, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

use super::campaign::{Campaign, Chapter, NextScreen};
use super::choice::Choice;
use super::medal::Medal;
use super::progress::Progress;
use crate::input::{Control, ControlSet, key_presses};
use crate::language::{message, own_text, tr};
use crate::shell::{
    MARGIN, PAPER, SUN, Shell, back_pressed, button, button_height, game_button_width, ink,
    label_at, note_click, outlined_label, scroll_area, took_focus,
};
use layout::Layout;
use node::Node;

/// Above a chapter's levels, for its title, and below them, for its hills.
const HEAD: f32 = 92.0;
const FOOT: f32 = 64.0;
/// Levels this far off the screen are not drawn, but the keyboard and a screen reader can reach them.
const REACH: f32 = 4000.0;

#[derive(Default)]
pub struct Map {
    /// Its width in the last frame. At a new one it scrolls to the current level, and gives that the keyboard.
    width: f32,
    is_opening: bool,
    /// For each chapter, from its own top left corner, at that width.
    layouts: Vec<Layout>,
    /// The seconds of animation so far.
    time: f32,
}

impl Map {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        campaign: &Campaign,
        progress: &Progress,
        current: usize,
    ) -> Option<Choice> {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        let screen = ui.max_rect();
        self.is_opening = std::mem::replace(&mut self.width, screen.width()) != screen.width();
        ui.painter().rect_filled(screen, 0, ink());
        let (bar, below) = screen.split_top_bottom_at_y(screen.top() + button_height(ui) + 16.0);
        let goes_back = top_bar(ui, bar, campaign, progress);

        let open = campaign.open_levels(progress);
        let node = |level| Node {
            campaign,
            level,
            progress,
            is_open: open.contains(&level),
            is_current: level == current,
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(below));
        ui.set_clip_rect(below);
        let area = ScrollArea::vertical().auto_shrink(false).animated(!self.is_opening);
        let shown = scroll_area(&mut ui, area.id_salt("map"), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let width = ui.available_width();
            if self.is_opening {
                let lay_out = |chapter: &Chapter| {
                    let name =
                        |index, width| node(chapter.levels.start + index).name(ui.painter(), width);
                    let name_height = |index, width| name(index, width).size().y;
                    Layout::new(pos2(0.0, HEAD), width, chapter.levels.len(), name_height)
                };
                self.layouts = campaign.chapters.iter().map(lay_out).collect();
            }
            let mut chosen = None;
            for (index, (chapter, layout)) in
                campaign.chapters.iter().zip(&self.layouts).enumerate()
            {
                let size = vec2(width, HEAD + layout.height + FOOT);
                let (_, band) = ui.allocate_space(size);
                if ui.clip_rect().expand(REACH).intersects(band)
                    || chapter.levels.contains(&current)
                {
                    self.scenery(ui, band, chapter, layout, open.end);
                    let stars = campaign.stars(chapter.levels.clone(), progress);
                    let score = heading(ui, band.with_max_y(band.top() + HEAD), chapter, stars);
                    let has_story = !campaign.story_so_far(chapter, progress).is_empty();
                    chosen = chosen.or((has_story && story_button(ui, score, index))
                        .then_some(Choice::Story(index)));
                    let node = |index: usize| node(chapter.levels.start + index);
                    let current = current.checked_sub(chapter.levels.start);
                    chosen = chosen.or(self.levels(ui, shell, (band, layout), current, node));
                }
            }
            ui.add_space(MARGIN);
            let save = ui.vertical_centered(|ui| {
                let name = tr("save-playtest");
                button(
                    ui,
                    name,
                    vec2(
                        game_button_width(ui, name).clamp(200.0, width.max(200.0)),
                        button_height(ui),
                    ),
                    false,
                )
            });
            ui.add_space(MARGIN);
            (chosen, save.inner.clicked())
        });
        match shown {
            (Some(Choice::Go(NextScreen::Level(level))), _) if !open.contains(&level) => {
                shell.notice = Some(message!("map-locked-notice"));
                None
            }
            (Some(choice), _) => Some(choice),
            (None, true) => Some(Choice::SavePlaytest),
            (None, false) => goes_back.then_some(Choice::Back),
        }
    }

    /// The part on the screen of a chapter's sky, and of its path, which is lit up to `first_shut`.
    fn scenery(&self, ui: &Ui, band: Rect, chapter: &Chapter, layout: &Layout, first_shut: usize) {
        if !ui.is_rect_visible(band) {
            return;
        }
        backdrop::paint(&ui.painter_at(band), band, chapter.look, self.time);
        for index in layout.rows_in(in_band(ui.clip_rect(), band)) {
            let Some(path) = layout.path_to(index, band.min.to_vec2()) else { continue };
            let is_open = chapter.levels.start + index < first_shut;
            let (radius, colour) =
                if is_open { (3.5, PAPER) } else { (2.5, ink().gamma_multiply(0.4)) };
            ui.painter().extend(Shape::dotted_line(&path, colour, 13.0, radius));
        }
    }

    /// Those of a chapter's levels that are within reach, and the current one. Returns what is pressed.
    fn levels<'a>(
        &self,
        ui: &Ui,
        shell: &Shell,
        (band, layout): (Rect, &Layout),
        current: Option<usize>,
        node: impl Fn(usize) -> Node<'a>,
    ) -> Option<Choice> {
        let near = layout.rows_in(in_band(ui.clip_rect().expand(REACH), band));
        let current = current.filter(|it| *it < layout.places.len() && !near.contains(it));
        let mut chosen = None;
        for index in near.chain(current) {
            let (node, place) = (node(index), layout.places[index].moved(band.min.to_vec2()));
            let response = node.show(ui, &place, self.time);
            if node.is_current && self.is_opening {
                response.request_focus();
                response.scroll_to_me(Some(Align::Center));
            } else if took_focus(&response) {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                note_click(ui.ctx());
                chosen = Some(Choice::Go(NextScreen::Level(node.level)));
            }
            let key = response.has_focus().then(|| {
                shell.bindings.describe(ControlSet::Puzzle, Control::History, shell.device)
            });
            let is_its_key =
                |press| shell.bindings.control(ControlSet::Puzzle, press) == Some(Control::History);
            let is_asked = key.is_some() && ui.input(key_presses).into_iter().any(is_its_key);
            if node.watch_button(ui, &place, key.flatten()) || is_asked {
                chosen = Some(Choice::Watch(node.level));
            }
        }
        chosen
    }
}

/// The heights that a part of the screen covers, from the top of a chapter.
fn in_band(area: Rect, band: Rect) -> Rangef {
    Rangef::new(area.top() - band.top(), area.bottom() - band.top())
}

/// Says whether to go back.
fn top_bar(ui: &mut Ui, bar: Rect, campaign: &Campaign, progress: &Progress) -> bool {
    let room = bar.shrink2(vec2(MARGIN, 8.0));
    let back = button(
        &mut ui.new_child(UiBuilder::new().max_rect(room)),
        tr("back"),
        vec2(1.6, 1.0) * room.height(),
        false,
    );
    let (tally, stars) =
        room.with_min_x(back.rect.right() + MARGIN).split_left_right_at_x(room.right() - 58.0);
    let size = if room.width() < 400.0 { 15.0 } else { 22.0 };
    label_at(
        ui,
        tally,
        Align2::LEFT_CENTER,
        &campaign.tally(campaign.levels(), progress),
        size,
        PAPER,
    );
    Medal::Star.paint(ui.painter(), stars.left_center() + vec2(12.0, 0.0), 12.0);
    let count = campaign.stars(campaign.levels(), progress).to_string();
    label_at(ui, stars, Align2::RIGHT_CENTER, &count, 19.0, SUN);
    back.clicked() || back_pressed(ui)
}

/// Beside a chapter's stars. Says whether it is pressed.
fn story_button(ui: &mut Ui, score: Rect, chapter: usize) -> bool {
    let size = vec2(game_button_width(ui, tr("story")).min(104.0), 34.0);
    let place = Align2::LEFT_CENTER.anchor_size(score.right_center() + vec2(8.0, 4.0), size);
    let response = button(
        &mut ui.new_child(UiBuilder::new().max_rect(place).id_salt(chapter)),
        tr("story"),
        size,
        false,
    );
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!("story-of-chapter", number = chapter + 1))
    });
    response.clicked()
}

/// Returns where its stars are.
fn heading(ui: &Ui, room: Rect, chapter: &Chapter, stars: usize) -> Rect {
    let (title, score) = room.shrink2(vec2(MARGIN, 8.0)).split_top_bottom_at_fraction(0.68);
    outlined_label(ui, title, &own_text(&chapter.title), 34.0, PAPER);
    let score = Rect::from_center_size(score.center(), vec2(96.0, 24.0));
    ui.painter().rect_filled(score, 12, ink().gamma_multiply(0.8));
    Medal::Star.paint(ui.painter(), score.left_center() + vec2(12.0, 0.0), 10.0);
    let text = format!("{stars} / {}", chapter.levels.len());
    label_at(ui, score.with_min_x(score.left() + 20.0), Align2::CENTER_CENTER, &text, 14.0, SUN);
    score
}

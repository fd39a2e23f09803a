//! The map: each chapter under its own sky, with a path that winds from level to level.

mod backdrop;
mod layout;
mod node;

use eframe::egui::{Align, Align2, Rect, ScrollArea, Sense, Shape, Ui, UiBuilder, vec2};

use super::campaign::{Campaign, Chapter, Onward};
use super::game::Choice;
use super::medal::Medal;
use super::progress::Progress;
use crate::shell::{
    INK, MARGIN, PAPER, SUN, Shell, back_pressed, button, button_height, label_at, note_click,
    outlined_label,
};
use layout::Layout;
use node::Node;

/// Above a chapter's levels, for its title, and below them, for its hills.
const HEAD: f32 = 92.0;
const FOOT: f32 = 64.0;

#[derive(Default)]
pub struct Map {
    /// Its width in the last frame. At a new one it scrolls to the current level, and gives that the keyboard.
    width: f32,
    is_opening: bool,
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
        ui.painter().rect_filled(screen, 0, INK);
        let (bar, below) = screen.split_top_bottom_at_y(screen.top() + button_height(ui) + 16.0);
        let goes_back = top_bar(ui, bar, campaign, progress);

        let open = campaign.open_levels(progress);
        let node = |level| Node {
            campaign,
            level,
            best: campaign.best(level, progress),
            is_open: open.contains(&level),
            is_current: level == current,
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(below));
        ui.set_clip_rect(below);
        let area = ScrollArea::vertical().auto_shrink(false).animated(!self.is_opening);
        let shown = area.id_salt("map").show(&mut ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let chosen = campaign.chapters.iter().fold(None, |chosen, chapter| {
                let nodes: Vec<Node> = chapter.levels.clone().map(node).collect();
                let stars = campaign.stars(chapter.levels.clone(), progress);
                chosen.or(self.chapter(ui, chapter, &nodes, stars))
            });
            ui.add_space(MARGIN);
            let save = ui.vertical_centered(|ui| {
                button(ui, "Save my playtest", vec2(200.0, button_height(ui)), false)
            });
            ui.add_space(MARGIN);
            (chosen, save.inner.clicked())
        });
        match shown.inner {
            (Some(level), _) if open.contains(&level) => Some(Choice::Go(Onward::Level(level))),
            (Some(_), _) => {
                shell.notice =
                    Some("Solve or skip the levels before this one to open it.".to_owned());
                None
            }
            (None, true) => Some(Choice::SavePlaytest),
            (None, false) => goes_back.then_some(Choice::Back),
        }
    }

    /// Returns the level that is pressed.
    fn chapter(
        &self,
        ui: &mut Ui,
        chapter: &Chapter,
        nodes: &[Node],
        stars: usize,
    ) -> Option<usize> {
        let (width, corner) = (ui.available_width(), ui.cursor().min);
        let name_height = |index: usize, width| nodes[index].name(ui.painter(), width).size().y;
        let layout = Layout::new(corner + vec2(0.0, HEAD), width, nodes.len(), name_height);
        let size = vec2(width, HEAD + layout.height + FOOT);
        let (band, _) = ui.allocate_exact_size(size, Sense::hover());
        if ui.is_rect_visible(band) {
            backdrop::paint(&ui.painter_at(band), band, chapter.look, self.time);
            for (node, path) in nodes[1..].iter().zip(layout.paths()) {
                let (radius, colour) =
                    if node.is_open { (3.5, PAPER) } else { (2.5, INK.gamma_multiply(0.4)) };
                ui.painter().extend(Shape::dotted_line(&path, colour, 13.0, radius));
            }
        }
        heading(ui, band.with_max_y(band.top() + HEAD), chapter, stars);
        let mut chosen = None;
        for (node, place) in nodes.iter().zip(&layout.places) {
            let response = node.show(ui, place, self.time);
            if node.is_current && self.is_opening {
                response.request_focus();
                response.scroll_to_me(Some(Align::Center));
            } else if response.gained_focus() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                note_click(ui.ctx());
                chosen = Some(node.level);
            }
        }
        chosen
    }
}

/// Says whether to go back.
fn top_bar(ui: &mut Ui, bar: Rect, campaign: &Campaign, progress: &Progress) -> bool {
    let room = bar.shrink2(vec2(MARGIN, 8.0));
    let back = button(
        &mut ui.new_child(UiBuilder::new().max_rect(room)),
        "Back",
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

fn heading(ui: &Ui, room: Rect, chapter: &Chapter, stars: usize) {
    let (title, score) = room.shrink2(vec2(MARGIN, 8.0)).split_top_bottom_at_fraction(0.68);
    outlined_label(ui, title, &chapter.title, 34.0, PAPER);
    let score = Rect::from_center_size(score.center(), vec2(96.0, 24.0));
    ui.painter().rect_filled(score, 12, INK.gamma_multiply(0.8));
    Medal::Star.paint(ui.painter(), score.left_center() + vec2(12.0, 0.0), 10.0);
    let text = format!("{stars} / {}", chapter.levels.len());
    label_at(ui, score.with_min_x(score.left() + 20.0), Align2::CENTER_CENTER, &text, 14.0, SUN);
}

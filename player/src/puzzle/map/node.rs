//! One level on the map: its picture, its button and its name.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, Galley, Painter, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use gullet_engine::level::Level;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::Cell;

use super::layout::Place;
use crate::goal::{figure_text, thumbnail};
use crate::language::tr;
use crate::puzzle::campaign::Campaign;
use crate::puzzle::progress::{Progress, Win};
use crate::puzzle::sketch::Sketch;
use crate::shell::{
    ALARM, Icon, PAPER, SUN, centred, ink, muted, paint_bold, slate, text_in, text_width,
};

const RADIUS: f32 = 17.0;

pub struct Node<'a> {
    pub campaign: &'a Campaign,
    pub level: usize,
    pub progress: &'a Progress,
    pub is_open: bool,
    pub is_current: bool,
}

impl Node<'_> {
    pub fn name(&self, painter: &Painter, width: f32) -> Arc<Galley> {
        let size = if width < 130.0 { 13.0 } else { 16.0 };
        centred(painter, &self.campaign.level_set.name(self.level), size, width)
    }

    pub fn show(&self, ui: &Ui, place: &Place, time: f32) -> Response {
        let sense = if self.is_open { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(place.whole, ui.scope_id().with(self.level), sense);
        response.widget_info(|| {
            let label = format!("{}, {}", self.campaign.title(self.level), self.figures());
            WidgetInfo::labeled(Role::Button, true, label)
        });
        if ui.is_rect_visible(place.whole) {
            let is_lit = self.is_open && (response.hovered() || response.has_focus());
            let lift = ui.ctx().animate_bool(response.id, is_lit);
            self.picture(ui.painter().clone(), place.picture.translate(vec2(0.0, -5.0 * lift)));
            self.words(ui.painter(), place.words, response.has_focus());
            self.button(ui.painter(), place.button, RADIUS * (1.0 + 0.15 * lift));
            if self.is_current {
                marker(ui.painter(), place.button, self.campaign.level_set.look(self.level), time);
            }
        }
        response
    }

    /// Shows the button that plays the best win, if its moves are known, and says whether that is pressed.
    /// `key` is that of a level which has the focus.
    pub fn watch_button(&self, ui: &Ui, place: &Place, key: Option<&str>) -> bool {
        if !ui.is_rect_visible(place.whole)
            || self.campaign.best_moves(self.level, self.progress).is_none()
        {
            return false;
        }
        let rect = Rect::from_center_size(
            place.picture.right_top() + vec2(-12.0, 22.0),
            Vec2::splat(44.0),
        );
        let response = ui.interact(rect, ui.scope_id().with(("watch", self.level)), Sense::CLICK);
        let name = tr!("map-watch-level", number = self.level + 1);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let (painter, fill) = (ui.painter(), if response.hovered() { SUN } else { PAPER });
        painter.circle(rect.center(), 13.0, fill, (2.0, ink()));
        Icon::Play.paint(painter, rect.center() + vec2(1.0, 0.0), 5.5, ink());
        if let Some(key) = key {
            let text = centred(painter, &tr!("map-watch-key", key = key), 11.0, f32::INFINITY);
            let tag =
                Align2::RIGHT_CENTER.anchor_size(rect.center() - vec2(20.0, 0.0), text.size());
            painter.rect_filled(tag.expand2(vec2(4.0, 2.0)), 6, ink());
            paint_bold(painter, tag.center_top(), &text, PAPER);
        }
        response.on_hover_text(tr("map-watch")).clicked()
    }

    fn figures(&self) -> String {
        let par = self
            .campaign
            .par(self.level)
            .filter(|_| self.campaign.shows_par(self.level, self.progress));
        let level = self.campaign.level_set.levels[self.level].level();
        let best_run = level
            .and_then(Level::goal)
            .and_then(|goal| Some((goal, self.campaign.best_run(self.level, self.progress)?)));
        match (self.campaign.best(self.level, self.progress), par) {
            _ if level.is_none() => tr!("map-has-problems"),
            _ if let Some((goal, best)) = best_run => {
                tr!("map-best", best = figure_text(goal, best.figure))
            }
            (Some(Win { helped: true, .. }), _) => tr!("map-helped"),
            (Some(best), Some(par)) => tr!("map-best-and-par", best = best.moves, par = par),
            (Some(best), None) => tr!("map-best", best = best.moves),
            (None, _) if self.campaign.is_solved(self.level, self.progress) => {
                tr!("map-changed")
            }
            (None, _) if self.campaign.is_star_level(self.level) => tr!("star-level"),
            (None, _) if !self.is_open => tr!("map-locked"),
            (None, par) => par.map(|par| tr!("map-par", par = par)).unwrap_or_default(),
        }
    }

    fn picture(&self, mut painter: Painter, room: Rect) {
        let level_set = &self.campaign.level_set;
        painter.multiply_opacity(if self.is_open { 1.0 } else { 0.3 });
        let puzzle = match level_set.levels[self.level].level() {
            Some(Level::Puzzle(puzzle)) => puzzle,
            Some(level) => return thumbnail(&painter, room, level),
            None => return,
        };
        let size = [puzzle.board().width(), puzzle.board().height()].map(|side| side as usize);
        // It stands on its button.
        let area = Sketch::new(&painter, room, size).area();
        let area =
            Align2::CENTER_BOTTOM.align_size_within_rect(area.size() + Vec2::splat(0.5), room);
        Sketch::new(&painter, area, size).with_look(level_set.look(self.level)).puzzle(puzzle);
    }

    fn words(&self, painter: &Painter, room: Rect, has_focus: bool) {
        let name = self.name(painter, room.width());
        let size = vec2(
            name.size()
                .x
                .max(text_width(painter, &self.figures(), 11.0).min(room.width()))
                .max(68.0),
            name.size().y + 15.0,
        );
        let text = Align2::CENTER_TOP.align_size_within_rect(size, room);
        let outline = (2.0, if has_focus { Color32::WHITE } else { Color32::TRANSPARENT });
        let fill = ink().gamma_multiply(if self.is_open { 0.88 } else { 0.55 });
        painter.rect(
            text.expand2(vec2(7.0, 3.0)),
            9,
            fill,
            outline,
            eframe::egui::StrokeKind::Outside,
        );
        paint_bold(painter, text.center_top(), &name, if self.is_open { PAPER } else { muted() });
        let colour = match self.campaign.level_set.levels[self.level].level() {
            None => ALARM,
            Some(_) if self.campaign.is_star_level(self.level) => SUN,
            Some(_) => muted(),
        };
        text_in(
            painter,
            text.expand2(vec2(7.0, 0.0)),
            Align2::CENTER_BOTTOM,
            &self.figures(),
            11.0,
            colour,
        );
    }

    /// A disc, or a star for a star level, with the level's number. A medal hangs beside it.
    fn button(&self, painter: &Painter, centre: Pos2, radius: f32) {
        let medal = self.campaign.medal(self.level, self.progress);
        let (fill, text) = if self.is_open { (PAPER, ink()) } else { (slate(), muted()) };
        if self.campaign.is_star_level(self.level) {
            Icon::Star.paint(painter, centre, radius * 1.42, ink());
            Icon::Star.paint(painter, centre, radius * 1.24, if self.is_open { SUN } else { fill });
        } else {
            painter.circle(centre, radius, fill, (2.5, ink()));
        }
        if self.is_open {
            let room = Rect::from_center_size(centre, Vec2::splat(3.0 * radius));
            text_in(
                painter,
                room,
                Align2::CENTER_CENTER,
                &(self.level + 1).to_string(),
                15.0,
                text,
            );
        } else {
            Icon::Lock.paint(painter, centre, radius * 0.45, text);
        }
        medal.into_iter().for_each(|medal| medal.paint(painter, centre + vec2(24.0, -3.0), 11.0));
    }
}

/// A small snake that hops beside the level which is being played.
fn marker(painter: &Painter, button: Pos2, look: Look, time: f32) {
    let hop = (time * 4.0).sin().abs() * 5.0;
    let room = Rect::from_center_size(button + vec2(-36.0, -6.0 - hop), Vec2::splat(36.0));
    let snake = [(1, 0), (1, 1), (0, 1)].map(|(x, y)| Cell::new(x, y));
    Sketch::new(painter, room, [2, 2]).with_look(look).bodies(&[snake.to_vec()], &[]);
}

//! The pages of a story: each a picture under a look's sky, and a card with who speaks and what they say.

use eframe::egui::{Align2, Id, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use gullet_engine::pack::{Look, StoryPage};
use three_d::Vec3;

use super::pictures::Pictures;
use super::{
    PAPER, accent, back_pressed, button_height, button_row, card, hud_margin, is_cramped, is_low,
    label, label_at, muted, scroll_area, wrapped,
};
use crate::gfx::{self, Backdrop, Bounds, CameraKind, CameraRig, Picture, Quality};
use crate::input::note_screen;
use crate::language::{own_text, tr};

const WIDEST: f32 = 720.0;
const GAP: f32 = 8.0;

pub struct Story {
    /// Never empty.
    pages: Vec<StoryPage>,
    page: usize,
    look: Look,
    /// The seconds for which the sky has drifted.
    time: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Forward,
    Back,
    Skip,
}

impl Story {
    /// `None` if there are no pages.
    pub fn new(pages: Vec<StoryPage>, look: Look) -> Option<Self> {
        (!pages.is_empty()).then_some(Self { pages, page: 0, look, time: 0.0 })
    }

    pub fn go_to(&mut self, page: usize) {
        self.page = page.min(self.pages.len() - 1);
    }

    /// Returns false once it has been read or skipped.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        pictures: &mut Pictures,
        seconds: f32,
        quality: Quality,
    ) -> bool {
        note_screen(ui.ctx(), Id::unique(("story", self.page)));
        self.time += seconds;
        self.sky(ui, quality);
        let page = &self.pages[self.page];
        let (screen, picture) = (ui.max_rect(), page.picture());
        let room = screen.shrink(hud_margin(screen));
        let (beside, column) = room.split_left_right_at_fraction(0.38);
        let is_beside = picture.is_some() && is_low(screen);
        let most = match (is_beside, &picture) {
            (true, _) => column,
            (false, Some(_)) => room.split_top_bottom_at_fraction(0.3).1,
            (false, None) => room,
        };
        let align = if picture.is_some() && !is_beside {
            Align2::CENTER_BOTTOM
        } else {
            Align2::CENTER_CENTER
        };
        let (place, turn) = self.card(ui, most, align);
        let rest = if is_beside { beside } else { room.with_max_y(place.top()) };
        picture.iter().for_each(|path| _ = pictures.paint(ui, rest.shrink(GAP), path));
        // The next picture is fetched while this page is read.
        self.pages
            .get(self.page + 1)
            .and_then(StoryPage::picture)
            .iter()
            .for_each(|it| _ = pictures.get(ui.ctx(), it));
        match turn.or(back_pressed(ui).then_some(Turn::Skip)) {
            Some(Turn::Forward) if self.page + 1 < self.pages.len() => self.page += 1,
            Some(Turn::Back) => self.page -= 1,
            Some(_) => return false,
            None => {}
        }
        true
    }

    fn sky(&self, ui: &Ui, quality: Quality) {
        let (screen, corner) = (ui.max_rect(), Vec3::new(1.0, 1.0, 1.0));
        let bounds = Bounds { low: -corner, high: corner };
        let viewpoint = CameraRig::new(CameraKind::Front).viewpoint(bounds, screen, screen);
        let backdrop = Backdrop::Sky(self.look, self.time);
        gfx::paint(
            ui,
            screen,
            Picture { backdrop, batches: Vec::new(), bounds, viewpoint, key_light: 1.0, quality },
        );
    }

    /// It is as high as its words need, within `room`. Returns where it is, and what is pressed.
    fn card(&self, ui: &mut Ui, room: Rect, align: Align2) -> (Rect, Option<Turn>) {
        let (page, is_small) =
            (&self.pages[self.page], is_cramped(ui.max_rect()) || room.width() < 420.0);
        let (padding, size) = if is_small { (10.0, 16.0) } else { (18.0, 21.0) };
        let (width, text) = (room.width().min(WIDEST), own_text(&page.text));
        let around = 2.0 * (padding + GAP) + size * 1.3 + button_height(ui);
        let words =
            wrapped(ui.painter(), &text, size, width - 2.0 * padding).size().y.max(2.0 * size);
        let place = align
            .align_size_within_rect(vec2(width, (around + words + 2.0).min(room.height())), room);
        ui.painter().add(card().inner_margin(0).paint(place));
        let inside = place.shrink(padding);
        let (top, below) = inside.split_top_bottom_at_y(inside.top() + size * 1.3);
        let (middle, foot) = below.split_top_bottom_at_y(below.bottom() - button_height(ui));
        let (speaker, count) = top.split_left_right_at_x(top.right() - 3.5 * size);
        label_at(ui, speaker, Align2::LEFT_CENTER, &own_text(&page.speaker), size, accent());
        let which = tr!("of-total", number = self.page + 1, total = self.pages.len());
        label_at(ui, count, Align2::RIGHT_CENTER, &which, size * 0.7, muted());
        let mut middle = ui.new_child(
            UiBuilder::new().max_rect(middle.shrink2(vec2(0.0, GAP))).id_salt(self.page),
        );
        scroll_area(&mut middle, ScrollArea::vertical().min_scrolled_height(0.0), |ui| {
            label(ui, &text, size, PAPER);
        });

        let is_last = self.page + 1 == self.pages.len();
        let mut turns =
            vec![(if is_last { tr("continue") } else { tr("story-next") }, Turn::Forward)];
        turns.extend((self.page > 0).then(|| (tr("back"), Turn::Back)));
        turns.extend((!is_last).then(|| (tr("skip"), Turn::Skip)));
        let mut foot = ui.new_child(UiBuilder::new().max_rect(foot).id_salt(("turns", self.page)));
        foot.spacing_mut().item_spacing = Vec2::splat(GAP);
        (place, button_row(&mut foot, &turns, |it| it == Turn::Forward))
    }
}

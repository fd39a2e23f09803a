//! The page that ends a chapter, or the whole game.

use std::ops::Range;

use eframe::egui::{Align2, Area, Id, Painter, Rect, ScrollArea, Sense, Shape, Ui, Vec2, vec2};

use super::campaign::{Campaign, NextScreen};
use super::choice::Choice;
use super::effects::CONFETTI;
use super::progress::Progress;
use super::title_scene::TitleScene;
use crate::audio::Sound;
use crate::gfx::{self, noise};
use crate::language::{own_text, tr};
use crate::shell::{
    MARGIN, PAPER, SUN, Shell, back_pressed, button_height, button_row, card, centred_label,
    credit_lines, is_low, is_upright, muted, scroll_area, slate,
};

const WIDTH: f32 = 380.0;

pub struct Ending {
    /// The index of the chapter whose look and last words it has.
    chapter: usize,
    /// What follows a chapter. Nothing follows the game.
    next: Option<NextScreen>,
    scene: TitleScene,
    /// The seconds that it has been on show, once it has been.
    time: Option<f32>,
}

impl Ending {
    pub fn of_chapter(campaign: &Campaign, chapter: usize, next: NextScreen) -> Self {
        let scene = TitleScene::for_ending(&campaign.level_set, campaign.chapters[chapter].look);
        Self { chapter, next: Some(next), scene, time: None }
    }

    pub fn of_game(campaign: &Campaign) -> Self {
        Self {
            next: None,
            ..Self::of_chapter(campaign, campaign.chapters.len() - 1, NextScreen::Map)
        }
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        campaign: &Campaign,
        progress: &Progress,
    ) -> Option<Choice> {
        if self.time.is_none() {
            shell.audio.play(Sound::Win);
        }
        let time = *self.time.insert(self.time.unwrap_or(0.0) + shell.seconds);
        let (screen, room) = (ui.max_rect(), ui.max_rect().shrink(MARGIN));
        let (words, scene, align) = if is_upright(screen) {
            let (scene, words) = room.split_top_bottom_at_fraction(0.27);
            (words, scene, Align2::CENTER_BOTTOM)
        } else {
            let (words, scene) =
                room.split_left_right_at_fraction(if is_low(screen) { 0.76 } else { 0.45 });
            (words, scene.scale_from_center(0.82), Align2::CENTER_CENTER)
        };
        gfx::paint(ui, screen, self.scene.picture(shell, screen, scene));
        if !shell.settings.reduced_motion {
            confetti(ui.painter(), screen, time, if self.next.is_some() { 40 } else { 140 });
        }
        let contents = |ui: &mut Ui| {
            ui.set_width(
                if is_low(screen) { 1.3 * WIDTH } else { WIDTH }.min(words.width() - 32.0),
            );
            ui.spacing_mut().item_spacing = Vec2::splat(8.0);
            // The buttons stay in view, however long the words are.
            let rows = if is_low(screen) { 1.0 } else { 2.0 };
            let height = words.height() - 32.0 - rows * (button_height(ui) + 8.0);
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll_area(ui, area, |ui| self.words(ui, campaign, progress, time, is_low(screen)));
            self.buttons(ui, campaign, progress, is_low(screen))
        };
        let area =
            Area::new(Id::unique("ending")).pivot(align).fixed_pos(align.pos_in_rect(&words));
        let chosen = area.show(ui.ctx(), |ui| card().show(ui, contents).inner).inner;
        chosen.or(back_pressed(ui).then_some(Choice::Back))
    }

    fn levels(&self, campaign: &Campaign) -> Range<usize> {
        self.next.map_or(campaign.levels(), |_| campaign.chapters[self.chapter].levels.clone())
    }

    fn words(
        &self,
        ui: &mut Ui,
        campaign: &Campaign,
        progress: &Progress,
        time: f32,
        is_low: bool,
    ) {
        let (chapter, levels) = (&campaign.chapters[self.chapter], self.levels(campaign));
        let (lead, title) = match self.next {
            Some(_) => {
                (tr!("ending-of-chapter", number = self.chapter + 1), own_text(&chapter.title))
            }
            None => (tr!("ending-thanks"), tr!("ending-the-end")),
        };
        centred_label(ui, &lead, 15.0, muted());
        for (text, size, colour) in [
            (title, if is_low { 24.0 } else { 32.0 }, SUN),
            (own_text(chapter.ending.line()), 16.0, PAPER),
        ] {
            if !text.is_empty() {
                centred_label(ui, &text, size, colour);
            }
        }
        let stars = tr!("stars", count = campaign.stars(levels.clone(), progress));
        let tally = campaign.tally(levels.clone(), progress);
        centred_label(ui, &tr!("ending-tally", solved = tally, stars = stars), 16.0, SUN);
        for chapter in campaign.chapters.iter().filter(|it| levels.contains(&it.levels.start)) {
            medals(ui, campaign, progress, chapter.levels.clone(), time);
        }
        let pack = campaign.level_set.pack.as_deref().filter(|_| self.next.is_none());
        pack.into_iter().for_each(|pack| credit_lines(ui, pack));
    }

    fn buttons(
        &self,
        ui: &mut Ui,
        campaign: &Campaign,
        progress: &Progress,
        is_low: bool,
    ) -> Option<Choice> {
        let levels = self.levels(campaign);
        let star_level = levels
            .rev()
            .find(|&level| campaign.is_star_level(level) && !campaign.is_solved(level, progress));
        let map = (tr("map"), Choice::Go(NextScreen::Map));
        let star_level =
            star_level.map(|level| (tr("star-level"), Choice::Go(NextScreen::Level(level))));
        let places: Vec<_> = [map].into_iter().chain(star_level).collect();
        let (upper, lower) = match self.next {
            Some(next) => (vec![(tr("go-on"), Choice::Go(next))], places),
            None => (places, vec![(tr("save-playtest"), Choice::SavePlaytest)]),
        };
        if is_low {
            return button_row(ui, &[&upper[..], &lower].concat(), |it| it == upper[0].1);
        }
        button_row(ui, &upper, |it| it == upper[0].1).or(button_row(ui, &lower, |_| false))
    }
}

/// A row with a place for each level. The medals come one after another.
fn medals(ui: &mut Ui, campaign: &Campaign, progress: &Progress, levels: Range<usize>, time: f32) {
    let step = (ui.available_width() / levels.len() as f32).min(26.0);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), step - 4.0), Sense::hover());
    for (index, level) in levels.clone().enumerate() {
        let centre =
            row.center() + vec2((index as f32 + 0.5 - levels.len() as f32 / 2.0) * step, 0.0);
        ui.painter().circle_filled(centre, step * 0.3, slate());
        let radius = step * 0.46 * gfx::ease(time * 5.0 - index as f32 * 0.5);
        campaign
            .medal(level, progress)
            .into_iter()
            .for_each(|it| it.paint(ui.painter(), centre, radius));
    }
}

/// Pieces that flutter down the screen, and begin again at the top.
fn confetti(painter: &Painter, screen: Rect, time: f32, pieces: i32) {
    for (piece, &colour) in (0..pieces).zip(CONFETTI.colours.iter().cycle()) {
        let random = |salt| noise(piece, 0, salt);
        let fallen = time * (0.12 + 0.1 * random(0)) - random(1) + 0.3;
        let sway = vec2((time * 2.0 + random(2) * 7.0).sin() * 14.0, 0.0);
        let centre = screen.expand(12.0).lerp_inside(vec2(random(3), fallen.fract())) + sway;
        let half = Vec2::angled(time * (2.0 + 3.0 * random(4)) + random(5) * 7.0) * 5.0;
        painter.add(Shape::line_segment([centre - half, centre + half], (5.0, colour)));
    }
}

//! The generator's panel: what to ask for, and the variations as they come.

use std::ops::RangeInclusive;

use eframe::egui::emath::Numeric;
use eframe::egui::{
    Align, Button, ComboBox, Context, DragValue, Layout, ProgressBar, Role, ScrollArea, Sense, Ui,
    WidgetInfo, vec2,
};
use gullet_engine::level::{Reading, count};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{PuzzleFile, Requirement};
use gullet_player::Sketch;
use gullet_solver::{Generated, GeneratorSettings};
use gullet_task::Task;

use super::grid::Grid;
use super::requests::{GrowLevels, GrowthNews};
use super::{NewLevel, PuzzleEditor, art, locks};
use crate::command::{Command, Tool};
use crate::document::{Document, Revision};
use crate::style;
use crate::widgets::command_button;

const VARIATIONS: usize = 9;
const CARD: [f32; 2] = [204.0, 128.0];
const LONGEST_PAR: usize = 500;
const EFFORTS: RangeInclusive<f64> = 1.0..=14.0;
/// What a range of effort is at first: that of an easy level.
const FIRST_EFFORTS: RangeInclusive<f64> = 4.0..=7.0;

#[derive(Default)]
pub struct Gallery {
    pub is_open: bool,
    settings: GeneratorSettings,
    request: Option<GrowLevels>,
    task: Task<GrowLevels>,
    /// Its replies so far, but for repeats, and how many replies that was.
    variations: Vec<Generated>,
    collected: usize,
    /// The variation that Play is for, in place of the level.
    pub playing: Option<Generated>,
}

/// What a variation's buttons can ask for.
#[derive(Clone, Copy)]
enum Choice {
    Play,
    Take,
    Keep,
    More,
}

impl Gallery {
    pub fn toggle(&mut self) {
        self.is_open = !self.is_open;
        self.suspend();
    }

    /// The variations so far are kept.
    pub fn suspend(&mut self) {
        self.task.set_stopped(true);
    }

    fn start(&mut self, frame: Revision, stays_close: bool, context: &Context) {
        self.settings.seed += 1;
        (self.settings.count, self.settings.stays_close) = (VARIATIONS, stays_close);
        self.request = Some(GrowLevels { frame, settings: self.settings.clone() });
        (self.variations, self.collected) = Default::default();
        self.update(context);
    }

    /// In a browser several workers grow levels, and none sees another's.
    fn update(&mut self, context: &Context) {
        self.task.ask(self.request.clone(), context);
        let Some(GrowLevels { settings, .. }) = &self.request else { return };
        for news in self.task.replies().iter().skip(self.collected) {
            let GrowthNews::Level(new) = news else { continue };
            let is_new = !self.variations.iter().any(|old| new.is_like(old, settings));
            self.variations
                .extend((is_new && self.variations.len() < VARIATIONS).then(|| (**new).clone()));
        }
        self.collected = self.task.replies().len();
        if self.variations.len() == VARIATIONS {
            self.task.set_stopped(true);
        }
    }

    fn idea(&mut self, ui: &mut Ui, file: &PuzzleFile) {
        let name = |idea: &Option<Requirement>| match idea {
            Some(idea) => format!("Must {}", idea.with_names(&file.table())),
            None => "Only the level's locks".to_owned(),
        };
        let label = ui.label("Idea");
        let idea = &mut self.settings.idea;
        let choices = ComboBox::from_id_salt("idea").selected_text(name(idea)).show_ui(ui, |ui| {
            for choice in std::iter::once(None).chain(locks::mechanics(file).into_iter().map(Some))
            {
                let text = name(&choice);
                ui.selectable_value(idea, choice, text);
            }
        });
        choices.response.labelled_by(label.id);
    }

    fn ranges(&mut self, ui: &mut Ui) {
        range(ui, "Par from", &mut self.settings.par, 1..=LONGEST_PAR);
        let mut has_range = self.settings.effort.is_some();
        let check = ui.checkbox(&mut has_range, "Range of effort");
        if check.on_hover_text("With no range, each is as hard as it can be made").changed() {
            self.settings.effort = has_range.then_some(FIRST_EFFORTS);
        }
        self.settings.effort.iter_mut().for_each(|effort| range(ui, "from", effort, EFFORTS));
        ui.checkbox(&mut self.settings.keeps_walls, "Keep walls")
            .on_hover_text("Leaves the walls as you drew them, and places only the pieces");
    }

    fn status(&self, ui: &mut Ui) {
        let task = &self.task;
        let levels = self.variations.len();
        if let Some(GrowthNews::Refused(why)) = task.reply() {
            ui.colored_label(ui.visuals().error_fg_color, format!("Nothing can be grown: {why}."));
        } else if let Some(fault) = task.fault() {
            ui.colored_label(ui.visuals().error_fg_color, format!("The generator failed: {fault}"));
        } else if task.is_running() {
            let bar = ProgressBar::new(levels as f32 / VARIATIONS as f32).animate(true);
            ui.add(bar.desired_height(16.0).text(format!("{levels} of {VARIATIONS}")));
        } else if self.request.is_none() {
            style::hint(
                ui,
                "Pin what must stay, pick an idea, and generate. Each result is proven solvable.",
            );
        } else if levels < VARIATIONS && !task.was_stopped() {
            let advice = task.replies().iter().find_map(|news| match news {
                GrowthNews::Advice(advice) => Some(advice.as_str()),
                _ => None,
            });
            let advice = advice.unwrap_or("Try again.");
            style::hint(ui, format!("The time gave {}. {advice}", count(levels, "variation")));
        } else {
            style::hint(
                ui,
                "Effort estimates how much a level misleads. Taking one is one step to undo.",
            );
        }
    }
}

impl PuzzleEditor {
    pub(super) fn gallery(&mut self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let (level, mut clicked) = (document.reading().clone(), None);
        let pin = self.command_state(Command::Tool(Tool::Pin), document);
        let gallery = &mut self.gallery;
        gallery.update(ui.ctx());
        ui.horizontal(|ui| {
            clicked = command_button(ui, Command::Tool(Tool::Pin), "Pin cells", pin);
            level.puzzle_file().into_iter().for_each(|file| gallery.idea(ui, file));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                clicked = clicked.or(ui.button("Close").clicked().then_some(Command::Generator));
                if gallery.task.is_running() {
                    if ui.button("Stop").clicked() {
                        gallery.suspend();
                    }
                } else if ui.add(Button::new("Generate").selected(true)).clicked() {
                    gallery.start(level.clone(), false, ui.ctx());
                }
            });
        });
        ui.horizontal(|ui| gallery.ranges(ui));
        ui.horizontal(|ui| gallery.status(ui));

        let mut chosen = None;
        let columns = (ui.available_width() / (CARD[0] + ui.spacing().item_spacing.x)).max(1.0);
        let variations: Vec<_> = (1..).zip(&gallery.variations).collect();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for row in variations.chunks(columns as usize) {
                ui.horizontal(|ui| {
                    for &(number, variation) in row {
                        let choice = ui.vertical(|ui| card(ui, number, variation, self.look)).inner;
                        chosen = chosen.take().or(choice.map(|choice| (choice, variation.clone())));
                    }
                });
            }
        });
        match chosen {
            Some((Choice::Play, variation)) => {
                gallery.playing = Some(variation);
                return Some(Command::Play);
            }
            Some((Choice::Take, variation)) => document.edit(|file| take(file, variation.file)),
            Some((Choice::Keep, variation)) => {
                self.new_level = Some(NewLevel::Draft(variation.file));
            }
            Some((Choice::More, variation)) => {
                let frame = Reading::new(level.path(), variation.file.to_json().as_str().into());
                gallery.start(frame.into(), true, ui.ctx());
            }
            None => {}
        }
        clicked
    }
}

/// The end that was not changed gives way.
fn range<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    range: &mut RangeInclusive<T>,
    limits: RangeInclusive<T>,
) {
    let (mut least, mut most) = range.clone().into_inner();
    for (name, value) in [(name, &mut least), ("to", &mut most)] {
        let label = ui.label(name);
        let field = DragValue::new(value).range(limits.clone()).speed(0.25);
        ui.add(field.max_decimals(usize::from(!T::INTEGRAL))).labelled_by(label.id);
    }
    *range = match least > most {
        true if least != *range.start() => least..=least,
        true => most..=most,
        false => least..=most,
    };
}

/// The level keeps its name, its credit, its intro and its outro. Its hints were written for another puzzle.
fn take(file: &mut PuzzleFile, mut variation: PuzzleFile) {
    let old = std::mem::take(file);
    (variation.header, variation.intro) = (old.header, old.intro);
    (variation.outro, variation.game) = (old.outro, old.game);
    *file = variation;
}

fn card(ui: &mut Ui, number: usize, variation: &Generated, look: Look) -> Option<Choice> {
    ui.set_width(CARD[0]);
    let (rect, _) = ui.allocate_exact_size(CARD.into(), Sense::hover());
    let painter = ui.painter_at(rect);
    let sketch = Sketch::new(&painter, rect, variation.file.size()).with_look(look);
    painter.rect_filled(rect, 4, ui.visuals().faint_bg_color);
    sketch.sky(sketch.area());
    art::draw_fields(&painter, &sketch, &variation.file);
    ui.label(format!("Par {}, estimated effort {}", variation.par, variation.effort));
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        let choices = [
            (Choice::Play, "Play"),
            (Choice::Take, "Take"),
            (Choice::More, "More like this"),
            (Choice::Keep, "Keep as a draft"),
        ];
        let clicked = choices.map(|(choice, name)| {
            let button = ui.button(name);
            let label = format!("{name}: variation {number}");
            button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
            button.clicked().then_some(choice)
        });
        clicked.into_iter().flatten().next()
    };
    ui.horizontal_wrapped(row).inner
}

//! The generator's panel: what to ask for, and the variations as they come.

use eframe::egui::{
    Align, Button, ComboBox, Context, DragValue, Layout, ProgressBar, Role, ScrollArea, Sense, Ui,
    WidgetInfo, vec2,
};
use gullet_engine::level::{Reading, count};
use gullet_engine::puzzle::{PuzzleFile, Requirement};
use gullet_player::Sketch;
use gullet_solver::{Generated, GeneratorSettings};
use gullet_task::Task;

use super::grid::Grid;
use super::requests::GrowLevels;
use super::{PuzzleEditor, art, locks};
use crate::command::{Command, Tool};
use crate::document::{Document, Revision};
use crate::style;
use crate::widgets::command_button;

const VARIATIONS: usize = 9;
const CARD: [f32; 2] = [204.0, 128.0];
const LONGEST_PAR: usize = 500;

#[derive(Default)]
pub struct Gallery {
    pub is_open: bool,
    settings: GeneratorSettings,
    request: Option<GrowLevels>,
    task: Task<GrowLevels>,
    /// The variation that Play is for, in place of the level.
    pub playing: Option<Generated>,
}

/// What a variation's buttons can ask for.
#[derive(Clone, Copy)]
enum Choice {
    Play,
    Take,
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
        self.task.ask(self.request.clone(), context);
    }

    fn settings(&mut self, ui: &mut Ui, file: &PuzzleFile) {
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
        let (mut least, mut most) = self.settings.par.clone().into_inner();
        for (name, value) in [("Par from", &mut least), ("to", &mut most)] {
            let label = ui.label(name);
            ui.add(DragValue::new(value).range(1..=LONGEST_PAR)).labelled_by(label.id);
        }
        // The end that was not changed gives way.
        let is_least_new = least != *self.settings.par.start();
        self.settings.par =
            if is_least_new { least..=most.max(least) } else { least.min(most)..=most };
        ui.checkbox(&mut self.settings.keeps_walls, "Keep walls")
            .on_hover_text("Leaves the walls as you drew them, and places only the pieces");
    }

    fn status(&self, ui: &mut Ui) {
        let task = &self.task;
        let levels = task.replies().iter().flatten().count();
        if let Some(Err(why)) = task.reply() {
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
            let advice = "Try again, or with a wider range or fewer pins.";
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
        gallery.task.ask(gallery.request.clone(), ui.ctx());
        ui.horizontal(|ui| {
            clicked = command_button(ui, Command::Tool(Tool::Pin), "Pin cells", pin);
            level.puzzle_file().into_iter().for_each(|file| gallery.settings(ui, file));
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
        ui.horizontal(|ui| gallery.status(ui));

        let mut chosen = None;
        let columns = (ui.available_width() / (CARD[0] + ui.spacing().item_spacing.x)).max(1.0);
        let variations: Vec<_> = (1..).zip(gallery.task.replies().iter().flatten()).collect();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for row in variations.chunks(columns as usize) {
                ui.horizontal(|ui| {
                    for &(number, variation) in row {
                        let choice = ui.vertical(|ui| card(ui, number, variation)).inner;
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
            Some((Choice::More, variation)) => {
                let frame = Reading::new(level.path(), variation.file.to_json().as_str().into());
                gallery.start(frame.into(), true, ui.ctx());
            }
            None => {}
        }
        clicked
    }
}

/// The level keeps its name and its words.
fn take(file: &mut PuzzleFile, mut variation: PuzzleFile) {
    let old = std::mem::take(file);
    (variation.header, variation.intro, variation.hints) = (old.header, old.intro, old.hints);
    *file = variation;
}

fn card(ui: &mut Ui, number: usize, variation: &Generated) -> Option<Choice> {
    ui.set_width(CARD[0]);
    let (rect, _) = ui.allocate_exact_size(CARD.into(), Sense::hover());
    let painter = ui.painter_at(rect);
    let sketch = Sketch::new(&painter, rect, variation.file.size());
    painter.rect_filled(rect, 4, ui.visuals().faint_bg_color);
    sketch.sky(sketch.area());
    art::draw_fields(&painter, &sketch, &variation.file);
    ui.label(format!("Par {}, estimated effort {}", variation.par, variation.effort));
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        let choices =
            [(Choice::Play, "Play"), (Choice::Take, "Take"), (Choice::More, "More like this")];
        let clicked = choices.map(|(choice, name)| {
            let button = ui.button(name);
            let label = format!("{name}: variation {number}");
            button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
            button.clicked().then_some(choice)
        });
        clicked.into_iter().flatten().next()
    };
    ui.horizontal(row).inner
}

//! The pages, what can be added, the verdict with its problems, and a list of the objects.

use eframe::egui::{Align, Color32, Layout, Ui, vec2};
use gullet_engine::level::{Code, Problem, count};

use super::form::Form;
use super::objects::label;
use super::schema::is_within;
use super::{ConfigEditor, wide_tables};
use crate::command::{Command, ConfigPage, ObjectKind, Overlay};
use crate::style;
use crate::widgets::{command_button, problem_label, progress};

impl ConfigEditor {
    pub(super) fn sidebar(&mut self, ui: &mut Ui, form: &mut Form) -> Option<Command> {
        let (object_kinds, mut clicked) = (ObjectKind::all_of(form.reading.kind()), None);
        let mut buttons = |ui: &mut Ui, commands: &[Command]| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
                for &command in commands {
                    clicked = clicked.or(command_button(
                        ui,
                        command,
                        command.name(),
                        self.command_state(command, form.document),
                    ));
                }
            });
        };
        buttons(ui, &[ConfigPage::Map, ConfigPage::Tables, ConfigPage::Balance].map(Command::Page));
        style::section(ui, "Add");
        buttons(ui, &object_kinds.iter().copied().map(Command::Place).collect::<Vec<_>>());
        style::section(ui, "On the map");
        buttons(ui, &[Command::Snap, Command::Overlay(Overlay::Deaths)]);
        ui.add_space(6.0);
        let (colour, headline, detail) = self.verdict(ui, form);
        style::headline(ui, colour, &headline, &detail);
        ui.scope(|ui| self.winning_runs(ui, form));
        let so_far =
            format!("{} of {}", self.tasks.runs.replies().len(), form.number("/balance/runs"));
        progress(ui, &mut self.tasks.runs, "Playing", &so_far);
        form.problems.iter().for_each(|problem| self.problem(ui, form, problem));
        ui.scope(|ui| self.playtests(ui, &form.reading));
        self.object_list(ui, form, object_kinds);
        clicked
    }

    fn verdict(&self, ui: &Ui, form: &Form) -> (Color32, String, String) {
        let (visuals, locks) = (ui.visuals(), form.length("/balance/locks"));
        let errors = form.problems.iter().filter(|problem| problem.is_error()).count();
        let (good, unsure) = (style::success(visuals), visuals.weak_text_color());
        let doubts =
            form.problems.iter().filter(|problem| problem.code == Code::MaybeOutOfRange).count();
        if let Some(fault) = self.tasks.fault() {
            return (visuals.error_fg_color, "The check failed".to_owned(), fault.to_owned());
        } else if let Some(verdict) = self.goal_verdict(ui, form) {
            return verdict;
        }
        match self.tasks.figures.reply() {
            _ if form.reading.has_errors() => (
                visuals.error_fg_color,
                count(errors, "error"),
                "It cannot be played yet".to_owned(),
            ),
            _ if self.tasks.is_overcrowded() => (
                visuals.error_fg_color,
                count(errors, "error"),
                "The bots wait until it is less crowded".to_owned(),
            ),
            _ if errors > 0 => (
                visuals.error_fg_color,
                count(errors, "error"),
                "It plays, but fails its checks".to_owned(),
            ),
            _ if !self.tasks.are_flaws_known() => (unsure, "Checking…".to_owned(), " ".to_owned()),
            Some(Err(limit)) => {
                (visuals.warn_fg_color, "Undecided".to_owned(), format!("The bots' play {limit}"))
            }
            _ if locks == 0 => (good, "No flaws".to_owned(), "No range is locked yet".to_owned()),
            None => (unsure, "No flaws".to_owned(), "Its ranges are not measured yet".to_owned()),
            Some(Ok(_)) if doubts > 0 => (
                visuals.warn_fg_color,
                "In doubt".to_owned(),
                format!("{} missed, but within chance", count(doubts, "range")),
            ),
            Some(Ok(_)) => {
                (good, "Passes".to_owned(), format!("No flaws; {} held", count(locks, "range")))
            }
        }
    }

    /// A click on it leads to what it is about.
    fn problem(&mut self, ui: &mut Ui, form: &Form, problem: &Problem) {
        if let (true, Some(field)) = (problem_label(ui, problem).clicked(), &problem.field) {
            let steps: Vec<&str> = field.split('/').take(3).collect();
            let is_entry = steps.get(2).is_some_and(|step| step.parse::<usize>().is_ok());
            match wide_tables(&form.reading).iter().any(|(table, _)| is_within(field, table)) {
                true => self.page = ConfigPage::Tables,
                false if is_within(field, "/balance") => self.page = ConfigPage::Balance,
                false if is_entry => {
                    (self.page, self.selected) = (ConfigPage::Map, Some(steps.join("/")));
                }
                false => {
                    self.selected = Some(steps[..2.min(steps.len())].join("/"))
                        .filter(|group| form.value(group).is_object() && !group.is_empty());
                }
            }
        }
        if let Some(seed) =
            problem.seed.filter(|seed| ui.button(format!("Replay seed {seed}")).clicked())
        {
            self.replay(seed);
        }
    }

    fn object_list(&mut self, ui: &mut Ui, form: &Form, object_kinds: &[ObjectKind]) {
        let mut lists: Vec<&str> =
            object_kinds.iter().map(|object_kind| object_kind.list()).collect();
        lists.dedup();
        let entries = |list| (0..form.length(list)).map(move |index| format!("{list}/{index}"));
        let pointers: Vec<String> = lists.into_iter().flat_map(entries).collect();
        style::section(ui, &count(pointers.len(), "object"));
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for pointer in pointers {
                let name = form.marked(ui, &pointer, label(&pointer));
                ui.selectable_value(&mut self.selected, Some(pointer), name);
            }
        });
    }
}

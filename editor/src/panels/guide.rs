//! The prompts of a first visit. Each stays until the designer has done what it says.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Ui};

use crate::command::{Command, CommandState};
use crate::style;
use crate::widgets::command_button;
use crate::workspace::Workspace;

const STEPS: [(&str, &str); 4] = [
    ("Draw", "Drag across the level to draw walls."),
    ("See par change", "Par is the fewest moves that win. Put a wall in the solver's way."),
    ("Play", "Try your level in 3D."),
    ("Share", "A link holds the whole level, and plays in any browser."),
];
/// The buttons that do the last two.
const BUTTONS: [Option<(Command, &str)>; 4] =
    [None, None, Some((Command::Play, "Play it")), Some((Command::CopyLink, "Copy link"))];
const AFTERWARDS: &str = "File > Export makes a game of your levels, and Help has more.";

#[derive(Default)]
pub struct Guide {
    done: [bool; STEPS.len()],
    first_par: Option<usize>,
}

impl Guide {
    pub fn note_command(&mut self, command: Command) {
        for (done, button) in self.done.iter_mut().zip(BUTTONS) {
            *done |= button.is_some_and(|it| it.0 == command);
        }
    }

    /// `par` is that of the puzzle in view. Returns the command whose button was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        workspace: &mut Workspace,
        par: Option<usize>,
    ) -> Option<Command> {
        let document = workspace.document().filter(|_| workspace.preferences.guide)?;
        self.first_par = self.first_par.or(par);
        let [has_drawn, has_changed_par, ..] = &mut self.done;
        *has_drawn |= document.can_undo();
        *has_changed_par |= par.is_some() && par != self.first_par;
        let next = self.done.iter().position(|done| !done);
        let row = |ui: &mut Ui| {
            if ui.button(if next.is_some() { "Skip these" } else { "Done" }).clicked() {
                workspace.preferences.set_guide(false);
            }
            let clicked = next.and_then(|step| BUTTONS[step]).and_then(|(command, name)| {
                command_button(ui, command, name, Some(CommandState::Toggle(true)))
            });
            ui.with_layout(Layout::top_down(Align::Min), |ui| self.words(ui, next));
            clicked
        };
        let frame =
            Frame::new().fill(style::banner(ui.visuals())).inner_margin(Margin::symmetric(12, 7));
        let bar = |ui: &mut Ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner;
        Panel::top("guide").frame(frame).resizable(false).exact_size(56.0).show(ui, bar).inner
    }

    fn words(&self, ui: &mut Ui, next: Option<usize>) {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            for (step, (name, _)) in STEPS.iter().enumerate() {
                let text = RichText::new(format!("{}. {name}", step + 1));
                ui.label(match self.done[step] {
                    true => text.color(style::success(ui.visuals())),
                    false if next == Some(step) => text.strong().underline(),
                    false => text.weak(),
                });
            }
        });
        let prompt = next.map_or(AFTERWARDS, |step| STEPS[step].1);
        ui.add(Label::new(RichText::new(prompt).size(15.0).strong()).truncate());
    }
}

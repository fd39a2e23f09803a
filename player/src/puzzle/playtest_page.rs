//! The page on which a player adds a name, ratings and comments to their playtest, and saves it as a file.

use eframe::egui::Ui;
use gullet_engine::playtest::{Feedback, Note};
use gullet_engine::text::printable;

use super::campaign::Campaign;
use super::recorder::Recorder;
use crate::input::Device;
use crate::shell::{MUTED, PAPER, SUN, Shell, button_row, choice, label, page, text_field};

const RATINGS: [(Option<u8>, &str); 6] =
    [(None, "–"), (Some(1), "1"), (Some(2), "2"), (Some(3), "3"), (Some(4), "4"), (Some(5), "5")];

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Save,
    CopyAddress,
}

pub struct PlaytestPage {
    /// The levels that have been played.
    levels: Vec<usize>,
}

impl PlaytestPage {
    /// `None` if nothing has been played.
    pub fn new(recorder: &mut Recorder, campaign: &Campaign) -> Option<Self> {
        let levels = recorder.played_levels(&campaign.level_set.levels);
        (!levels.is_empty()).then_some(Self { levels })
    }

    /// Says whether to go back.
    pub fn show(
        &self,
        ui: &mut Ui,
        shell: &mut Shell,
        recorder: &mut Recorder,
        campaign: &Campaign,
    ) -> bool {
        let level_set = &campaign.level_set;
        let address =
            level_set.pack.as_ref().and_then(|pack| pack.send_playtests_to()).map(printable);
        let recipient = address.as_deref().unwrap_or("the game's designer");
        let (mut feedback, mut chosen) = (recorder.feedback().clone(), None);
        // A gamepad could not leave a field that it had entered.
        let can_type = shell.device != Device::Gamepad;
        let goes_back = page(ui, "Your playtest", 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            label(ui, &format!("Save it as a file, and send that to {recipient}."), 18.0, PAPER);
            let contents = "It holds the levels that you played, your moves, undos, hints and times, \
                            and what you add here. Nothing is sent by itself.";
            label(ui, contents, 15.0, MUTED);
            let offers = [("Save the file", Offer::Save), ("Copy the address", Offer::CopyAddress)];
            chosen = button_row(ui, &offers[..1 + usize::from(address.is_some())], |it| {
                it == Offer::Save
            });
            if can_type {
                text_field(ui, "Name", &mut feedback.name, "If you like", Feedback::LONGEST_NAME);
            }
            for &level in &self.levels {
                let id = level_set.levels[level].id();
                let mut note = feedback.notes.remove(&id).unwrap_or_default();
                ui.add_space(6.0);
                label(ui, &campaign.title(level), 18.0, SUN);
                choice(ui, "Rating", &mut note.rating, &RATINGS);
                if can_type {
                    text_field(
                        ui,
                        "Note",
                        &mut note.comment,
                        "What did you think?",
                        Note::LONGEST_COMMENT,
                    );
                }
                feedback.notes.extend((note != Note::default()).then_some((id, note)));
            }
        });
        if feedback != *recorder.feedback() {
            recorder.set_feedback(feedback);
        }
        match chosen {
            Some(Offer::Save) => {
                shell.notice = Some(recorder.download(&level_set.title, recipient));
            }
            Some(Offer::CopyAddress) => {
                shell.copy(ui.ctx(), recipient.to_owned(), "Copied the address.".to_owned());
            }
            None if goes_back => recorder.write(),
            None => {}
        }
        goes_back
    }
}

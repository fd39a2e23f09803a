//! The page on which a player adds a name, ratings and comments to their playtest, and saves it as a file.

use eframe::egui::Ui;
use gullet_engine::playtest::{Feedback, Note};
use gullet_engine::text::printable;

use super::campaign::Campaign;
use super::recorder::Recorder;
use crate::input::Device;
use crate::language::{message, tr};
use crate::shell::{PAPER, SUN, Shell, button_row, choice, label, muted, page, text_field};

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
        let recipient = address.as_deref().unwrap_or(tr("playtest-designer"));
        let (mut feedback, mut chosen) = (recorder.feedback().clone(), None);
        // A gamepad could not leave a field that it had entered.
        let can_type = shell.device != Device::Gamepad;
        let goes_back = page(ui, tr("playtest-heading"), 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            label(ui, &tr!("playtest-send", recipient = recipient), 18.0, PAPER);
            label(ui, tr("playtest-contents"), 15.0, muted());
            let offers = [
                (tr("playtest-save"), Offer::Save),
                (tr("playtest-copy-address"), Offer::CopyAddress),
            ];
            chosen = button_row(ui, &offers[..1 + usize::from(address.is_some())], |it| {
                it == Offer::Save
            });
            if can_type {
                text_field(
                    ui,
                    tr("name"),
                    &mut feedback.name,
                    tr("playtest-optional"),
                    Feedback::LONGEST_NAME,
                );
            }
            for &level in &self.levels {
                let id = level_set.levels[level].id();
                let mut note = feedback.notes.remove(&id).unwrap_or_default();
                ui.add_space(6.0);
                label(ui, &campaign.title(level), 18.0, SUN);
                choice(ui, tr("playtest-rating"), &mut note.rating, &RATINGS);
                if can_type {
                    text_field(
                        ui,
                        tr("playtest-note"),
                        &mut note.comment,
                        tr("playtest-question"),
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
                shell.copy(ui.ctx(), recipient.to_owned(), message!("playtest-copied"));
            }
            None if goes_back => recorder.write(),
            None => {}
        }
        goes_back
    }
}

//! The one small card that speaks to the player: of a death, a win, a hint or the controls.

use eframe::egui::{Align2, Area, Id, Rect, Ui, vec2};

use gullet_engine::puzzle::{Death, Status, Tile, TileTable};
use gullet_solver::Advice;

use super::{Caption, GAP, Hud, MenuButton, help, result};
use crate::language::{own_text, tr};
use crate::puzzle::tile_wording;

use crate::puzzle::command::{Action, Command, Leave};
use crate::puzzle::hint::{Hint, NoHint};
use crate::puzzle::session::Session;
use crate::shell::{
    ALARM, MARGIN, PAPER, Shell, button_side, card, game_button, game_button_width, is_low, label,
    muted,
};

/// A designer's long line wraps at this width.
const WIDEST: f32 = 700.0;
/// With less room than this between the level's name and the buttons, the card goes below them.
const NARROWEST: f32 = 640.0;
const TILES_AT_ONCE: usize = 3;
const PADDING: [f32; 2] = [14.0, 9.0];

struct Prompt {
    heading: Option<&'static str>,
    text: String,
    /// Enter chooses the first, unless the arrows have chosen another after a win.
    buttons: Vec<MenuButton>,
}

impl Prompt {
    fn saying(text: impl Into<String>) -> Self {
        Self { heading: None, text: text.into(), buttons: Vec::new() }
    }

    fn of(hud: &Hud, session: &Session, caption: &Caption, shell: &Shell) -> Option<Self> {
        let device = shell.device;
        let settled = session.animator.timeline.is_idle();
        match (session.status(), &session.hint) {
            (Status::Won, _) => {
                settled.then(|| Self { buttons: win_buttons(caption), ..Self::saying("") })
            }
            _ if hud.shows_orbit_help
                && let Some(text) = help::orbit(device) =>
            {
                Some(Self::saying(text))
            }
            (_, &Hint::Written(index)) => {
                let hints = &session.presentation.hints;
                let mut text = tr!(
                    "hint-written",
                    number = index + 1,
                    total = hints.len(),
                    text = own_text(&hints[index])
                );
                if index + 1 == hints.len()
                    && session.presentation.has_solver_hints
                    && !session.is_helped()
                {
                    text += &format!("\n{}", tr("hint-costs-star"));
                }
                Some(Self::saying(text))
            }
            (_, Hint::Thinking) => Some(Self::saying(tr("hint-thinking"))),
            (_, Hint::Failed(why)) => Some(Self::saying(match why {
                NoHint::TooLarge => tr!("hint-too-large"),
                NoHint::Fault(cause) => {
                    tr!("hint-failed", why = &**cause)
                }
            })),
            (_, &Hint::Given(advice)) => {
                let mut prompt = Self::of_advice(advice, session.game.state().snakes().len() > 1);
                if let Some([least, best]) = session.solver.range().filter(|_| caption.shows_par) {
                    let best = tr!("moves", count = best);
                    prompt.text += &format!("\n{}", tr!("hint-range", moves = best, least = least));
                }
                Some(prompt)
            }
            (Status::Dead, _) => {
                let cause = session.animator.death().filter(|_| settled)?;
                Some(Self::of_death(cause, session.game.puzzle().board().table()))
            }
            (Status::Playing, _) if let Some(jump) = &session.animator.blocked_jump => {
                Some(Self::saying(tile_wording::blocked_jump(
                    session.game.puzzle().board().table(),
                    jump,
                )))
            }
            (Status::Playing, _) => {
                let intro = session.presentation.intro.as_deref().map(own_text);
                let intro = intro.filter(|_| session.game.moves().is_empty());
                // Many new tiles would hide the level, so they are told of over the first few moves.
                let mut pages = session.presentation.new_tiles.chunks(TILES_AT_ONCE);
                let tiles = pages.nth(session.game.moves().len()).unwrap_or_default();
                let lesson = help::lesson(session, caption.is_tutorial, device, &shell.bindings);
                let table = session.game.puzzle().board().table();
                let line = |&tile: &Tile| {
                    tr!(
                        "rule-line",
                        name = tile_wording::name(&table[tile]),
                        rules = tile_wording::rules(table, tile)
                    )
                };
                let lines: Vec<String> =
                    intro.into_iter().chain(tiles.iter().map(line)).chain(lesson).collect();
                (!lines.is_empty()).then(|| Self::saying(lines.join("\n")))
            }
        }
    }

    fn of_death(cause: Death, table: &TileTable) -> Self {
        let (heading, text) = match cause {
            Death::Tile(tile) => tile_wording::death(&table[tile]),
            Death::EndlessFall => (tr("death-dizzy"), tr!("death-endless")),
            Death::Void => (tr("death-whoops"), tr!("death-void")),
        };
        let buttons = vec![
            (tr("undo"), Command::Play(Action::Undo)),
            (tr("restart"), Command::Play(Action::Restart)),
        ];
        Self { heading: Some(heading), text, buttons }
    }

    fn of_advice(advice: Advice, has_several_snakes: bool) -> Self {
        match advice {
            Advice::Play(played) => {
                let way = tile_wording::way(played.direction);
                Self::saying(match has_several_snakes {
                    true => tr!("hint-move-snake", way = way, snake = played.snake + 1),
                    false => tr!("hint-move", way = way),
                })
            }
            Advice::Undo(undos) => Self {
                heading: Some(tr("hint-no-way")),
                text: tr!("hint-undos", count = undos),
                buttons: vec![(tr("hint-go-back"), Command::Play(Action::Hint))],
            },
            Advice::Won => Self::saying(tr("hint-won")),
            Advice::Hopeless => Self::saying(tr("hint-hopeless")),
        }
    }

    fn words(&self, ui: &mut Ui, is_small: bool) {
        ui.spacing_mut().item_spacing.y = 1.0;
        if let Some(heading) = self.heading {
            label(ui, heading, 22.0, ALARM);
            label(ui, &self.text, 14.0, muted());
        } else {
            label(ui, &self.text, if is_small { 15.0 } else { 17.0 }, PAPER);
        }
    }

    fn buttons(&self, ui: &mut Ui, lit: usize) -> Option<Command> {
        self.buttons.iter().enumerate().fold(None, |chosen, (index, &(name, command))| {
            let width = game_button_width(ui, name);
            chosen.or(game_button(ui, name, width, index == lit).then_some(command))
        })
    }
}

/// The result stands in place of that card's words.
pub fn win_buttons(caption: &Caption) -> Vec<MenuButton> {
    let own = [
        (caption.onward, Command::Leave(Leave::Next)),
        (tr("replay"), Command::Play(Action::Restart)),
    ];
    own.into_iter().chain(caption.share).collect()
}

impl Hud {
    /// The card stands at the top: beside the level's name, which is at `heading`, or below that.
    pub(super) fn prompt(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        session: &Session,
        caption: &Caption,
        heading: Rect,
    ) -> Option<Command> {
        let prompt = Prompt::of(self, session, caption, shell);
        let win = session.win().filter(|_| prompt.is_some());
        self.result_age = win.map_or(0.0, |_| self.result_age + shell.seconds);
        self.chosen_button = win.map_or(0, |_| self.chosen_button);
        let age = if shell.settings.reduced_motion { f32::from(u8::MAX) } else { self.result_age };
        let (prompt, room) = (prompt?, ui.max_rect().shrink(MARGIN));

        let side = button_side(ui.max_rect());
        let beside = (heading.right() - room.left() + GAP).max(3.0 * (side + GAP));
        let (top, width) = match room.width() - 2.0 * beside {
            between @ NARROWEST.. => (room.top(), between),
            // A visit's way out is a button in a second row.
            _ if caption.is_visit && win.is_none() => {
                (heading.bottom().max(room.top() + 2.0 * side + GAP) + GAP, room.width())
            }
            _ => (heading.bottom().max(room.top() + side) + GAP, room.width()),
        };
        let is_small = width < 400.0 || is_low(room);
        let words = |ui: &mut Ui| match win {
            Some(win) => result::show(ui, win, caption, session.presentation.outro.as_deref(), age),
            None => prompt.words(ui, is_small),
        };
        let contents = |ui: &mut Ui| {
            ui.set_max_width(width.min(WIDEST) - 2.0 * PADDING[0]);
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            if prompt.buttons.is_empty() {
                words(ui);
                None
            } else if width < 600.0 || win.is_some() && session.presentation.outro.is_some() {
                ui.vertical(words);
                ui.horizontal_wrapped(|ui| prompt.buttons(ui, self.chosen_button)).inner
            } else {
                let side_by_side = |ui: &mut Ui| {
                    ui.vertical(words);
                    prompt.buttons(ui, self.chosen_button)
                };
                ui.horizontal(side_by_side).inner
            }
        };
        // A card with a new id is hidden for a frame, so a hint's changing figures are no part of it.
        let id = (prompt.text.lines().next(), prompt.text.lines().count(), room.width() as u32);
        let area =
            Area::new(Id::unique(id)).pivot(Align2::CENTER_TOP).fixed_pos([room.center().x, top]);
        let frame = card().inner_margin(vec2(PADDING[0], PADDING[1]));
        let shown = area.show(ui.ctx(), |ui| frame.show(ui, contents).inner);
        self.covered.push(shown.response.rect);
        shown.inner
    }
}

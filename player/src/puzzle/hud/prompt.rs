//! The one small card that speaks to the player: of a death, a win, a hint or the controls.

use eframe::egui::{Align2, Area, Id, Ui, vec2};
use gullet_engine::level::count;
use gullet_engine::puzzle::{Death, Direction, Status};
use gullet_solver::Advice;

use super::{Caption, GAP, Hud, MARGIN};

use crate::puzzle::command::{Action, Command, Leave, Share};
use crate::puzzle::hint::{Hint, NoHint};
use crate::puzzle::session::Session;
use crate::shell::{ALARM, BUTTON, MUTED, PAPER, SUN, card, game_button, is_upright, label};

/// A designer's long line wraps before it reaches the level's name.
const WIDEST: f32 = 700.0;

struct Prompt {
    heading: Option<&'static str>,
    text: String,
    /// The first is the one that Enter chooses.
    offers: Vec<(&'static str, Command)>,
}

impl Prompt {
    fn saying(text: impl Into<String>) -> Self {
        Self { heading: None, text: text.into(), offers: Vec::new() }
    }

    fn of(session: &Session, caption: &Caption) -> Option<Self> {
        let settled = session.animator.timeline.is_idle();
        match (session.status(), &session.hint) {
            (Status::Won, _) => settled.then(|| Self::of_win(session.game.moves().len(), caption)),
            (_, &Hint::Written(index)) => {
                let hints = &session.presentation.hints;
                Some(Self::saying(format!(
                    "Hint {} of {}: {}",
                    index + 1,
                    hints.len(),
                    hints[index]
                )))
            }
            (_, Hint::Thinking) => Some(Self::saying("Thinking…")),
            (_, Hint::Failed(why)) => Some(Self::saying(match why {
                NoHint::TooLarge => "This position is too large to work out a hint for.".to_owned(),
                NoHint::Fault(cause) => {
                    format!("There is no hint, because the solver failed: {cause}")
                }
            })),
            (_, &Hint::Given(advice)) => {
                let mut prompt = Self::of_advice(advice);
                if let Some([least, best]) = session.solver.range() {
                    let best = count(best, "move");
                    prompt.text +=
                        &format!("\nThat wins in {best}. No way has fewer than {least}.");
                }
                Some(prompt)
            }
            (Status::Dead, _) => session.animator.death().filter(|_| settled).map(Self::of_death),
            (Status::Playing, _) if let Some(jump) = &session.animator.blocked_jump => {
                Some(Self::saying(jump.to_string()))
            }
            (Status::Playing, _) => {
                let intro = session.presentation.intro.as_deref();
                let intro = intro.filter(|_| session.game.moves().is_empty());
                let lines: Vec<&str> = intro.into_iter().chain(lesson(session, caption)).collect();
                (!lines.is_empty()).then(|| Self::saying(lines.join("\n")))
            }
        }
    }

    fn of_win(moves: usize, caption: &Caption) -> Self {
        let (heading, text) = match caption.par {
            Some(par) if moves <= par => {
                ("Perfect!", format!("{}: there is no shorter way", count(moves, "move")))
            }
            Some(par) => ("Solved!", format!("{}, and par is {par}", count(moves, "move"))),
            None => ("Solved!", count(moves, "move")),
        };
        let mut offers = vec![
            (caption.onward, Command::Leave(Leave::Next)),
            ("Replay", Command::Play(Action::Restart)),
        ];
        offers.extend(
            caption.offers_link.then_some(("Copy my solution", Command::Share(Share::Solution))),
        );
        Self { heading: Some(heading), text, offers }
    }

    fn of_death(cause: Death) -> Self {
        let (heading, text) = match cause {
            Death::Spikes => ("Ouch!", "Spikes are sharp"),
            Death::Water => ("Glub!", "These snakes cannot swim"),
            Death::EndlessFall => ("Dizzy!", "That fall would never end"),
            _ => ("Whoops!", "It is a long way down"),
        };
        let offers = vec![
            ("Undo", Command::Play(Action::Undo)),
            ("Restart", Command::Play(Action::Restart)),
        ];
        Self { heading: Some(heading), text: text.to_owned(), offers }
    }

    fn of_advice(advice: Advice) -> Self {
        match advice {
            Advice::Play(played) => Self::saying(match played.direction {
                Direction::Up => "Try going up.",
                Direction::Down => "Try going down.",
                Direction::Left => "Try going left.",
                Direction::Right => "Try going right.",
            }),
            Advice::Undo(undos) => Self {
                heading: Some("No way to win from here"),
                text: format!("{} will get you back on track", count(undos, "undo")),
                offers: vec![("Go back", Command::Play(Action::Hint))],
            },
            Advice::Won => Self::saying("This level is won."),
            _ => Self::saying("This level cannot be won."),
        }
    }
}

fn lesson(session: &Session, caption: &Caption) -> Option<&'static str> {
    let (state, moves) = (session.game.state(), session.game.moves().len());
    if state.snakes().len() > 1 && !session.has_switched && moves < 6 {
        return Some("Tab, Space or a click chooses a snake. All must get out.");
    }
    match (caption.is_tutorial, moves, state.fruit_left()) {
        (true, 0, 1..) => Some("Eat the fruit! Move with the arrow keys or WASD, or swipe."),
        (true, 0, 0) => Some("Get to the exit! Move with the arrow keys or WASD, or swipe."),
        (true, 7.., _) => Some("U undoes a move, R starts again, and H gives a hint."),
        (true, _, 1..) => Some("Eat all the fruit to open the exit."),
        (true, _, 0) => Some("The exit is open! Make your way to it. U undoes a slip."),
        _ => None,
    }
}

impl Hud {
    /// The card stands at the top, so that it does not hide a snake that has fallen.
    pub(super) fn prompt(
        &mut self,
        ui: &Ui,
        session: &Session,
        caption: &Caption,
    ) -> Option<Command> {
        let prompt = Prompt::of(session, caption)?;
        let screen = ui.max_rect();
        let has_many_offers = prompt.offers.len() > 2;
        let is_narrow = screen.width() < if has_many_offers { 1240.0 } else { 1000.0 };
        let top = screen.center_top()
            + vec2(0.0, MARGIN + if is_narrow { BUTTON + 2.0 * GAP } else { 0.0 });
        let mut chosen = None;
        let mut offers = |ui: &mut Ui| {
            for (index, &(name, command)) in prompt.offers.iter().enumerate() {
                let width = (name.len() as f32 * 11.0).max(116.0);
                chosen = chosen.or(game_button(ui, name, width, index == 0).then_some(command));
            }
        };
        let words = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let colour = if session.status() == Status::Won { SUN } else { ALARM };
            prompt.heading.into_iter().for_each(|heading| label(ui, heading, 22.0, colour));
            label(
                ui,
                &prompt.text,
                if prompt.heading.is_some() { 14.0 } else { 17.0 },
                if prompt.heading.is_some() { MUTED } else { PAPER },
            );
        };
        let contents = |ui: &mut Ui| {
            ui.set_max_width(WIDEST.min(screen.width() - 2.0 * (MARGIN + 16.0)));
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            if prompt.offers.is_empty() {
                words(ui);
            } else if is_upright(screen) || has_many_offers && screen.width() < 760.0 {
                ui.vertical(words);
                ui.horizontal_wrapped(offers);
            } else {
                ui.horizontal(|ui| {
                    ui.vertical(words);
                    ui.add_space(GAP);
                    offers(ui);
                });
            }
        };
        // A card with a new id is hidden for a frame, so a hint's changing figures are no part of it.
        let area = Area::new(Id::unique((prompt.text.lines().next(), prompt.text.lines().count())))
            .pivot(Align2::CENTER_TOP)
            .fixed_pos(top);
        let shown =
            area.show(ui.ctx(), |ui| card().inner_margin(vec2(16.0, 11.0)).show(ui, contents));
        self.covered.push(shown.response.rect);
        chosen
    }
}

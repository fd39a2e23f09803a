//! The daily puzzle: the same one for everyone on a date, with a streak and a result to paste.

use chrono::{Datelike, NaiveDate};
use eframe::egui::Ui;
use gullet_engine::level::Reading;
use gullet_engine::pack::{BuiltInLook, Music, Tune};
use gullet_engine::puzzle::{Game, PuzzleFile, Rules};

use super::command::{Command, Leave, MenuPage, Share};
use super::hud::Caption;
use super::medal::Medal;
use super::presentation::Presentation;
use super::progress::{Progress, Win};
use super::screen::PuzzleScreen;
use super::session::Session;
use super::unfinished::UnfinishedGames;
use crate::language::{message, tr};
use crate::save::RecordKey;
use crate::shell::Shell;
use crate::shell::sharing;

/// Whole weeks from a Monday, one puzzle to a line. The solver's example `daily` adds to them.
const PUZZLES: &str = include_str!("../../../daily/puzzles.txt");
/// The Monday of the first line.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 21).expect("it is a date");
/// A date with no line goes round the first so many, however many there are by then.
const CYCLE: i64 = 371;

const SAVE_NAME: &str = "built-in daily";
/// Each day of the week has its own kind of puzzle. These are the id of its title, its look and its tune.
const DAYS: [(&str, BuiltInLook, Tune); 7] = [
    ("daily-mon", BuiltInLook::Meadow, Tune::Meadow),
    ("daily-tue", BuiltInLook::Autumn, Tune::Autumn),
    ("daily-wed", BuiltInLook::Desert, Tune::Desert),
    ("daily-thu", BuiltInLook::Night, Tune::Night),
    ("daily-fri", BuiltInLook::Snow, Tune::Snow),
    ("daily-sat", BuiltInLook::Autumn, Tune::Autumn),
    ("daily-sun", BuiltInLook::Volcano, Tune::Volcano),
];

pub struct Daily {
    pub date: NaiveDate,
    par: usize,
    pub screen: PuzzleScreen,
    unfinished: UnfinishedGames,
}

impl Daily {
    pub fn new(date: NaiveDate) -> Self {
        let level = level_of(date);
        let puzzle = level.puzzle().expect("a test solves every daily puzzle").clone();
        let presentation = Presentation::of(&level, &[], day_of(date).1.into());
        let par = presentation.solution.len();
        let screen = PuzzleScreen::new(Session::new(Game::new(puzzle), presentation));
        Self { date, par, screen, unfinished: UnfinishedGames::new(SAVE_NAME) }
    }

    pub fn music(&self) -> Music {
        Music::Tune(day_of(self.date).2)
    }

    pub fn write(&mut self) {
        self.unfinished.write();
    }

    /// Returns false once the player has asked to leave. A puzzle that is under way at midnight can be
    /// finished, and counts for its own day. Any other gives way to the new day's.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        if self.date != shell.today && self.screen.session.game.history().next().is_none() {
            *self = Self::new(shell.today);
        }
        let (key, day, is_todays) =
            (record_key(self.date), day_of(self.date).0, self.date == shell.today);
        if self.unfinished.keep_in(shell.data_folder.as_deref()) {
            self.unfinished.keep_only(&key.level);
            self.unfinished.resume(&key.level, &mut self.screen.session);
        } else if shell.is_paused {
            self.unfinished.catch_up(&key.level, &mut self.screen.session);
        }
        let streak = tr!("daily-streak", count = streak(shell.today, progress));
        let intro = match progress.is_solved(&key) {
            true => tr!("daily-solved", streak = &*streak),
            false => tr!("daily-for-everyone", streak = &*streak),
        };
        self.screen.session.presentation.intro = Some(intro);
        let (title, onward) = match is_todays {
            true => (tr!(day), tr("done")),
            false => (tr!("daily-earlier", title = tr(day)), tr("daily-today")),
        };
        let mut caption = Caption::new(title, Some(self.par), onward, tr("main-menu"));
        caption
            .menu
            .extend((!is_todays).then_some((tr("daily-today"), Command::Leave(Leave::Next))));
        let share = (tr("share"), Command::Share(Share::Solution));
        (caption.share, caption.remark) = (Some(share), Some(streak));
        caption.menu.extend(progress.is_solved(&key).then_some(share));
        caption.menu.push((tr("settings"), Command::Menu(MenuPage::Settings)));

        let leave = self.screen.show(ui, shell, &caption);
        self.screen.wins.drain(..).for_each(|win| progress.record_win(&key, win));
        self.unfinished.note(&key.level, &mut self.screen.session, shell.real_seconds);
        let best = |_| progress.best(&key, self.screen.session.game.puzzle(), Some(self.par));
        if let Some(best) = self.screen.share.take().and_then(best) {
            let lines = [Some(self.result(best, progress)), sharing::site(shell)];
            let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
            shell.copy(ui.ctx(), text, message!("daily-copied"));
        }
        if leave.is_some() {
            self.write();
        }
        match leave {
            Some(Leave::Next) if !is_todays => {
                *self = Self::new(shell.today);
                true
            }
            Some(Leave::Next) => self.screen.session.win().is_none(),
            other => other.is_none_or(|leave| leave == Leave::Previous),
        }
    }

    fn result(&self, win: Win, progress: &Progress) -> String {
        let score = match Medal::of(win, Some(self.par)) {
            Medal::Helped => format!("💡 {}", tr("won-helped")),
            Medal::Solved => format!("✅ {}", tr!("daily-over-par", count = win.moves - self.par)),
            Medal::Star | Medal::OfGoal(_) => format!("⭐ {}", tr("daily-in-par")),
        };
        let streak = tr!("daily-in-a-row", count = streak(self.date, progress));
        let heading = tr!("daily-result", game = tr("puzzles-title"), date = self.date.to_string());
        format!("{heading}\n{score}\n🔥 {streak}")
    }
}

fn day_of(date: NaiveDate) -> (&'static str, BuiltInLook, Tune) {
    DAYS[date.weekday().num_days_from_monday() as usize]
}

fn level_of(date: NaiveDate) -> Reading {
    let lines: Vec<&str> = PUZZLES.lines().collect();
    let day = (date - FIRST_DAY).num_days();
    let index = if (0..lines.len() as i64).contains(&day) { day } else { day.rem_euclid(CYCLE) };
    let link = Reading::import("daily.txt", lines[index as usize].into());
    // They are stored as Snakefall links, but were made for the Snakebird rules.
    let file = link.puzzle_file().cloned().unwrap_or_default();
    Reading::new(link.path(), PuzzleFile { rules: Some(Rules::Snakebird), ..file }.to_json().into())
}

fn record_key(date: NaiveDate) -> RecordKey {
    RecordKey { pack: SAVE_NAME.to_owned(), level: date.to_string(), inherited: None }
}

/// The days in a row that have been won, up to `today`. One that is not yet won breaks no streak.
fn streak(today: NaiveDate, progress: &Progress) -> usize {
    let is_won = |day: &NaiveDate| progress.is_solved(&record_key(*day));
    let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    usize::from(is_won(&today)) + earlier.take_while(is_won).count()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gullet_solver::{Algorithm, Budget, Monitor, solve};

    use super::*;

    fn date(text: &str) -> NaiveDate {
        text.parse().unwrap()
    }

    #[test]
    fn each_day_of_a_year_has_its_own_puzzle_whose_par_is_the_shortest() {
        let days = PUZZLES.lines().count();
        assert!(days >= 365 && days.is_multiple_of(7), "{days}");
        let cycle = || PUZZLES.lines().take(CYCLE as usize);
        assert_eq!(cycle().collect::<HashSet<_>>().len(), CYCLE as usize);
        for day in FIRST_DAY.iter_days().take(days) {
            let level = level_of(day);
            let (puzzle, moves) = (level.puzzle().unwrap(), level.locked_solution().unwrap());
            let outcome = solve(puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
            assert_eq!(outcome.par(), Some(moves.len()), "{day}");
            assert!(Game::after(puzzle.clone(), &moves).state().snakes().concat().is_empty());
        }
    }

    /// Lines are only ever added. Whoever adds some pins them here too.
    #[test]
    fn the_puzzles_that_have_been_issued_stay_as_they_are() {
        let all: String = PUZZLES.lines().collect();
        assert_eq!((PUZZLES.lines().count(), crc32fast::hash(all.as_bytes())), (371, 0x7dabf256));
    }

    #[test]
    fn any_date_has_a_puzzle_of_its_weekday() {
        for thursday in ["1970-01-01", "2026-12-24", "2099-12-31"].map(date) {
            assert_eq!(day_of(thursday).0, "daily-thu");
            assert_eq!(level_of(thursday).puzzle().unwrap().board().portals().len(), 1);
        }
    }

    #[test]
    fn a_streak_lasts_through_today_and_ends_at_a_missed_day() {
        let mut progress = Progress::default();
        for day in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
            progress.record_bare_win(&record_key(date(day)), Win { helped: false, moves: 30 });
        }
        let streaks =
            ["2027-01-01", "2027-01-02", "2027-01-03"].map(|day| streak(date(day), &progress));
        assert_eq!(streaks, [3, 3, 0]);
    }

    #[test]
    fn a_result_has_the_date_the_score_and_the_streak() {
        let (daily, mut progress) = (Daily::new(date("2027-03-01")), Progress::default());
        let win = Win { helped: false, moves: daily.par + 2 };
        progress.record_bare_win(&record_key(daily.date), win);
        assert_eq!(
            daily.result(win, &progress),
            "Puzzles daily, 2027-03-01\n✅ Solved, 2 over par\n🔥 1 day in a row"
        );
    }
}

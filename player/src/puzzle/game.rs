//! Switches between the puzzle game's screens.

use std::collections::HashSet;

use eframe::egui::{Id, Ui};
use gullet_engine::pack::Music;

use super::campaign::NextScreen;
use super::campaign_play::CampaignPlay;
use super::choice::Choice;
use super::command::{Leave, Share};
use super::daily::Daily;
use super::ending::Ending;
use super::map::Map;
use super::progress::Progress;
use super::replay_bar::{Exit, ReplayBar};
use super::screen::PuzzleScreen;
use crate::language::tr;
use crate::shell::sharing;

use crate::game;
use crate::input::note_screen;
use crate::level_set::LevelSet;
use crate::shell::Shell;

const START: &str = "start";
const MAP: &str = "map";
const DAILY: &str = "daily";

enum View {
    Level,
    Map(Map),
    Replay(ReplayBar),
    Ending(Box<Ending>),
    Daily,
}

pub struct PuzzleGame {
    pub play: CampaignPlay,
    pub daily: Option<Daily>,
    view: View,
    /// Whether going back from a level leads to the map, and not to the title.
    came_from_map: bool,
    /// The chapters whose opening has been shown since the game started.
    opened: HashSet<usize>,
}

impl game::Game for PuzzleGame {
    type Progress = Progress;

    const NAME: &str = "puzzles-title";

    fn new(level_set: LevelSet, progress: &Progress) -> Self {
        let puzzle = level_set.levels[0].puzzle();
        let replay = puzzle.and_then(|puzzle| ReplayBar::new(puzzle, &level_set.replay));
        let view = replay.map_or(View::Level, View::Replay);
        Self {
            play: CampaignPlay::new(level_set, progress),
            daily: None,
            view,
            came_from_map: false,
            opened: HashSet::new(),
        }
    }

    fn level_set(&self) -> &LevelSet {
        &self.play.campaign.level_set
    }

    fn tune(&self) -> Music {
        let daily = self.daily.as_ref().filter(|_| matches!(self.view, View::Daily));
        daily.map_or_else(|| self.play.campaign.level_set.music(self.play.current), Daily::music)
    }

    fn summary(&self, progress: &Progress) -> String {
        let tally = self.play.campaign.tally(self.play.campaign.levels(), progress);
        match self.play.campaign.stars(self.play.campaign.levels(), progress) {
            0 => format!("{}  ·  {tally}", tr("puzzles-about")),
            stars => format!("{}  ·  {tally}", tr!("stars", count = stars)),
        }
    }

    fn buttons(&self) -> &'static [&'static str] {
        if self.play.campaign.level_set.is_bundled() { &[START, MAP, DAILY] } else { &[START, MAP] }
    }

    fn enter(&mut self, button: usize, progress: &Progress) {
        (self.came_from_map, self.play.playtest_page) = (false, None);
        self.play.catch_up();
        self.play.move_on_if_solved(progress);
        self.view = match self.buttons()[button] {
            MAP => View::Map(Map::default()),
            DAILY => View::Daily,
            _ => View::Level,
        };
    }

    fn depth(&self) -> usize {
        let menu = |screen: Option<&PuzzleScreen>| screen.map_or(0, PuzzleScreen::depth);
        usize::from(self.play.playtest_page.is_some())
            + match self.view {
                View::Level => {
                    1 + usize::from(self.came_from_map) + menu(self.play.screen.as_ref())
                }
                View::Ending(_) => 1 + usize::from(self.came_from_map),
                View::Daily => 1 + menu(self.daily.as_ref().map(|daily| &daily.screen)),
                View::Map(_) => 1,
                View::Replay(ref bar) => 1 + usize::from(bar.is_own),
            }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut Progress) -> bool {
        self.play.campaign.collect_pars();
        if self.play.keep_in(shell.data_folder.as_deref()) && !matches!(self.view, View::Replay(_))
        {
            self.play.resume();
        }
        if self.play.show_playtest_page(ui, shell) {
            return true;
        }
        self.tell_opening(shell, progress);
        if shell.show_overlay(ui) {
            return true;
        }
        note_screen(ui.ctx(), Id::unique(std::mem::discriminant(&self.view)));
        let choice = match &mut self.view {
            View::Level => {
                self.play.show(ui, shell, progress).map(|to| self.leave_level(to, progress))
            }
            View::Map(map) => map.show(ui, shell, &self.play.campaign, progress, self.play.current),
            View::Ending(ending) => ending.show(ui, shell, &self.play.campaign, progress),
            View::Replay(_) => return self.watch_replay(ui, shell, progress),
            View::Daily => {
                return self
                    .daily
                    .get_or_insert_with(|| Daily::new(shell.today))
                    .show(ui, shell, progress);
            }
        };
        match choice {
            Some(Choice::Go(onward)) => {
                self.tell_ending(onward, shell);
                self.go(onward, progress);
            }
            Some(Choice::Story(chapter)) => {
                let chapter = &self.play.campaign.chapters[chapter];
                shell.tell_story(self.play.campaign.story_so_far(chapter, progress), chapter.look);
            }
            Some(Choice::Watch(level)) => self.watch_best(level, progress),
            Some(Choice::SavePlaytest) => self.play.share(Share::Playtest, ui, shell),
            Some(Choice::Back) if self.came_from_map => self.go(NextScreen::Map, progress),
            Some(Choice::Back) => return false,
            None => {}
        }
        true
    }

    fn is_in_play(&self) -> bool {
        matches!(self.view, View::Level | View::Replay(_) | View::Daily)
            && self.play.playtest_page.is_none()
    }

    fn credit_earnings(&mut self, _: &mut Progress) {
        self.play.write();
        self.daily.iter_mut().for_each(Daily::write);
    }
}

impl PuzzleGame {
    /// A chapter's opening comes before the first of its levels that is played, until one of them has been won.
    fn tell_opening(&mut self, shell: &mut Shell, progress: &Progress) {
        let (campaign, index) =
            (&self.play.campaign, self.play.campaign.chapter_of(self.play.current));
        let screen = self.play.screen.as_ref().filter(|_| self.play.goal_screen.is_none());
        let chapter = &campaign.chapters[index];
        if matches!(self.view, View::Level)
            && self.opened.insert(index)
            && !campaign.is_begun(chapter, progress)
            && screen.is_none_or(|it| it.session.game.moves().is_empty())
        {
            shell.tell_story(chapter.opening.clone(), chapter.look);
        }
    }

    /// A chapter's last pages come before its medals. The game may also end in an earlier chapter, whose pages are
    /// then first.
    fn tell_ending(&self, next: NextScreen, shell: &mut Shell) {
        let campaign = &self.play.campaign;
        let mut ended = match next {
            NextScreen::ChapterEnding(chapter) => vec![chapter],
            NextScreen::Ending => {
                vec![campaign.chapter_of(self.play.current), campaign.chapters.len() - 1]
            }
            NextScreen::Level(_) | NextScreen::Map => return,
        };
        ended.dedup();
        let pages = ended.iter().flat_map(|&it| campaign.chapters[it].ending.pages());
        shell.tell_story(pages.cloned().collect(), campaign.chapters[ended[0]].look);
    }

    fn watch_best(&mut self, level: usize, progress: &Progress) {
        let campaign = &self.play.campaign;
        let best =
            campaign.level_set.levels[level].puzzle().zip(campaign.best_moves(level, progress));
        if let Some(mut bar) = best.and_then(|(puzzle, moves)| ReplayBar::new(puzzle, &moves)) {
            bar.is_own = true;
            self.view = View::Replay(bar);
            self.play.open_for_replay(level);
        }
    }

    fn go(&mut self, onward: NextScreen, progress: &Progress) {
        self.came_from_map |= matches!(self.view, View::Map(_));
        self.view = match onward {
            NextScreen::Level(level) => {
                self.play.open(level);
                View::Level
            }
            NextScreen::ChapterEnding(chapter) => {
                let next = self.play.campaign.next_level(
                    self.play.current,
                    self.play.is_first_win,
                    progress,
                );
                View::Ending(Box::new(Ending::of_chapter(&self.play.campaign, chapter, next)))
            }
            NextScreen::Ending => View::Ending(Box::new(Ending::of_game(&self.play.campaign))),
            NextScreen::Map => {
                self.came_from_map = false;
                View::Map(Map::default())
            }
        };
    }

    /// Returns false to go back to the title.
    fn watch_replay(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &Progress) -> bool {
        let caption = self.play.caption(shell, progress);
        let (View::Replay(bar), Some(screen)) = (&mut self.view, &mut self.play.screen) else {
            return false;
        };
        let exit = bar.show(ui, shell, screen, &caption);
        let is_own = bar.is_own;
        match exit {
            Some(Exit::Share) => {
                let link = self.play.campaign.level_set.link(self.play.current, bar.moves.clone());
                sharing::copy_link(ui.ctx(), shell, &link);
            }
            Some(Exit::Play) => {
                (self.view, self.came_from_map) = (View::Level, is_own);
                self.play.open(self.play.current);
            }
            Some(Exit::Menu) if is_own => {
                self.play.open(self.play.current);
                self.go(NextScreen::Map, progress);
            }
            Some(Exit::Menu) => return false,
            None => {}
        }
        true
    }

    fn leave_level(&mut self, leave: Leave, progress: &Progress) -> Choice {
        self.play.write();
        match leave {
            Leave::Back => Choice::Back,
            Leave::Previous => Choice::Go(NextScreen::Level(self.play.current.saturating_sub(1))),
            Leave::Map => Choice::Go(NextScreen::Map),
            Leave::Next if !self.play.campaign.level_set.is_shared() => {
                let after_win = self.play.after_win(progress);
                Choice::Go(after_win.unwrap_or_else(|| self.play.campaign.skip(self.play.current)))
            }
            Leave::Next | Leave::Menu => {
                self.came_from_map = false;
                Choice::Back
            }
        }
    }
}

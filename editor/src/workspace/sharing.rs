//! Links to levels and to replays: copying them, and opening them.

use eframe::egui::Context;
use gullet_engine::level::{Link, Reading, link_reach, site_address, snakefall_link};
use gullet_engine::puzzle::{Game, Move, Puzzle, PuzzleFile, Rules};
use gullet_project::{credited, pack_of};
use gullet_solver::{Algorithm, Budget, Monitor, Verdict, solve};

use super::{Question, Workspace};
use crate::document::Document;

/// What goes into a link beside what play needs.
#[derive(Clone)]
pub enum LinkContents {
    Level,
    Replay(Vec<Move>),
    /// The file's whole text, with its comments and locks.
    Design,
}

impl Workspace {
    /// The first time, this asks for the site, unless the level's pack names one or the editor is on one.
    pub(crate) fn copy_link(&mut self, contents: LinkContents, context: &Context) {
        let Some(document) = self.document() else { return };
        let of_pack = document.file().and_then(|file| pack_of(file)?.0.site());
        let own = crate::platform::own_site();
        let Some(site) = of_pack.as_deref().or(self.preferences.site()).or(own.as_deref()) else {
            self.question =
                Some(Question::Site { address: String::new(), to_copy: Some(contents) });
            return;
        };
        let site = Some(site).filter(|site| !site.is_empty());
        let link = |moves| Link::new(credited(document.reading()), moves);
        let (url, what) = match contents {
            LinkContents::Level => (link(Vec::new()).to_url(site), "a link"),
            LinkContents::Replay(moves) => (link(moves).to_url(site), "a link"),
            LinkContents::Design => {
                (link(Vec::new()).to_url_with_design(site), "a link with the comments and locks")
            }
        };
        match url {
            Ok(url) => {
                context.copy_text(url);
                self.notify(format!("Copied {what}. {}", link_reach(site)));
            }
            Err(why) => self.error = Some(why.to_string()),
        }
    }

    /// Its replay is these moves.
    pub(crate) fn copy_snakefall_link(&mut self, moves: &[Move], context: &Context) {
        let Some(puzzle) = self.document().and_then(|it| it.reading().puzzle()) else { return };
        match snakefall_link(puzzle, moves) {
            Ok(url) => {
                context.copy_text(url);
                let difference = difference_in_snakefall(puzzle, moves).unwrap_or_default();
                self.notify(format!("Copied a Snakefall link.{difference}"));
            }
            Err(why) => self.error = Some(why.to_string()),
        }
    }

    pub(crate) fn ask_for_site(&mut self) {
        let address = self.preferences.site().unwrap_or_default().to_owned();
        self.question = Some(Question::Site { address, to_copy: None });
    }

    /// An empty address stands for no site. Then goes on with the link that was to be copied.
    pub(crate) fn set_site(
        &mut self,
        address: &str,
        to_copy: Option<LinkContents>,
        context: &Context,
    ) {
        let site =
            if address.trim().is_empty() { Ok(String::new()) } else { site_address(address) };
        let chosen = site.map(|site| self.preferences.choose_site(site));
        self.finish_question(chosen.map_err(|why| why.to_string()));
        if let Some(contents) = to_copy.filter(|_| self.error.is_none()) {
            self.copy_link(contents, context);
        }
    }

    /// Opens a link's level as unsaved work that has no file yet. Returns false if the text is no link.
    pub(crate) fn open_link(&mut self, text: &str) -> bool {
        let Some(link) = Link::parse(text) else { return false };
        let opened = link.map_err(|why| why.to_string()).and_then(|Link { level, moves, run }| {
            // A Snakefall link that could not be converted has no text to mend.
            if !Reading::is_json(level.path(), level.source()) && level.has_errors() {
                let causes: Vec<_> =
                    level.problems().iter().map(|it| it.message.as_str()).collect();
                return Err(causes.join("; "));
            }
            // A level that came from a Snakebird text is JSON by now.
            let name = level.path().with_extension("json");
            let mut document = Document::without_file(name, level.source().clone());
            document.set_saved(None);
            self.add(document);
            self.pasted_run = run.filter(|_| level.has_goal());
            // A Snakefall link's replay has become its locked solution.
            self.pasted_moves =
                if moves.is_empty() { level.locked_solution().unwrap_or_default() } else { moves };
            Ok(())
        });
        self.finish_question(opened);
        true
    }
}

/// A sentence, after a space, on how the `snakefall` rules change the level's answer, if they do or may.
fn difference_in_snakefall(here: &Puzzle, moves: &[Move]) -> Option<String> {
    /// The window waits for two such searches.
    const MOST_POSITIONS: u64 = 200_000;
    match here.board().rules() {
        Rules::Snakefall => return None,
        Rules::Snakebird if here.board().portals().is_empty() => return None,
        Rules::Snakebird | Rules::Classic => {}
    }
    let there = PuzzleFile { rules: Some(Rules::Snakefall), ..here.clone().into() }.puzzle();
    let Some(there) = there else { return Some(" It is not a valid level there.".to_owned()) };
    let budget = Budget { states: Some(MOST_POSITIONS), ..Budget::default() };
    let answers = [here, &there].map(|puzzle| {
        match solve(puzzle, Algorithm::default(), &budget, &Monitor::default()).verdict {
            Verdict::Solvable { solution, .. } => Some(format!("par is {}", solution.len())),
            Verdict::Unsolvable => Some("it cannot be won".to_owned()),
            Verdict::Undecided(_) => None,
        }
    });
    let wins = |puzzle: &Puzzle| Game::winning_moves(puzzle, moves).is_some();
    Some(match answers {
        [Some(ours), Some(theirs)] if ours != theirs => {
            format!(" Its rules give another answer: {theirs} there, and {ours} here.")
        }
        _ if wins(here) && !wins(&there) => " These moves do not win under its rules.".to_owned(),
        [Some(_), Some(_)] => return None,
        _ => " Its rules differ, and may give another answer.".to_owned(),
    })
}

//! What a pack, or the game that a level was shared from, says of how its levels are shown.

use gullet_engine::level::{Link, Reading};
use gullet_engine::pack::{LinkedGame, Look, Music, ShowPar};
use gullet_engine::puzzle::Move;
use gullet_engine::text::printable;

use super::LevelSet;
use crate::language::{own_text, tr};

impl LevelSet {
    /// A level that a pack lists keeps only the credit of the game that it came from.
    fn linked_game(&self, level: usize) -> Option<&LinkedGame> {
        self.levels[level].game().filter(|_| self.pack.is_none())
    }

    fn look_name(&self, level: usize) -> &str {
        self.chapter(level).map_or("", |(_, chapter)| &chapter.look)
    }

    pub fn look(&self, level: usize) -> Look {
        let of_chapter = || Some(self.chapter_looks[self.chapter(level)?.0]);
        of_chapter()
            .or(self.look)
            .or_else(|| Some(self.linked_game(level)?.look()))
            .unwrap_or_default()
    }

    pub fn music(&self, level: usize) -> Music {
        let of_pack = self.pack.as_ref().map(|pack| pack.music(self.look_name(level)));
        of_pack.or_else(|| Some(self.linked_game(level)?.music())).unwrap_or_default()
    }

    /// What is shown behind the title: the pack's choice, or else the first level that has no errors. The built-in
    /// game has a scene of its own.
    pub fn title_level(&self) -> Option<&Reading> {
        let first =
            || self.levels.iter().find(|it| !it.has_errors()).filter(|_| !self.is_bundled());
        self.title_level.as_deref().or_else(first)
    }

    pub fn title_look(&self) -> Look {
        self.pack.as_ref().map_or_else(|| self.look(0), |pack| pack.look(pack.title_look()))
    }

    pub fn title_music(&self) -> Music {
        self.pack.as_ref().map_or_else(|| self.music(0), |pack| pack.music(pack.title_look()))
    }

    pub fn show_par(&self, level: usize) -> ShowPar {
        let of_pack = self.pack.as_ref().map(|it| it.show_par);
        of_pack.or(self.linked_game(level).map(|it| it.show_par)).unwrap_or_default()
    }

    pub fn has_solver_hints(&self, level: usize) -> bool {
        let of_pack = self.pack.as_ref().map(|it| it.solver_hints);
        of_pack.or(self.linked_game(level).map(|it| it.solver_hints)).unwrap_or(true)
    }

    /// A level's name, in the player's language.
    pub fn name(&self, level: usize) -> String {
        own_text(&self.levels[level].name())
    }

    /// Who made a level, for which game and on what terms, as far as its own file says.
    pub fn credit(&self, level: usize) -> Option<String> {
        let (header, game) = (self.levels[level].header(), self.levels[level].game());
        let game = game.map(|it| own_text(&it.title)).filter(|it| !it.is_empty());
        let parts = [
            header.author().map(|author| tr!("by-author", author = printable(author))),
            game.map(|game| tr!("from-game", game = printable(game))),
            header.licence().map(printable),
        ];
        parts.into_iter().flatten().reduce(|line, part| format!("{line}  ·  {part}"))
    }

    /// A link to a level, with its pack's credit and look.
    pub fn link(&self, level: usize, moves: Vec<Move>) -> Link {
        let reading = &self.levels[level];
        let credited = self.pack.as_ref().map(|pack| reading.credited(pack, self.look_name(level)));
        Link::new(credited.unwrap_or_else(|| gullet_project::credited(reading)), moves)
    }
}

//! The words that a pack and its levels show a player, and the ids that their translations have.

use std::collections::HashSet;

use gullet_engine::level::Reading;
use gullet_engine::pack::{Pack, StoryPage};

/// What sets these ids apart from those of the player's own messages.
const TEXT_PREFIX: &str = "text-";

/// Such as `text-mind-the-edge-1b0c7d52`. It follows from the words alone, so levels and chapters can be moved
/// freely, and words that have changed are no longer taken for translated.
pub fn text_id(text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let start: String = words.take(3).map(|word| word.to_lowercase() + "-").collect();
    format!("{TEXT_PREFIX}{start}{:08x}", crc32fast::hash(text.trim().as_bytes()))
}

/// Each of them once, in the order of play.
pub fn pack_texts<'a>(pack: &Pack, levels: impl IntoIterator<Item = &'a Reading>) -> Vec<String> {
    let (puzzles, arenas, reefs) = (&pack.puzzles, &pack.arenas, &pack.reefs);
    let lines = [&puzzles.title, &puzzles.about, &arenas.title, &arenas.about, &arenas.story];
    let lines =
        lines.into_iter().chain([&reefs.title, &reefs.about, &reefs.story, &reefs.restored_story]);
    let mut all = vec![pack.title().to_owned()];
    all.extend(lines.chain(&arenas.bots).chain(&reefs.fish).chain(&pack.credits).cloned());
    let of_page = |page: &StoryPage| [page.speaker.clone(), page.text.clone()];
    all.extend(pack.prologue.iter().flat_map(of_page));
    for chapter in &pack.chapters {
        all.push(chapter.title.clone());
        all.extend(chapter.opening.iter().chain(chapter.ending.pages()).flat_map(of_page));
        all.push(chapter.ending.line().to_owned());
    }
    all.extend(levels.into_iter().flat_map(level_texts));
    let mut seen = HashSet::from([""]);
    all.iter().map(|it| it.trim()).filter(|it| seen.insert(it)).map(str::to_owned).collect()
}

fn level_texts(level: &Reading) -> Vec<String> {
    let mut all = vec![level.name()];
    if let Some(file) = level.puzzle_file() {
        let of_tiles = file.tiles.values().flat_map(|it| it.name.iter().chain(&it.description));
        all.extend(
            file.intro.iter().chain(&file.hints).chain(&file.outro).chain(of_tiles).cloned(),
        );
    }
    if let Some(json) = level.json().filter(|_| level.has_goal()) {
        let lines = [&json["intro"], &json["outro"], &json["rival"]["name"]];
        all.extend(lines.into_iter().filter_map(|it| it.as_str()).map(str::to_owned));
    }
    if let Some(config) = level.reef().map(|reef| reef.config()) {
        all.push(config.world.about.clone());
        all.extend(config.stages.iter().map(|stage| stage.name.clone()));
    }
    all
}

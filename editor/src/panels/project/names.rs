//! What the project's pages call a pack's looks and chapters, and where a look's music is set.

use gullet_engine::level::{pointer_to, same_keyword};
use gullet_engine::pack::{Chapter, Pack};

/// A look's name as the pack spells it. A blank one is that of the usual look.
pub fn look_name(pack: &Pack, written: &str) -> String {
    let written = Some(written.trim()).filter(|it| !it.is_empty()).unwrap_or("meadow");
    let known = pack.look_names().into_iter().find(|it| same_keyword(it.trim(), written));
    known.unwrap_or_else(|| written.to_owned())
}

pub fn look_choices(pack: &Pack) -> impl Iterator<Item = (String, String)> {
    pack.look_names().into_iter().map(|name| (name.clone(), name))
}

pub fn music_pointer(look: &str) -> String {
    pointer_to("/looks", look) + "/music"
}

pub fn chapter_name(index: usize, chapter: &Chapter) -> String {
    match chapter.title.trim() {
        "" => format!("Chapter {}", index + 1),
        title => title.to_owned(),
    }
}

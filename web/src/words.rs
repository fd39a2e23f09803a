//! The translations that a site holds: the page's own messages, and a file for each language.

use std::fs;
use std::path::Path;

use gullet_project::locales::{
    BUILT_IN_PREFIX, built_in_pack_files, player_translation, translated_languages,
};
use gullet_project::{PackFile, Translation, translation_path};
use serde_json::json;

use crate::Outcome;

fn read(file: Option<PackFile>) -> Outcome<Translation> {
    let text = String::from_utf8(file.ok_or("a translation is missing")?.read()?)?;
    Ok(Translation::parse(&text)
        .map_err(|(line, why)| format!("line {line} of a translation: {why}"))?)
}

/// What the page says before its program runs, by language, as JSON that can stand in a `script` element.
pub fn of_page(is_translated: bool) -> Outcome<String> {
    let mut words = json!({ "en": Translation::english().page_texts() });
    for language in translated_languages().filter(|_| is_translated) {
        words[language.to_string()] = json!(read(player_translation(&language))?.page_texts());
    }
    Ok(words.to_string().replace('<', "\\u003c"))
}

/// The player's words and the built-in pack's, of which a program fetches those that it needs.
pub fn write_translations(folder: &Path) -> Outcome<()> {
    let mut of_pack = built_in_pack_files();
    for language in translated_languages() {
        let files = [
            ("", player_translation(&language)),
            (BUILT_IN_PREFIX, of_pack.remove(&translation_path(&language))),
        ];
        for (prefix, file) in files {
            fs::write(
                folder.join(format!("{prefix}{language}.ftl")),
                read(file)?.published_text(),
            )?;
        }
    }
    Ok(())
}

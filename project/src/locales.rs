//! The languages that Gullet ships. A desktop's programs hold them all, and a browser fetches the one that it uses.

use gullet_engine::pack::{LanguageIdentifier, parse_language};

use crate::pack_files::{PackFile, PackFiles, translation_path};

/// Every word that a player sees. Any other language falls back on it.
pub const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// The code of each, and what it calls itself. English is first.
pub const LANGUAGES: [(&str, &str); 6] = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt-BR", "Português"),
    ("ja", "日本語"),
];

/// What a site puts before the names of the built-in pack's translations.
pub const BUILT_IN_PREFIX: &str = "built-in-";

/// Those other than English.
pub fn translated_languages() -> impl Iterator<Item = LanguageIdentifier> {
    LANGUAGES[1..].iter().filter_map(|(code, _)| parse_language(code))
}

/// The player's words in one of those.
pub fn player_translation(language: &LanguageIdentifier) -> Option<PackFile> {
    file("", language)
}

/// The built-in pack's translations of its own text.
pub fn built_in_pack_files() -> PackFiles {
    translated_languages()
        .filter_map(|it| Some((translation_path(&it), file(BUILT_IN_PREFIX, &it)?)))
        .collect()
}

#[cfg(not(target_family = "wasm"))]
fn file(prefix: &str, language: &LanguageIdentifier) -> Option<PackFile> {
    use include_dir::{Dir, include_dir};
    static OF_PLAYER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../locales");
    static OF_PACK: Dir = include_dir!("$CARGO_MANIFEST_DIR/../levels/locales");
    let folder = if prefix == BUILT_IN_PREFIX { &OF_PACK } else { &OF_PLAYER };
    Some(PackFile::InMemory(folder.get_file(format!("{language}.ftl"))?.contents().into()))
}

#[cfg(target_family = "wasm")]
fn file(prefix: &str, language: &LanguageIdentifier) -> Option<PackFile> {
    Some(PackFile::OnSite(format!("{prefix}{language}.ftl")))
}

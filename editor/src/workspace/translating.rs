//! Changes to a pack's translations. Each is written at once.

use std::path::PathBuf;

use gullet_engine::level::Source;
use gullet_engine::pack::LanguageIdentifier;
use gullet_project::{PackFile, Translation, storage, translation_path};

use super::Workspace;
use super::files::write;

impl Workspace {
    /// The pack's file for a language, under the name that it has or would get.
    fn translation_file(&mut self, language: &LanguageIdentifier) -> Option<PathBuf> {
        let (listing, usual) = (self.project.listing(), translation_path(language));
        match listing.pack.as_ref()?.files.get(&usual) {
            Some(PackFile::Stored(path)) => Some(path.clone()),
            _ => Some(self.project.folder()?.join(usual)),
        }
    }

    /// Makes the file if there is none. Nothing is written if it cannot be read, or if `change` fails.
    pub(crate) fn change_translation(
        &mut self,
        language: &LanguageIdentifier,
        change: impl FnOnce(&mut Translation) -> Result<(), String>,
    ) -> Result<(), String> {
        let path = self.translation_file(language).ok_or("make a pack first")?;
        let source = match storage::exists(&path) {
            true => gullet_project::source(&path).map_err(|error| error.to_string())?,
            false => Source::from(""),
        };
        if source.is_oversized() {
            return Err(format!("{} is over 1 MiB", path.display()));
        }
        let mut translation = Translation::parse(source.text()).map_err(|(line, why)| {
            format!("mend line {line} of {} first: {why}", path.display())
        })?;
        change(&mut translation)?;
        self.project.invalidate_listing();
        write(&path, &source.with_text(translation.to_text()).encode())
    }
}

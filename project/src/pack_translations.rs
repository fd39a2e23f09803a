//! Finds and checks the translations in a pack's folder.

use std::collections::HashSet;
use std::path::Path;

use gullet_engine::level::{Code, MAX_FILE_BYTES, Problem, Reading, Source};
use gullet_engine::text::printable;

use crate::pack::{FoundPack, entry_for, is_inside};
use crate::pack_files::{PackFile, is_translation, language_of, read_at_most, translation_path};
use crate::pack_texts::{pack_texts, text_id};
use crate::storage;
use crate::translation::Translation;

impl FoundPack {
    /// Adds those that can be read to its files, and says how many bytes they hold. `files` may also be elsewhere.
    pub(crate) fn add_translations<'a>(
        &mut self,
        files: impl Iterator<Item = &'a Path>,
        levels: &[Reading],
    ) -> usize {
        let folder = self.folder().to_owned();
        let mut paths: Vec<&Path> = files
            .filter_map(|it| it.strip_prefix(&folder).ok())
            .filter(|it| is_translation(it))
            .collect();
        paths.sort();
        let Some(pack) = self.reading.pack().filter(|_| !paths.is_empty()) else { return 0 };
        let own_ids = pack_texts(pack, levels).iter().map(|it| text_id(it)).collect();
        let add = |path: &Path| {
            let name = printable(entry_for(path, Path::new("")));
            self.add_translation(path, &name, &own_ids).unwrap_or_else(|why| {
                self.problems.push(Problem::of(Code::BadTranslation, format!("`{name}`{why}")));
                0
            })
        };
        paths.into_iter().map(add).sum()
    }

    /// The error follows the file's name.
    fn add_translation(
        &mut self,
        path: &Path,
        name: &str,
        own_ids: &HashSet<String>,
    ) -> Result<usize, String> {
        let language = language_of(path)
            .ok_or(" must be named after a language's code, such as `fr.ftl` or `pt-BR.ftl`")?;
        let (key, file) = (translation_path(&language), self.folder().join(path));
        if self.files.contains_key(&key) {
            return Err(format!(" is a second file for `{language}`: keep one"));
        } else if !is_inside(&file, &storage::canonical(self.folder())) {
            return Err(
                " is a link to a file outside the pack's folder: copy the file in".to_owned()
            );
        }
        let bytes =
            read_at_most(&file, MAX_FILE_BYTES).map_err(|why| format!(" cannot be read: {why}"))?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(" is over 1 MiB".to_owned());
        }
        let source = Source::decode(&bytes);
        let translation = Translation::parse(source.text())
            .map_err(|(line, why)| format!(", line {line}: {}", printable(why)))?;
        let faults = translation.faults(source.text(), own_ids).into_iter();
        self.problems.extend(
            faults.take(100).map(|(code, line, why)| {
                Problem::of(code, format!("`{name}`, line {line}: {why}"))
            }),
        );
        self.files.insert(key, PackFile::Stored(file));
        Ok(bytes.len())
    }
}

//! What is published of a project, and under which id.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Code, Problem, Reading, Source};
use gullet_engine::pack::Pack;

use crate::file::source;
use crate::pack::{entry_for, is_inside, pack_of};
use crate::pack_files::{PackFile, is_translation};
use crate::project::Project;
use crate::published::{ID_FILE, PublishedGame, PublishedLevel};
use crate::storage;
use crate::translation::Translation;

impl Project {
    /// What an export gives players, with no `files` yet. `pars` has an entry for each level, and no level has an error.
    pub fn publish(&self, pars: Vec<Option<usize>>) -> PublishedGame {
        // A pack's own spelling finds the level in the page, however the disk spells it.
        let mut listed = self.pack_fields().map(Pack::listed).unwrap_or_default().into_iter();
        let publish = |(level, par): (&Reading, _)| {
            let path = listed.next().map_or_else(|| level.path().to_owned(), |it| it.path);
            let folder = self.folder.as_deref().or(level.path().parent());
            let folder = folder.filter(|_| self.pack.is_none()).unwrap_or(Path::new(""));
            let text = level.published_text().unwrap_or_default();
            PublishedLevel { path: entry_for(&path, folder), text, par }
        };
        PublishedGame {
            id: Some(self.id()),
            title: self.title(),
            pack: self.pack.as_ref().and_then(|pack| pack.reading.published_text()),
            levels: self.levels.iter().zip(pars).map(publish).collect(),
            title_level: self.published_title_level(),
            files: BTreeMap::new(),
        }
    }

    fn published_title_level(&self) -> Option<PublishedLevel> {
        let path = entry_for(&self.pack_fields()?.title_level()?, Path::new(""));
        Some(PublishedLevel {
            path,
            text: self.pack.as_ref()?.title_level.as_ref()?.published_text()?,
            par: None,
        })
    }

    /// Its pack's pictures, sounds and translations as players get them, by their paths in the pack. The error names
    /// one that cannot be read.
    pub fn published_files(&self) -> Result<Vec<(String, Vec<u8>)>, String> {
        let publish = |(path, file): (&PathBuf, &PackFile)| {
            let name = entry_for(path, Path::new(""));
            let mut bytes = file.read().map_err(|why| format!("cannot read {name}: {why}"))?;
            if is_translation(path) {
                let translation = Translation::parse(Source::decode(&bytes).text());
                bytes = translation
                    .map_err(|(line, why)| format!("{name}, line {line}: {why}"))?
                    .published_text()
                    .into();
            }
            Ok((name, bytes))
        };
        self.pack.iter().flat_map(|pack| &pack.files).map(publish).collect()
    }

    /// The levels that play here and cannot be published, since they are links that lead out of the
    /// folder. Those of a pack are among its own problems.
    pub fn levels_outside(&self) -> impl Iterator<Item = (&Reading, Problem)> {
        let folder =
            self.folder.as_deref().filter(|it| self.pack.is_none() && storage::is_folder(it));
        let folder = folder.map(storage::canonical);
        let is_outside = move |level: &&Reading| {
            let is_a_file = storage::exists(level.path());
            folder.as_ref().is_some_and(|folder| is_a_file && !is_inside(level.path(), folder))
        };
        let message = "this is a link to a file outside the game's folder: copy the file in";
        self.levels
            .iter()
            .filter(is_outside)
            .map(move |it| (it, Problem::of(Code::OutsidePack, message)))
    }

    /// Its pack's, or else the name of its folder or of its one level.
    fn title(&self) -> String {
        let of_folder =
            || Some(storage::canonical(self.folder.as_ref()?).file_name()?.display().to_string());
        let of_pack = self.pack_fields().map(|pack| pack.title().to_owned());
        of_pack.or_else(of_folder).or_else(|| Some(self.levels.first()?.name())).unwrap_or_default()
    }

    /// Names its players' progress. It is its pack's, or the one that [`keep_id`](Self::keep_id) has stored. A game that has neither gets
    /// one from its first level.
    fn id(&self) -> String {
        self.known_id().unwrap_or_else(|| {
            let first = self.levels.first().and_then(Reading::published_text).unwrap_or_default();
            format!("game-{:08x}", crc32fast::hash(first.as_bytes()))
        })
    }

    /// The id, if it is written down somewhere.
    pub fn known_id(&self) -> Option<String> {
        let of_pack = || match self.folder {
            Some(_) => Some(self.pack_fields()?.id.clone()),
            None => Some(pack_of(self.levels.first()?.path())?.0.id),
        };
        let stored = || Some(source(&self.id_file()?).ok()?.text().trim().to_owned());
        of_pack().or_else(|| self.exported_id.clone()).or_else(stored).filter(|id| !id.is_empty())
    }

    /// Stores the id beside the levels of a game with no pack, so that it outlasts changes to them.
    pub fn keep_id(&self) -> io::Result<()> {
        match self.id_file().filter(|_| self.known_id().is_none() && !self.is_exported) {
            Some(file) => storage::write(&file, format!("{}\n", self.id()).as_bytes()),
            None => Ok(()),
        }
    }

    /// A link has none.
    fn id_file(&self) -> Option<PathBuf> {
        let file = || self.levels.first().map(Reading::path).filter(|it| storage::exists(it));
        let folder: &Path = self.folder.as_deref().or_else(|| file()?.parent())?;
        Some(folder.join(ID_FILE))
    }
}

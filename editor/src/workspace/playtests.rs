//! The playtest records that have been added to a project. They are kept in a folder of it.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gullet_engine::level::{MAX_FILE_BYTES, count};
use gullet_engine::playtest::{BadRecord, LevelReport, RECORD_EXTENSION, Record};
use gullet_project::storage;

use super::Workspace;
use crate::document::Revision;

const FOLDER: &str = "playtests";
/// Every stroke makes another text to report on.
const MOST_REPORTS: usize = 1024;

#[derive(Default)]
pub struct Playtests {
    /// One for each player.
    records: Vec<Record>,
    /// The id of the project's pack, or nothing.
    pack: String,
    /// By each level's path and text.
    reports: HashMap<(PathBuf, String), Arc<LevelReport>>,
    /// What is wrong with files in the folder.
    pub unreadable: Vec<String>,
}

/// `None` if the file is something else, such as a level.
pub(super) fn read_record(
    path: &Path,
    file: io::Result<impl Read>,
) -> Option<Result<Record, String>> {
    let is_named_so = super::has_extension(path, RECORD_EXTENSION);
    let mut bytes = Vec::new();
    let read = file.and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    let why = match read.map(|_| Record::read(&bytes)) {
        Ok(Ok(record)) => return Some(Ok(record)),
        Ok(Err(BadRecord::Newer)) => BadRecord::Newer.to_string(),
        _ if !is_named_so => return None,
        Ok(Err(why)) => why.to_string(),
        Err(why) => why.to_string(),
    };
    Some(Err(format!("cannot read {}: {why}", path.display())))
}

impl Playtests {
    pub fn load(project: Option<&Path>) -> Self {
        let paths = project.map(|it| storage::entries(&it.join(FOLDER))).unwrap_or_default();
        let mut playtests = Self::default();
        for result in paths.iter().filter_map(|path| read_record(path, storage::open(path))) {
            match result {
                Ok(record) => playtests.add(record),
                Err(error) => playtests.unreadable.push(error),
            }
        }
        playtests
    }

    /// Takes in the records that other programs and tabs have stored.
    pub fn reload(&mut self, project: &Path) {
        let stored = Self::load(Some(project));
        stored.records.into_iter().for_each(|record| self.add(record));
        self.unreadable = stored.unreadable;
    }

    pub fn players(&self) -> usize {
        self.records.len()
    }

    pub fn set_pack(&mut self, id: &str) {
        if self.pack != id {
            (self.pack, self.reports) = (id.to_owned(), HashMap::new());
        }
    }

    /// Another record of the same player is joined to theirs, so no play session counts twice.
    fn joined(&self, record: Record) -> Record {
        let Some(mut known) = self.records.iter().find(|it| it.player == record.player).cloned()
        else {
            return record;
        };
        record.play_sessions().iter().for_each(|play_session| known.update(play_session.clone()));
        known
    }

    fn add(&mut self, record: Record) {
        let record = self.joined(record);
        match self.records.iter_mut().find(|known| known.player == record.player) {
            Some(known) => *known = record,
            None => self.records.push(record),
        }
        self.reports.clear();
    }

    pub fn report(&mut self, level: &Revision) -> Arc<LevelReport> {
        if self.records.is_empty() {
            return Arc::default();
        } else if self.reports.len() > MOST_REPORTS {
            self.reports.clear();
        }
        let key = (level.path().to_owned(), level.source().text().to_owned());
        let report = || Arc::new(LevelReport::new(level, &self.pack, &self.records));
        Arc::clone(self.reports.entry(key).or_insert_with(report))
    }
}

impl Workspace {
    pub(super) fn add_record(&mut self, record: Record, from: &Path) -> Result<(), String> {
        let (listing, records) = (self.project.listing(), std::slice::from_ref(&record));
        let is_in_it = |level: &&Revision| {
            !LevelReport::new(level, &self.project.playtests.pack, records).is_empty()
        };
        let open = self.documents.iter().filter(|it| it.file().is_none()).map(|it| it.reading());
        let levels = listing.all().chain(open).filter(is_in_it).count();
        if levels == 0 {
            return Err(format!(
                "{} is a playtest of levels that are not in this project",
                from.display()
            ));
        }
        let folder = self.project.folder().map(Path::to_owned);
        folder.iter().for_each(|folder| self.project.playtests.reload(folder));
        let record = self.project.playtests.joined(record);
        if let Some(folder) = folder {
            let path =
                folder.join(FOLDER).join(format!("{:08x}.{RECORD_EXTENSION}", record.player));
            super::files::write(&path, record.to_text().as_bytes())?;
        }
        self.project.playtests.add(record);
        self.notify(format!("Added a playtest of {}.", count(levels, "level")));
        Ok(())
    }
}

//! The playtest records that have been added to a project. They are kept in a folder of it.

use std::collections::{BTreeSet, HashMap};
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
    /// The players whose records have gained a puzzle since they were stored.
    unstored: BTreeSet<u32>,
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

fn write_record(project: &Path, record: &Record) -> Result<(), String> {
    let path = project.join(FOLDER).join(format!("{:08x}.{RECORD_EXTENSION}", record.player));
    super::files::write(&path, record.to_text().as_bytes())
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
        let is_later = record.action_count() >= known.action_count() && !record.feedback.is_empty();
        known.join(&record);
        if is_later {
            known.feedback = record.feedback;
        }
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
        if !self.reports.contains_key(&key) {
            self.keep_puzzle(level);
        }
        let report = || Arc::new(LevelReport::new(level, &self.pack, &self.records));
        Arc::clone(self.reports.entry(key).or_insert_with(report))
    }

    /// A record that lacks the puzzle that was played gets it while the project still has it.
    fn keep_puzzle(&mut self, level: &Revision) {
        let Some(puzzle) = level.puzzle() else { return };
        for record in &mut self.records {
            self.unstored.extend(record.keep_puzzle(puzzle).then_some(record.player));
        }
    }

    /// Writes the records that have gained a puzzle.
    pub(super) fn store(&mut self, project: &Path) -> Result<(), String> {
        if !self.unstored.is_empty() {
            self.reload(project);
        }
        for record in self.records.iter().filter(|it| self.unstored.contains(&it.player)) {
            write_record(project, record)?;
        }
        self.unstored.clear();
        Ok(())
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
        let mut record = self.project.playtests.joined(record);
        listing.all().filter_map(|level| level.puzzle()).for_each(|it| _ = record.keep_puzzle(it));
        folder.map_or(Ok(()), |folder| write_record(&folder, &record))?;
        self.project.playtests.add(record);
        self.notify(format!("Added a playtest of {}.", count(levels, "level")));
        Ok(())
    }
}

//! Where in the save each level's record is kept.

use gullet_engine::level::Reading;

use super::LevelSet;
use crate::save::{RecordKey, Records};

impl LevelSet {
    /// Names these levels in the save.
    pub fn save_name(&self) -> &str {
        self.pack.as_ref().map_or(&self.place, |pack| &pack.id)
    }

    /// In a pack a level's id is enough unless another has it, so its file can be moved.
    pub fn record_key(&self, level: usize) -> RecordKey {
        let id = self.levels[level].id();
        let is_unique = || self.levels.iter().filter(|other| other.id() == id).count() == 1;
        let key = RecordKey { pack: self.save_name().to_owned(), ..self.key_by_place(level) };
        if self.pack.is_some() && is_unique() {
            // It had a longer key for as long as another level had its id.
            RecordKey { level: id, inherited: Some(key.level), ..key }
        } else {
            key
        }
    }

    fn key_by_place(&self, level: usize) -> RecordKey {
        let (id, subfolder) = (self.levels[level].id(), self.subfolder(&self.levels[level]));
        let owns_the_id = |other: &Reading| other.id() == id && self.subfolder(other).is_empty();
        let inherits = !subfolder.is_empty() && !self.levels.iter().any(owns_the_id);
        RecordKey {
            pack: self.place.clone(),
            level: subfolder + &id,
            inherited: inherits.then_some(id),
        }
    }

    /// Such as `caves/`, or nothing.
    fn subfolder(&self, level: &Reading) -> String {
        let within =
            self.root.as_ref().and_then(|root| level.path().parent()?.strip_prefix(root).ok());
        within.into_iter().flatten().map(|name| format!("{}/", name.display())).collect()
    }

    /// Copies to a pack's id the records that its levels got here before they were in a pack.
    pub fn adopt_records<T: Clone>(&self, records: &mut Records<T>) {
        if self.pack.is_none() || self.place.is_empty() {
            return;
        }
        for (index, level) in self.levels.iter().enumerate() {
            // A file that is opened by itself is recorded under the folder that it is in.
            let folder = std::path::Path::new(&self.place).join(self.subfolder(level));
            let folder = folder.components().as_path().display().to_string();
            let alone = RecordKey { pack: folder, level: level.id(), inherited: None };
            let earlier = self.key_by_place(index).find(records).or(alone.find(records)).cloned();
            if let Some(earlier) = earlier {
                self.record_key(index).entry(records, earlier);
            }
        }
    }
}

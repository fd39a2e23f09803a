//! Where in the save each level's record is kept.

use std::collections::HashMap;

use gullet_engine::level::Reading;

use super::LevelSet;
use crate::save::{RecordKey, Records};

/// Which levels have one id.
#[derive(Clone, Copy, Default)]
pub(super) struct IdUse {
    levels: usize,
    /// Whether one of them is in no subfolder.
    is_at_the_top: bool,
}

impl LevelSet {
    pub(super) fn with_ids_counted(self) -> Self {
        Self { id_uses: self.count_ids(), ..self }
    }

    pub(super) fn count_ids(&self) -> HashMap<String, IdUse> {
        let mut uses = HashMap::<_, IdUse>::new();
        for level in &self.levels {
            let known = uses.entry(level.id()).or_default();
            known.levels += 1;
            known.is_at_the_top |= self.subfolder(level).is_empty();
        }
        uses
    }

    /// Names these levels in the save.
    pub fn save_name(&self) -> &str {
        self.id.as_ref().unwrap_or(&self.place)
    }

    /// The name that an export with no pack had there before it had an id.
    pub fn earlier_save_name(&self) -> Option<&str> {
        (self.id.is_some() && self.pack.is_none()).then_some(&self.place)
    }

    /// In a game with an id, a level's own id is enough unless another has it, so its file can be moved.
    pub fn record_key(&self, level: usize) -> RecordKey {
        let id = self.levels[level].id();
        let key = RecordKey { pack: self.save_name().to_owned(), ..self.key_by_place(level) };
        if self.id.is_some() && self.id_uses[&id].levels == 1 {
            // It had a longer key for as long as another level had its id.
            RecordKey { level: id, inherited: Some(key.level), ..key }
        } else {
            key
        }
    }

    fn key_by_place(&self, level: usize) -> RecordKey {
        let (id, subfolder) = (self.levels[level].id(), self.subfolder(&self.levels[level]));
        let inherits = !subfolder.is_empty() && !self.id_uses[&id].is_at_the_top;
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

    /// Copies to the game's id the records that its levels got here before it had one.
    pub fn adopt_records<T: Clone>(&self, records: &mut Records<T>) {
        if self.id.is_none() || self.place.is_empty() {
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

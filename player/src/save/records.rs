//! What is saved for each level.

use std::collections::BTreeMap;

/// A game's records, by pack and then by level.
pub type Records<T> = BTreeMap<String, BTreeMap<String, T>>;

/// Where a level's record is in the save.
pub struct RecordKey {
    /// A pack's id, the path of a folder or a page that has no pack, or the name of a shared level.
    pub pack: String,
    /// Its id, after its subfolder if it is in one: `caves/1`.
    pub level: String,
    /// What it may have been called in older saves. That record serves until the level has its own.
    pub inherited: Option<String>,
}

impl RecordKey {
    pub fn find<'a, T>(&self, records: &'a Records<T>) -> Option<&'a T> {
        let pack = records.get(&self.pack)?;
        pack.get(&self.level).or_else(|| pack.get(self.inherited.as_ref()?))
    }

    pub fn entry<'a, T: Clone>(&self, records: &'a mut Records<T>, fresh: T) -> &'a mut T {
        let record = self.find(records).cloned().unwrap_or(fresh);
        records.entry(self.pack.clone()).or_default().entry(self.level.clone()).or_insert(record)
    }
}

/// For a field that is left out of the save until it holds something.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

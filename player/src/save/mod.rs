//! How things are remembered between runs. What is remembered is up to the app and the games.

pub mod merge;
mod records;
mod store;

pub use records::{RecordKey, Records, is_default};
pub use store::{BadSave, SYNC_SECONDS, SaveData, Store, parse};

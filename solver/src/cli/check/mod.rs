//! The `check` command.

mod entry;
mod formats;
mod shard;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gullet_engine::level::{Reading, bundled};
use gullet_solver::files::{self, Unreadable};
use gullet_solver::{Budget, check_all, check_ranges, repeated_ids};
use serde_json::{Value, json};

use crate::args::Format;
use crate::progress::watched;
use crate::reply::{Exit, Reply};
use entry::Entry;
pub use shard::Shard;

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const DEFAULT_FOLDER: &str = "levels";

pub fn run(
    paths: &[PathBuf],
    quick: bool,
    shard: Shard,
    mut budget: Budget,
    format: Format,
) -> Reply {
    budget.time.get_or_insert(DEFAULT_TIME);
    let (readings, unreadable) = gather(paths);
    // Ids are compared before the levels are shared out, so that no shard misses a repeat.
    let repeats = shard.of(repeated_ids(&readings));
    let (readings, unreadable) = (shard.of(readings), shard.of(unreadable));
    let mut results = watched(readings.len(), "level", |monitor, bar| {
        let mut results = check_all(&readings, &budget, monitor, || bar.inc(1));
        for (reading, checked) in readings.iter().zip(&mut results).filter(|_| !quick) {
            bar.set_message(format!("bots are playing {}", reading.path().display()));
            checked.problems.extend(check_ranges(reading, &budget, monitor));
        }
        results
    });
    results.iter_mut().zip(repeats).for_each(|(checked, repeat)| checked.problems.extend(repeat));
    let checked = readings.into_iter().zip(results).map(Entry::checked);
    let entries: Vec<Entry> = checked.chain(unreadable.iter().map(Entry::unreadable)).collect();

    let exit = entries.iter().map(|entry| entry.exit).max().unwrap_or(Exit::Fine);
    let text = match format {
        Format::Text | Format::Json => formats::text(&entries, exit),
        Format::Github => formats::github(&entries, exit),
        Format::Junit => formats::junit(&entries),
    };
    let levels: Vec<Value> = entries.into_iter().map(|entry| entry.json).collect();
    Reply::new(exit, text, json!({ "passed": exit == Exit::Fine, "levels": levels }))
}

fn gather(paths: &[PathBuf]) -> (Vec<Reading>, Vec<Unreadable>) {
    match paths {
        [] if Path::new(DEFAULT_FOLDER).is_dir() => files::read_all(Path::new(DEFAULT_FOLDER)),
        [] => (bundled(), Vec::new()),
        _ => {
            let (readings, unreadable): (Vec<_>, Vec<_>) =
                paths.iter().map(|path| files::read_all(path)).unzip();
            let mut listed = HashSet::new();
            let is_new = |reading: &Reading| {
                listed.insert(reading.path().canonicalize().unwrap_or(reading.path().to_owned()))
            };
            let once = readings.into_iter().flatten().filter(is_new);
            (once.collect(), unreadable.into_iter().flatten().collect())
        }
    }
}

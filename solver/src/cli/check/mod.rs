//! The `check` command.

mod entry;
mod formats;
mod shard;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gullet_engine::level::{Reading, bundled, count};
use gullet_engine::text::printable;
use gullet_solver::files::{self, Scan};
use gullet_solver::{Budget, check_all, check_ranges, repeated_ids};
use serde_json::{Value, json};

use crate::args::Format;
use crate::progress::watched;
use crate::reply::{Exit, Reply, log};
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
    let Scan { levels: readings, unreadable, skipped, .. } = gather(paths);
    note_skipped(&skipped);
    // Ids are compared before the levels are shared out, so that no shard misses a repeat.
    let repeats = shard.of(repeated_ids(&readings));
    let (readings, unreadable) = (shard.of(readings), shard.of(unreadable));
    let mut results = watched(readings.len(), "level", |monitor, bar| {
        let mut results = check_all(&readings, &budget, monitor, || bar.inc(1));
        for (reading, checked) in readings.iter().zip(&mut results).filter(|_| !quick) {
            bar.set_message(format!("bots are playing {}", printable(reading.path().display())));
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
    let skipped: Vec<String> = skipped.iter().map(|path| path.display().to_string()).collect();
    Reply::new(
        exit,
        text,
        json!({ "passed": exit == Exit::Fine, "levels": levels, "skipped": skipped }),
    )
}

fn gather(paths: &[PathBuf]) -> Scan {
    let mut all = Scan::default();
    if paths.is_empty() && Path::new(DEFAULT_FOLDER).is_dir() {
        return files::scan(Path::new(DEFAULT_FOLDER));
    } else if paths.is_empty() {
        all.levels = bundled();
    }
    let mut listed = HashSet::new();
    let mut is_new = |reading: &Reading| {
        listed.insert(reading.path().canonicalize().unwrap_or(reading.path().to_owned()))
    };
    for scan in paths.iter().map(|path| files::scan(path)) {
        all.levels.extend(scan.levels.into_iter().filter(&mut is_new));
        all.unreadable.extend(scan.unreadable);
        all.skipped.extend(scan.skipped);
    }
    all
}

/// A `node_modules` may hold thousands.
fn note_skipped(paths: &[PathBuf]) {
    const NAMED: usize = 10;
    for path in paths.iter().take(NAMED) {
        let path = printable(path.display()).replace("##[", "##%5B");
        log(&format!("note: skipped {path}, which has no `grid`, `snake`, `snakes` or `kind`\n"));
    }
    if paths.len() > NAMED {
        log(&format!("note: skipped {} like these\n", count(paths.len() - NAMED, "more file")));
    }
}

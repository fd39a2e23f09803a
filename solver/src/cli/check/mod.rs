//! The `check` command.

mod entry;
mod formats;
mod gather;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use gullet_engine::level::{Reading, count};
use gullet_engine::text::printable;
use gullet_project::repeated_ids;
use gullet_solver::{Budget, CheckStep, check_game};
use serde_json::{Value, json};

use crate::args::Format;
use crate::progress::watched;
use crate::reply::{Exit, Reply, log};
use crate::shard::Shard;
use entry::Entry;
use gather::{Gathered, found, gather};

pub fn run(paths: &[PathBuf], quick: bool, shard: Shard, budget: Budget, format: Format) -> Reply {
    let Gathered { levels, drafts, packs, unreadable, skipped } = gather(paths);
    // Ids are compared before the levels are shared out, so that no shard misses a repeat.
    let repeats = shard.of(repeated_ids(&levels, &drafts));
    let levels = found(levels, false).chain(found(drafts, true)).collect();
    note_skipped(&skipped);
    let (readings, drafts): (Vec<Reading>, Vec<bool>) =
        shard.of(levels).into_iter().map(|level| (level.item, level.is_draft)).unzip();
    let results = watched(readings.len(), "level", |monitor, bar| {
        check_game(&readings, repeats, quick, &budget, monitor, |step| match step {
            CheckStep::Searched => bar.inc(1),
            CheckStep::Playing(level) => {
                bar.set_message(format!("bots are playing {}", printable(level.path().display())));
            }
        })
    });
    let checked = readings.into_iter().zip(results).map(Entry::checked);
    // A pack is no level, so it has an entry only if something is wrong with it.
    let faulty_packs = shard.of(packs).into_iter().filter(|pack| !pack.problems.is_empty());
    let unreadable = shard.of(unreadable).into_iter();
    let entries: Vec<Entry> = (faulty_packs.map(|pack| (Entry::pack(pack), false)))
        .chain(checked.zip(drafts))
        .chain(unreadable.map(|error| (Entry::unreadable(&error.item), error.is_draft)))
        .map(|(entry, is_draft)| if is_draft { entry.into_draft() } else { entry })
        .collect();

    let exit = entries.iter().map(|entry| entry.exit).max().unwrap_or(Exit::Fine);
    let text = match format {
        Format::Text | Format::Json => formats::text(&entries, exit),
        Format::Github => {
            write_job_summary(&entries);
            formats::github(&entries, exit)
        }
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

/// GitHub names a file to add it to. The check's result stands whether or not that works.
fn write_job_summary(entries: &[Entry]) {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY") else { return };
    let file = File::options().create(true).append(true).open(path);
    let summary = formats::job_summary(entries);
    if let Err(error) = file.and_then(|mut file| file.write_all(summary.as_bytes())) {
        log(&format!("note: the job's summary cannot be written: {error}\n"));
    }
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

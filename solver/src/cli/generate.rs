//! The `generate` command.

use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, count};
use gullet_engine::text::printable;
use gullet_project::storage;
use gullet_solver::{BadFrame, Budget, Generated, GeneratorReport, GeneratorSettings, generate};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply, table};

pub fn run(
    frame: &Reading,
    folder: &Path,
    settings: &GeneratorSettings,
    budget: &Budget,
) -> Result<Reply, Reply> {
    let cannot_write = |error: io::Error| {
        Reply::failure(&format!("cannot write to {}: {error}", folder.display()))
    };
    let refused = |why| {
        let text = format!("nothing can be grown from {}: {why}", frame.path().display());
        Reply::new(Exit::BadLevel, format!("error: {}", printable(&text)), json!({ "error": text }))
    };
    let mut written = Vec::new();
    let report = watched(settings.count, "level", |monitor, bar| {
        generate(frame, settings, budget, monitor, |level| {
            written.push(write(frame, folder, level).inspect_err(|_| monitor.cancel()));
            bar.inc(1);
        })
    });
    let GeneratorReport { candidates, advice } = report.map_err(|why| match why {
        BadFrame::Invalid => Reply::invalid(frame),
        why => refused(why),
    })?;
    let levels: Vec<_> = written.into_iter().collect::<Result<_, _>>().map_err(cannot_write)?;

    let row = |(path, level): &(PathBuf, Generated)| {
        [printable(path.display()), level.par.to_string(), level.effort.to_string()]
    };
    let mut text = match levels.as_slice() {
        [] => String::new(),
        _ => table(["Level", "Par", "Estimated effort"], levels.iter().map(row), 1) + "\n\n",
    };
    text += &format!("{} from {}", count(levels.len(), "level"), count(candidates, "candidate"));
    let is_enough = levels.len() == settings.count;
    if !is_enough {
        text += &format!(", short of {}. More time may give more.", settings.count);
        text.extend(advice.map(|it| format!("\n{}", printable(it))));
    }
    let entry = |(path, level): &(PathBuf, Generated)| json!({ "path": path.to_string_lossy(), "moves": level.par, "effort": level.effort.value() });
    let entries: Vec<Value> = levels.iter().map(entry).collect();
    let json = json!({ "levels": entries, "candidates": candidates });
    Ok(Reply::new(if is_enough { Exit::Fine } else { Exit::Undecided }, text, json))
}

/// Under the first number that no file of the folder has.
fn write(frame: &Reading, folder: &Path, mut level: Generated) -> io::Result<(PathBuf, Generated)> {
    let path = |number: u32| folder.join(format!("generated-{number:02}.json"));
    let number = (1..u32::MAX).find(|&number| !storage::exists(&path(number))).unwrap_or(0);
    level.file.header.id = Some(format!("generated-{number:02}"));
    level.file.header.name = Some(format!("{} {number}", frame.name()));
    storage::create_parent(&path(number))?;
    storage::write(&path(number), level.file.to_json().as_bytes())?;
    Ok((path(number), level))
}

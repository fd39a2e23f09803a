//! Checks a game as `gullet-solver check` does, and gathers what its page needs.

use std::path::Path;
use std::time::Duration;

use gullet_engine::level::{Reading, count};
use gullet_engine::pack::{Look, Pack};
use gullet_project::{Scan, look_of, repeated_ids, scan, storage};
use gullet_solver::{Budget, Monitor, check_all, check_ranges};

use crate::failure::{Failure, error_snippets};
use crate::level_set::{PublishedGame, PublishedLevel};

const TIME_FOR_EACH: Duration = Duration::from_secs(60);

/// A game that has passed.
pub struct CheckedGame {
    pub published: PublishedGame,
    pub pack: Option<Pack>,
    /// Its extension, and its bytes.
    pub icon: Option<(String, Vec<u8>)>,
    /// The level that the preview picture shows.
    pub cover: (Reading, Look),
    /// What the designer should know.
    pub notes: Vec<String>,
}

impl CheckedGame {
    pub fn check(path: &Path, monitor: &Monitor) -> Result<Self, Failure> {
        let Scan { levels, pack: found, drafts, unreadable, .. } = scan(path);
        if let Some(error) = unreadable.first().filter(|_| found.is_none()) {
            return Err(Failure::io(error));
        }
        let mut errors: Vec<String> =
            found.iter().flat_map(|it| error_snippets(&it.reading, &it.problems)).collect();
        let pars = check_levels(&levels, monitor, &mut errors);
        if !errors.is_empty() {
            let summary = format!("nothing was exported: {}", count(errors.len(), "error"));
            return Err(Failure::BadLevel([errors, vec![summary]].concat().join("\n\n")));
        }

        let pack = found.as_ref().and_then(|found| found.reading.pack()).cloned();
        let own_folder =
            if storage::is_folder(path) { path } else { levels[0].path().parent().unwrap_or(path) };
        let folder = found.as_ref().map_or(own_folder, |found| found.folder());
        let (title, look) = match &pack {
            Some(pack) => (pack.title().to_owned(), pack.chapters[pack.listed()[0].chapter].look),
            None if storage::is_folder(path) => {
                let name = storage::canonical(path).file_name().map(|it| it.display().to_string());
                (name.unwrap_or_default(), Look::default())
            }
            None => (levels[0].name(), look_of(path)),
        };
        let published = PublishedGame {
            title,
            pack: found.as_ref().map(|found| found.reading.source().text().to_owned()),
            levels: levels
                .iter()
                .zip(pars)
                .map(|(level, par)| publish(level, folder, par))
                .collect(),
        };
        let icon = pack.as_ref().and_then(Pack::icon).map(|icon| read_icon(&folder.join(icon)));
        let notes = notes(&published, drafts.len());
        Ok(Self {
            published,
            pack,
            icon: icon.transpose()?,
            cover: (levels[0].clone(), look),
            notes,
        })
    }
}

/// Returns each level's par, where that is proven.
fn check_levels(
    levels: &[Reading],
    monitor: &Monitor,
    errors: &mut Vec<String>,
) -> Vec<Option<usize>> {
    let mut budget = Budget::default();
    budget.time = Some(TIME_FOR_EACH);
    let results = check_all(levels, &budget, monitor, || ()).into_iter().zip(repeated_ids(levels));
    let pars = levels.iter().zip(results).map(|(level, (mut checked, repeat))| {
        checked.problems.extend(check_ranges(level, &budget, monitor).into_iter().chain(repeat));
        errors.extend(error_snippets(level, &checked.problems));
        checked.outcome?.par()
    });
    pars.collect()
}

fn publish(level: &Reading, folder: &Path, par: Option<usize>) -> PublishedLevel {
    let within = level.path().strip_prefix(folder).unwrap_or(level.path());
    let names: Vec<_> = within.iter().map(|name| name.to_string_lossy()).collect();
    PublishedLevel { path: names.join("/"), text: level.source().text().to_owned(), par }
}

fn read_icon(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    let bytes = storage::read(path)
        .map_err(|error| Failure::UsageOrIo(format!("cannot read {}: {error}", path.display())))?;
    Ok((path.extension().unwrap_or_default().to_string_lossy().to_lowercase(), bytes))
}

fn notes(game: &PublishedGame, drafts: usize) -> Vec<String> {
    let left_out = (drafts > 0).then(|| format!("Left out: {}.", count(drafts, "draft")));
    let no_pack = game.pack.is_none().then(|| {
        "There is no pack, so players' progress is kept under the page's address, and a new upload \
         to itch.io starts it afresh."
            .to_owned()
    });
    left_out.into_iter().chain(no_pack).collect()
}

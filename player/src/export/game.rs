//! Checks a game as `gullet-solver check` does, and gathers what its page needs.

use std::collections::BTreeMap;
use std::path::Path;

use gullet_engine::level::{Reading, count};
use gullet_engine::pack::{Look, Pack};
use gullet_project::published::{ID_FILE, PublishedGame};
use gullet_project::{Project, look_of, repeated_ids, storage};
use gullet_solver::{Budget, Monitor, check_game};

use crate::failure::{Failure, error_snippets};

/// A game that has passed.
pub struct CheckedGame {
    pub published: PublishedGame,
    pub pack: Option<Pack>,
    /// Its extension, and its bytes.
    pub icon: Option<(String, Vec<u8>)>,
    /// The pack's pictures, sounds and translations, each under the name that it has beside the page.
    pub media: BTreeMap<String, Vec<u8>>,
    /// The level that the preview picture shows.
    pub cover: (Reading, Look),
    /// What the designer should know.
    pub notes: Vec<String>,
    project: Project,
}

impl CheckedGame {
    pub fn check(path: &Path, monitor: &Monitor) -> Result<Self, Failure> {
        let project = Project::open(path);
        if let Some(error) = project.unreadable.first().filter(|_| project.pack.is_none()) {
            return Err(Failure::io(error));
        }
        let of_packs = project.deciding_packs().map(|it| error_snippets(&it.reading, &it.problems));
        let outside =
            project.levels_outside().map(|(level, problem)| level.render(&problem, false));
        let mut errors: Vec<String> = of_packs.flatten().chain(outside).collect();
        let pars = check_levels(&project.levels, monitor, &mut errors);
        if !errors.is_empty() {
            let summary = format!("nothing was exported: {}", count(errors.len(), "error"));
            return Err(Failure::BadLevel([errors, vec![summary]].concat().join("\n\n")));
        }

        let (pack, first) = (project.pack_fields().cloned(), &project.levels[0]);
        let look = match &pack {
            Some(pack) => pack.look(&pack.chapters[pack.listed()[0].chapter].look),
            None if project.folder.is_some() => Look::default(),
            None => look_of(first),
        };
        let icon = project.pack.as_ref().and_then(|it| it.icon.as_deref()).map(read_icon);
        let drafts = project.drafts.len();
        let (mut published, mut media) = (project.publish(pars), BTreeMap::new());
        for (path, bytes) in project.published_files().map_err(Failure::UsageOrIo)? {
            let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
            let name = format!("media-{:08x}.{extension}", crc32fast::hash(&bytes));
            published.files.insert(path, name.clone());
            media.insert(name, bytes);
        }
        Ok(Self {
            published,
            media,
            pack,
            icon: icon.transpose()?,
            cover: (first.clone(), look),
            notes: Vec::from_iter(
                (drafts > 0).then(|| format!("Left out: {}.", count(drafts, "draft"))),
            ),
            project,
        })
    }

    /// Gives the next export of a game with no pack the same id as this one.
    pub fn keep_id(&mut self) {
        let was_known = self.project.known_id().is_some();
        self.notes.extend(match self.project.keep_id() {
            Ok(()) if was_known || self.project.known_id().is_none() => None,
            Ok(()) => Some(format!(
                "The game's id is in {ID_FILE}, beside its levels. Keep that file with them: \
                 players' progress is saved under it."
            )),
            Err(why) => Some(format!(
                "{ID_FILE} cannot be written beside the levels ({why}), so players keep their \
                 progress only while the first level stays as it is."
            )),
        });
    }
}

/// Returns each level's par, where that is proven.
fn check_levels(
    levels: &[Reading],
    monitor: &Monitor,
    errors: &mut Vec<String>,
) -> Vec<Option<usize>> {
    let repeats = repeated_ids(levels, &[]);
    let results = check_game(levels, repeats, false, &Budget::default(), monitor, |_| {});
    let pars = levels.iter().zip(results).map(|(level, checked)| {
        errors.extend(error_snippets(level, &checked.problems));
        checked.outcome?.par()
    });
    pars.collect()
}

fn read_icon(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    let bytes = storage::read(path)
        .map_err(|error| Failure::UsageOrIo(format!("cannot read {}: {error}", path.display())))?;
    Ok((path.extension().unwrap_or_default().to_string_lossy().to_lowercase(), bytes))
}

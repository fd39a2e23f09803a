//! The levels that the player was opened on, and their pars.

use std::path::Path;
use std::time::Duration;

use gullet_engine::level::{Reading, bundled};
use gullet_solver::{Algorithm, Budget, Job, files, solve};

/// How long one level's par is searched for, in the background.
const PAR_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Bundled,
    Folder,
    File,
}

pub struct Campaign {
    /// Names these levels in the save.
    pub pack: String,
    /// Never empty.
    pub levels: Vec<Reading>,
    pars: Vec<Option<usize>>,
    par_search: Job<(usize, Option<usize>)>,
    origin: Origin,
}

impl Campaign {
    pub fn bundled() -> Self {
        Self::new("built-in".to_owned(), bundled(), Origin::Bundled)
    }

    /// Fails only if there is not one level to show.
    pub fn open(path: &Path) -> Result<Self, String> {
        let (levels, unreadable) = files::read_all(path);
        let mut complaints: Vec<String> = unreadable.iter().map(ToString::to_string).collect();
        if levels.is_empty() {
            return Err(complaints.swap_remove(0));
        }
        complaints.iter().for_each(|complaint| eprintln!("warning: {complaint}"));
        let mut folder = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let origin = if path.is_dir() { Origin::Folder } else { Origin::File };
        if origin == Origin::File {
            folder.pop();
        }
        Ok(Self::new(folder.display().to_string(), levels, origin))
    }

    fn new(pack: String, levels: Vec<Reading>, origin: Origin) -> Self {
        let pars = vec![None; levels.len()];
        Self { pack, par_search: search_pars(&levels, &pars), levels, pars, origin }
    }

    pub fn is_one_file(&self) -> bool {
        self.origin == Origin::File
    }

    /// The length of a level's shortest solution, once that is known.
    pub fn par(&self, level: usize) -> Option<usize> {
        self.pars[level]
    }

    pub fn collect_pars(&mut self) {
        while let Some((level, par)) = self.par_search.poll() {
            self.pars[level] = par;
        }
    }

    /// Reads a level's file again, and says whether it has changed. A file that is missing for the
    /// moment, as it is while some editors save, has not.
    pub fn reload(&mut self, level: usize) -> bool {
        let known = &mut self.levels[level];
        let fresh =
            (self.origin != Origin::Bundled).then(|| files::read(known.path()).ok()).flatten();
        let Some(fresh) = fresh.filter(|fresh| fresh.source() != known.source()) else {
            return false;
        };
        (*known, self.pars[level]) = (fresh, None);
        self.par_search = search_pars(&self.levels, &self.pars);
        true
    }
}

fn search_pars(levels: &[Reading], known: &[Option<usize>]) -> Job<(usize, Option<usize>)> {
    let unknown = levels.iter().enumerate().filter(|&(level, _)| known[level].is_none());
    let puzzles: Vec<_> =
        unknown.filter_map(|(level, reading)| Some((level, reading.puzzle()?.clone()))).collect();
    Job::start(move |monitor, send| {
        let mut budget = Budget::default();
        budget.time = Some(PAR_TIME);
        for (level, puzzle) in puzzles {
            send((level, solve(&puzzle, Algorithm::Bfs, &budget, monitor).par()));
        }
    })
}

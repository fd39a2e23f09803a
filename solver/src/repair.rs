//! Finds the fewest changes of tile after which a level passes its check.
//!
//! Whatever keeps a level from passing depends on only some of its cells: a bypass still wins unless a
//! cell that it touches is changed. So every repair has one of that fault's `suspects`, and the search
//! branches on those alone, one edit deeper in each round. Each bypass that is found is kept, since
//! to replay it rules most later attempts out with no search.

use std::collections::{BTreeSet, VecDeque};

use gullet_engine::puzzle::{
    Cell, Design, Game, Move, Puzzle, PuzzleFile, Tile, TileDefinitions, TileTable, parse_moves,
};
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::mend::mend_within;
use crate::solve::{Effort, Outcome, Searcher, Until, any_bypass, best_solution};
use crate::suspects::{Suspects, TileEdit, intact_solution};

/// A designer is offered this many to choose from.
const MOST_REPAIRS: usize = 5;
/// To replay more bypasses than this would take as long as to search.
const MOST_KEPT_BYPASSES: usize = 48;
/// One search gets one of this many parts of the time that is left.
const PARTS_OF_THE_TIME: u32 = 3;
/// The estimate of a repair's effort is given up after this many positions, so that it never delays the repairs.
const MOST_POSITIONS_FOR_EFFORT: u64 = 100_000;

/// Changes after which a level passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// Each cell, and its new tile. There are none if the level passes as it is.
    pub edits: Vec<(Cell, Tile)>,
    /// What a search finds of the repaired level. It has a solution.
    pub outcome: Outcome,
    /// That of the repaired level, unless it is too large. Repairs with one par can differ widely in this.
    pub effort: Option<Effort>,
}

impl Repair {
    /// The length of the shortest solution that is known after it.
    pub fn moves(&self) -> usize {
        self.outcome.solution().map_or(0, <[_]>::len)
    }

    /// The repaired level's verdict, and its effort if that is known.
    pub fn result(&self) -> String {
        let effort = self.effort.map(|effort| format!(", effort {effort}")).unwrap_or_default();
        format!("{}{effort}", self.outcome.verdict)
    }

    /// Such as "wall at [3, 4], air at [5, 1]".
    pub fn describe(&self) -> String {
        let table = TileTable::new(&TileDefinitions::new());
        let edit =
            |&(cell, tile): &TileEdit| format!("{} at {cell}", table[tile].name().to_lowercase());
        Vec::from_iter(self.edits.iter().map(edit)).join(", ")
    }
}

/// Gives `found` up to five repairs, each with the fewest edits and at most `most_edits`. It swaps air, walls
/// and spikes in cells that are not pinned and hold no body. The level must be valid.
///
/// An error is a limit that left some attempt undecided, so there may be a repair that was not found.
pub fn repair(
    file: &PuzzleFile,
    most_edits: usize,
    budget: &Budget,
    monitor: &Monitor,
    mut found: impl FnMut(Repair),
) -> Result<(), Limit> {
    let Some(puzzle) = file.puzzle() else { return Ok(()) };
    let design = file.design.clone().unwrap_or_default();
    let snakes = puzzle.start().snakes().len();
    let mut search = RepairSearch {
        file,
        suspects: Suspects::new(&puzzle, &design),
        intended: design.solution.as_ref().and_then(|text| parse_moves(text, snakes).ok()),
        design,
        meter: Meter::new(budget, monitor),
        searcher: Searcher::default(),
        bypasses: VecDeque::new(),
        costly_bypass: None,
        costly_solution: None,
        edits: Vec::new(),
        tried: BTreeSet::new(),
        undecided: BTreeSet::new(),
        limit: None,
        repaired: Vec::new(),
        found: &mut found,
    };
    for edits in 0..=most_edits.min(search.suspects.cell_count()) {
        search.visit(edits)?;
        if !search.repaired.is_empty() {
            break;
        }
    }
    search.limit.map_or(Ok(()), Err)
}

/// Why a level does not pass.
enum Fault {
    /// The locked solution does not win.
    BrokenSolution,
    /// The first of the kept bypasses wins, and is too short or breaks a requirement.
    Bypass,
    /// There is no solution, or none as short as the locked par.
    NoSolution,
}

struct RepairSearch<'a> {
    file: &'a PuzzleFile,
    design: Design,
    intended: Option<Vec<Move>>,
    suspects: Suspects,
    meter: Meter<'a>,
    searcher: Searcher,
    /// The one that was of use last comes first.
    bypasses: VecDeque<Vec<Move>>,
    /// The last bypass that a search of many positions has found, and the attempt that it won.
    costly_bypass: Option<(Puzzle, Vec<Move>)>,
    /// The same for a solution.
    costly_solution: Option<(Puzzle, Vec<Move>)>,
    /// The attempt in hand.
    edits: Vec<TileEdit>,
    /// Edits that an earlier branch began with. Every set that has one was tried there.
    tried: BTreeSet<TileEdit>,
    /// Attempts whose search was cut short. It would be again in a later round.
    undecided: BTreeSet<Vec<TileEdit>>,
    limit: Option<Limit>,
    /// The cells of each repair so far.
    repaired: Vec<BTreeSet<Cell>>,
    found: &'a mut dyn FnMut(Repair),
}

impl RepairSearch<'_> {
    /// Tries the attempt in hand, and all that add up to `left` edits to it.
    fn visit(&mut self, left: usize) -> Result<(), Limit> {
        self.meter.may_go_on()?;
        // Spikes in place of the wall of another repair would be no news.
        let cells: BTreeSet<Cell> = self.edits.iter().map(|edit| edit.0).collect();
        if self.repaired.contains(&cells) || self.undecided.contains(&self.edits) {
            return Ok(());
        }
        let mut file = self.file.clone();
        self.edits.iter().for_each(|&(cell, tile)| file.set_tile(cell, tile));
        let puzzle = file.puzzle();
        let failure = match puzzle.as_ref().map(|it| (it, self.judge(it))) {
            None => None,
            Some((puzzle, Ok(Err(fault)))) => Some((puzzle, fault)),
            Some((puzzle, Ok(Ok(outcome)))) => {
                self.repaired.push(cells);
                let meter = self.meter.for_next_search().with_states(MOST_POSITIONS_FOR_EFFORT);
                let effort = self.searcher.effort(puzzle, &meter).ok().flatten();
                (self.found)(Repair { edits: self.edits.clone(), outcome, effort });
                return Ok(());
            }
            Some((_, Err(limit))) => {
                self.undecided.insert(self.edits.clone());
                self.limit = Some(limit);
                return Ok(());
            }
        };
        if left == 0 {
            return Ok(());
        }
        let mut next = match failure {
            Some((puzzle, fault)) => self.next_edits(puzzle, &fault, left == 1),
            None => self.suspects.of_the_start(),
        };
        next.retain(|edit| !self.tried.contains(edit) && !cells.contains(&edit.0));
        for &edit in &next {
            if self.repaired.len() < MOST_REPAIRS {
                self.edits.push(edit);
                self.visit(left - 1)?;
                self.edits.pop();
                self.tried.insert(edit);
            }
        }
        next.iter().for_each(|edit| _ = self.tried.remove(edit));
        Ok(())
    }

    /// Edits of which a repair must have one. If it is to be the last, it must also mend every other known fault.
    fn next_edits(&self, puzzle: &Puzzle, fault: &Fault, is_last: bool) -> Vec<TileEdit> {
        let own = match fault {
            Fault::BrokenSolution => self.intended.as_ref(),
            Fault::Bypass => None,
            Fault::NoSolution => return self.suspects.in_reach(puzzle, &self.meter),
        };
        let bypasses = self.bypasses.iter().filter(|moves| self.is_bypass(puzzle, moves));
        let all = own.into_iter().chain(bypasses).map(|moves| self.suspects.of_line(puzzle, moves));
        let combine = |mut edits: Vec<TileEdit>, other: Vec<TileEdit>| match is_last {
            true => {
                edits.retain(|edit| other.contains(edit));
                edits
            }
            false => std::cmp::min_by_key(edits, other, Vec::len),
        };
        all.reduce(combine).unwrap_or_default()
    }

    fn is_bypass(&self, puzzle: &Puzzle, moves: &[Move]) -> bool {
        Game::winning_moves(puzzle, moves).is_some_and(|moves| {
            self.design.par.is_some_and(|par| moves.len() < par as usize)
                || self.design.require.iter().any(|it| !it.is_met_by(puzzle, &moves))
        })
    }

    /// The replays come first, and then the searches.
    fn judge(&mut self, puzzle: &Puzzle) -> Result<Result<Outcome, Fault>, Limit> {
        let known = match self.intended.as_ref().map(|it| intact_solution(puzzle, it)) {
            Some(None) => return Ok(Err(Fault::BrokenSolution)),
            known => known.flatten(),
        };
        if let Some(index) = self.bypasses.iter().position(|it| self.is_bypass(puzzle, it)) {
            self.bypasses.make_contiguous()[..=index].rotate_right(1);
            return Ok(Err(Fault::Bypass));
        }
        let whole = self.meter.for_next_search().with_part_of_the_time(PARTS_OF_THE_TIME);
        let small = whole.side_by_side();
        if let Some(bypass) = self.mended_bypass(puzzle, &small) {
            return Ok(Err(self.keep(bypass)));
        }
        // With no solution locked, most attempts have none at all.
        let mut outcome = None;
        if known.is_none() || self.design.par.is_some() {
            let found = self.solve(puzzle, &[], [&small, &whole]);
            let Some(shortest) = found.clone().decided()? else {
                return Ok(Err(Fault::NoSolution));
            };
            if self.is_bypass(puzzle, &shortest) {
                return Ok(Err(self.keep(shortest)));
            } else if self.design.par.is_some_and(|par| shortest.len() > par as usize) {
                return Ok(Err(Fault::NoSolution));
            }
            outcome = Some(found);
        }
        for requirement in &self.design.require {
            let mut bypass = self.searcher.bypass(puzzle, requirement, &small);
            if bypass.is_err() {
                bypass = any_bypass(puzzle, requirement, &whole);
                self.costly_bypass = bypass
                    .clone()
                    .ok()
                    .flatten()
                    .map(|it| (puzzle.clone(), it))
                    .or(self.costly_bypass.take());
            }
            if let Some(bypass) = bypass? {
                return Ok(Err(self.keep(bypass)));
            }
        }
        let known = known.unwrap_or_default();
        Ok(Ok(outcome.unwrap_or_else(|| self.solve(puzzle, &known, [&small, &whole]))))
    }

    /// In a large level, the way round a new wall is found far sooner than a whole new bypass.
    fn mended_bypass(&self, puzzle: &Puzzle, meter: &Meter) -> Option<Vec<Move>> {
        let (earlier, moves) = self.costly_bypass.as_ref()?;
        let mended = mend_within(puzzle, moves, Some(earlier), meter).ok()??;
        self.is_bypass(puzzle, &mended.solution).then_some(mended.solution)
    }

    /// Only a locked par needs the shortest solution of a large level.
    fn solve(&mut self, puzzle: &Puzzle, known: &[Move], [small, whole]: [&Meter; 2]) -> Outcome {
        match self.searcher.solve(puzzle, small) {
            outcome if outcome.limit().is_none() => outcome,
            _ if self.design.par.is_some() => self.searcher.solve(puzzle, whole),
            _ if !known.is_empty() => {
                best_solution((puzzle, puzzle.start()), known, Until::OneTurn, whole, &mut |_| {})
            }
            _ => self.solve_large(puzzle, whole),
        }
    }

    /// The last such solution is mended if it can be.
    fn solve_large(&mut self, puzzle: &Puzzle, meter: &Meter) -> Outcome {
        let mended = self.costly_solution.as_ref().and_then(|(earlier, moves)| {
            let part = meter.for_next_search().with_part_of_the_time(PARTS_OF_THE_TIME);
            mend_within(puzzle, moves, Some(earlier), &part).ok()?
        });
        let outcome = match mended {
            Some(mended) => Outcome::of_some_win(mended.solution),
            None => {
                best_solution((puzzle, puzzle.start()), &[], Until::OneTurn, meter, &mut |_| {})
            }
        };
        if let Some(moves) = outcome.solution() {
            self.costly_solution = Some((puzzle.clone(), moves.to_vec()));
        }
        outcome
    }

    fn keep(&mut self, bypass: Vec<Move>) -> Fault {
        self.bypasses.push_front(bypass);
        self.bypasses.truncate(MOST_KEPT_BYPASSES);
        Fault::Bypass
    }
}

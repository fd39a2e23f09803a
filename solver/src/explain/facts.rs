//! The requirements that one line meets, ranked by how much each tells of it.

use std::cmp::Reverse;

use gullet_engine::puzzle::{
    Board, Body, Cell, Direction, Move, Place, Puzzle, Requirement, State, Status, Support, Tile,
};
use rustc_hash::FxHashSet;

use super::line::Line;
use super::wording::support;

/// A fact of this weight or more is one of a line's main moments.
const MAIN: u32 = 50;
const MECHANIC: u32 = 70;
/// A block that is left in a place weighs a little more for each cell that it has come.
const BLOCK_LEFT: u32 = 60;
const MOST_FOR_DISTANCE: u32 = 9;
/// Of two fruit that are eaten one after the other. It weighs more if the nearer is left for later.
const NEXT_MEAL: u32 = 50;
const REST_ON_FRUIT: u32 = 40;
const DETAIL: u32 = 20;
const FAR_VISIT: u32 = 10;

/// A win is a shortcut if the line is this many times as long, and at least this many moves longer.
const SHORTCUT_RATIO: f64 = 1.5;
const LEAST_MOVES_SAVED: usize = 5;

#[derive(Clone)]
pub(super) struct Fact {
    pub requirement: Requirement,
    pub weight: u32,
    /// Facts with one topic say the same to a person, as the cells of a block in one place do.
    pub topic: Topic,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    /// By its index among the general requirements.
    Mechanic(usize),
    /// By its index among the line's stretches.
    Stretch(usize),
    Meal(Cell),
    Place(Cell),
}

impl Fact {
    pub fn is_main(&self) -> bool {
        self.weight >= MAIN
    }
}

/// Those that name no cell: the uses of defined tiles, and then the mechanics. A tile that the exits wait
/// for is left out.
pub(crate) fn general_requirements(board: &Board) -> impl Iterator<Item = Requirement> {
    let tiles = board.table().defined().iter().filter(|row| row.definition.exit_needs.is_none());
    tiles
        .flat_map(|row| Requirement::uses_of(board.table(), row.tile))
        .chain(Requirement::mechanics())
}

/// In steps across the grid, to the nearest of `others`.
pub(crate) fn distance(cell: Cell, others: &[Cell]) -> i16 {
    others.iter().map(|it| (it.x - cell.x).abs() + (it.y - cell.y).abs()).min().unwrap_or(0)
}

/// The main moment of `line` that `other` skips, if that is a much shorter win.
pub(crate) fn shortcut(puzzle: &Puzzle, line: &[Move], other: &[Move]) -> Option<Requirement> {
    let is_much_shorter = line.len() as f64 >= SHORTCUT_RATIO * other.len() as f64
        && line.len() >= other.len() + LEAST_MOVES_SAVED;
    let facts = is_much_shorter.then(|| facts(&Line::new(puzzle, line)))?;
    let first = &facts[*skipped(&facts, &Line::new(puzzle, other)).first()?];
    first.is_main().then(|| first.requirement.clone())
}

/// The weightiest come first. What holds at the start is left out.
pub(super) fn facts(line: &Line) -> Vec<Fact> {
    let (board, start) = (line.board(), line.puzzle.start());
    let general = general_requirements(board).enumerate();
    let general = general.filter(|(_, it)| it.is_met_by(line.puzzle, &line.moves));
    let mut all: Vec<Fact> = general
        .map(|(index, requirement)| {
            // Most lines with fruit or a second snake stand on it at some time.
            let is_common = matches!(requirement.stand_on, Some(Support::Fruit | Support::Snake));
            let weight = if is_common { MAIN } else { MECHANIC };
            Fact { requirement, weight, topic: Topic::Mechanic(index) }
        })
        .collect();
    all.extend(block_places(line).into_iter().chain(meals(line)).chain(places(line)));
    all.sort_by_key(|fact| Reverse(fact.weight));
    let mut seen = FxHashSet::default();
    all.retain(|it| !it.requirement.is_met(board, start) && seen.insert(it.requirement.clone()));
    all
}

/// The indexes of the facts that another line does not meet.
pub(super) fn skipped(facts: &[Fact], other: &Line) -> Vec<usize> {
    // A maze of fruit has thousands of facts, and those can only be met as a tile or a block changes.
    let changes = in_play(other).array_windows().filter_map(|[old, new]| {
        (old.tiles() != new.tiles() || old.blocks() != new.blocks()).then_some(new)
    });
    let changes: Vec<&State> = changes.collect();
    let is_met = |it: &Requirement| match it.before.is_some() || it.block_at.is_some() {
        true => changes.iter().any(|state| it.is_met(other.board(), state)),
        false => it.is_met_by(other.puzzle, &other.moves),
    };
    (0..facts.len()).filter(|&index| !is_met(&facts[index].requirement)).collect()
}

/// The positions that count for a requirement.
fn in_play<'a>(line: &'a Line) -> &'a [State] {
    &line.states[..line.states.partition_point(|state| state.status() == Status::Playing)]
}

fn block_places(line: &Line) -> Vec<Fact> {
    let (states, mut all) = (in_play(line), Vec::new());
    let stretches = line.stretches().into_iter().enumerate();
    for (index, stretch) in stretches.filter(|(_, it)| matches!(it.body, Body::Block(_))) {
        let (home, last) = (states[0].cells(stretch.body), stretch.to.min(states.len() - 1));
        for (at, state) in states.iter().enumerate().take(last + 1).skip(stretch.from + 1) {
            let cells = state.cells(stretch.body);
            let way = cells.first().map_or(0, |&first| distance(first, &home[..1]) as u32);
            let weight = if at == last { BLOCK_LEFT + way.min(MOST_FOR_DISTANCE) } else { DETAIL };
            // A block's place is named as the storyboard names it: by the cell that is held up.
            let foot = cells.first().map(|_| support(line, state, stretch.body).1);
            let mut cells = cells.to_vec();
            cells.sort_by_key(|&cell| (Some(cell) != foot, Reverse(cell.y)));
            all.extend(cells.into_iter().map(|cell| Fact {
                requirement: Requirement {
                    block_at: Some(Place::Cell(cell)),
                    ..Default::default()
                },
                weight,
                topic: Topic::Stretch(index),
            }));
        }
    }
    all
}

fn meals(line: &Line) -> Vec<Fact> {
    let (board, states, mut all) = (line.board(), in_play(line), Vec::new());
    let snakes = states[0].snakes().concat();
    let time =
        |cell| states.partition_point(|state| board.tile_in(state, cell) == board.tile(cell));
    let mut meals: Vec<(usize, Cell)> = board.fruit().iter().map(|&it| (time(it), it)).collect();
    meals.sort_unstable();
    for (index, &(eaten, first)) in meals.iter().enumerate() {
        for (later, &(_, second)) in meals[index + 1..].iter().filter(|it| it.0 > eaten).enumerate()
        {
            let is_surprising = distance(second, &snakes) < distance(first, &snakes);
            all.push(Fact {
                requirement: Requirement { before: Some([first, second]), ..Default::default() },
                weight: if later == 0 { NEXT_MEAL } else { DETAIL } + 5 * u32::from(is_surprising),
                topic: Topic::Meal(first),
            });
        }
    }
    all
}

/// The fruit that it rests on, and the cell that is furthest out of its way.
fn places(line: &Line) -> Vec<Fact> {
    let (board, states) = (line.board(), in_play(line));
    let fact = |requirement, weight, cell| Fact { requirement, weight, topic: Topic::Place(cell) };
    let rests = board.fruit().iter().map(|&cell| {
        let rest = Requirement { rest_on: Some(Place::Cell(cell)), ..Requirement::default() };
        fact(rest, REST_ON_FRUIT, cell)
    });
    let covered: Vec<Cell> = states.iter().flat_map(State::snakes).flatten().copied().collect();
    let is_met = |it: &Fact| {
        it.requirement.cells().any(|cell| covered.contains(&cell.toward(Direction::Up)))
            && it.requirement.is_met_by(line.puzzle, &line.moves)
    };
    let goals =
        [&states[0].snakes().concat(), board.fruit(), &Vec::from_iter(board.exits())].concat();
    let in_air: FxHashSet<Cell> =
        covered.iter().copied().filter(|&cell| board.tile(cell) == Some(Tile::AIR)).collect();
    let furthest = in_air.into_iter().max_by_key(|&cell| (distance(cell, &goals), cell));
    let visit = furthest.filter(|&cell| distance(cell, &goals) > 2).map(|cell| {
        let visit = Requirement { visit: Some(Place::Cell(cell)), ..Requirement::default() };
        fact(visit, FAR_VISIT, cell)
    });
    rests.filter(is_met).chain(visit).collect()
}

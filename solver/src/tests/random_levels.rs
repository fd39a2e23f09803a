//! Strategies that make valid levels.

use gullet_engine::puzzle::{Cell, Direction, Puzzle, Rules};
use proptest::prelude::*;
use proptest::test_runner::TestRng;
use serde_json::{Value, json};

use super::random_tiles;

/// The bounds of a random level.
#[derive(Clone, Copy)]
pub struct Shape {
    rules: Rules,
    /// How many tiles it may define.
    definitions: usize,
    side: i16,
    snakes: usize,
    length: usize,
    blocks: usize,
    fruit: usize,
}

pub const CLASSIC: Shape = Shape { rules: Rules::Classic, length: 4, side: 7, ..ONE_SNAKE };
pub const SNAKEBIRD: Shape = Shape { side: 6, snakes: 2, blocks: 1, ..ONE_SNAKE };
pub const SNAKEFALL: Shape = Shape { rules: Rules::Snakefall, ..SNAKEBIRD };
pub const TILED: Shape = Shape { side: 5, definitions: 4, fruit: 1, ..SNAKEBIRD };
pub const TILED_SNAKEFALL: Shape = Shape { rules: Rules::Snakefall, ..TILED };
/// Small enough to search, and mostly fruit.
pub const ORCHARD: Shape = Shape { side: 4, fruit: 12, ..ONE_SNAKE };
/// These are too large to search.
pub const CROWDED: Shape =
    Shape { side: 9, snakes: 4, length: 5, blocks: 6, fruit: 12, ..ONE_SNAKE };
pub const CROWDED_TILED: Shape = Shape { definitions: 8, ..CROWDED };
pub const HUGE: Shape =
    Shape { side: 40, snakes: 9, length: 70, blocks: 64, fruit: 200, ..ONE_SNAKE };
const ONE_SNAKE: Shape = Shape {
    rules: Rules::Snakebird,
    definitions: 0,
    side: 6,
    snakes: 1,
    length: 3,
    blocks: 0,
    fruit: 2,
};

/// A pile of blocks and then snakes, laid to and fro from the floor up, under a heap of fruit.
pub fn pile(lengths: &[usize], blocks: usize, fruit: usize, seed: u64) -> Value {
    let cells = blocks + lengths.iter().sum::<usize>();
    let width = (2 * (cells + fruit)).isqrt().clamp(4, 64);
    let height = ((cells + 2 * fruit) / width + 5).min(64);
    let mut track = (0..width * (height - 1)).map(|index| {
        let (row, column) = (index / width, index % width);
        [if row % 2 == 0 { column } else { width - 1 - column }, height - 2 - row]
    });
    let blocks: Vec<_> = track.by_ref().take(blocks).map(|cell| [cell]).collect();
    let mut snakes: Vec<Vec<_>> =
        lengths.iter().map(|&length| track.by_ref().take(length).collect()).collect();
    snakes.iter_mut().for_each(|snake| snake.reverse());

    let mut tiles: Vec<char> =
        ("F".repeat(fruit) + "EOO" + &".".repeat(fruit / 2 + 3)).chars().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut tiles);
    let mut rows = vec![vec!['.'; width]; height];
    rows[height - 1].fill('#');
    track.zip(tiles).for_each(|([x, y], tile)| rows[y][x] = tile);
    let grid: Vec<String> = rows.iter().map(String::from_iter).collect();
    json!({ "rules": "snakebird", "grid": grid, "snakes": snakes, "blocks": blocks })
}

/// A level's JSON, which is what a failing test prints.
pub fn level(shape: Shape) -> impl Strategy<Value = Value> {
    Just(()).prop_perturb(move |(), mut rng| {
        let attempts = std::iter::repeat_with(|| attempt(shape, &mut rng));
        attempts.into_iter().find(|level| super::read(level).puzzle().is_some()).unwrap()
    })
}

pub fn puzzle(level: &Value) -> Puzzle {
    super::read(level).puzzle().unwrap().clone()
}

fn attempt(shape: Shape, rng: &mut TestRng) -> Value {
    let is_classic = shape.rules == Rules::Classic;
    let (width, height) = (rng.random_range(4..=shape.side), rng.random_range(4..=shape.side));
    let mut draft =
        DraftLevel { rows: vec![vec!['.'; width as usize]; height as usize], taken: Vec::new() };
    let anywhere =
        |rng: &mut TestRng| Cell::new(rng.random_range(0..width), rng.random_range(0..height));
    let floor = if is_classic { "#######..^" } else { "#######.^~" };
    for x in 0..width {
        draft.set(
            Cell::new(x, height - 1),
            floor.as_bytes()[rng.random_range(0..floor.len())].into(),
        );
    }
    let portals = if !is_classic && rng.random() { "OO" } else { "" };
    let walls = "#".repeat(rng.random_range(0..=(width * height / 7).min(40)) as usize);
    let extras =
        "F".repeat(rng.random_range(0..=shape.fruit)) + &"^".repeat(rng.random_range(0..2));
    let (tiles, own) = random_tiles::table(shape.definitions, rng);
    for tile in
        [&walls, &extras, &own, portals, &"E".repeat(rng.random_range(1..3))].concat().chars()
    {
        draft.set(anywhere(rng), tile);
    }

    let way = |rng: &mut TestRng| Direction::ALL[rng.random_range(0..4)];
    let mut bodies = |count: usize, length: usize, gaps: bool, rng: &mut TestRng| {
        let body = |_| {
            let mut cells = vec![anywhere(rng)];
            for _ in 1..rng.random_range(1..=length) {
                let last = cells[cells.len() - 1];
                let from =
                    if gaps && rng.random_ratio(1, 3) { last.toward(way(rng)) } else { last };
                let next = from.toward(way(rng));
                cells.extend((draft.is_free(next) && !cells.contains(&next)).then_some(next));
            }
            let at_rest = shape.rules == Rules::Snakebird || !is_classic && rng.random_ratio(3, 4);
            draft.drop(cells, at_rest)
        };
        (0..count).filter_map(body).collect::<Vec<_>>()
    };
    let snakes = bodies(rng.random_range(1..=shape.snakes), shape.length, false, rng);
    let blocks = bodies(rng.random_range(0..=shape.blocks), 3, true, rng);
    let grid: Vec<String> = draft.rows.iter().map(String::from_iter).collect();
    if is_classic {
        json!({ "grid": grid, "snake": snakes.first() })
    } else {
        json!({ "rules": shape.rules, "tiles": tiles, "grid": grid, "snakes": snakes, "blocks": blocks })
    }
}

struct DraftLevel {
    rows: Vec<Vec<char>>,
    taken: Vec<Cell>,
}

impl DraftLevel {
    fn set(&mut self, cell: Cell, tile: char) {
        self.rows[cell.y as usize][cell.x as usize] = tile;
    }

    fn is_free(&self, cell: Cell) -> bool {
        let tile = self.rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize));
        tile.is_some_and(|&symbol| ".EO".contains(symbol) || symbol.is_ascii_digit())
            && !self.taken.contains(&cell)
    }

    /// Places a body, after letting it fall as far as it can if it must start `at_rest`.
    fn drop(&mut self, mut cells: Vec<Cell>, at_rest: bool) -> Option<Vec<Cell>> {
        if !self.is_free(cells[0]) {
            return None;
        }
        let below =
            |cells: &[Cell]| cells.iter().map(|cell| cell.shifted(0, 1)).collect::<Vec<_>>();
        while at_rest && below(&cells).iter().all(|&cell| self.is_free(cell)) {
            cells = below(&cells);
        }
        let holds = |cell: &Cell| {
            self.taken.contains(cell)
                || self.rows.get(cell.y as usize).is_some_and(|row| row[cell.x as usize] == '#')
        };
        let stays = !at_rest || below(&cells).iter().any(holds);
        self.taken.extend(cells.iter().filter(|_| stays));
        stays.then_some(cells)
    }
}

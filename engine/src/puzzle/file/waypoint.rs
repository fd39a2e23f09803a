//! An entry of `design.waypoints`: a position that the designer's solution goes through.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::level::count;
use crate::puzzle::{Board, Body, Cell, State, Tile, unsupported};

/// A position on the way to a win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Waypoint {
    /// The cells of each of the level's snakes, head first. One that has left has none.
    pub snakes: Vec<Vec<Cell>>,
    /// The cells of each of the level's blocks. One that is lost has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocks: Vec<Vec<Cell>>,
    /// The cells that no longer hold what they start with, such as fruit that is eaten.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<ChangedTile>,
}

/// What a cell has become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChangedTile {
    /// The cell.
    pub cell: Cell,
    /// Its symbol now.
    pub tile: Tile,
}

impl Waypoint {
    /// That of a position.
    pub fn of(board: &Board, state: &State) -> Self {
        let tiles = board.changing_cells().iter().zip(state.tiles());
        let changed = tiles.filter(|&(&cell, &tile)| board.tile(cell) != Some(tile));
        Self {
            snakes: state.snakes().to_vec(),
            blocks: state.blocks().to_vec(),
            changed: changed.map(|(&cell, &tile)| ChangedTile { cell, tile }).collect(),
        }
    }

    /// Whether they differ only in the order of their lists, and so in which of two like bodies is where.
    pub fn is_same_position(&self, other: &Self) -> bool {
        let sorted = |it: &Self| {
            let Self { mut snakes, mut blocks, mut changed } = it.clone();
            snakes.sort();
            blocks.iter_mut().for_each(|cells| cells.sort());
            blocks.sort();
            changed.sort_by_key(|it| it.cell);
            Self { snakes, blocks, changed }
        };
        self.snakes.iter().all(|snake| other.snakes.contains(snake))
            && sorted(self) == sorted(other)
    }

    /// Every cell that it names, to be moved with the level.
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let bodies = self.snakes.iter_mut().chain(&mut self.blocks).flatten();
        bodies.chain(self.changed.iter_mut().map(|it| &mut it.cell))
    }

    /// Its position in a level with this start, or a clause that says why the level has no such position.
    pub fn state(&self, board: &Board, start: &State) -> Result<State, String> {
        let counts = [
            ("snake", self.snakes.len(), start.snakes().len()),
            ("block", self.blocks.len(), start.blocks().len()),
        ];
        if let Some((kind, own, wanted)) = counts.into_iter().find(|it| it.1 != it.2) {
            return Err(format!("it lists {}, and the level has {wanted}", count(own, kind)));
        } else if self.snakes.iter().all(Vec::is_empty) {
            return Err("it has no snake left".to_owned());
        }
        let mut state = board.start(self.snakes.clone(), &self.blocks);
        for &ChangedTile { cell, tile } in &self.changed {
            let stages = board.tile(cell).map(|it| board.table().stages(it)).unwrap_or_default();
            match board.changing_index(cell).filter(|_| stages.contains(&tile)) {
                Some(index) => state.tiles[index] = tile,
                None => return Err(format!("the tile at {cell} cannot become {tile}")),
            }
        }
        check_cells(board, &state)?;
        start
            .bodies()
            .try_for_each(|body| check_shape(board, body, start.cells(body), state.cells(body)))?;
        check_growth(board, start, &state)?;
        match unsupported(board, &state).first() {
            Some(&body) => Err(format!("nothing holds up {}", name(body))),
            None => Ok(state),
        }
    }
}

fn name(body: Body) -> String {
    match body {
        Body::Snake(index) => format!("snake {}", index + 1),
        Body::Block(index) => format!("block {}", index + 1),
    }
}

fn check_cells(board: &Board, state: &State) -> Result<(), String> {
    let mut taken = std::collections::HashSet::new();
    for (body, &cell) in
        state.bodies().flat_map(|body| state.cells(body).iter().map(move |it| (body, it)))
    {
        let Some(row) = board.tile_in(state, cell).map(|tile| &board.table()[tile]) else {
            return Err(format!("{} is outside the grid at {cell}", name(body)));
        };
        if row.is_solid() || row.definition.when_entered.is_some() {
            return Err(format!("{} is in {} at {cell}", name(body), row.noun()));
        } else if !taken.insert(cell) {
            return Err(format!("{cell} is covered twice"));
        }
    }
    Ok(())
}

fn check_shape(board: &Board, body: Body, first: &[Cell], now: &[Cell]) -> Result<(), String> {
    let shape = |cells: &[Cell]| {
        let mut cells = cells.to_vec();
        cells.sort();
        Vec::from_iter(cells.iter().map(|it| (it.x - cells[0].x, it.y - cells[0].y)))
    };
    let gap = now.array_windows().find(|[a, b]| a.direction_to(*b).is_none());
    match (body, gap) {
        (Body::Snake(_), Some([_, cell])) => Err(format!("{} has a gap before {cell}", name(body))),
        (Body::Snake(_), _) if now.len() > first.len() + board.most_growth() => {
            Err(format!("{} is longer than it can grow", name(body)))
        }
        (Body::Block(_), _) if !now.is_empty() && shape(now) != shape(first) => {
            Err(format!("{} has another shape than at the start", name(body)))
        }
        _ => Ok(()),
    }
}

/// While no snake has left, their lengths follow from what has been eaten. A tile that can be switched off may
/// have been eaten with no effect.
fn check_growth(board: &Board, start: &State, state: &State) -> Result<(), String> {
    let cells = |state: &State| state.snakes().iter().map(Vec::len).sum::<usize>() as i32;
    let changed = start.tiles().iter().zip(state.tiles()).filter(|(first, now)| first != now);
    let eaten = || changed.clone().map(|(&first, _)| &board.table()[first]);
    let wanted =
        cells(start) + eaten().filter_map(|row| row.definition.grows).map(i32::from).sum::<i32>();
    let is_known =
        !state.snakes().iter().any(Vec::is_empty) && !eaten().any(|row| row.is_conditional());
    if is_known && cells(state) != wanted {
        let own = count(cells(state) as usize, "cell");
        return Err(format!("its snakes have {own}, and would have {wanted} with what is eaten"));
    }
    Ok(())
}

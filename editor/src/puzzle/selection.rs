//! A rectangle of the level: moved, mirrored, copied and pasted with all that is in it.

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{
    Cell, Direction, MAX_BLOCKS, MAX_SIDE, MAX_SNAKES, Material, PuzzleFile, Tile,
};

use super::grid::Grid;
use crate::command::MirrorAxis;
use crate::tiles::{adopt, mirror_tiles, turned};

/// Its corners are both inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub low: Cell,
    pub high: Cell,
}

impl Area {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            low: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            high: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn whole(file: &PuzzleFile) -> Option<Self> {
        Self::between(Cell::new(0, 0), Cell::new(i16::MAX, i16::MAX)).within(file)
    }

    /// The part of it that is in the grid.
    pub fn within(self, file: &PuzzleFile) -> Option<Self> {
        let [right, bottom] = file.size().map(|side| side as i16 - 1);
        let low = Cell::new(self.low.x.max(0), self.low.y.max(0));
        let high = Cell::new(self.high.x.min(right), self.high.y.min(bottom));
        (low.x <= high.x && low.y <= high.y).then_some(Self { low, high })
    }

    /// Moved as far as it can go without leaving the grid.
    pub fn moved(self, dx: i16, dy: i16, file: &PuzzleFile) -> Self {
        let [right, bottom] = file.size().map(|side| side as i16 - 1);
        let (dx, dy) = (
            dx.min(right - self.high.x).max(-self.low.x),
            dy.min(bottom - self.high.y).max(-self.low.y),
        );
        Self { low: self.low.shifted(dx, dy), high: self.high.shifted(dx, dy) }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.low.x..=self.high.x).contains(&cell.x) && (self.low.y..=self.high.y).contains(&cell.y)
    }

    /// A body counts as inside only if all of it is.
    fn holds(self, body: &[Cell]) -> bool {
        body.iter().all(|&cell| self.contains(cell))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.low.y..=self.high.y)
            .flat_map(move |y| (self.low.x..=self.high.x).map(move |x| Cell::new(x, y)))
    }
}

/// Air is left out, so that a moved or pasted area does not erase what it lands on.
fn tiles_other_than_air(file: &PuzzleFile, area: Area) -> Vec<(Cell, Tile, Material)> {
    let material = file.materials();
    let tile =
        |cell| Some((cell, file.tile_at(cell).filter(|&tile| tile != Tile::AIR)?, material(cell)));
    area.cells().filter_map(tile).collect()
}

/// Paints the tiles of an area into another level, which gets the definitions that they need.
fn copy_tiles(from: &PuzzleFile, area: Area, file: &mut PuzzleFile, to: impl Fn(Cell) -> Cell) {
    let (mut tiles, room) = (tiles_other_than_air(from, area), Area::whole(file));
    tiles.retain(|&(cell, ..)| room.is_some_and(|room| room.contains(to(cell))));
    let mapping = adopt(file, &from.table(), tiles.iter().map(|&(_, tile, _)| tile));
    for (cell, tile, material) in tiles {
        file.paint(to(cell), mapping.of(tile), material);
    }
}

/// Takes the tiles, bodies and locks of an area to other cells.
fn move_contents(file: &mut PuzzleFile, area: Area, to: impl Fn(Cell) -> Cell) {
    let tiles = tiles_other_than_air(file, area);
    tiles.iter().for_each(|&(cell, ..)| file.set_tile(cell, Tile::AIR));
    tiles.into_iter().for_each(|(cell, tile, material)| file.paint(to(cell), tile, material));
    file.bodies_mut().filter(|body| area.holds(body)).flatten().for_each(|cell| *cell = to(*cell));
    file.locked_cells_mut().filter(|cell| area.contains(**cell)).for_each(|cell| *cell = to(*cell));
}

pub fn move_area(file: &mut PuzzleFile, from: Area, to: Area) {
    if from != to {
        move_contents(file, from, |cell| {
            cell.shifted(to.low.x - from.low.x, to.low.y - from.low.y)
        });
    }
}

pub fn mirror(file: &mut PuzzleFile, area: Area, axis: MirrorAxis) {
    let Area { low, high } = area;
    let reflect = |at: Cell| match axis {
        MirrorAxis::Across => Cell::new(low.x + high.x - at.x, at.y),
        MirrorAxis::Down => Cell::new(at.x, low.y + high.y - at.y),
    };
    let turn = |way| turned(way, axis);
    if file.all_snakes().first().is_some_and(|snake| area.holds(snake)) {
        file.facing = file.facing.map(turn);
    }
    // A whole level plays the same from right to left.
    let is_same_puzzle = axis == MirrorAxis::Across && Area::whole(file) == Some(area);
    if let Some(moves) =
        file.design.as_mut().and_then(|design| design.solution.as_mut()).filter(|_| is_same_puzzle)
    {
        let way = |letter: char| {
            Direction::ALL.into_iter().find(|way| way.letter().eq_ignore_ascii_case(&letter))
        };
        *moves = moves
            .chars()
            .map(|letter| way(letter).map_or(letter, |way| turn(way).letter()))
            .collect();
    }
    move_contents(file, area, reflect);
    mirror_tiles(file, area.cells(), axis);
}

pub fn clear(file: &mut PuzzleFile, area: Area) {
    tiles_other_than_air(file, area)
        .into_iter()
        .for_each(|(cell, ..)| file.set_tile(cell, Tile::AIR));
    file.blocks.retain(|block| !area.holds(block));
    let mut snakes = file.all_snakes();
    if snakes.iter().any(|snake| area.holds(snake)) {
        snakes.retain(|snake| !area.holds(snake));
        file.set_snakes(snakes);
    }
}

/// A piece of a level. On the clipboard it is a level's JSON, so it can go to another editor.
pub struct Clip(pub PuzzleFile);

impl Clip {
    pub fn copy(file: &PuzzleFile, area: Area) -> Self {
        let (to, mut clip) =
            (|cell: Cell| cell.shifted(-area.low.x, -area.low.y), PuzzleFile::default());
        let last = to(area.high);
        clip.grid = vec![".".repeat(last.x as usize + 1); last.y as usize + 1];
        copy_tiles(file, area, &mut clip, to);
        let inside = |bodies: &[Vec<Cell>]| -> Vec<Vec<Cell>> {
            bodies
                .iter()
                .filter(|body| area.holds(body))
                .map(|body| body.iter().copied().map(to).collect())
                .collect()
        };
        (clip.snakes, clip.blocks) = (inside(&file.all_snakes()), inside(&file.blocks));
        Self(clip)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(&self.0).unwrap_or_default()
    }

    /// Reads a level in any format, or plain rows of tiles.
    pub fn from_text(text: &str) -> Option<Self> {
        let rows = || {
            let grid = text.lines().map(str::to_owned).collect();
            let file = PuzzleFile { grid, ..PuzzleFile::default() };
            file.grid
                .concat()
                .chars()
                .all(|symbol| Tile::from_symbol(symbol, &file.tiles).is_some())
                .then_some(file)
        };
        let file = Reading::any_format("", text.into()).puzzle_file().cloned().or_else(rows)?;
        let area =
            Area::whole(&file).filter(|_| file.size().iter().all(|&side| side <= MAX_SIDE))?;
        Some(Self::copy(&file, area))
    }

    pub fn mirror(&mut self, axis: MirrorAxis) {
        Area::whole(&self.0).into_iter().for_each(|area| mirror(&mut self.0, area, axis));
    }

    /// Where it lies when it is held by its middle.
    pub fn area_at(&self, middle: Cell) -> Area {
        let [right, bottom] = self.0.size().map(|side| side as i16 - 1);
        let low = middle.shifted(-right / 2, -bottom / 2);
        Area { low, high: low.shifted(right, bottom) }
    }

    /// Bodies are added as far as the level's rules and its grid have room for them.
    pub fn put_down(&self, file: &mut PuzzleFile, middle: Cell) {
        let (Area { low, .. }, Some(own), Some(room)) =
            (self.area_at(middle), Area::whole(&self.0), Area::whole(file))
        else {
            return;
        };
        let to = |cell: &Cell| cell.shifted(low.x, low.y);
        copy_tiles(&self.0, own, file, |cell| to(&cell));
        let added = |mut bodies: Vec<Vec<Cell>>, more: &[Vec<Cell>], most: usize| {
            let more = more
                .iter()
                .map(|body| body.iter().map(to).collect::<Vec<_>>())
                .filter(|body| room.holds(body));
            bodies.extend(more.take(most.saturating_sub(bodies.len())));
            bodies
        };
        let [snakes, blocks] = if file.is_snakebird() { [MAX_SNAKES, MAX_BLOCKS] } else { [1, 0] };
        file.set_snakes(added(file.all_snakes(), &self.0.snakes, snakes));
        file.blocks = added(file.blocks.clone(), &self.0.blocks, blocks);
    }
}

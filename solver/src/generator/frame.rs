//! The level that the generator starts from, and what must stay of it.

use gullet_engine::level::{Code, Reading};
use gullet_engine::puzzle::{
    Body, BodyKind, Cell, Design, Move, PuzzleFile, Requirement, Rules, Support, Test, Tile,
    TileRow, TileTable, format_moves,
};
use rustc_hash::FxHashSet;

use super::changes::{Change, changes, is_setting};
use super::layout::Layout;
use super::{Generated, GeneratorSettings};
use crate::solve::Effort;

/// Errors that changes of the layout can mend.
const MENDABLE: [Code; 3] = [Code::NoExit, Code::NoSnake, Code::NotAtRest];

/// Why nothing can be grown from a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum BadFrame {
    /// It has other errors than a missing exit, a missing snake or a body in the air.
    #[error("the level has errors")]
    Invalid,
    /// It is of another kind.
    #[error("it is not a puzzle")]
    NotAPuzzle,
    /// A requirement needs blocks or portals.
    #[error("to {0}, a level needs the Snakebird rules")]
    NeedsSnakebird(Requirement),
    /// A snake must stand on another.
    #[error("to {0}, a level needs two snakes")]
    NeedsTwoSnakes(Requirement),
}

pub(super) struct Frame {
    file: PuzzleFile,
    pub rules: Rules,
    pub layout: Layout,
    pub require: Vec<Requirement>,
    /// Neither the tile nor what covers it may change.
    pinned: FxHashSet<Cell>,
    /// A requirement names these, so their tiles stay.
    named: FxHashSet<Cell>,
    /// The level has them or a requirement needs them, so every result uses them.
    pub has_blocks: bool,
    pub has_portals: bool,
    /// The defined tiles that every result has and needs.
    pub own_tiles: Vec<Tile>,
    /// No wall is added or taken away.
    keeps_walls: bool,
    pub changes: Vec<Change>,
}

impl Frame {
    pub fn new(level: &Reading, settings: &GeneratorSettings) -> Result<Self, BadFrame> {
        if level.problems().iter().any(|it| it.is_error() && !MENDABLE.contains(&it.code)) {
            return Err(BadFrame::Invalid);
        }
        let file = level.puzzle_file().ok_or(BadFrame::NotAPuzzle)?.clone();
        let Design { mut require, pinned, .. } = file.design.clone().unwrap_or_default();
        require.extend(settings.idea.clone().filter(|idea| !require.contains(idea)));
        let layout = Layout::of(&file);
        let rules = file.rules.unwrap_or_default();
        let needs_block = |it: &Requirement| {
            it.block_at.is_some()
                || it.stand_on == Some(Support::Block)
                || it.jump.or(it.carry) == Some(BodyKind::Block)
        };
        let needed = || require.iter().filter(|it| it.never.is_none()).flat_map(Requirement::steps);
        for it in needed() {
            let needs_snakes =
                it.stand_on == Some(Support::Snake) || it.carry == Some(BodyKind::Snake);
            if rules == Rules::Classic && (needs_block(it) || it.jump.is_some() || needs_snakes) {
                return Err(BadFrame::NeedsSnakebird(it.clone()));
            } else if needs_snakes && layout.snakes < 2 {
                return Err(BadFrame::NeedsTwoSnakes(it.clone()));
            }
        }
        let own_tiles = own_tiles(&layout);
        let mut portals = layout.table.built_in().iter().filter(|row| row.definition.portal);
        let has_portals = portals.any(|row| layout.find(row.tile).next().is_some())
            || needed().any(|it| it.jump.is_some())
                && !own_tiles.iter().any(|&it| layout.table[it].definition.portal);
        Ok(Self {
            has_blocks: !file.blocks.is_empty()
                || needed().any(needs_block)
                || waits_for_a_body(&layout.table, layout.snakes),
            changes: changes(&layout.table, settings.keeps_walls),
            own_tiles,
            has_portals,
            keeps_walls: settings.keeps_walls,
            pinned: pinned.into_iter().collect(),
            named: require.iter().flat_map(Requirement::cells).collect(),
            file,
            rules,
            layout,
            require,
        })
    }

    pub fn is_pinned(&self, cell: Cell) -> bool {
        self.pinned.contains(&cell)
    }

    pub fn is_body_pinned(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|&cell| self.is_pinned(cell))
    }

    /// Whether the designer has pinned a body so that the start meets a requirement. Of a frame that is no
    /// puzzle yet, only the pin is known.
    pub fn may_start_with(&self, requirement: &Requirement) -> bool {
        self.layout.bodies.iter().any(|body| self.is_body_pinned(body))
            && self.file.puzzle().is_none_or(|it| requirement.is_met(it.board(), it.start()))
    }

    pub fn keeps_tile(&self, cell: Cell) -> bool {
        let stays = |row: &TileRow| is_setting(row) || row.is_ground && self.keeps_walls;
        self.is_pinned(cell)
            || self.named.contains(&cell)
            || self.layout.row(cell).is_none_or(stays)
    }

    /// A result as a file. Its walls keep their materials.
    pub fn level(&self, layout: &Layout, solution: &[Move], effort: Effort) -> Generated {
        let mut file = self.file.clone();
        (file.header, file.intro, file.hints) = Default::default();
        for (cell, &tile) in layout.cells().zip(layout.rows.iter().flatten()) {
            file.set_tile(cell, tile);
        }
        file.facing.take_if(|_| layout.bodies.first() != self.layout.bodies.first());
        file.snake = file.snakes.is_empty().then(Vec::new);
        for (index, cells) in layout.bodies[..layout.snakes].iter().enumerate() {
            file.body_mut(Body::Snake(index)).into_iter().for_each(|it| it.clone_from(cells));
        }
        file.blocks = layout.blocks().to_vec();
        let design = file.design.get_or_insert_default();
        (design.par, design.solution) = (Some(solution.len() as u32), Some(format_moves(solution)));
        design.require.clone_from(&self.require);
        design.waypoints.clear();
        Generated { file, par: solution.len(), effort }
    }
}

/// The frame's defined tiles, but for those that it has only as a later stage of another.
fn own_tiles(layout: &Layout) -> Vec<Tile> {
    let table = &layout.table;
    let mut tiles: Vec<Tile> = table.defined().iter().map(|row| row.tile).collect();
    let is_drawn = |tile| layout.find(tile).next().is_some();
    for tile in tiles.clone().into_iter().rev().filter(|&tile| !is_drawn(tile)) {
        if tiles.iter().any(|&other| other != tile && table.stages(other).contains(&tile)) {
            tiles.retain(|&other| other != tile);
        }
    }
    tiles
}

/// Whether a tile waits for a block, or for a body where the one snake has to be elsewhere.
fn waits_for_a_body(table: &TileTable, snakes: usize) -> bool {
    let conditions = table.defined().iter().flat_map(|row| row.definition.conditions());
    conditions.chain(table.exit_conditions()).any(|it| it.is == Test::Block)
        || snakes < 2 && table.exit_conditions().any(|it| it.is == Test::Body)
}

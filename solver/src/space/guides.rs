//! What the explorers' rankings know of a level before any search: its routes, and what each place is worth
//! to each block.

use gullet_engine::puzzle::{Cell, Puzzle};

use super::block_moves::{BlockMoves, Shape};
use super::cell_set::CellSet;
use super::codec::Codec;
use super::ground::Ground;
use super::layout::{Layout, PlacedBody};
use super::routes::Routes;
use super::stranded::is_full_of_fruit;
use super::terrain::Terrain;
use crate::budget::{Limit, Meter};

pub(crate) struct Guides {
    pub(super) routes: Routes,
    pub is_full_of_fruit: bool,
    /// By slot. Only the first slot of each shape of block has one.
    pub(super) blocks: Vec<Option<BlockGuide>>,
}

pub(super) struct BlockGuide {
    shape: Shape,
    pub moves: BlockMoves,
    /// Where the blocks of this shape start.
    starts: Vec<Cell>,
    /// By the rank of its anchor. The first is for a block that is lost.
    places: Vec<PlaceFigures>,
}

#[derive(Clone, Copy)]
pub(super) struct PlaceFigures {
    /// The binary logarithm of how many times fewer places it can be pushed to than from the best place.
    pub lost_places: f32,
    /// Its route to an exit, and the best route that it can still get. That counts for less, the less of its way
    /// the block could ever go.
    pub way_left: f32,
}

impl Guides {
    pub fn new<const N: usize>(codec: &Codec<N>, meter: &Meter) -> Result<Self, Limit> {
        Self::of(codec.puzzle(), &codec.terrain, &codec.block_order, meter)
    }

    fn of(
        puzzle: &Puzzle,
        terrain: &Terrain,
        block_order: &[usize],
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let (board, start, cells) = (puzzle.board(), puzzle.start(), terrain.cells_by_rank());
        let routes = Routes::new(puzzle, terrain, meter)?;
        let ground = Ground::new(board, terrain);
        let mut blocks = Vec::from_iter(start.snakes().iter().map(|_| None));
        let shaped = Vec::from_iter(block_order.iter().map(|&it| Shape::of(&start.blocks()[it])));
        for alike in shaped.chunk_by(|a, b| a.1 == b.1) {
            meter.may_go_on()?;
            let (shape, starts) = (alike[0].1.clone(), Vec::from_iter(alike.iter().map(|it| it.0)));
            let moves = BlockMoves::new(&ground, &shape, shape.fitting(&ground.room), &ground.room);
            let places = figures(&moves, &starts, &cells, &routes);
            blocks.push(Some(BlockGuide { shape, moves, starts, places }));
            blocks.extend(alike[1..].iter().map(|_| None));
        }
        Ok(Self { routes, is_full_of_fruit: is_full_of_fruit(board), blocks })
    }

    pub(super) fn is_displaced(&self, block: &PlacedBody) -> bool {
        self.blocks[block.slot].as_ref().is_some_and(|it| !it.starts.contains(&block.cell))
    }

    pub(super) fn cells(&self, block: &PlacedBody) -> impl Iterator<Item = Cell> {
        let offsets = self.blocks[block.slot].iter().flat_map(|it| &it.shape.0);
        offsets.map(|&(dx, dy)| block.cell.shifted(dx, dy))
    }

    /// The lost blocks count too.
    pub(super) fn sum_over_blocks(&self, layout: &Layout, figure: fn(&PlaceFigures) -> f32) -> f32 {
        let guides = self.blocks.iter().flatten();
        let all_lost: f32 = guides.map(|it| it.starts.len() as f32 * figure(&it.places[0])).sum();
        let gain = |block: &PlacedBody| {
            let places = &self.blocks[block.slot].as_ref()?.places;
            Some(figure(&places[block.rank]) - figure(&places[0]))
        };
        all_lost + layout.blocks().iter().filter_map(gain).sum::<f32>()
    }
}

fn figures(
    moves: &BlockMoves,
    starts: &[Cell],
    cells: &[Cell],
    routes: &Routes,
) -> Vec<PlaceFigures> {
    let ranks_in =
        |set: &CellSet| Vec::from_iter((1..cells.len()).filter(|&it| set.contains(cells[it])));
    let route = |rank: usize| f32::from(routes.to_exit(rank));
    // For each rank, how many places it leads to, and the best route of any of them.
    let mut onward = vec![(1.0, 0.0); cells.len()];
    for (region, leads_to) in moves.regions() {
        let places = ranks_in(&leads_to);
        let best = places.iter().map(|&it| route(it)).fold(f32::MAX, f32::min);
        ranks_in(&region).into_iter().for_each(|it| onward[it] = (places.len() as f32, best));
    }
    let first = (1..cells.len()).filter(|&it| starts.contains(&cells[it]));
    let first = first.max_by_key(|&it| onward[it].0 as u32).unwrap_or(0);
    let ((most_places, best), first_route) = (onward[first], route(first));
    let share = (first_route - best) / first_route.max(1.0);
    let figures = |(rank, &(places, best)): (usize, &(f32, f32))| PlaceFigures {
        lost_places: (most_places / places).log2().max(0.0),
        way_left: share * if rank == 0 { 2.0 * first_route } else { route(rank) + best },
    };
    onward.iter().enumerate().map(figures).collect()
}

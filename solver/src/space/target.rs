//! Guesses how far a position is from one that a search is to reach.

use gullet_engine::puzzle::Puzzle;

use super::guides::Guides;
use super::layout::{Layout, PlacedBody};
use super::routes::{FAR, routes_to};
use super::terrain::Terrain;

/// These are in pushes of a block.
const COST_OF_A_STEP: f32 = 0.3;
const COST_OF_A_BEND: f32 = 1.0;
const COST_OF_A_TILE: f32 = 8.0;

/// Each body of that position, and by rank how far a body like it has to go.
pub(super) struct Target {
    snakes: Vec<(PlacedBody, Vec<u8>)>,
    blocks: Vec<(PlacedBody, Vec<u8>)>,
}

impl Target {
    pub fn new(puzzle: &Puzzle, terrain: &Terrain, guides: &Guides, layout: &Layout) -> Self {
        let cells = terrain.cells_by_rank();
        let snake = |it: &PlacedBody| (it.clone(), routes_to(puzzle, terrain, it.cell));
        let block = |it: &PlacedBody| {
            let mut pushes = vec![FAR; cells.len()];
            let rings = guides.blocks[it.slot].iter().flat_map(|guide| guide.moves.rings(it.cell));
            for (distance, anchors) in (0..FAR).zip(rings) {
                let ranks = pushes.iter_mut().zip(&cells).skip(1);
                ranks
                    .filter(|it| anchors.contains(*it.1))
                    .for_each(|it| *it.0 = distance.min(*it.0));
            }
            (it.clone(), pushes)
        };
        Self {
            snakes: layout.snakes().iter().map(snake).collect(),
            blocks: layout.blocks().iter().map(block).collect(),
        }
    }

    pub fn distance(&self, layout: &Layout) -> f32 {
        let mut sum = matched(&self.snakes, layout.snakes(), |snake, wanted, steps| {
            let pose = COST_OF_A_BEND * moves_to_the_shape(snake, wanted) as f32;
            let growth = COST_OF_A_TILE * snake.length.abs_diff(wanted.length) as f32;
            COST_OF_A_STEP * steps + pose + growth
        });
        let mut shapes = layout.blocks().chunk_by(|a, b| a.slot == b.slot);
        for wanted in self.blocks.chunk_by(|a, b| a.0.slot == b.0.slot) {
            let alike = shapes.find(|it| it[0].slot == wanted[0].0.slot).unwrap_or_default();
            sum += matched(wanted, alike, |_, _, pushes| pushes);
        }
        let spare = layout.bodies.len().saturating_sub(self.snakes.len() + self.blocks.len());
        sum + COST_OF_A_TILE * (layout.tiles_to_change as f32 + spare as f32)
    }
}

/// The fewest moves after which a snake has another's shape, wherever it then is. Its front part must by then be
/// the other's rear part. Only as many links count as a path holds.
fn moves_to_the_shape(snake: &PlacedBody, wanted: &PlacedBody) -> usize {
    let links = (snake.length.min(wanted.length) - 1).min(u64::BITS as usize / 2 - 1);
    let fits = |&moves: &usize| {
        (wanted.path >> (2 * moves) ^ snake.path) & ((1 << (2 * (links - moves))) - 1) == 0
    };
    (0..links).find(fits).unwrap_or(links)
}

/// Gives each wanted body the cheapest that is not yet taken, and sums the costs. Bodies that are in place go first.
fn matched(
    wanted: &[(PlacedBody, Vec<u8>)],
    bodies: &[PlacedBody],
    cost: impl Fn(&PlacedBody, &PlacedBody, f32) -> f32,
) -> f32 {
    let (mut taken, mut served, mut sum) = (0_u64, 0_u64, 0.0);
    for (number, (wanted, _)) in wanted.iter().enumerate() {
        if let Some(index) = bodies.iter().position(|it| it.pose == wanted.pose) {
            (taken, served) = (taken | 1 << index, served | 1 << number);
        }
    }
    for (_, (wanted, distances)) in wanted.iter().enumerate().filter(|it| served >> it.0 & 1 == 0) {
        let free = bodies.iter().enumerate().filter(|(index, _)| taken >> index & 1 == 0);
        let costs =
            free.map(|(index, it)| (cost(it, wanted, distances[it.rank].into()), 1 << index));
        let (cost, body) = costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((FAR.into(), 0));
        (sum, taken) = (sum + cost, taken | body);
    }
    sum
}

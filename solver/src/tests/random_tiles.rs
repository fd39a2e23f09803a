//! Draws tables of defined tiles at random. A few are invalid, and the levels that have them are drawn again.

use gullet_engine::puzzle::{
    BodyKind, Condition, Direction, Test, Tile, TileDefinition, TileDefinitions, Trigger, Way,
};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

/// Up to `most` definitions, whose symbols are digits, and the symbols to scatter over the grid.
pub fn table(most: usize, rng: &mut TestRng) -> (TileDefinitions, String) {
    let count = if most == 0 { 0 } else { rng.random_range(1..=most) };
    let symbols: Vec<Tile> = ('1'..='9').take(count).map(|it| it.try_into().unwrap()).collect();
    let tiles: TileDefinitions =
        symbols.iter().map(|&it| (it, definition(&symbols, rng))).collect();
    let copies = |(tile, definition): (&Tile, &TileDefinition)| {
        tile.symbol().to_string().repeat(if definition.portal {
            2
        } else {
            rng.random_range(1..=2)
        })
    };
    let drawn = tiles.iter().map(copies).collect();
    (tiles, drawn)
}

fn definition(symbols: &[Tile], rng: &mut TestRng) -> TileDefinition {
    if rng.random_ratio(1, 10) {
        return TileDefinition { portal: true, ..TileDefinition::default() };
    }
    let named = [symbols, &[Tile::FRUIT]].concat();
    let condition = |rng: &mut TestRng| {
        let condition = Condition { tile: one_of(&named, rng), is: one_of(&Test::ALL, rng) };
        rng.random_ratio(1, 5).then_some(condition)
    };
    let mut tile = TileDefinition {
        stops: if rng.random_ratio(1, 3) { Way::ALL.to_vec() } else { some_of(&Way::ALL, rng) },
        holds: rng.random_ratio(1, 6),
        air_while: condition(rng),
        air_unless: condition(rng),
        exit_needs: rng.random_ratio(1, 6).then(|| one_of(&Test::ALL, rng)),
        ..TileDefinition::default()
    };
    if !tile.stops.is_empty() {
        tile.going =
            if rng.random_ratio(1, 3) { some_of(&Direction::ALL, rng) } else { Vec::new() };
        tile.lets = rng.random_ratio(1, 4).then(|| one_of(&BodyKind::ALL, rng));
    }
    let is_stopped = |&kind: &BodyKind| tile.would_stop(kind, Way::Fall, Some(Direction::Down));
    tile.kills =
        BodyKind::ALL.into_iter().filter(is_stopped).filter(|_| rng.random_ratio(1, 5)).collect();
    let results =
        [symbols, &[Tile::AIR, Tile::AIR, Tile::WALL, Tile::SPIKES, Tile::WATER]].concat();
    match rng.random_range(0..8) {
        0 => (tile.when_entered, tile.grows) = (Some(Tile::AIR), Some(one_of(&[1, -1], rng))),
        1 => tile.when_entered = Some(Tile::AIR),
        2..5 => tile.set_change(Some((one_of(&Trigger::ALL, rng), one_of(&results, rng)))),
        _ => {}
    }
    tile
}

fn one_of<T: Copy>(all: &[T], rng: &mut TestRng) -> T {
    all[rng.random_range(0..all.len())]
}

fn some_of<T: Copy>(all: &[T], rng: &mut TestRng) -> Vec<T> {
    all.iter().copied().filter(|_| rng.random()).collect()
}

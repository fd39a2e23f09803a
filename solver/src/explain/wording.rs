//! Puts what happens in a line into words. Each function but `sentence` gives a clause.

use std::cmp::Ordering;

use gullet_engine::puzzle::{
    Body, Cell, Direction, Event, Position, State, Support, Tile, TileLook, TileRow,
};
use gullet_engine::text::capitalised;

use super::line::{Line, Stretch};

pub(super) fn sentence(clauses: &[&str]) -> String {
    capitalised(&clauses.join(", and ")) + "."
}

pub(super) fn name(line: &Line, body: Body) -> String {
    let start = line.puzzle.start();
    match body {
        Body::Snake(_) if start.snakes().len() == 1 => "the snake".to_owned(),
        Body::Block(_) if start.blocks().len() == 1 => "the block".to_owned(),
        Body::Snake(index) => format!("snake {}", index + 1),
        Body::Block(index) => format!("block {}", index + 1),
    }
}

/// Such as "the block is lowered onto a ledge at [6, 12]".
pub(super) fn stretch(line: &Line, Stretch { body, from, to }: Stretch) -> String {
    let (who, end) = (name(line, body), &line.states[to]);
    let (old, new) = (line.states[from].cells(body), end.cells(body));
    let Some(&anchor) = new.first() else { return format!("{who} is dropped, and lost") };
    let is_on_a_snake = |state: &State| {
        let mut below = state.cells(body).iter().map(|cell| cell.toward(Direction::Down));
        below.any(|cell| {
            state.body_at(cell).is_some_and(|it| it != body && matches!(it, Body::Snake(_)))
        })
    };
    let was_carried = line.states[from..to].iter().any(is_on_a_snake);
    let has_jumped = line.events[from + 1..=to].iter().any(|it| it.contains(&Event::Jumped(body)));
    let side = if anchor.x < old[0].x { "left" } else { "right" };
    let how = match anchor.y.cmp(&old[0].y) {
        _ if has_jumped => "is sent through a portal".to_owned(),
        Ordering::Less => "is lifted".to_owned(),
        Ordering::Greater if was_carried => "is lowered".to_owned(),
        Ordering::Greater => "is dropped".to_owned(),
        Ordering::Equal if was_carried => format!("is carried {side}"),
        Ordering::Equal => format!("is pushed {side}"),
    };
    let is_on_a_tile =
        |cell: &&Cell| line.board().tile_in(end, **cell).is_some_and(|it| !it.is_built_in());
    let (what, cell) = match new.iter().find(is_on_a_tile) {
        Some(&cell) => (row_at(line, end, cell).map(|row| row.noun().to_owned()), cell),
        None => support(line, end, body),
    };
    let stays_level =
        anchor.y == old[0].y && !has_jumped && new.iter().find(is_on_a_tile).is_none();
    match what.filter(|_| !stays_level) {
        Some(what) => format!("{who} {how} onto {what} at {cell}"),
        None => format!("{who} {how} to {cell}"),
    }
}

fn row_at<'a>(line: &Line<'a>, state: &State, cell: Cell) -> Option<&'a TileRow> {
    line.board().tile_in(state, cell).map(|tile| &line.board().table()[tile])
}

/// What a body rests on, and the cell of it that does.
pub(super) fn support(line: &Line, state: &State, body: Body) -> (Option<String>, Cell) {
    let (cells, position) = (state.cells(body), (line.board(), state));
    let on_tile = |&cell: &Cell| {
        let below = cell.toward(Direction::Down);
        let row = row_at(line, state, below)?;
        let is_edge = |side| position.ground(below.toward(side)).is_none();
        let noun = match row.is_ground {
            true if is_edge(Direction::Left) || is_edge(Direction::Right) => "a ledge",
            true => "the ground",
            false => row.noun(),
        };
        (row.holds_up(body.kind()) && !position.is_air(row)).then(|| (Some(noun.to_owned()), cell))
    };
    let on_body = |&cell: &Cell| {
        let other = state.body_at(cell.toward(Direction::Down)).filter(|&other| other != body)?;
        Some((Some(name(line, other)), cell))
    };
    cells
        .iter()
        .find_map(on_tile)
        .or_else(|| cells.iter().find_map(on_body))
        .unwrap_or((None, cells[0]))
}

/// `tile` was at each of `cells`, and the last of those has just changed.
pub(super) fn change(line: &Line, tile: Tile, cells: &[Cell], after: usize) -> String {
    let (table, last, count) = (line.board().table(), cells[cells.len() - 1], cells.len());
    let (row, eater) = (&table[tile], name(line, line.mover(after)));
    let name = if tile.is_built_in() { row.name().to_lowercase() } else { row.name().to_owned() };
    let is_last =
        !line.states[after].tiles().contains(&tile) && line.board().find(tile).count() > 1;
    let subject = match count {
        1 => format!("the {name} at {last}"),
        _ => format!("the {name} in {count} cells, up to {last},"),
    };
    match row.becomes() {
        _ if row.definition.grows.is_some() => match (count, is_last) {
            (1, false) => format!("{eater} eats {subject}"),
            (1, true) => format!("{eater} eats the last {name}, at {last}"),
            (_, false) => format!("{eater} eats {count} {name}, ending at {last}"),
            (_, true) => format!("{eater} eats the last {count} {name}, ending at {last}"),
        },
        Some(next) if next != Tile::AIR => format!("{subject} becomes {}", table[next].noun()),
        _ => format!("{subject} vanishes"),
    }
}

pub(super) fn switch(row: &TileRow, is_air: bool) -> String {
    let is_door = row.style.is_some_and(|style| style.look == TileLook::Door);
    let verb = match (is_door, is_air) {
        (true, true) => "opens",
        (true, false) => "shuts",
        (false, true) => "gives way",
        (false, false) => "appears",
    };
    format!("{} {verb}", row.noun())
}

pub(super) fn climb(line: &Line, support: Support) -> String {
    let who = if line.puzzle.start().snakes().len() == 1 { "the snake" } else { "a snake" };
    match support {
        Support::Fruit => format!("{who} stands on fruit"),
        Support::Block if line.puzzle.start().blocks().len() == 1 => {
            format!("{who} stands on the block")
        }
        Support::Block => format!("{who} stands on a block"),
        Support::Snake => "one snake stands on another".to_owned(),
    }
}

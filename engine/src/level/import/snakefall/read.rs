//! Reads a Snakefall link.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::find::level_start;
use super::pieces::{Fork, POISON};
use super::{REPLAY, RUN_LENGTHS, SHORTEST_RUN};
use crate::format::{Code, Report, count, quote, quote_char};
use crate::level::import::Imported;
use crate::puzzle::{
    Cell, Direction, MAX_SIDE, Move, Rules, Tile, TileDefinitions, TileTable, format_moves,
    ready_made,
};

/// Far more than anyone plays, and few enough that the level's file stays under its limit.
const MOST_SYMBOLS: usize = 100_000;

/// Returns the level as JSON, if it is valid. The report's text must have come from [`find`](super::find).
pub(in crate::level) fn convert(id: &str, report: &mut Report) -> Option<String> {
    let kept = || report.text().char_indices().filter(|(_, symbol)| !symbol.is_whitespace());
    let compact: String = kept().map(|(_, symbol)| symbol).collect();
    let offsets = kept().flat_map(|(start, symbol)| start..start + symbol.len_utf8()).collect();
    let text = compact.as_str();
    let mut reader = Reader { text, offsets, report, refused: HashSet::new() };
    let start = level_start(text)?;
    let level = text[start..].split('#').next()?;
    let Some((size, rest)) = level.split_once('?') else { return reader.cut_short(level) };
    let Some((tiles, objects)) = rest.split_once('/') else { return reader.cut_short(rest) };

    let mut map = reader.map(&text[..start], size, tiles)?;
    let (mut snakes, mut blocks) = (BTreeMap::new(), Vec::new());
    for object in objects.split('/').filter(|object| !object.is_empty()) {
        match reader.object(object, &mut map)? {
            ('s', id, _) if snakes.contains_key(&id) => {
                return reader.damaged(object, format!("two snakes have the id {id}"));
            }
            ('s', id, cells) => drop(snakes.insert(id, cells)),
            ('b', id, cells) => blocks.push((id, cells)),
            _ => {}
        }
    }
    if !objects.is_empty() && !objects.ends_with('/') && !text.contains(REPLAY) {
        // Its last number may have lost digits, and would then name another cell.
        return reader.cut_short(objects);
    }
    blocks.sort_by_key(|&(id, _)| id);
    let ids: Vec<usize> = snakes.keys().copied().collect();
    let moves = match text.split_once("#replay=") {
        Some((_, replay)) => reader.moves(replay.split('#').next()?, &ids)?,
        None => Vec::new(),
    };
    let level = Imported {
        id,
        name: id,
        rules: Rules::Snakefall,
        tiles: map.defined.clone(),
        rows: map
            .tiles
            .chunks(map.width)
            .map(|row| row.iter().map(|it| it.0.symbol()).collect())
            .collect(),
        snakes: snakes.into_values().collect(),
        blocks: blocks.into_iter().map(|(_, cells)| cells).collect(),
        solution: Some(format_moves(&moves)).filter(|moves| !moves.is_empty()),
    };
    let whole = reader.span(size);
    let place =
        |cell: Cell| Some(map.tiles.get(cell.y as usize * map.width + cell.x as usize)?.1.clone());
    if reader.report.has_errors() {
        return None;
    }
    level.checked_json(reader.report, |cell| cell.and_then(place).unwrap_or(whole.clone()))
}

struct Map {
    width: usize,
    /// Row by row, each with where it, or the object on it, is written.
    tiles: Vec<(Tile, Range<usize>)>,
    /// Those of the forks' pieces that it has.
    defined: TileDefinitions,
}

impl Map {
    fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.width) as i16, (index / self.width) as i16)
    }
}

struct Reader<'a, 'r, 't> {
    /// Without whitespace, which means nothing anywhere. Every part that is read is a slice of it.
    text: &'a str,
    /// Where each of its bytes is in the report's text.
    offsets: Vec<usize>,
    report: &'r mut Report<'t>,
    /// Each piece that Gullet lacks is reported once.
    refused: HashSet<String>,
}

impl<'a> Reader<'a, '_, '_> {
    fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        let end = self.offsets[(start + part.len()).saturating_sub(1)] + 1;
        if part.is_empty() { end..end } else { self.offsets[start]..end }
    }

    fn damaged<T>(&mut self, part: &str, why: impl std::fmt::Display) -> Option<T> {
        let span = self.span(part);
        self.report
            .problem(Code::BadLink, format!("the Snakefall link is damaged: {why}"))
            .at_bytes(span);
        None
    }

    fn cut_short<T>(&mut self, part: &str) -> Option<T> {
        self.damaged(
            &part[part.len()..],
            "it ends too soon, and may have been cut off when it was copied",
        )
    }

    fn refuse(&mut self, piece: &str, cell: Cell, part: &str) {
        if self.refused.insert(piece.to_owned()) {
            let (span, message) =
                (self.span(part), format!("Gullet has no {piece}, as is at {cell}"));
            self.report.problem(Code::UnsupportedPiece, message).cell(cell).at_bytes(span);
        }
    }

    fn number(&mut self, part: &str, what: &str) -> Option<usize> {
        part.parse().ok().or_else(|| self.damaged(part, format!("{} is no {what}", quote(part))))
    }

    /// Each symbol with the runs written out, and the part that gives it.
    fn symbols(&mut self, mut rest: &'a str) -> Option<Vec<(char, &'a str)>> {
        let mut all = Vec::new();
        while !rest.is_empty() {
            let mut symbols = rest.chars();
            let (symbol, times) = match symbols.next()? {
                '*' => {
                    match (symbols.next().map(|length| RUN_LENGTHS.find(length)), symbols.next()) {
                        (Some(Some(more)), Some(symbol)) => (symbol, SHORTEST_RUN + more),
                        (Some(None), _) => {
                            return self.damaged(&rest[..1], "no length follows a `*`");
                        }
                        _ => return self.cut_short(rest),
                    }
                }
                symbol => (symbol, 1),
            };
            let part = &rest[..rest.len() - symbols.as_str().len()];
            all.extend(std::iter::repeat_n((symbol, part), times));
            if all.len() > MOST_SYMBOLS {
                return self.damaged(
                    part,
                    format!("a part of it has over {}", count(MOST_SYMBOLS, "symbol")),
                );
            }
            rest = symbols.as_str();
        }
        Some(all)
    }

    fn map(&mut self, address: &str, size: &str, tiles: &'a str) -> Option<Map> {
        let Some((height, width)) = size.split_once('&') else {
            return self.damaged(size, "it gives no height and width");
        };
        let (height, width) = (self.number(height, "height")?, self.number(width, "width")?);
        if ![height, width].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            let message =
                format!("the level is {width} × {height}: the limit is {MAX_SIDE} × {MAX_SIDE}");
            let span = self.span(size);
            self.report.problem(Code::Limit, message).at_bytes(span);
            return None;
        }
        let symbols = self.symbols(tiles)?;
        let mut map = Map { width, tiles: Vec::new(), defined: TileDefinitions::new() };
        if symbols.len() != width * height {
            let found = count(symbols.len(), "tile");
            return self.damaged(size, format!("it has {found} for a level of {width} × {height}"));
        }
        let fork = self.fork(address, &symbols)?;
        for (index, (symbol, part)) in symbols.into_iter().enumerate() {
            let (tile, definition) = fork.piece(symbol).unwrap_or_else(|piece| {
                self.refuse(&piece, map.cell(index), part);
                (Tile::AIR, None)
            });
            map.defined.extend(definition.map(|definition| (tile, definition)));
            map.tiles.push((tile, self.span(part)));
        }
        Some(map)
    }

    fn fork(&mut self, address: &str, symbols: &[(char, &str)]) -> Option<Fork> {
        let letters: Vec<char> = symbols.iter().map(|it| it.0).collect();
        let letter = match Fork::of(address, &letters) {
            Ok(fork) => return Some(fork),
            Err(letter) => letter,
        };
        let span = self.span(symbols.iter().find(|it| it.0 == letter)?.1);
        let message = format!(
            "the tile {} means one thing in Snakefall Remix and another in Snakefall Redesign: give \
             the whole link, with its address",
            quote_char(letter)
        );
        self.report.problem(Code::BadLink, message).at_bytes(span);
        None
    }

    /// Its letter, its id and its cells. Fruit and poison are put on the map.
    fn object(&mut self, object: &'a str, map: &mut Map) -> Option<(char, usize, Vec<Cell>)> {
        let (mut lists, letter) = (object.split('?'), object.chars().next()?);
        let (name, Some(list)) = (lists.next()?, lists.next()) else {
            return self.cut_short(object);
        };
        let id = self.number(name.get(letter.len_utf8()..).unwrap_or(name), "object's id")?;
        let indexes = self.indexes(list, map)?;
        if let Some(spikes) = lists.find(|list| !list.is_empty()) {
            let first = self.indexes(spikes, map)?[0];
            self.refuse("block with spikes", map.cell(first), spikes);
        }
        for &index in &indexes {
            let (cell, under) = (map.cell(index), map.tiles[index].0);
            match letter {
                's' | 'b' => {}
                'f' if under == Tile::AIR => map.tiles[index].0 = Tile::FRUIT,
                'p' if under == Tile::AIR => {
                    let (poison, definition) = ready_made(POISON)?;
                    map.defined.insert(poison, definition.clone());
                    map.tiles[index].0 = poison;
                }
                'f' | 'p' => {
                    let piece = if letter == 'f' { "fruit" } else { "poison" };
                    let under = TileTable::new(&map.defined)[under].noun().to_owned();
                    self.refuse(&format!("{piece} on {under}"), cell, object);
                }
                _ => self.refuse(&format!("object {}", quote_char(letter)), cell, object),
            }
            map.tiles[index].1 = self.span(object);
        }
        Some((letter, id, indexes.into_iter().map(|index| map.cell(index)).collect()))
    }

    /// Never empty.
    fn indexes(&mut self, list: &'a str, map: &Map) -> Option<Vec<usize>> {
        let index = |part| {
            // Snakefall packs a number such as 1111 as a run too.
            let digits: String = self.symbols(part)?.into_iter().map(|it| it.0).collect();
            let index = digits.parse().ok().filter(|&index| index < map.tiles.len());
            index.or_else(|| self.damaged(part, format!("{} is no cell of the level", quote(part))))
        };
        list.split('&').map(index).collect()
    }

    /// `ids` are those of the snakes, in order.
    fn moves(&mut self, replay: &'a str, ids: &[usize]) -> Option<Vec<Move>> {
        let Some(replay) = replay.strip_prefix(REPLAY.trim_start_matches("replay=")) else {
            return self.damaged(replay, "its replay is in no known format");
        };
        let (mut moves, mut id, mut digits) = (Vec::new(), Some(0), String::new());
        for (symbol, part) in self.symbols(replay)? {
            if symbol.is_ascii_digit() {
                digits.push(symbol);
                continue;
            } else if !digits.is_empty() {
                id = std::mem::take(&mut digits).parse().ok();
            }
            let direction =
                Direction::ALL.into_iter().find(|it| it.letter().eq_ignore_ascii_case(&symbol));
            match (direction, ids.iter().position(|&known| Some(known) == id)) {
                (Some(direction), Some(snake)) => moves.push(Move { snake, direction }),
                (None, _) => {
                    return self.damaged(part, format!("{} is no move", quote_char(symbol)));
                }
                (_, None) => {
                    return self.damaged(part, "its replay moves a snake that the level lacks");
                }
            }
        }
        Some(moves)
    }
}

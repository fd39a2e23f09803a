//! Reads the text format in which Snakebird's levels are shared.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Imported;
use crate::format::{Code, Report, quote, quote_char, same_keyword};
use crate::puzzle::{Cell, Direction, MAX_SIDE, Rules, Tile, TileDefinitions};

/// The air that is added on each side, and above and below. Known move counts depend on it.
const PADDING: Cell = Cell::new(4, 1);
/// The letters of the heads, in the order in which the snakes are numbered.
const HEADS: &str = "RGBY";
const HINTS_FOR_OTHER_SOLVERS: [&str; 4] = ["alg", "max", "exitonfirst", "allowpushableloss"];

/// A line, and where it starts in the text.
type Line<'a> = (usize, &'a str);

/// Returns the level as JSON, if it is valid.
pub(in crate::level) fn convert(id: &str, report: &mut Report) -> Option<String> {
    let text = report.text();
    let mut lines = text.split_inclusive('\n').scan(0, |start, line| {
        Some((std::mem::replace(start, *start + line.len()), line.trim_end_matches(['\r', '\n'])))
    });
    let (name, heading) = read_header(&mut lines, report)?;
    let mut rows: Vec<Line> = lines.collect();
    while rows.pop_if(|(_, row)| row.trim().is_empty()).is_some() {}
    let map = Map::read(&rows, heading.clone(), report)?;
    let snakes = map.snakes(report);
    if snakes.is_empty() {
        report
            .problem(Code::NoSnake, "the map has no snake: add a head, `R`, `G`, `B` or `Y`")
            .at_bytes(heading.clone());
    }
    if report.has_errors() {
        return None;
    }

    let blocks = ('0'..='9').map(|digit| map.find(digit)).filter(|cells| !cells.is_empty());
    let level = Imported {
        rules: Rules::Snakebird,
        tiles: TileDefinitions::new(),
        id,
        name,
        rows: map.rows(),
        snakes,
        blocks: blocks.collect(),
        solution: None,
    };
    let place = |cell: Option<Cell>| cell.and_then(|cell| map.symbols.get(&cell));
    level.checked_json(report, |cell| place(cell).map_or(heading.clone(), |(_, span)| span.clone()))
}

/// Reads up to the `Level:` line, and returns the level's name and where that line is.
fn read_header<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    report: &mut Report,
) -> Option<(&'a str, Range<usize>)> {
    let mut strays = Vec::new();
    while let Some((start, line)) = lines.next() {
        let span = start..start + line.len();
        let (key, value) = line.split_once(':').unwrap_or((line, ""));
        if same_keyword(key, "level") {
            for (span, line) in strays {
                report
                    .problem(
                        Code::UnknownHeader,
                        format!("{} is not a known header line", quote(line)),
                    )
                    .at_bytes(span);
            }
            return Some((value.trim(), span));
        } else if key.split_whitespace().next().is_some_and(|word| same_keyword(word, "decoration"))
        {
            let skipped = value
                .trim()
                .parse()
                .ok()
                .filter(|&count| lines.by_ref().take(count).count() == count);
            if skipped.is_none() {
                let message = format!(
                    "{} must end in the number of lines of artwork that follow",
                    quote(line)
                );
                report.problem(Code::BadValue, message).at_bytes(span);
                return None;
            }
        } else if !line.trim().is_empty()
            && !HINTS_FOR_OTHER_SOLVERS.iter().any(|hint| same_keyword(key, hint))
        {
            strays.push((span, line));
        }
    }
    let message = "this is in no format that Gullet reads: it is not a JSON level in { } or a \
                   Snakefall link, and has no `Level: name` line, which comes before the map in Snakebird text";
    report
        .problem(Code::MissingField, message)
        .at_bytes(strays.into_iter().next().map_or(0..0, |(span, _)| span));
    None
}

struct Map {
    width: i16,
    height: i16,
    /// Each character but air, in upper case, by its cell in the padded grid.
    symbols: BTreeMap<Cell, (char, Range<usize>)>,
}

impl Map {
    fn read(rows: &[Line], heading: Range<usize>, report: &mut Report) -> Option<Self> {
        let length = |(_, row): &Line| row.trim_end().chars().count();
        let (most_columns, most_rows) =
            (MAX_SIDE - 2 * PADDING.x as usize, MAX_SIDE - 2 * PADDING.y as usize);
        if let Some(&(start, row)) =
            rows.iter().find(|row| length(row) > most_columns).or(rows.get(most_rows))
        {
            let message = format!(
                "the map is too large: the limit is {most_columns} columns and {most_rows} rows"
            );
            report.problem(Code::Limit, message).at_bytes(start..start + row.len());
            return None;
        }
        let Some(width) = rows.iter().map(length).max() else {
            report
                .problem(Code::EmptyGrid, "the map is empty: it must follow this line")
                .at_bytes(heading);
            return None;
        };
        let mut symbols = BTreeMap::new();
        for (y, &(start, row)) in (PADDING.y..).zip(rows) {
            for (x, (offset, typed)) in (PADDING.x..).zip(row.trim_end().char_indices()) {
                let (symbol, span) =
                    (typed.to_ascii_uppercase(), start + offset..start + offset + typed.len_utf8());
                if tile(symbol).is_some()
                    || pointing(symbol).is_some()
                    || HEADS.contains(symbol)
                    || symbol.is_ascii_digit()
                {
                    symbols.insert(Cell::new(x, y), (symbol, span));
                } else if !matches!(symbol, ' ' | '\u{a0}') {
                    report
                        .problem(
                            Code::UnknownTile,
                            format!("{} is not part of the format", quote_char(typed)),
                        )
                        .at_bytes(span);
                }
            }
        }
        Some(Self {
            width: width as i16 + 2 * PADDING.x,
            height: rows.len() as i16 + 2 * PADDING.y,
            symbols,
        })
    }

    fn find(&self, wanted: char) -> Vec<Cell> {
        let found = self.symbols.iter().filter(|(_, (symbol, _))| *symbol == wanted);
        let mut cells: Vec<Cell> = found.map(|(&cell, _)| cell).collect();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells
    }

    fn snakes(&self, report: &mut Report) -> Vec<Vec<Cell>> {
        let mut complain = |cell: &Cell, message: String| {
            report.problem(Code::BadSnake, message).at_bytes(self.symbols[cell].1.clone());
        };
        // Each segment, by the cell that it points at.
        let mut followers = BTreeMap::new();
        for (&cell, &(symbol, _)) in &self.symbols {
            if pointing(symbol)
                .is_some_and(|way| followers.insert(cell.toward(way), cell).is_some())
            {
                complain(
                    &cell,
                    format!("the segment `{symbol}` points at the same cell as another"),
                );
            }
        }
        let mut snakes = Vec::new();
        for (letter, heads) in HEADS.chars().map(|letter| (letter, self.find(letter))) {
            heads
                .iter()
                .skip(1)
                .for_each(|head| complain(head, format!("the head `{letter}` is there twice")));
            let follow = |head| {
                std::iter::successors(Some(head), |cell| followers.remove(cell)).collect::<Vec<_>>()
            };
            snakes.extend(heads.into_iter().map(follow));
        }
        for cell in followers.values() {
            complain(
                cell,
                format!("the segment `{}` does not lead to a head", self.symbols[cell].0),
            );
        }
        snakes
    }

    fn rows(&self) -> Vec<String> {
        let tile = |cell| self.symbols.get(&cell).and_then(|it| tile(it.0)).unwrap_or(Tile::AIR);
        let row = |y| (0..self.width).map(|x| tile(Cell::new(x, y)).symbol()).collect();
        (0..self.height).map(row).collect()
    }
}

fn tile(symbol: char) -> Option<Tile> {
    Some(match symbol {
        'W' => Tile::WALL,
        '%' => Tile::SPIKES,
        '~' => Tile::WATER,
        'F' => Tile::FRUIT,
        'E' => Tile::EXIT,
        'T' => Tile::PORTAL,
        _ => return None,
    })
}

/// The way from a segment to its neighbour nearer the head.
fn pointing(symbol: char) -> Option<Direction> {
    "^V<>".find(symbol).map(|index| Direction::ALL[index])
}

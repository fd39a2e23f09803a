//! Writes `daily/puzzles.txt`: the daily puzzles, grown from one frame for each day of the week.
//!
//! Each line is a Snakefall link whose replay is a shortest solution. Equal runs write equal bytes.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::Path;

use gullet_engine::level::{Reading, Source, snakefall_link};
use gullet_solver::{Budget, Generated, GeneratorSettings, Monitor, generate};

const WEEKS: usize = 53;
/// More levels are grown than are needed, and those of the least effort are dropped.
const GROWN: usize = 100;
/// Each day's frame, its range of par, and the candidates for each level. With two snakes a candidate
/// takes longer, and fewer are needed.
const DAYS: [(&str, RangeInclusive<usize>, u64); 7] = [
    ("monday", 10..=18, 5000),
    ("tuesday", 12..=22, 8000),
    ("wednesday", 12..=24, 8000),
    ("thursday", 12..=24, 6000),
    ("friday", 14..=26, 1200),
    ("saturday", 16..=30, 8000),
    ("sunday", 16..=32, 8000),
];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../daily");
    let mut weeks = vec![String::new(); WEEKS];
    for (day, par, candidates) in DAYS {
        let levels = grow(&folder.join(format!("frames/{day}.json")), par, candidates)?;
        eprintln!("{day}: {} levels", levels.len());
        for (week, level) in weeks.iter_mut().zip(&levels) {
            *week += &line(level)?;
        }
    }
    Ok(std::fs::write(folder.join("puzzles.txt"), weeks.concat())?)
}

fn grow(
    frame: &Path,
    par: RangeInclusive<usize>,
    candidates: u64,
) -> Result<Vec<Generated>, Box<dyn Error>> {
    let frame = Reading::new(frame, Source::decode(&std::fs::read(frame)?));
    let mut settings = GeneratorSettings::default();
    (settings.count, settings.par) = (GROWN, par);
    settings.candidates = Some(GROWN as u64 * candidates);
    let mut levels = Vec::new();
    generate(&frame, &settings, &Budget::default(), &Monitor::default(), |it| levels.push(it))?;
    if levels.len() < WEEKS {
        return Err(format!("{} gave only {} levels", frame.name(), levels.len()).into());
    }
    let mut efforts: Vec<f64> = levels.iter().map(|level| level.effort.value()).collect();
    efforts.sort_by(|a, b| b.total_cmp(a));
    levels.retain(|level| level.effort.value() >= efforts[WEEKS - 1]);
    Ok(levels)
}

fn line(level: &Generated) -> Result<String, Box<dyn Error>> {
    let level = Reading::new("", level.file.to_json().into());
    let (puzzle, moves) =
        level.puzzle().zip(level.locked_solution()).ok_or("a level is invalid")?;
    let link = snakefall_link(puzzle, &moves)?;
    let (_site, fragment) = link.split_once('#').ok_or("a link has no level")?;
    Ok(format!("#{fragment}\n"))
}

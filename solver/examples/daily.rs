//! Adds a year to `daily/puzzles.txt`: daily puzzles, grown from one frame for each day of the week.
//!
//! Each line is a Snakefall link whose replay is a shortest solution. The game plays it by the Snakebird rules.
//! No date that has been issued changes: the lines that are there stay, and any past date that the game
//! has filled by going round them is written down first.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::UNIX_EPOCH;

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
    let issued = issued(&std::fs::read_to_string(folder.join("puzzles.txt"))?)?;
    let mut weeks = vec![String::new(); WEEKS];
    for (day, par, candidates) in DAYS {
        let levels =
            grow(&folder.join(format!("frames/{day}.json")), par, candidates, issued.len() as u64)?;
        eprintln!("{day}: {} levels", levels.len());
        for (week, level) in weeks.iter_mut().zip(&levels) {
            *week += &line(level)?;
        }
    }
    Ok(std::fs::write(folder.join("puzzles.txt"), issued.concat() + &weeks.concat())?)
}

/// The lines of whole weeks, up to the end of next week at least.
fn issued(text: &str) -> Result<Vec<String>, Box<dyn Error>> {
    /// 21 December 2026, which has the first line, in days since 1970.
    const FIRST_DAY: u64 = 20_808;
    let today = (UNIX_EPOCH.elapsed()?.as_secs() / 86_400).saturating_sub(FIRST_DAY) as usize;
    let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
    for day in lines.len()..(today / 7 + 2) * 7 {
        lines.push(lines.get(day % (7 * WEEKS)).ok_or("the first year is not whole")?.clone());
    }
    Ok(lines)
}

fn grow(
    frame: &Path,
    par: RangeInclusive<usize>,
    candidates: u64,
    seed: u64,
) -> Result<Vec<Generated>, Box<dyn Error>> {
    let frame = Reading::new(frame, Source::decode(&std::fs::read(frame)?));
    let mut settings = GeneratorSettings::default();
    (settings.count, settings.par, settings.seed) = (GROWN, par, seed);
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

//! The command line's grammar.

use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use gullet_engine::level::site_address;
use gullet_solver::{Algorithm, Budget, GeneratorSettings};

use crate::shard::Shard;

const AFTER_HELP: &str = "\
Examples:
  gullet-solver check levels
  gullet-solver check levels --format github --shard 1/4
  gullet-solver explain levels/puzzle/level-3.json
  gullet-solver suggest levels/puzzle/level-3.json
  gullet-solver generate levels/puzzle/level-3.json --out ideas --par 15..30
  gullet-solver solve levels/puzzle/level-7.json --format json
  gullet-solver replay levels/puzzle/level-guide.json RURRR
  gullet-solver link levels/puzzle/level-guide.json --moves RURRR --site https://example.org/game/
  gullet-solver simulate levels/arena/default.json --seed 7 --seconds 120
  gullet-solver balance levels/reef/default.json
  gullet-solver sweep levels/arena/default.json snake.speed 6..12
  source <(gullet-solver completions bash)

A link, in quotes, can stand wherever a FILE does.

Exit status:
  0 fine, 1 a level is invalid, unsolvable or breaks a lock, 2 usage or I/O, 3 undecided";

/// Proves that Gullet puzzles can be won.
#[derive(Parser)]
#[command(name = "gullet-solver", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// How to print results
    #[arg(long, global = true, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
}

impl Cli {
    /// Whether a command line that could not be parsed has `--format json` in it.
    pub fn asks_for_json() -> bool {
        let mut lenient = Self::command().no_binary_name(true).ignore_errors(true);
        let words: Vec<_> = std::env::args_os().collect();
        // clap reads no further than the first mistake, so it is started at each word in turn.
        (1..words.len()).any(|start| {
            let matches = lenient.try_get_matches_from_mut(words[start..].iter().take(2));
            matches.is_ok_and(|matches| matches.get_one("format") == Some(&Format::Json))
        })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One JSON object, also on failure
    Json,
    /// For `check`: annotations of files and lines in GitHub Actions
    Github,
    /// For `check`: a JUnit XML report
    Junit,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check that levels are valid, can be won and keep their locks, giving each 60 seconds by default
    Check {
        /// Files and folders [default: ./levels, or else the built-in levels]
        paths: Vec<PathBuf>,
        /// Skip the bots' runs that hold arenas and reefs to their locked ranges
        #[arg(long)]
        quick: bool,
        /// Check only the Kth of N equal shares of the levels
        #[arg(long, value_name = "K/N", default_value = "1/1")]
        shard: Shard,
        #[command(flatten)]
        limits: Limits,
    },
    /// Find a shortest solution, or any
    Solve {
        /// The level
        file: PathBuf,
        /// How to search
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        algorithm: Algorithm,
        #[command(flatten)]
        limits: Limits,
    },
    /// Play moves, and show where they lead
    Replay {
        /// The level
        file: PathBuf,
        /// U, D, L and R; a digit selects a snake. For an arena or a reef, a run [default: those of a link, or the locked solution]
        moves: Option<String>,
    },
    /// Make a winning line of moves shorter, by default for up to 60 seconds
    Shorten {
        /// The level
        file: PathBuf,
        /// U, D, L and R; a digit selects a snake [default: those of a link, or the locked solution]
        moves: Option<String>,
        #[command(flatten)]
        limits: Limits,
    },
    /// Tell what a winning line does, and find the ways to win without that, by default for up to 60 seconds
    Explain {
        /// The level
        file: PathBuf,
        /// U, D, L and R; a digit selects a snake [default: those of a link, the locked solution, or a shortest]
        moves: Option<String>,
        #[command(flatten)]
        limits: Limits,
    },
    /// Find the fewest changes of air, walls and spikes after which `check` passes, by default for up to 60 seconds
    Repair {
        /// The level
        file: PathBuf,
        /// The most changes
        #[arg(long, value_name = "N", default_value_t = 3)]
        edits: u8,
        #[command(flatten)]
        limits: Limits,
    },
    /// Explore every position: dead ends, shortest solutions and orders of eating
    Analyze {
        /// The level
        file: PathBuf,
        /// Also solve on from these moves, or find the one that lost the game
        #[arg(long, value_name = "MOVES")]
        moves: Option<String>,
        #[command(flatten)]
        limits: Limits,
    },
    /// Try every change of one tile, and list the ten that make the level longest
    Suggest {
        /// The level
        file: PathBuf,
        /// List every change
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        limits: Limits,
    },
    /// Grow new puzzles from a level, keeping its size, rules, pinned cells and requirements
    Generate(GenerateArgs),
    /// Play an arena or a reef with bots and no display
    Simulate {
        /// The arena or the reef
        file: PathBuf,
        /// Equal seeds give equal games
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// Game time to play
        #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
        seconds: Duration,
        #[command(flatten)]
        timeout: Timeout,
    },
    /// Play an arena or a reef many times with bots, and hold it to its locked ranges
    Balance {
        /// The arena or the reef
        file: PathBuf,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        timeout: Timeout,
    },
    /// Plot the figures of an arena or a reef against one of its numbers
    Sweep {
        /// The arena or the reef
        file: PathBuf,
        /// The number, such as snake.speed
        field: String,
        /// Its lowest and highest value
        #[arg(value_name = "A..B", allow_hyphen_values = true, value_parser = range::<f64>)]
        range: [f64; 2],
        /// How many values to try
        #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=100))]
        steps: u8,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        timeout: Timeout,
    },
    /// Print a Snakebird text or a Snakefall link as JSON
    Import {
        /// The text file, or the link. A level that is JSON already is printed as it is
        #[arg(value_name = "FILE.txt")]
        file: PathBuf,
    },
    /// Print a link to a level, or to a replay of it
    Link {
        /// The level
        file: PathBuf,
        /// The moves of the replay
        #[arg(long, value_name = "M")]
        moves: Option<String>,
        /// The web player that it leads to [default: the `site` of the level's pack]
        #[arg(long, value_name = "URL", value_parser = site_address)]
        site: Option<String>,
        /// Keep the file's comments, unknown fields and locks, which may give its solution away
        #[arg(long)]
        with_design: bool,
    },
    /// Print the JSON Schema of a kind of level, or of a pack
    Schema {
        /// The kind of level
        #[arg(value_enum, ignore_case = true)]
        kind: SchemaKind,
    },
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        #[arg(value_enum, ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Args)]
pub struct GenerateArgs {
    /// The level. It may be unsolvable, or have no exit or no snake yet
    pub file: PathBuf,
    /// Where to write them. No file is written over
    #[arg(long, value_name = "FOLDER")]
    pub out: PathBuf,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    pub count: u16,
    /// Another seed gives other levels
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Layouts to try in all, in place of a time. Equal runs then write equal bytes
    #[arg(long, value_name = "N")]
    pub candidates: Option<u64>,
    /// The range of their shortest solutions' lengths
    #[arg(long, value_name = "A..B", default_value = "15..40", value_parser = range::<NonZero<usize>>)]
    pub par: [NonZero<usize>; 2],
    /// The range of their estimated efforts [default: as hard as they can be made]
    #[arg(long, value_name = "A..B", value_parser = range::<f64>)]
    pub effort: Option<[f64; 2]>,
    /// Leave the walls as they are drawn, and place only the pieces
    #[arg(long)]
    pub keep_walls: bool,
    #[command(flatten)]
    pub limits: Limits,
}

impl GenerateArgs {
    pub fn settings(&self) -> GeneratorSettings {
        GeneratorSettings {
            count: self.count.into(),
            seed: self.seed,
            candidates: self.candidates,
            par: self.par[0].get()..=self.par[1].get(),
            effort: self.effort.map(|[least, most]| least..=most),
            keeps_walls: self.keep_walls,
            ..GeneratorSettings::default()
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SchemaKind {
    Puzzle,
    Arena,
    Reef,
    Pack,
}

#[derive(Args)]
pub struct Threads {
    /// Threads to work with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Timeout {
    /// Time for one level
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Timeout {
    pub fn budget(&self) -> Budget {
        Budget { time: self.timeout, ..Budget::default() }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
    /// Positions for one level
    #[arg(long, value_name = "N")]
    max_states: Option<NonZero<u64>>,
    /// Memory for the whole program [default: half of the machine's]
    #[arg(long, value_name = "MB")]
    max_memory: Option<NonZero<u64>>,
}

impl Limits {
    pub fn budget(&self) -> Budget {
        let mut budget = self.timeout.budget();
        budget.states = self.max_states.map(NonZero::get);
        budget.memory =
            self.max_memory.map_or(budget.memory, |mb| mb.get().saturating_mul(1_000_000));
        budget
    }
}

/// Both ends are in it, and one number is a range too.
fn range<T: FromStr + PartialOrd>(text: &str) -> Result<[T; 2], String> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    match [from, to.trim_start_matches('=')].map(|end| end.trim().parse().ok()) {
        [Some(from), Some(to)] if from <= to => Ok([from, to]),
        [Some(_), Some(_)] => Err("the lower end must come first".to_owned()),
        _ => Err("expected a range, such as 15..40".to_owned()),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 60 or 0.5".to_owned())
}

//! `gullet-solver`: checks, solves, replays and analyses levels from the command line.

mod analyze;
mod args;
mod balance;
mod check;
mod explain;
mod generate;
mod goal;
mod link;
mod progress;
mod repair;
mod replay;
mod reply;
mod shard;
mod shorten;
mod simulate;
mod solve;
mod suggest;
mod sweep;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use gullet_engine::goal::{BadRun, RunLog};
use gullet_engine::level::{Kind, Link, Reading, lenient_json};
use gullet_engine::puzzle::{Move, Puzzle, parse_moves};
use gullet_engine::text::printable_lines;
use gullet_project::credited;
use gullet_solver::{Budget, Sweep};

use args::{Cli, Command, Format, Limits, SchemaKind, Threads};
use reply::{Exit, Reply};

/// The kinds of level that have an end.
const WINNABLE: &str = "`puzzle`, or an `arena` or `reef` with a `goal`";

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => run(cli.command, cli.format).unwrap_or_else(|failure| failure).print(cli.format),
        Err(error) if error.use_stderr() && Cli::asks_for_json() => {
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            Reply::failure(cause.trim_start_matches("error: ")).print(Format::Json)
        }
        Err(error) if error.use_stderr() => Reply::misuse(&error).print(Format::Text),
        Err(error) => error.exit(),
    }
}

fn run(command: Command, format: Format) -> Result<Reply, Reply> {
    match command {
        Command::Check { paths, quick, shard, limits } => {
            Ok(check::run(&paths, quick, shard, prepare(&limits)?, format))
        }
        _ if matches!(format, Format::Github | Format::Junit) => {
            Err(Reply::failure("only `check` has that format: use `text` or `json`"))
        }
        Command::Solve { file, algorithm, limits } => {
            let budget = prepare(&limits)?;
            open_as(&file, WINNABLE, |level| match level.puzzle() {
                Some(puzzle) => Some(solve::run(puzzle, algorithm, &budget)),
                None => goal::solve(level, &budget),
            })
        }
        Command::Replay { file, moves } => replay(&file, moves),
        Command::Shorten { file, moves, limits } => {
            let (puzzle, moves) = open_with_moves(&file, moves)?;
            Ok(shorten::run(&puzzle, &moves, prepare(&limits)?))
        }
        Command::Explain { file, moves, limits } => {
            let (puzzle, moves) = open_with_any_moves(&file, moves)?;
            Ok(explain::run(&puzzle, moves, prepare(&limits)?))
        }
        Command::Repair { file, edits, limits } => {
            let level = open_as(&file, "`puzzle`", |reading| reading.puzzle_file().cloned())?;
            Ok(repair::run(&level, edits.into(), prepare(&limits)?))
        }
        Command::Analyze { file, moves, limits } => {
            let puzzle = open(&file)?;
            let moves = moves.map(|moves| read_moves(&moves, &puzzle)).transpose()?;
            Ok(analyze::run(&puzzle, moves, &prepare(&limits)?))
        }
        Command::Suggest { file, all, limits } => {
            let budget = prepare(&limits)?;
            open_as(&file, "`puzzle`", |reading| {
                Some(suggest::run(reading.puzzle_file()?, reading.puzzle()?, all, &budget))
            })
        }
        Command::Generate(args) => {
            generate::run(&read(&args.file)?, &args.out, &args.settings(), &prepare(&args.limits)?)
        }
        Command::Sweep { file, field, range, steps, threads, timeout } => {
            start(&threads)?;
            let config =
                open_as(&file, "`arena` or `reef`", |it| it.balance().map(|_| it.clone()))?;
            let sweep = Sweep::new(&config, &field, range, steps.into());
            let sweep = sweep.map_err(|error| Reply::failure(&error.to_string()))?;
            Ok(sweep::run(&config, &field, &sweep, &timeout.budget()))
        }
        Command::Import { file } => import(&file),
        Command::Link { file, moves, site, with_design } => {
            let site = site.or_else(|| gullet_project::pack_of(&file)?.0.site());
            link::run(&link_to(&file, moves)?, site.as_deref(), with_design)
        }
        Command::Simulate { file, seed, seconds, timeout } => {
            open_as(&file, "`arena` or `reef`", |reading| {
                simulate::run(reading, seed, seconds.as_secs_f64(), &timeout.budget())
            })
        }
        Command::Balance { file, threads, timeout } => {
            start(&threads)?;
            open_as(&file, "`arena` or `reef`", |reading| balance::run(reading, &timeout.budget()))
        }
        Command::Schema { kind } => {
            let schema = match kind {
                SchemaKind::Puzzle => Kind::Puzzle.schema(),
                SchemaKind::Arena => Kind::Arena.schema(),
                SchemaKind::Reef => Kind::Reef.schema(),
                SchemaKind::Pack => Kind::Pack.schema(),
            };
            Ok(Reply::new(Exit::Fine, format!("{schema:#}"), schema.clone()))
        }
        Command::Completions { shell } => Ok(completions(shell)),
    }
}

fn replay(path: &Path, given: Option<String>) -> Result<Reply, Reply> {
    if !matches!(read(path)?.kind(), Kind::Arena | Kind::Reef) {
        let (puzzle, moves) = open_with_moves(path, given)?;
        return Ok(replay::run(&puzzle, &moves));
    }
    let level = open_as(path, WINNABLE, |level| Some(level.clone()))?;
    let run = read_run(path, given)?.or(level.locked_run());
    run.and_then(|run| goal::replay(&level, &run)).ok_or_else(no_moves)
}

/// With none given, it is that of a link.
fn read_run(path: &Path, given: Option<String>) -> Result<Option<RunLog>, Reply> {
    let linked = || gullet_project::link(path).ok().flatten()?.run;
    let run = given.map(|text| text.parse()).transpose();
    Ok(run
        .map_err(|why: BadRun| Reply::failure(&format!("this is no run: {why}")))?
        .or_else(linked))
}

fn no_moves() -> Reply {
    Reply::failure("<MOVES> is required, since the level has no `design.solution`")
}

fn link_to(path: &Path, given: Option<String>) -> Result<Link, Reply> {
    let level = credited(&open_as(path, "`puzzle`, `arena` or `reef`", |it| {
        it.level().map(|_| it.clone())
    })?);
    Ok(match given {
        _ if level.puzzle().is_none() => {
            Link { level, moves: Vec::new(), run: read_run(path, given)? }
        }
        Some(moves) => Link::new(level, read_moves(&moves, &open(path)?)?),
        None => Link::new(level, linked_moves(path)),
    })
}

fn completions(shell: Shell) -> Reply {
    // For a name with a hyphen, clap_complete 4.6 writes a bash script that completes no flags.
    const STAND_IN: &str = "gulletsolver";
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command().name(STAND_IN), STAND_IN, &mut script);
    let script = String::from_utf8_lossy(&script).replace(STAND_IN, env!("CARGO_BIN_NAME"));
    Reply::new(Exit::Fine, script.trim_end().to_owned(), serde_json::json!({ "script": script }))
}

fn read_moves(text: &str, puzzle: &Puzzle) -> Result<Vec<Move>, Reply> {
    let moves = parse_moves(text, puzzle.start().snakes().len());
    moves.map_err(|error| Reply::failure(&error.to_string()))
}

/// With no moves given, they are a link's, or else the locked solution.
fn open_with_any_moves(
    path: &Path,
    given: Option<String>,
) -> Result<(Puzzle, Option<Vec<Move>>), Reply> {
    let (puzzle, locked) = open_as(path, "`puzzle`", |level| {
        Some((level.puzzle()?.clone(), level.locked_solution()))
    })?;
    let own = || Some(linked_moves(path)).filter(|moves| !moves.is_empty()).or(locked);
    let moves = given.map(|text| read_moves(&text, &puzzle)).transpose()?.or_else(own);
    Ok((puzzle, moves))
}

fn open_with_moves(path: &Path, given: Option<String>) -> Result<(Puzzle, Vec<Move>), Reply> {
    let (puzzle, moves) = open_with_any_moves(path, given)?;
    Ok((puzzle, moves.ok_or_else(no_moves)?))
}

fn linked_moves(argument: &Path) -> Vec<Move> {
    gullet_project::link(argument).ok().flatten().map(|link| link.moves).unwrap_or_default()
}

fn import(path: &Path) -> Result<Reply, Reply> {
    let reading = read_valid(path)?;
    let text = reading.source().text().trim_end();
    let json = lenient_json(text.as_bytes()).unwrap_or_default();
    // Between values, these two are only layout.
    let layout = text.replace('\r', "").replace('\t', " ");
    Ok(Reply::new(Exit::Fine, printable_lines(layout), json))
}

fn read(path: &Path) -> Result<Reading, Reply> {
    gullet_project::read(path).map_err(|error| Reply::failure(&error.to_string()))
}

fn read_valid(path: &Path) -> Result<Reading, Reply> {
    let reading = read(path)?;
    if reading.has_errors() { Err(Reply::invalid(&reading)) } else { Ok(reading) }
}

/// Starts the threads that searches use, and returns their budget.
fn prepare(limits: &Limits) -> Result<Budget, Reply> {
    // The budget comes first, since under a `ulimit` it decides how threads get their memory.
    let budget = limits.budget();
    start(&limits.threads).map(|()| budget)
}

fn start(Threads { threads }: &Threads) -> Result<(), Reply> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    // This thread works too, rather than waking a worker for each step and waiting for it.
    let started = pool.use_current_thread().build_global();
    started.map_err(|error| Reply::failure(&format!("cannot start threads: {error}")))
}

fn open(path: &Path) -> Result<Puzzle, Reply> {
    open_as(path, "`puzzle`", |reading| reading.puzzle().cloned())
}

/// Reads the one level that a command works on, and logs its warnings.
fn open_as<T>(
    path: &Path,
    wanted: &str,
    level: impl FnOnce(&Reading) -> Option<T>,
) -> Result<T, Reply> {
    let reading = read_valid(path)?;
    reply::log(&reply::snippets(&reading, reading.problems()));
    level(&reading).ok_or_else(|| {
        let found = reading.kind().keyword();
        Reply::failure(&format!(
            "this command needs the kind {wanted}, and {} is `{found}`",
            path.display()
        ))
    })
}

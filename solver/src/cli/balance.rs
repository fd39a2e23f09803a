//! The `balance` command.

use gullet_engine::level::{Reading, count};
use gullet_engine::text::{capitalised, printable};
use gullet_engine::trial::{Bots, Figure};
use gullet_solver::{Balance, Budget, Estimate, balance, describe};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply, snippets, table};

/// `None` for a level that is not a game for bots.
pub fn run(reading: &Reading, budget: &Budget) -> Option<Reply> {
    let settings = reading.balance()?;
    let played = watched(settings.runs as usize, "run", |monitor, bar| {
        balance(reading, budget, monitor, || bar.inc(1))
    })?;
    let balance = match played {
        Ok(balance) => balance,
        Err(limit) => {
            let json = json!({ "runs": 0, "passed": false, "problems": [], "limit": limit });
            return Some(Reply::new(
                Exit::Undecided,
                format!("undecided: the bots' play {limit}"),
                json,
            ));
        }
    };
    let problems = [reading.flaws(), balance.problems(reading)].concat();
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let passed = errors == 0;
    let start = balance
        .estimate(Figure::Fairness, Bots::All)
        .and_then(|it| it.worst_start_in_words(reading));
    let rows = Figure::ALL.into_iter().filter_map(|figure| row(&balance, figure));
    let text = format!(
        "{}{}\n\nEstimates from {} of {} s, with their 95% intervals. {}.\n{}Watch a run with: gullet-player {} --replay SEED",
        snippets(reading, &problems),
        table(["Figure", "Novice", "Skilled", "All", "Seeds: lowest, highest"], rows, 5),
        count(settings.runs, "run"),
        settings.seconds,
        match (errors, problems.len()) {
            (0, 0) => format!("{} held", count(settings.locks.len(), "lock")),
            (0, doubts) => format!("{} in doubt", count(doubts, "lock")),
            _ => count(errors, "error"),
        },
        start.map(|it| capitalised(&it) + ".\n").unwrap_or_default(),
        printable(reading.path().display()),
    );
    let seeds: Vec<Value> = balance.runs.iter().map(run_json).collect();
    let json = json!({
        "runs": settings.runs,
        "seconds": settings.seconds,
        "passed": passed,
        "problems": ([reading.problems(), &problems].concat()),
        "figures": balance.estimates,
        "seeds": seeds,
    });
    Some(Reply::new(if passed { Exit::Fine } else { Exit::BadLevel }, text, json))
}

fn row(balance: &Balance, figure: Figure) -> Option<[String; 5]> {
    let ((name, unit), all) = (describe(figure), balance.estimate(figure, Bots::All)?);
    let cell = |bots| {
        balance
            .estimate(figure, bots)
            .map(Estimate::texts)
            .map(|[value, interval]| format!("{value} ({interval})"))
    };
    let [novice, skilled, both] =
        [Bots::Novice, Bots::Skilled, Bots::All].map(|bots| cell(bots).unwrap_or_default());
    let name = if unit.is_empty() { name.to_owned() } else { format!("{name} ({unit})") };
    Some([name, novice, skilled, both, format!("{}, {}", all.lowest_seed, all.highest_seed)])
}

fn run_json(run: &gullet_solver::Run) -> Value {
    json!({
        "seed": run.seed,
        "bots": Bots::of_seed(run.seed),
        "survival": run.survival(),
        "growth": run.growth.last(),
        "deaths": run.deaths.len(),
        "checksum": format!("{:016x}", run.checksum),
    })
}

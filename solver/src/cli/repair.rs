//! The `repair` command.

use gullet_engine::level::count;
use gullet_engine::puzzle::{PuzzleFile, format_moves};
use gullet_solver::{Budget, Effort, Repair, repair};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply, table};

pub fn run(file: &PuzzleFile, most_edits: usize, budget: Budget) -> Reply {
    let mut repairs = Vec::new();
    let limit = watched(1, "level", |monitor, _| {
        repair(file, most_edits, &budget.with_usual_time(), monitor, |it| repairs.push(it)).err()
    });
    let row = |it: &Repair| [it.describe(), it.result()];
    let (exit, text) = match (repairs.first().map(|it| it.edits.len()), limit) {
        (Some(0), _) => (Exit::Fine, "the level passes as it is".to_owned()),
        (Some(edits), _) => {
            let doubt = limit
                .map(|it| format!("\n\nthe search {it}, so there may be others, or smaller ones"));
            let rows = table(["Change", "Verdict"], repairs.iter().map(row), 1);
            let found = format!("{} of {}", count(repairs.len(), "repair"), count(edits, "edit"));
            (Exit::Fine, format!("{found}\n\n{rows}{}", doubt.unwrap_or_default()))
        }
        (None, Some(limit)) => {
            (Exit::Undecided, format!("no repair was found before the search {limit}"))
        }
        (None, None) => {
            (Exit::BadLevel, format!("there is no repair of at most {}", count(most_edits, "edit")))
        }
    };
    let entry = |it: &Repair| {
        let edits = it.edits.iter().map(|(cell, tile)| json!({ "cell": cell, "tile": tile }));
        json!({
            "edits": Value::from_iter(edits),
            "moves": it.moves(),
            "solution": it.outcome.solution().map(format_moves),
            "optimal": it.outcome.par().is_some(),
            "effort": it.effort.map(Effort::value),
        })
    };
    let mut json = json!({ "repairs": Value::from_iter(repairs.iter().map(entry)) });
    if let Some(limit) = limit {
        json["limit"] = json!(limit);
    }
    Reply::new(exit, text, json)
}

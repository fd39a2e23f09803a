//! Searches run in a worker, which has a copy of this program and shares no memory with the page.
//! So they need no threads, and none of the headers that a static host may be unable to send.

use std::time::Duration;

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, Game, MAX_SNAKES, Rules, Tile, format_moves, parse_moves};
use gullet_solver::{Budget, Monitor, Prospect, prospect};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::platform::{Answer, NoAnswer};

/// What a phone can spare.
const MEMORY: u64 = 256 << 20;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    type Errand;
    #[wasm_bindgen(constructor)]
    fn new(module: JsValue, questions: Vec<String>) -> Errand;
    #[wasm_bindgen(method)]
    fn poll(this: &Errand) -> Option<String>;
    #[wasm_bindgen(method)]
    fn stop(this: &Errand);
}

#[derive(Serialize, Deserialize)]
struct Question {
    level: String,
    moves: String,
    time: Duration,
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Onward(String),
    LostAfter(usize),
    /// `host.js` writes these too.
    NoAnswer(NoAnswer),
}

/// Solves games one after another, without holding up a frame. Dropping it stops that.
pub struct Oracle {
    errand: Errand,
    /// Those of the games that are still to be answered, the next one last.
    indices: Vec<usize>,
}

impl Oracle {
    pub fn ask(games: Vec<(usize, Game)>, each: Duration) -> Self {
        let indices = games.iter().rev().map(|(index, _)| *index).collect();
        let question = |(_, game): (usize, Game)| Question {
            level: level_text(&game),
            moves: format_moves(&game.moves()),
            time: each,
        };
        let questions = games.into_iter().map(question).map(|question| json!(question).to_string());
        Self { errand: Errand::new(wasm_bindgen::module(), questions.collect()), indices }
    }

    pub fn poll(&mut self) -> Option<Answer> {
        let fault = |error: &dyn std::error::Error| NoAnswer::Fault(error.to_string());
        let prospect = match serde_json::from_str(&self.errand.poll()?) {
            Ok(Reply::Onward(moves)) => {
                parse_moves(&moves, MAX_SNAKES).map(Prospect::Onward).map_err(|error| fault(&error))
            }
            Ok(Reply::LostAfter(moves)) => Ok(Prospect::LostAfter(moves)),
            Ok(Reply::NoAnswer(why)) => Err(why),
            Err(error) => Err(fault(&error)),
        };
        Some((self.indices.pop()?, prospect))
    }
}

impl Drop for Oracle {
    fn drop(&mut self) {
        self.errand.stop();
    }
}

/// All of a level that matters to a search.
fn level_text(game: &Game) -> String {
    let (board, start) = (game.puzzle().board(), game.puzzle().start());
    let row = |y| {
        (0..board.width()).filter_map(|x| board.tile(Cell::new(x, y))).map(Tile::symbol).collect()
    };
    let grid: Vec<String> = (0..board.height()).map(row).collect();
    let level = match board.rules() {
        Rules::Classic => json!({ "grid": grid, "snake": start.snakes()[0] }),
        rules => {
            json!({ "grid": grid, "rules": rules, "snakes": start.snakes(), "blocks": start.blocks() })
        }
    };
    level.to_string()
}

/// The worker's side.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let Question { level, moves, time } = serde_json::from_str(question)?;
    let reading = Reading::new("", level.into());
    let puzzle = reading.puzzle().ok_or_else(|| JsError::new(&reading.render_all()))?.clone();
    let (game, mut budget) =
        (Game::after(puzzle, &parse_moves(&moves, MAX_SNAKES)?), Budget::default());
    (budget.time, budget.memory) = (Some(time), MEMORY);
    let reply = match prospect(&game, &budget, &Monitor::default()) {
        Ok(Prospect::Onward(moves)) => Reply::Onward(format_moves(&moves)),
        Ok(Prospect::LostAfter(moves)) => Reply::LostAfter(moves),
        Err(_) => Reply::NoAnswer(NoAnswer::TooLarge),
    };
    Ok(json!(reply).to_string())
}

//! What is on the canvas, as JSON, for tests and bug reports.

use eframe::egui::Context;
use gullet_engine::level::Kind;
use gullet_engine::puzzle::format_moves;
use serde_json::{Value, json};

use crate::app::{Player, Screen};
use crate::game::Game;
use crate::platform::is_full_screen;
use crate::puzzle::hint::Hint;

pub fn report(player: &mut Player, context: &Context) -> Value {
    let (is_visiting, depth) = (player.is_visiting(), player.depth());
    let puzzle = player.games.puzzle.game.play.screen.as_ref().map(|screen| &screen.session).map(
        |session| {
            let moves = format_moves(&session.game.moves());
            let failure = if let Hint::Failed(why) = &session.hint { Some(why) } else { None };
            let written = match session.hint {
                Hint::Written(index) => session.presentation.hints.get(index),
                _ => None,
            };
            json!({
                "status": session.status(),
                "moves": moves,
                "snake": session.selected + 1,
                "hint": session.hint.advice().map(|advice| format!("{advice:?}")),
                "noHint": failure,
                "writtenHint": written,
            })
        },
    );
    let goal = player.games.puzzle.game.play.goal_screen.as_ref().map(|screen| &screen.referee).map(|it| {
        json!({ "ticks": it.ticks(), "medal": it.medal(), "hasEnded": it.ending().is_some() })
    });
    let session = player.games.arena.game.run().map(|play| &play.session);
    let names = session.map(|session| {
        session.world.snakes().iter().map(|snake| snake.name().to_owned()).collect::<Vec<_>>()
    });
    let lost =
        session.and_then(|session| session.remote.as_ref()?.lost.as_ref()).map(ToString::to_string);
    let snake = session.and_then(|session| session.my_snake()).filter(|me| me.is_alive());
    let snake = snake.map(|me| json!({ "ticks": me.run().ticks, "way": me.direction().to_array(), "boosting": me.is_boosting() }));
    let reef = player.games.reef.game.play.as_ref().map(|play| &play.session.world);
    let screen = match player.screen {
        Screen::Game(kind) => format!("{kind:?}"),
        other => format!("{other:?}"),
    };
    json!({
        "screen": screen,
        "depth": depth,
        "device": format!("{:?}", player.shell.device),
        "games": Kind::ALL.map(|kind| player.offered.contains(&kind)),
        "notice": player.shell.notice.as_ref().or(player.store.notice.as_ref()).map(ToString::to_string),
        "language": player.shell.language.in_use(),
        "isVisiting": is_visiting,
        "isFullScreen": is_full_screen(context),
        "coins": player.store.save.arena.coins,
        "quality": player.shell.quality,
        "progress": player.games.puzzle.game.summary(&player.store.save.puzzles),
        "puzzle": puzzle,
        "goal": goal,
        "snake": snake,
        "names": names,
        "lost": lost,
        "reef": reef.map(|world| json!({ "ticks": world.tick(), "size": world.score() })),
    })
}

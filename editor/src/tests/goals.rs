//! Arenas and reefs with goals: the verdict, locked runs and playtests.

use eframe::egui::{Key, Modifiers};
use gullet_engine::playtest::{GoalRun, Record};

use super::TestEditor;

/// Any run that stays alive wins it.
const WAIT: &str = r#"{
  "kind": "arena",
  "goal": { "reach": "seconds", "target": 2 },
  "bots": { "count": 0 },
  "balance": { "runs": 8, "seconds": 30 }
}
"#;

#[test]
fn the_solvers_run_is_shown_and_locked_and_an_impossible_goal_is_an_error() {
    let mut editor = TestEditor::with("level.json", WAIT.as_bytes());
    editor.wait_for("A run wins gold, with 2 in 2.0 s. 8 of 8 novice bots win");
    editor.click("Show: The solver's run");
    editor.click("Lock: The solver's run");
    editor.wait_for("The locked run wins gold");
    assert!(editor.at("/design/solution").as_str().unwrap().starts_with("1:"));

    let impossible = WAIT.replace("\"seconds\", \"target\"", "\"kills\", \"target\"");
    TestEditor::with("level.json", impossible.as_bytes()).wait_for("cannot be met in full");
}

#[test]
fn the_designers_own_win_is_locked() {
    let mut editor = TestEditor::with("level.json", WAIT.as_bytes());
    editor.press(Modifiers::NONE, Key::F5);
    editor.click("Start");
    editor.wait_for("Gold medal!");
    editor.press(Modifiers::NONE, Key::F5);
    editor.wait_for("Lock: Your run");
    editor.click("Lock: Your run");
    editor.wait_for("The locked run wins gold");
    assert_eq!(editor.document().reading().locked_run().unwrap().ticks(), 120);
}

#[test]
fn peoples_runs_are_judged_again_and_the_map_shows_where_they_died() {
    let mut editor = TestEditor::with("level.json", WAIT.as_bytes());
    let (mut record, level) = (Record::new("", 9), editor.document().reading().clone());
    for (id, inputs, death) in [(1, 16, Some([5.0, 5.0].into())), (2, 30, None), (3, 3, None)] {
        record.add_run(GoalRun::new(
            id,
            &level,
            format!("1:{}", "A".repeat(inputs)).parse().unwrap(),
            death,
        ));
    }
    std::fs::write(editor.path("sent.playtest"), record.to_text()).unwrap();
    editor.drop_file(&editor.path("sent.playtest"));
    editor.wait_for("Lost at 0 s");
    assert!(
        ["1 played, 3 runs, 1 death", "Died at 1 s", "Gold in 2 s"]
            .iter()
            .all(|it| editor.shows(it))
    );
}

//! Pinning and dragging waypoints, and what the solver makes of them.

use eframe::egui::{Key, Modifiers, PointerButton};
use gullet_engine::puzzle::Game;
use serde_json::{Value, json};

use super::TestEditor;

fn waypoints(editor: &TestEditor) -> Value {
    json!(editor.file().design.as_ref().map(|design| &design.waypoints))
}

#[test]
fn played_positions_are_pinned_in_order_and_joined_and_the_way_is_locked() {
    let mut editor = TestEditor::new();
    editor.keys(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowUp]);
    editor.press(Modifiers::SHIFT, Key::W);
    editor.keys(&[Key::Comma, Key::Comma]);
    editor.click("Pin this position");
    let eaten = json!([{ "cell": [3, 2], "tile": "." }]);
    let expected = json!([
        { "snakes": [[[2, 2], [1, 2]]] },
        { "snakes": [[[3, 1], [3, 2], [2, 2]]], "changed": eaten },
    ]);
    assert_eq!(waypoints(&editor), expected);
    assert!(editor.text().contains("// keep me"));

    editor.wait_for("Lock the way");
    editor.click("Lock the way");
    let (reading, puzzle) =
        (editor.document().reading(), editor.document().reading().puzzle().unwrap());
    let locked = reading.locked_solution().unwrap();
    assert!(Game::winning_moves(puzzle, &locked).is_some() && locked.len() > 4);

    editor.click("Earlier: Waypoint 2");
    editor.wait_for("No way was found from waypoint 1 to waypoint 2");
    editor.click("Remove: Waypoint 1");
    editor.press(Modifiers::ALT, Key::ArrowLeft);
    assert_eq!(waypoints(&editor), json!([{ "snakes": [[[3, 2], [2, 2]]] }]));
}

#[test]
fn a_waypoint_is_dragged_into_place_and_the_level_stays_as_it_is() {
    let mut editor = TestEditor::new();
    let level = editor.document().reading().puzzle().unwrap().clone();
    editor.press(Modifiers::SHIFT, Key::W);
    editor.drag(PointerButton::Primary, &[[1, 2], [4, 2], [4, 1]]);
    assert_eq!(waypoints(&editor)[0]["snakes"], json!([[[4, 1], [4, 2], [3, 2]]]));
    editor.wait_for("Lock the way");

    editor.drag(PointerButton::Primary, &[[3, 2], [3, 1]]);
    editor.wait_for("Waypoint 1 is skipped, since nothing holds up snake 1");
    editor.control(Key::Z);
    editor.drag(PointerButton::Secondary, &[[4, 2]]);
    editor.wait_for("it has no snake left");
    assert_eq!(editor.document().reading().puzzle(), Some(&level));
}

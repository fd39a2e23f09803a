//! Whatever is done to a level, its text stays readable, and undo leads back to the first bytes.

use eframe::egui::{Key, Modifiers, PointerButton};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{LEVEL, TestEditor};
use crate::puzzle::Grid;

#[derive(Clone, Debug)]
enum Gesture {
    Press(Modifiers, Key),
    /// A key for the paint, one for the tool, and points as shares of the grid.
    Draw(Key, Key, Vec<[f32; 2]>),
}

fn gesture() -> impl Strategy<Value = Gesture> {
    use {Key::*, prop::sample::select};
    let inks = select(vec![Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, M]);
    let points = prop::collection::vec([0.0..1.0_f32, 0.0..1.0_f32], 1..4);
    let resizes = (
        select(vec![Modifiers::ALT, Modifiers::ALT | Modifiers::SHIFT]),
        select(vec![ArrowUp, ArrowDown, ArrowLeft, ArrowRight]),
    );
    prop_oneof![
        4 => (inks, select(vec![B, L, R, G, E, S, S]), points).prop_map(|(paint, tool, points)| Gesture::Draw(paint, tool, points)),
        1 => select(vec![X, Y, Delete]).prop_map(|key| Gesture::Press(Modifiers::NONE, key)),
        1 => resizes.prop_map(|(modifiers, key)| Gesture::Press(modifiers, key)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(404),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_edits_spare_the_rest_of_the_file_and_undo_to_its_first_bytes(
        gestures in prop::collection::vec(gesture(), 1..14)
    ) {
        let extras = r#""mood": "calm", "rules": "snakebird", "cellMaterials": {"2,3": "stone"}, "design": {"require": [{"visit": [3, 2]}]}"#;
        let first = format!("\u{feff}{}", LEVEL.replace(r#""mood": "calm""#, extras).replace('\n', "\r\n"));
        let mut editor = TestEditor::with("level.json", first.as_bytes());
        for gesture in &gestures {
            match gesture {
                Gesture::Press(modifiers, key) => editor.press(*modifiers, *key),
                Gesture::Draw(paint, tool, points) => {
                    editor.keys(&[*paint, *tool]);
                    let [columns, rows] = editor.file().size().map(|side| side as f32);
                    let cells: Vec<_> = points.iter().map(|[x, y]| [(x * columns) as u8, (y * rows) as u8]).collect();
                    editor.drag(PointerButton::Primary, &cells);
                }
            }
            let text = editor.text();
            prop_assert!(editor.document().reading().puzzle_file().is_some(), "{text}");
            prop_assert!(text.contains("// keep me") && text.contains(r#""mood": "calm""#), "{text}");
            prop_assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
        }
        editor.control(Key::S);
        gestures.iter().for_each(|_| editor.control(Key::Z));
        editor.control(Key::S);
        prop_assert_eq!(editor.on_disk("level.json"), first);
    }
}

//! Numbers in a config's forms: as they are typed, and as they are shown.

use egui_kittest::kittest::Queryable;

use super::TestEditor;
use super::configs::open_config;
use crate::config::possible_values;

#[test]
fn a_number_is_read_as_people_write_it_and_both_ways_where_that_is_unclear() {
    let cases: [(&str, bool, &[f64]); 13] = [
        ("1,000", false, &[1000.0, 1.0]),
        ("−12,500", true, &[-12_500.0, -12.5]),
        ("1.000", true, &[1000.0, 1.0]),
        ("1.125", false, &[1.125]),
        ("0,125", false, &[0.125]),
        ("1,5", false, &[1.5]),
        ("1234,567", false, &[1234.567]),
        ("1 000", true, &[1000.0]),
        ("1,000,000", true, &[1e6]),
        ("1,000.5", false, &[1000.5]),
        ("1.000,5", false, &[1000.5]),
        ("1,00,0", false, &[]),
        ("lots", false, &[]),
    ];
    for (typed, is_whole, expected) in cases {
        assert_eq!(possible_values(typed, is_whole), expected, "{typed}");
    }
}

#[test]
fn a_number_that_can_be_read_two_ways_is_asked_about() {
    let mut editor = open_config("arena");
    editor.enter("/world/width", "1,000");
    assert!(editor.shows("can be read in two ways") && editor.at("/world").is_null());
    editor.click("1000");
    assert_eq!(editor.at("/world/width"), 1000.0);

    editor.enter("/world/width", "wide");
    editor.click("OK");
    assert_eq!(editor.at("/world/width"), 1000.0);
}

#[test]
fn a_unit_agrees_with_its_number() {
    let mut editor = TestEditor::with(
        "level.json",
        br#"{ "kind": "reef", "golem": { "price": 1 }, "shop": [], "gems": { "chance": 1 } }"#,
    );
    ["World", "Gems", "Golem"].into_iter().for_each(|group| editor.click(group));
    let shown =
        ["/golem/price", "/gems/chance"].map(|field| editor.harness.get_by_label(field).value());
    assert_eq!(shown, ["1 gem", "1"].map(|text| Some(text.to_owned())));
}

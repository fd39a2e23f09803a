//! `explain` and `repair`.

use super::*;

/// The locked solution eats the far fruit first, and a shorter one does not.
const ORDER: &str = r#######"{
  "grid": ["..........", "....#...F.", ".....#.#..", "..........", "........F.", "######....", "####^^.FE.", "####.###.."],
  "rules": "snakebird",
  "snake": [[3, 2], [3, 3], [3, 4]],
  "design": { "solution": "RRRDDRUUURRUULDD", "require": [{ "before": [[8, 1], [8, 4]] }] }
}"#######;

#[test]
fn explain_tells_the_locked_solution_and_gives_each_way_as_a_lock() {
    let folder =
        Folder::with(&[("order.json", ORDER), ("easy.json", EASY), ("sealed.json", SEALED)]);
    let (status, found) = folder.json("explain order.json");
    assert_eq!(
        (status, &found["moments"].as_array().unwrap().last().unwrap()["move"]),
        (0, &json!(16))
    );
    let ways = found["ways"].as_array().unwrap();
    let mut skips = ways.iter().flat_map(|way| way["skips"].as_array().unwrap());
    assert!(skips.any(|it| *it == json!({ "before": [[8, 1], [8, 4]] })));
    let text = folder.run("explain order.json").stdout;
    assert!(
        text.contains("The snake eats the fruit at [7, 6].") && text.contains("never does."),
        "{text}"
    );

    assert_eq!(folder.json("explain easy.json").1["solution"], "RR");
    let statuses = ["easy.json R", "sealed.json", "order.json --max-states 2", "easy.json X"];
    assert_eq!(statuses.map(|it| folder.json(&format!("explain {it}")).0), [1, 1, 3, 2]);
}

#[test]
fn repair_lists_edits_after_which_check_passes_and_has_a_status_for_none() {
    let folder =
        Folder::with(&[("order.json", ORDER), ("easy.json", EASY), ("sealed.json", SEALED)]);
    let (status, found) = folder.json("repair order.json");
    assert_eq!((status, folder.run("check order.json").status), (0, 1));
    for repair in found["repairs"].as_array().unwrap() {
        let mut level: Value = serde_json::from_str(ORDER).unwrap();
        for edit in repair["edits"].as_array().unwrap() {
            let [x, y] = [0, 1].map(|axis| edit["cell"][axis].as_u64().unwrap() as usize);
            let mut row = level["grid"][y].as_str().unwrap().to_owned();
            row.replace_range(x..=x, edit["tile"].as_str().unwrap());
            level["grid"][y] = row.into();
        }
        let repaired = Folder::with(&[("new.json", &level.to_string())]);
        let (status, checked) = repaired.json("check new.json");
        assert_eq!(repaired.json("analyze new.json").1["effort"], repair["effort"]);
        assert_eq!((status, &checked["levels"][0]["moves"]), (0, &repair["moves"]));
    }
    assert!(folder.run("repair sealed.json").stdout.contains("air at [2, 0]"));
    assert_eq!(folder.run("repair easy.json").stdout, "the level passes as it is\n");
    assert_eq!(folder.json("repair order.json --edits 0"), (1, json!({ "repairs": [] })));
    assert_eq!(folder.json("repair order.json --max-states 2").0, 3);
}

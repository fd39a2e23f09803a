//! Playtest records, and what is learned from them.

use gullet_engine::level::Reading;
use gullet_engine::playtest::{
    Action, BadRecord, Ending, GoalRun, LevelReport, Note, PlaySession, Record,
};
use gullet_engine::puzzle::{Cell, parse_moves};
use serde_json::{Value, json};

/// A record of format version 1, which every later release must open whole.
const VERSION_1: &str = r#"{"kind":"playtest","version":1,"pack":"orchard","player":7,"sittings":[{"id":1,"level":"stroll","fingerprint":2222583888,"seconds":12.5,"won":true,"actions":"RUzhRRR"}]}"#;

/// Won by `RRRR`.
fn level(design: &Value) -> Reading {
    let grid = [".......", ".......", "...F.E.", ".######"];
    let file = json!({ "grid": grid, "snake": [[1, 2], [0, 2]], "design": design });
    Reading::new("stroll.json", file.to_string().into())
}

fn record(level: &Reading, actions: &str) -> Record {
    let mut play_session = PlaySession::new(1, &level.id(), level.puzzle().unwrap());
    for letter in actions.chars() {
        play_session.push(match letter {
            'z' => Action::Undo,
            'x' => Action::Restart,
            'h' => Action::Hint,
            _ => Action::Move(parse_moves(&letter.to_string(), 1).unwrap()[0]),
        });
    }
    play_session.seconds = actions.len() as f32;
    let mut record = Record::new("orchard", 1);
    record.update(play_session);
    Record::read(record.to_text().as_bytes()).unwrap()
}

#[test]
fn a_record_of_version_1_opens_whole() {
    let records = [Record::read(VERSION_1.as_bytes()).unwrap()];
    let report = LevelReport::new(&level(&Value::Null), "orchard", &records);
    let player = &report.players[0];
    assert_eq!((player.won, player.seconds, player.undos, player.hints), (true, 12.5, 1, 1));
}

#[test]
fn a_report_has_who_won_where_they_turned_back_and_each_attempt() {
    let level = level(&Value::Null);
    let records = ["RRRR", "RUzzRUxRRRRzz", "RU"].map(|actions| record(&level, actions));
    let report = LevelReport::new(&level, "orchard", &records);
    assert_eq!((report.players.len(), report.winners()), (3, 2));
    assert_eq!(report.median(|player| player.seconds.into()), Some(4.0));
    // A run of undos counts once, and what comes after a win not at all.
    assert_eq!(report.stuck.values().collect::<Vec<_>>(), [&3]);
    let second = &report.players[1];
    let attempts: Vec<_> = second.attempts.iter().map(|it| (it.ending, it.moves.len())).collect();
    assert_eq!(attempts[..2], [(Ending::Restarted, 2), (Ending::Won, 4)]);
    assert_eq!((second.undos, second.restarts, second.positions), (2, 1, 5));
    assert_eq!(report.effort(), Some(2.0));
}

#[test]
fn a_win_that_misses_the_idea_or_beats_the_intended_length_is_flagged() {
    let level = level(&json!({ "solution": "URRRR", "require": [{ "visit": [1, 1] }] }));
    let departures = |actions| {
        let report = LevelReport::new(&level, "orchard", &[record(&level, actions)]);
        report.players[0].attempts[0].departures.clone()
    };
    assert_eq!(departures("RRRR").len(), 2, "{:?}", departures("RRRR"));
    assert_eq!(departures("RRRR")[1], "beats the intended 5 moves");
    assert!(departures("URRRR").is_empty());
}

#[test]
fn a_record_of_an_older_version_is_kept_apart_and_a_new_name_makes_none() {
    let before = level(&Value::Null);
    let records = [record(&before, "RRRR")];
    let edited =
        |from, to| Reading::new("stroll.json", before.source().text().replace(from, to).into());
    let counts = |level: &Reading, pack| {
        let report = LevelReport::new(level, pack, &records);
        (report.players.len(), report.older.len())
    };
    assert_eq!(counts(&edited("...F.E.", "...F..E"), "orchard"), (0, 1));
    assert_eq!(counts(&edited("...F.E.", "...F..E"), "another game"), (0, 0));
    assert_eq!(counts(&edited("\"grid\"", "\"name\":\"New\",\"grid\""), "orchard"), (1, 0));
}

#[test]
fn a_claim_to_have_won_counts_for_nothing() {
    let record = Record::read(VERSION_1.replace("RUzhRRR", "R9UzzzyyxL").as_bytes()).unwrap();
    assert_eq!(LevelReport::new(&level(&Value::Null), "orchard", &[record]).winners(), 0);
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let cause = |from, to: &str| Record::read(VERSION_1.replace(from, to).as_bytes()).unwrap_err();
    assert_eq!(cause("playtest", "arena"), BadRecord::OtherFile);
    assert_eq!(cause("\"version\":1", "\"version\":2"), BadRecord::Newer);
    assert_eq!(cause("RUzhRRR", &"R".repeat(10_001)), BadRecord::TooLarge);
    assert_eq!(cause("orchard", &" ".repeat(1 << 20)), BadRecord::TooLarge);
    for (from, to, place) in
        [("RUz", "R?", "actions"), ("12.5", "-1", "seconds"), ("true", "2", "won")]
    {
        assert!(cause(from, to).to_string().contains(&format!("sittings[0].{place}")), "{place}");
    }
}

#[test]
fn a_record_that_outgrows_its_limits_drops_its_oldest_play_sessions() {
    let (level, mut record) = (level(&Value::Null), Record::new("", 1));
    for id in 0..30 {
        let mut play_session = PlaySession::new(id, "stroll", level.puzzle().unwrap());
        (0..11_000).for_each(|_| play_session.push(Action::Undo));
        record.update(play_session);
    }
    assert_eq!(Record::read(record.to_text().as_bytes()).unwrap().play_sessions().len(), 20);
}

#[test]
fn a_hint_or_a_restart_counts_where_the_head_is_also_after_undos() {
    let level = level(&Value::Null);
    let report = LevelReport::new(&level, "orchard", &[record(&level, "RRRzzhhxRRRR")]);
    assert_eq!(Vec::from_iter(report.stuck), [(Cell::new(2, 2), 3), (Cell::new(4, 2), 1)]);
}

#[test]
fn a_record_with_its_puzzle_is_shown_on_that_after_an_edit() {
    let before = level(&Value::Null);
    let mut record = record(&before, "RUxRRRR");
    assert!(
        record.keep_puzzle(before.puzzle().unwrap())
            && !record.keep_puzzle(before.puzzle().unwrap())
    );
    let after =
        Reading::new("stroll.json", before.source().text().replace("...F.E.", "...F#E.").into());
    let report_of = |text: String| {
        LevelReport::new(&after, "orchard", &[Record::read(text.as_bytes()).unwrap()])
    };

    let report = report_of(record.to_text());
    let [version] = &report.versions[..] else { panic!("{report:?}") };
    assert_eq!((Some(&version.puzzle), report.older.len()), (before.puzzle(), 0));
    assert_eq!((version.report.players[0].attempts.len(), version.report.stuck.len()), (2, 1));

    for other in ["..F..E.", "..?"] {
        let report = report_of(record.to_text().replace("...F.E.", other));
        assert_eq!(
            (report.versions.len(), report.older.len()),
            (0, 1),
            "it is not what was played"
        );
    }
}

#[test]
fn a_record_drops_its_oldest_puzzles_to_stay_within_the_limit() {
    let (mut record, mut last) = (Record::new("orchard", 1), None);
    for number in 0..300_u16 {
        let mut grid = vec![".".repeat(64); 62];
        grid.extend([format!("{}E", ".".repeat(63)), "#".repeat(64)]);
        grid[usize::from(number / 60)]
            .replace_range(usize::from(number % 60)..=usize::from(number % 60), "#");
        let level = Reading::new(
            "big.json",
            json!({ "grid": grid, "snake": [[0, 62]] }).to_string().into(),
        );
        record.update(PlaySession::new(number.into(), "big", level.puzzle().unwrap()));
        record.keep_puzzle(level.puzzle().unwrap());
        last = Some(level);
    }
    let mut stored = Record::read(record.to_text().as_bytes()).unwrap();
    assert_eq!(stored.play_sessions().len(), 300);
    assert!(!stored.keep_puzzle(last.unwrap().puzzle().unwrap()), "the latest is kept");
}

#[test]
fn a_name_and_a_note_reach_the_report_as_plain_text_and_a_wrong_rating_is_named() {
    let level = level(&Value::Null);
    let mut record = record(&level, "RRRR");
    record.feedback.name = "Ada\n".to_owned();
    record
        .feedback
        .notes
        .insert("stroll".into(), Note { rating: Some(4), comment: "Too\u{1b}easy".into() });
    let report =
        LevelReport::new(&level, "orchard", &[Record::read(record.to_text().as_bytes()).unwrap()]);
    let player = &report.players[0];
    assert_eq!(
        (&*player.name, player.note.rating, &*player.note.comment),
        ("Ada", Some(4), r"Too\u001beasy")
    );
    let why = Record::read(record.to_text().replace("\"rating\":4", "\"rating\":9").as_bytes())
        .unwrap_err();
    assert!(
        why.to_string().ends_with("feedback.notes[\"stroll\"]: 9 is no rating from 1 to 5"),
        "{why}"
    );
}

#[test]
fn runs_at_a_goal_are_kept_counted_once_and_outlive_an_edit_as_deaths() {
    let reef = |width: u32| {
        Reading::new(
            "cove.json",
            json!({ "kind": "reef", "goal": { "reach": "meals" }, "world": { "width": width } })
                .to_string()
                .into(),
        )
    };
    let run = |id| GoalRun::new(id, &reef(100), "1:AAB".parse().unwrap(), Some([4.0, -2.0].into()));
    let mut record = Record::new("orchard", 1);
    record.add_run(run(0));
    let stored = Record::read(record.to_text().as_bytes()).unwrap();
    record.join(&stored);
    for (width, [now, older]) in [(100, [1, 0]), (120, [0, 1])] {
        let report = LevelReport::new(&reef(width), "orchard", std::slice::from_ref(&record));
        assert_eq!([report.runs[0].runs.len(), report.runs[0].older.len()], [now, older]);
        assert_eq!(Vec::from_iter(report.deaths()), [[4.0, -2.0].into()]);
    }
    let (first, many) = (run(0), Vec::from_iter((1..1100).map(run)));
    many.into_iter().for_each(|run| record.add_run(run));
    assert!(record.runs().len() == 1000 && !record.runs().contains(&first));
    let damaged = stored.to_text().replace("1:AAB", "1:A?B");
    assert!(
        Record::read(damaged.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("runs[0].run: character 2")
    );
}

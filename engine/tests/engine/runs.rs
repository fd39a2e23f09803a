//! The log of a run, its text and its link.

use gullet_engine::arena::Input;
use gullet_engine::goal::{Action, Attempt, BadRun, RunLog};
use gullet_engine::level::{Link, Reading};
use proptest::prelude::*;

fn level(text: &str) -> Reading {
    Reading::new("a.json", text.into())
}

/// With inputs that change in every tick, and each action after its ticks.
fn played(level: &Reading, ticks: u64, actions: &[(u64, Action)]) -> Attempt {
    let (mut attempt, mut noise) = (Attempt::with_seed(level.level().unwrap(), 7).unwrap(), 1_u32);
    for tick in 0..ticks {
        let Attempt { game, referee } = &mut attempt;
        actions
            .iter()
            .filter(|it| it.0 == tick)
            .for_each(|it| referee.act(game.world_mut(), it.1.clone()));
        let inputs = [(); 3].map(|()| {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            Input { steer: Some((noise >> 24) as u8), boost: (noise >> 16).is_multiple_of(5) }
        });
        referee.step(game.world_mut(), &inputs);
    }
    attempt
}

#[test]
fn respawns_players_perks_and_protection_are_all_in_the_text_of_a_run() {
    let arena = r#"{ "kind": "arena", "world": { "width": 40, "height": 40, "edge": "lethal" }, "bots": { "count": 2 }, "food": { "count": 90 } }"#;
    let reef = r#"{ "kind": "reef", "sharkLanes": [{ "y": 12 }], "shark": { "everySeconds": 5 }, "fish": { "danger": 0 } }"#;
    let lives = vec![(0, Action::Respawn(30)), (1101, Action::Respawn(5))];
    let purchases = vec![
        (0, Action::Players { fish: vec![2, 0], versus: false }),
        (61, Action::Perks(vec![0, 1])),
        (102, Action::Protect),
    ];
    for (level, actions) in [(level(arena), lives), (level(reef), purchases)] {
        let attempt = played(&level, 1200, &actions);
        let run = attempt.referee.log().to_string().parse().unwrap();
        assert_eq!(
            Attempt::replay(level.level().unwrap(), &run).unwrap().game.checksum(),
            attempt.game.checksum()
        );
        for left_out in 0..actions.len() {
            let fewer = [&actions[..left_out], &actions[left_out + 1..]].concat();
            assert_ne!(
                played(&level, 1200, &fewer).game.checksum(),
                attempt.game.checksum(),
                "{left_out}"
            );
        }
    }
}

#[test]
fn no_action_helps_at_a_goal() {
    let level = level(r#"{ "kind": "reef", "goal": { "reach": "size", "target": 900 } }"#);
    let checksum = |text: &str| {
        Attempt::replay(level.level().unwrap(), &text.parse().unwrap()).unwrap().game.checksum()
    };
    assert_eq!(checksum("1:aaaaaaaa,0f2,0p01,4g"), checksum("1:aaaaaaaa"));
}

#[test]
fn the_most_restless_minute_adds_at_most_1000_characters_to_a_link() {
    let level = level(r#"{ "kind": "arena", "bots": { "count": 0 } }"#);
    let run = played(&level, 3600, &[(0, Action::Respawn(0))]).referee.log().clone();
    let plain = Link::new(level, Vec::new());
    let [short, long] = [plain.clone(), Link { run: Some(run.clone()), ..plain }]
        .map(|it| it.to_url(None).unwrap());
    assert!((700..=1000).contains(&(long.len() - short.len())), "{}", long.len() - short.len());
    assert_eq!(Link::parse(&long).unwrap().unwrap().run, Some(run));
}

#[test]
fn a_wrapped_run_is_read_and_a_damaged_one_says_where() {
    assert_eq!(" 1 :AA\r\n  Bc ,0r3\n".parse::<RunLog>().unwrap().to_string(), "1:AABc,0r3");
    let too_long = format!("1:{}", "A".repeat(54_001));
    let cases = [
        ("RRU", BadRun::NoSeed),
        ("1:AAé", BadRun::BadInput(3)),
        ("1:A,5g,4g", BadRun::BadAction(2)),
        ("1:A,0r1001", BadRun::BadAction(1)),
        ("1:A,0f3", BadRun::BadAction(1)),
        (&too_long, BadRun::TooLong),
    ];
    cases.into_iter().for_each(|(text, why)| assert_eq!(text.parse::<RunLog>(), Err(why)));
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn any_text_that_is_read_as_a_run_plays_and_is_written_back_the_same(text in "[0-9]{1,3}:[Aa9_.~]{0,12}(,[04]?[rfvpgé][0-3]{0,3}){0,2}") {
        if let Ok(run) = text.parse::<RunLog>() {
            prop_assert_eq!(run.to_string().parse(), Ok(run.clone()));
            for config in [r#"{ "kind": "reef" }"#, r#"{ "kind": "arena" }"#] {
                prop_assert_eq!(Attempt::replay(level(config).level().unwrap(), &run).unwrap().game.tick(), run.ticks());
            }
        }
    }
}

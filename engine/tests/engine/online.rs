//! A host and its guests, with every message passed by hand.

use gullet_engine::arena::online::{BadMessage, Guest, Hello, Host, Mirror, Reply};
use gullet_engine::arena::{Input, World};
use gullet_engine::level::Reading;
use proptest::prelude::*;

fn host(fields: &str) -> Host {
    Host::new(&Reading::new("a.json", format!(r#"{{ "kind": "arena", {fields} }}"#).into()), 5)
        .unwrap()
}

fn join(host: &mut Host, name: &str) -> (Guest, Mirror, World) {
    let (guest, Reply::Welcome(welcome)) =
        host.admit(&Hello { name: name.to_owned(), look: [7; 10] })
    else {
        panic!()
    };
    let (mirror, world) = Mirror::new(&welcome).unwrap();
    (guest, mirror, world)
}

fn living(host: &Host) -> Vec<(&str, u32)> {
    host.world()
        .snakes()
        .iter()
        .filter(|snake| snake.is_alive())
        .map(|snake| (snake.name(), snake.run().first_score))
        .collect()
}

#[test]
fn people_take_the_places_of_bots_and_all_start_the_same_size() {
    let mut host = host(r#""bots": { "count": 2, "headStart": 500, "respawnSeconds": 0 }"#);
    let guests = ["A", "B", "C"].map(|name| join(&mut host, name).0);
    (0..10).for_each(|_| host.step());
    assert_eq!(living(&host), [("A", 0), ("B", 0), ("C", 0)]);

    guests[1..].iter().for_each(|guest| host.dismiss(guest));
    let newcomer = join(&mut host, "D").0;
    (0..10).for_each(|_| host.step());
    assert_eq!(
        (newcomer.snake(), &living(&host)[1..]),
        (guests[1].snake(), &[("A", 0), ("D", 0)][..])
    );
    assert_eq!(living(&host)[0].1, 0);
}

#[test]
fn a_name_comes_out_plain_or_is_refused() {
    let read = |name: &str| {
        Hello::from_bytes(&Hello { name: name.to_owned(), look: [0; 10] }.to_bytes())
            .map(|hello| hello.name)
    };
    assert_eq!(read("\u{202e}Zoë\n\u{1b}[2J "), Ok("Zoë[2J".to_owned()));
    assert_eq!(read(" \u{200b}"), Ok("Snake".to_owned()));
    assert_eq!(read(&"é".repeat(17)), Err(BadMessage::LongName));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn no_damage_to_a_snapshot_makes_a_guest_panic(damage: Vec<(prop::sample::Index, u8)>, which in 0..4_usize) {
        let mut host = host(r#""world": { "width": 60, "height": 60 }, "food": { "count": 10 }, "bots": { "count": 3 }"#);
        let (mut guest, mut mirror, mut world) = join(&mut host, "A");
        let mut messages: Vec<Vec<u8>> = (0..18).filter_map(|_| { host.step(); host.tell(&mut guest) }).map(|reply| reply.to_bytes()).collect();
        damage.iter().take(3).for_each(|(place, byte)| *place.get_mut(&mut messages[which]) = *byte);
        for (index, message) in messages.iter().enumerate() {
            let read = match Reply::from_bytes(message) {
                Ok(Reply::Snapshot(snapshot)) => mirror.read(&snapshot, &mut world),
                _ => Err(BadMessage::Nonsense),
            };
            prop_assert!(read.is_ok() || index >= which);
            if read.is_err() {
                break;
            }
            mirror.step(Input::default(), &world);
            mirror.pose(&mut world, 0.5);
            prop_assert!(world.snakes().iter().flat_map(|snake| snake.spine(0.0, 0.0)).all(|point| point.is_finite()));
        }
    }
}

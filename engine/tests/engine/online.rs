//! A host and its guests, with every message passed by hand.

use gullet_engine::arena::online::{
    BadMessage, FeedItem, Guest, Hello, Host, RemoteWorld, Reply, Request,
};
use gullet_engine::arena::{Input, PowerUp, World};
use gullet_engine::level::Reading;
use proptest::prelude::*;

pub fn host(fields: &str) -> Host {
    Host::new(&Reading::new("a.json", format!(r#"{{ "kind": "arena", {fields} }}"#).into()), 5)
        .unwrap()
}

pub fn join(host: &mut Host, name: &str) -> (Guest, RemoteWorld, World) {
    let (guest, Reply::Welcome(welcome)) =
        host.admit(&Hello { name: name.to_owned(), skin: [7; 10], token: None })
    else {
        panic!()
    };
    let (remote_world, world) = RemoteWorld::new(&welcome).unwrap();
    (guest, remote_world, world)
}

fn living(host: &Host) -> Vec<(&str, u32)> {
    host.world()
        .snakes()
        .iter()
        .filter(|snake| snake.is_alive())
        .map(|snake| (snake.name(), snake.run().head_start))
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
    assert_eq!((newcomer.snake, &living(&host)[1..]), (guests[1].snake, &[("A", 0), ("D", 0)][..]));
    assert_eq!(living(&host)[0].1, 0);
}

#[test]
fn a_name_comes_out_plain_or_is_refused() {
    let read = |name: &str| {
        Hello::from_bytes(&Hello { name: name.to_owned(), skin: [0; 10], token: None }.to_bytes())
            .map(|hello| hello.name)
    };
    assert_eq!(read("\u{202e}Zoë\n\u{1b}[2J "), Ok("Zoë[2J".to_owned()));
    for blank in [" \u{200b}", "\u{3164}", "\u{2800}\u{ffa0} \u{115f}", "\u{e0041}\u{fe0f}"] {
        assert_eq!(read(blank), Ok("Snake".to_owned()));
    }
    assert_eq!(read("साँप\u{a0} 2\u{3164}"), Ok("साँप 2".to_owned()));
    assert_eq!(read(&"é".repeat(17)), Err(BadMessage::LongName));
}

#[test]
fn no_two_who_are_present_have_one_name() {
    let mut host = host(r#""bots": { "count": 1 }"#);
    let bot = host.world().snakes()[0].name().to_owned();
    let long = "sixteen letters!";
    let guests = ["Ann", "ANN", "Ann", long, long, &bot].map(|name| join(&mut host, name).0);
    let names = guests.each_ref().map(|guest| host.world().snake(guest.snake).name().to_owned());
    assert_eq!(names[..5], ["Ann", "ANN 2", "Ann 3", long, "sixteen letter 2"]);
    assert!(names[5].ends_with(" 2"));

    host.dismiss(&guests[0]);
    let back = join(&mut host, "Ann").0;
    assert_eq!(host.world().snake(back.snake).name(), "Ann");
}

#[test]
fn a_killer_keeps_their_name_when_another_takes_their_snake() {
    let mut host =
        host(r#""world": { "width": 60, "height": 60, "edge": "solid" }, "bots": { "count": 0 }"#);
    let (mut victim, mut remote_world, mut world) = join(&mut host, "Victim");
    let mut killer = join(&mut host, "Killer").0;
    let mut play = |host: &mut Host, victim: &mut Guest| {
        host.step();
        if let Some(Reply::Snapshot(snapshot)) = host.snapshot_for(victim) {
            remote_world.read(&snapshot, &mut world).unwrap();
        }
        (remote_world.killer().map(str::to_owned), world.snakes().last().unwrap().name().to_owned())
    };
    let has_died = (0..20_000).any(|tick| {
        let [from, to] = [&victim, &killer].map(|guest| host.world().snake(guest.snake).head());
        host.apply_request(&victim, Request::Steer(Input::toward(to - from, false), tick));
        host.apply_request(&killer, Request::Steer(Input::toward(from - to, false), tick));
        [&mut victim, &mut killer]
            .into_iter()
            .for_each(|guest| host.apply_request(guest, Request::Respawn));
        play(&mut host, &mut victim).0.is_some()
    });
    assert!(has_died);
    host.dismiss(&killer);
    join(&mut host, "Newcomer");
    let seen = (0..6).map(|_| play(&mut host, &mut victim)).last();
    assert_eq!(seen, Some((Some("Killer".to_owned()), "Newcomer".to_owned())));
}

#[test]
fn a_guest_who_asks_is_told_of_power_ups_the_feast_the_crown_and_everyone() {
    let mut host = host(
        r#""world": { "width": 600, "height": 600 }, "bots": { "count": 3 }, "food": { "count": 9000 },
        "powerUps": { "count": 200, "table": [{ "effect": "speed", "seconds": 60 }] }, "powerUpZones": [{ "radius": 30 }],
        "spawnZones": [{ "radius": 30 }], "feast": { "everySeconds": 1 }, "crown": { "bounty": 9, "leastScore": 1 }"#,
    );
    let (mut guest, mut remote_world, mut world) = join(&mut host, "A");
    let visitor = join(&mut host, "B").0;
    for tick in 0..150 {
        if tick == 100 {
            host.dismiss(&visitor);
        }
        remote_world
            .step(Input::default(), &world)
            .into_iter()
            .for_each(|it| host.apply_request(&guest, it));
        host.step();
        let sent = host
            .snapshot_for(&mut guest)
            .map(|reply| Reply::from_bytes(&reply.to_bytes()).unwrap());
        if let Some(Reply::Snapshot(snapshot)) = sent {
            remote_world.read(&snapshot, &mut world).unwrap();
            remote_world.pose(&mut world, 0.0);
            let [seen, real] = [&world, host.world()].map(|world| {
                let me = world.snake(guest.snake);
                (
                    me.power_up(PowerUp::Speed),
                    me.run().feats,
                    world.crowned(),
                    world.feast().map(|it| it.served),
                )
            });
            assert_eq!(seen, real);
        }
    }
    assert!(world.snake(guest.snake).run().feats.power_ups > 0 && !world.pickups().is_empty());
    assert!(world.feast().is_some() && world.crowned().is_some());
    let overview = remote_world.overview().unwrap();
    assert_eq!(
        (overview.people(), overview.heads([300.0; 2].into()).count()),
        (1, living(&host).len())
    );
    let feed = remote_world.take_feed();
    assert!(
        [FeedItem::Joined("B".into()), FeedItem::Left("B".into())]
            .iter()
            .all(|it| feed.contains(it))
    );
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn no_damage_to_a_snapshot_makes_a_guest_panic(damage: Vec<(prop::sample::Index, u8)>, which in 0..4_usize) {
        let mut host = host(r#""world": { "width": 60, "height": 60 }, "food": { "count": 10 }, "bots": { "count": 3 }"#);
        let (mut guest, mut remote_world, mut world) = join(&mut host, "A");
        let mut messages: Vec<Vec<u8>> = (0..18).filter_map(|_| { host.step(); host.snapshot_for(&mut guest) }).map(|reply| reply.to_bytes()).collect();
        damage.iter().take(3).for_each(|(place, byte)| *place.get_mut(&mut messages[which]) = *byte);
        for (index, message) in messages.iter().enumerate() {
            let read = match Reply::from_bytes(message) {
                Ok(Reply::Snapshot(snapshot)) => remote_world.read(&snapshot, &mut world),
                _ => Err(BadMessage::Nonsense),
            };
            prop_assert!(read.is_ok() || index >= which);
            if read.is_err() {
                break;
            }
            remote_world.step(Input::default(), &world);
            remote_world.pose(&mut world, 0.5);
            prop_assert!(world.snakes().iter().flat_map(|snake| snake.spine(0.0, 0.0)).all(|point| point.is_finite()));
        }
    }
}

#[test]
fn guests_see_the_teams_and_their_rounds_and_teams_are_evened_out_between_two() {
    let mut host = host(
        r#""teams": { "count": 2, "roundSeconds": 10, "breakSeconds": 1 }, "bots": { "count": 0 }"#,
    );
    let [(mut ada, mut remote, mut seen), b, c, d] =
        ["Ada", "B", "C", "D"].map(|name| join(&mut host, name));
    let mut play = |host: &mut Host, seen: &mut World, ticks| {
        for _ in 0..ticks {
            host.step();
            if let Some(Reply::Snapshot(snapshot)) = host.snapshot_for(&mut ada) {
                remote.read(&snapshot, seen).unwrap();
                remote.pose(seen, 0.0);
            }
        }
    };
    let teams = |world: &World| Vec::from_iter(world.snakes().iter().map(|it| it.team().unwrap()));
    play(&mut host, &mut seen, 300);
    assert_eq!((teams(&seen), seen.round().unwrap().is_over), (vec![0, 1, 0, 1], false));

    [b, d].iter().for_each(|(guest, ..)| host.dismiss(guest));
    play(&mut host, &mut seen, 330);
    assert!(
        seen.round().unwrap().is_over
            && seen.team_scores() == host.world().team_scores()
            && seen.team_scores()[0] > 0
    );
    assert_eq!([teams(&seen)[0], teams(&seen)[2]], [1, 0]);
    host.apply_request(&c.0, Request::Respawn);
    play(&mut host, &mut seen, 20);
    assert_eq!(living(&host), []);
    play(&mut host, &mut seen, 20);
    assert_eq!((living(&host), seen.round().unwrap().is_over), (vec![("C", 0)], false));
}

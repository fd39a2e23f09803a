//! What guests see.

use std::net::SocketAddr;
use std::time::Duration;

use gullet_engine::arena::online::{Hello, Request};
use gullet_engine::arena::{Event, Input, Vec2};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::{Instant, sleep_until};

use super::{Guest, Server, host, listen, play};

/// Goes round and round.
pub fn circle(_: usize, guest: &Guest) -> Input {
    Input::toward(guest.me().direction().rotate(Vec2::new(0.97, 0.24)), false)
}

fn small() -> serde_json::Value {
    json!({ "world": { "width": 40, "height": 40 }, "food": { "count": 60 }, "bots": { "count": 0 }, "snake": { "startLength": 40, "spawnClearance": 3 } })
}

#[tokio::test(start_paused = true)]
async fn two_guests_agree_on_a_death_and_the_dead_one_starts_again() {
    let server = Server::start(small(), 4, None).await;
    let mut guests =
        [Guest::join(server.address, "Ann").await, Guest::join(server.address, "Bo").await];
    let [ann, bo] = guests.each_ref().map(|guest| guest.remote_world.me());
    let ram = |index, guest: &Guest| match (
        index,
        guest.world.snakes().get(bo.index()).and_then(|bo| bo.spine(0.0, 0.0).nth(8)),
    ) {
        (0, Some(flank)) => Input::toward(flank - guest.me().head(), false),
        _ => circle(index, guest),
    };
    play(&mut guests, 30, ram).await;
    let deaths = guests.each_ref().map(|guest| {
        Vec::from_iter(guest.events.iter().filter(|event| matches!(event, Event::Died(..))))
    });
    assert!(
        matches!(deaths[0][..], [&Event::Died(dead, cause), ..] if [dead, cause.killer().unwrap()].iter().all(|snake| [ann, bo].contains(snake)))
    );
    assert_eq!(deaths[0].len(), deaths[1].len());
    assert!(deaths[0].iter().all(|death| deaths[1].contains(death)));
    assert_eq!(
        (guests[1].world.snake(ann).name(), guests[1].remote_world.skin(ann)),
        ("Ann", Some([3; 10]))
    );

    let dead = guests.iter().position(|guest| !guest.me().is_alive()).unwrap();
    guests[dead].send(Request::Respawn).await;
    play(&mut guests, 2, circle).await;
    assert!(guests[dead].me().is_alive());
}

#[tokio::test(start_paused = true)]
async fn a_guest_who_rejoins_before_the_loss_is_noticed_keeps_their_name() {
    let server = Server::start(small(), 4, None).await;
    let mut earlier = Vec::new();
    for (token, name) in [(7, "Bob"), (7, "Bob"), (8, "Bob 2")] {
        let hello = Hello { name: "Bob".to_owned(), skin: [0; 10], token: Some(token) };
        let mut guests = [Guest::join_with(server.address, hello.to_bytes().into()).await];
        play(&mut guests, 1, circle).await;
        assert_eq!(guests[0].me().name(), name);
        earlier.push(guests);
    }
}

#[tokio::test(start_paused = true)]
async fn a_late_joiner_sees_the_whole_of_a_nearby_snake() {
    let server = Server::start(small(), 4, None).await;
    let mut guests = vec![Guest::join(server.address, "Early").await];
    play(&mut guests, 10, circle).await;
    guests.push(Guest::join(server.address, "Late").await);
    while !guests[1].me().is_alive() {
        tokio::time::sleep(Duration::from_millis(17)).await;
        for guest in &mut guests {
            guest.frame(circle(0, guest)).await;
        }
    }
    let [own, seen] = [0, 1].map(|index| {
        Vec::from_iter(guests[index].world.snake(guests[0].remote_world.me()).spine(0.0, 0.0))
    });
    assert!(
        own.len() >= 40 && own.len().abs_diff(seen.len()) <= 2,
        "{} and {}",
        own.len(),
        seen.len()
    );
    assert!(seen[..30].iter().all(|point| own.iter().any(|other| other.distance(*point) < 0.3)));
}

/// The guest sends no turn, so the real game can be played again here to compare.
#[tokio::test(start_paused = true)]
async fn after_a_minute_a_guest_sees_what_the_server_has_and_nothing_far_away() {
    let config = json!({ "bots": { "count": 30 }, "snake": { "pullRange": 0.5 } });
    let server = Server::start(config.clone(), 4, None).await;
    let mut guests = [Guest::join(server.address, "Ann").await];
    while guests[0].snapshots == 0 {
        tokio::time::sleep(Duration::from_millis(1)).await;
        guests[0].frame(Input::default()).await;
    }
    let joined = guests[0].world.tick() - guests[0].me().run().ticks;
    play(&mut guests, 60, |_, _| Input::default()).await;
    let [guest] = &mut guests;
    assert!((1195..1205).contains(&guest.snapshots), "{}", guest.snapshots);
    // With no more snapshots, the others come to rest where the last one has them.
    (0..20).for_each(|_| _ = guest.remote_world.step(Input::default(), &guest.world));
    guest.remote_world.pose(&mut guest.world, 0.0);

    let mut real = host(config);
    while real.world().tick() < guest.world.tick() {
        if real.world().tick() == joined {
            real.admit(&gullet_engine::arena::online::Hello {
                name: "Ann".to_owned(),
                skin: [0; 10],
                token: None,
            });
        }
        real.step();
    }
    let (real, me) = (real.world(), guest.remote_world.me());
    let near = |point: Vec2| point.distance(real.snake(me).head());
    let others = real
        .snakes()
        .iter()
        .zip(guest.world.snakes())
        .filter(|(real, _)| real.id() != me && real.is_alive());
    let seen: Vec<_> =
        others.filter(|(real, seen)| near(real.head()) < 30.0 || seen.is_alive()).collect();
    assert!((1..25).contains(&seen.len()));
    for (real, seen) in seen {
        assert_eq!((seen.score(), seen.name()), (real.score(), real.name()));
        assert!(real.spine(0.0, 0.0).len().abs_diff(seen.spine(0.0, 0.0).len()) <= 1);
        assert!(
            real.spine(0.0, 0.0)
                .zip(seen.spine(0.0, 0.0))
                .all(|(a, b)| a.distance(b) < real.radius())
        );
    }
    let food = |world: &gullet_engine::arena::World| {
        let pieces = world
            .food_around(Vec2::ZERO, 999.0)
            .filter(|food| (9.0..30.0).contains(&near(food.point)));
        std::collections::BTreeSet::from_iter(pieces.map(|food| (food.serial, food.value)))
    };
    assert!(
        food(real).len() > 10 && food(real).symmetric_difference(&food(&guest.world)).count() == 0
    );
    assert!(guest.world.food_around(Vec2::ZERO, 999.0).all(|food| near(food.point) < 60.0));
}

/// Holds everything back by `delay`, each way.
async fn proxy(server: SocketAddr, delay: Duration) -> SocketAddr {
    let pipe = move |mut from: OwnedReadHalf, mut to: OwnedWriteHalf| {
        let (post, mut queue) = tokio::sync::mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = from.read(&mut buffer).await {
                drop(post.send((Instant::now() + delay, buffer[..length].to_vec())));
            }
        });
        tokio::spawn(async move {
            while let Some((due, bytes)) = queue.recv().await {
                sleep_until(due).await;
                drop(to.write_all(&bytes).await);
            }
        });
    };
    let (listener, address) = listen().await;
    tokio::spawn(async move {
        let streams =
            [listener.accept().await.unwrap().0, TcpStream::connect(server).await.unwrap()];
        let [(from_guest, to_guest), (from_server, to_server)] = streams.map(|stream| {
            stream.set_nodelay(true).unwrap();
            stream.into_split()
        });
        pipe(from_guest, to_server);
        pipe(from_server, to_guest);
    });
    address
}

#[tokio::test(start_paused = true)]
async fn with_100_ms_each_way_the_head_answers_at_once_and_is_predicted_within_its_width() {
    let config = json!({ "world": { "width": 400, "height": 400 }, "food": { "count": 9000 }, "bots": { "count": 0 }, "spawnZones": [{}] });
    let server = Server::start(config, 4, None).await;
    let mut guests =
        [Guest::join(proxy(server.address, Duration::from_millis(100)).await, "Ann").await];
    play(&mut guests, 2, circle).await;

    let before = guests[0].me().direction();
    for _ in 0..3 {
        guests[0].frame(Input::toward(-before.perp(), false)).await;
        tokio::time::sleep(Duration::from_secs(1) / 60).await;
    }
    assert!(before.perp_dot(guests[0].me().direction()) < -0.03);

    // Until its first input is answered, a guest cannot know how far ahead to be.
    guests[0].worst_error = 0.0;
    let mut tick = 0_u32;
    let swerve = |_, _: &Guest| {
        tick += 1;
        Input { steer: Some((tick / 23 * 97) as u8), boost: tick % 150 < 50 }
    };
    play(&mut guests, 20, swerve).await;
    let [guest] = &guests;
    println!("worst error {}, ping {}", guest.worst_error, guest.remote_world.ping());
    assert!(guest.worst_error > 0.0 && guest.worst_error < 1.0, "a new snake is 1 wide");
    assert!((0.2..0.26).contains(&guest.remote_world.ping()));
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_stopped_in_mid_game_says_so_and_ends() {
    let server = Server::start(small(), 4, None).await;
    let mut guests = [Guest::join(server.address, "Ann").await];
    play(&mut guests, 2, circle).await;
    server.stop.send(()).unwrap();
    play(&mut guests, 3, circle).await;
    assert_eq!(guests[0].goodbye.as_deref(), Some("the server is stopping"));
    assert!(server.task.is_finished() && TcpStream::connect(server.address).await.is_err());
}

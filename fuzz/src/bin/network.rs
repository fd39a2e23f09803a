//! Both ends of the online arena, each given whatever the other could send.
#![no_main]

use std::sync::LazyLock;

use gullet_engine::arena::Input;
use gullet_engine::arena::online::{Guest, Hello, Host, RemoteWorld, Reply, Request, Welcome};
use gullet_engine::level::Reading;

static ARENA: LazyLock<Reading> = LazyLock::new(|| {
    let text = r#"{ "kind": "arena", "world": { "width": 40, "height": 40 },
        "food": { "count": 3 }, "bots": { "count": 1 }, "obstacles": [{ "centre": [5, 5] }] }"#;
    Reading::new("small.json", text.into())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut host = Host::new(&ARENA, 1).expect("the arena is valid");
    let hello = Hello::from_bytes(bytes).unwrap_or(Hello {
        name: "A".to_owned(),
        skin: [0; 10],
        token: None,
    });
    let (mut guest, Reply::Welcome(welcome)) = host.admit(&hello) else { unreachable!() };
    let mut replies = Vec::new();
    // Each three bytes are a request, or else a change to what the guest has been sent so far.
    for (index, &[first, place, value]) in bytes.as_chunks().0.iter().take(60).enumerate() {
        let rest = &bytes[3 * index..];
        let request =
            (1..rest.len().min(10)).find_map(|end| Request::from_bytes(&rest[..end]).ok());
        request.into_iter().for_each(|request| host.apply_request(&guest, request));
        replies.extend(tick(&mut host, &mut guest));
        let which = usize::from(first) % replies.len().max(1);
        if let Some(reply) = replies.get_mut(which).filter(|_| request.is_none()) {
            let place = usize::from(place) % reply.len();
            match first >> 6 {
                0 => reply[place] = value,
                // These make a number several bytes longer.
                longer => {
                    drop(reply.splice(place..place, vec![value | 0x80; 3 * usize::from(longer)]));
                }
            }
        }
    }
    watch(&welcome, replies.iter().map(Vec::as_slice));
    watch(&welcome, [bytes].into_iter());
});

fn tick(host: &mut Host, guest: &mut Guest) -> Option<Vec<u8>> {
    host.step();
    host.snapshot_for(guest).map(|reply| reply.to_bytes())
}

/// Does as a player does, up to the first message that it refuses.
fn watch<'a>(welcome: &Welcome, messages: impl Iterator<Item = &'a [u8]>) {
    let (mut remote_world, mut world) =
        RemoteWorld::new(welcome).expect("the welcome is the host's own");
    for message in messages {
        match Reply::from_bytes(message) {
            Ok(Reply::Snapshot(snapshot)) if remote_world.read(&snapshot, &mut world).is_ok() => {}
            Ok(Reply::Welcome(other)) => return drop(RemoteWorld::new(&other)),
            _ => return,
        }
        remote_world.step(Input::default(), &world);
        remote_world.pose(&mut world, 0.5);
        let mut points = world.snakes().iter().flat_map(|snake| snake.spine(0.5, 0.0));
        assert!(points.all(|point| point.is_finite()));
    }
}

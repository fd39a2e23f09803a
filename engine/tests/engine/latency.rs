//! Steering over a slow, uneven link.

use std::collections::VecDeque;

use gullet_engine::arena::online::{Reply, Request};
use gullet_engine::arena::{Input, Vec2};

use crate::online::{host, join};

/// Delivers in order, after 75 ms and up to 50 ms more or less, which makes a round trip of 150 ms.
struct Link<T>(VecDeque<(u32, T)>);

impl<T> Link<T> {
    fn send(&mut self, now: u32, message: Option<T>) {
        let jitter = (now.wrapping_mul(0x9e37_79b9) >> 9).wrapping_mul(0x85eb_ca6b) >> 20;
        self.0.extend(message.map(|message| (now + 2 + jitter % 6, message)));
    }

    fn receive(&mut self, now: u32) -> Option<T> {
        self.0.pop_front_if(|(due, _)| *due <= now).map(|(_, message)| message)
    }
}

#[test]
fn jitter_jolts_neither_the_guests_own_snake_nor_another() {
    let mut host =
        host(r#""bots": { "count": 0 }, "food": { "count": 0 }, "spawnZones": [{ "radius": 12 }]"#);
    let ((mut guest, mut remote_world, mut world), other) =
        (join(&mut host, "A"), join(&mut host, "B").0);
    let (mut up, mut down) = (Link(VecDeque::new()), Link(VecDeque::new()));
    let (ids, mut paths) = ([guest.snake, other.snake], [Vec::new(), Vec::new()]);
    for now in 0..1800 {
        // Each goes round a small square, so that they stay in view and apart.
        let input = Input { steer: Some((now / 25 * 64) as u8), boost: false };
        host.apply_request(&other, Request::Steer(input, now));
        std::iter::from_fn(|| up.receive(now))
            .for_each(|request| host.apply_request(&guest, request));
        host.step();
        down.send(now, host.snapshot_for(&mut guest));
        up.send(now, remote_world.step(input, &world));
        while let Some(Reply::Snapshot(snapshot)) = down.receive(now) {
            remote_world.read(&snapshot, &mut world).unwrap();
        }
        remote_world.pose(&mut world, 0.0);
        if now > 300 {
            (0..2).for_each(|who| paths[who].push(world.snake(ids[who]).head()));
        }
    }
    // The share of frames in which a head moves a fifth more or less than it really does.
    let uneven = paths.map(|path: Vec<Vec2>| {
        let is_uneven = |[a, b]: &&[Vec2; 2]| (a.distance(*b) / (8.0 / 60.0) - 1.0).abs() > 0.2;
        path.array_windows().filter(is_uneven).count() as f32 / path.len() as f32
    });
    println!(
        "uneven frames, own and other: {uneven:?}; ping {:.0} ms",
        remote_world.ping() * 1000.0
    );
    assert!(uneven.iter().all(|&share| share < 0.03), "{uneven:?}");
}

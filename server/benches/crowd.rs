//! Three hundred guests for a minute, on loopback: `cargo bench -p gullet-server`.
//!
//! The server is the real program. The guests run beside it, and each predicts, eats and starts again.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../src/tests/guest.rs"]
mod guest;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use gullet_engine::arena::online::Request;
use gullet_engine::arena::{Event, Input};

use guest::Guest;

const GUESTS: usize = 300;
const SECONDS: usize = 60;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arena = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/crowd.json");
    let mut command = Command::new(env!("CARGO_BIN_EXE_gullet-server"));
    command.args([arena, "--listen", "127.0.0.1:0"]).env("RUST_LOG", "warn").stdout(Stdio::piped());
    let mut server = command.spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address = lines
        .find_map(|line| line.split_once("http://")?.1.trim_end_matches('/').parse().ok())
        .unwrap();

    let mut guests = Vec::new();
    for number in 0..GUESTS {
        guests.push(Guest::join(address, &format!("Guest {number}")).await);
    }
    let (mut clock, mut memory, mut deaths) =
        (tokio::time::interval(Duration::from_secs(1) / 60), Vec::new(), 0);
    for tick in 1..=SECONDS * 60 {
        clock.tick().await;
        for guest in &mut guests {
            guest.frame(graze(guest, tick)).await;
            let me = guest.remote_world.me();
            if guest
                .events
                .drain(..)
                .any(|event| matches!(event, Event::Died(snake, _) if snake == me))
            {
                guest.send(Request::Respawn).await;
                deaths += 1;
            }
        }
        memory.extend((tick % 600 == 0).then(|| resident(server.id())));
    }

    let rates: Vec<usize> = guests.iter().map(|guest| guest.bytes / SECONDS).collect();
    let living = guests.iter().filter(|guest| guest.me().is_alive()).count();
    let dropped = guests.iter().filter(|guest| guest.goodbye.is_some()).count();
    println!(
        "{GUESTS} guests for {SECONDS} s: {living} alive at the end, {deaths} deaths, {dropped} dropped"
    );
    println!("server: {}", health(address));
    println!(
        "bytes a second to a guest: mean {}, most {}",
        rates.iter().sum::<usize>() / GUESTS,
        rates.iter().max().unwrap()
    );
    println!(
        "snapshots to a guest: at least {}",
        guests.iter().map(|guest| guest.snapshots).min().unwrap()
    );
    println!("the server's resident memory every 10 s: {}", memory.join(", "));
    server.kill().unwrap();
    server.wait().unwrap();
}

/// Heads for the nearest food, with a boost now and then.
fn graze(guest: &Guest, tick: usize) -> Input {
    let (me, boost) = (guest.me(), (tick + 37 * guest.me().id().index()) % 300 < 30);
    let ways = guest.world.food_around(me.head(), 8.0).map(|food| food.point - me.head());
    let ahead = ways
        .filter(|way| way.dot(me.direction()) > 0.0)
        .min_by(|a, b| a.length().total_cmp(&b.length()));
    Input::toward(ahead.unwrap_or(-me.head()), boost)
}

fn resident(process: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap_or("unknown")
        .trim()
        .to_owned()
}

fn health(address: SocketAddr) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response.lines().last().unwrap().to_owned()
}

//! What one address can take of the server, directly and through a proxy.
#![cfg(target_os = "linux")]

use std::net::Ipv4Addr;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{Guest, PROXY, Server};
use crate::addresses::ConnectionCounts;
use crate::http::Site;
use crate::limits::{CONNECTIONS_PER_ADDRESS, HTTP_CONNECTIONS};

const GREEDY: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);

/// With a file that is too large for the system's buffers.
async fn start() -> (Server, TempDir) {
    let site = TempDir::new().unwrap();
    std::fs::write(site.path().join("index.html"), "<html>").unwrap();
    std::fs::File::create(site.path().join("large")).unwrap().set_len(64 << 20).unwrap();
    (
        Server::start(json!({ "bots": { "count": 0 } }), 100, Site::open(site.path()).ok()).await,
        site,
    )
}

/// Reads no further than the status, which is empty if the connection was closed.
async fn stall(server: &Server, from: Ipv4Addr, forwarded: &str) -> (TcpStream, String) {
    let mut stream = server.connect_from(from).await;
    let request =
        format!("GET /large HTTP/1.1\r\nHost: test\r\nX-Forwarded-For: {forwarded}\r\n\r\n");
    let mut start = [0; "HTTP/1.1 200".len()];
    let answered = stream.write_all(request.as_bytes()).await.is_ok()
        && stream.read_exact(&mut start).await.is_ok();
    (stream, String::from_utf8_lossy(if answered { &start[9..] } else { &[] }).into_owned())
}

fn served(stalled: &[(TcpStream, String)]) -> usize {
    stalled.iter().filter(|(_, status)| status == "200").count()
}

#[tokio::test]
async fn stalled_downloads_from_one_address_keep_nobody_else_out() {
    let ((server, _site), mut stalled) = (start().await, Vec::new());
    for number in 0..HTTP_CONNECTIONS + 4 {
        // Only the proxy is believed.
        stalled.push(stall(&server, GREEDY, &format!("10.0.0.{}", number % 200)).await);
    }
    assert_eq!(served(&stalled), CONNECTIONS_PER_ADDRESS);
    assert_eq!(server.health().await["max_players"], 100);

    drop(stalled);
    for _ in 0..1000 {
        if stall(&server, GREEDY, "").await.1 == "200" {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("the address never got its connections back");
}

#[tokio::test]
async fn behind_a_proxy_the_limit_is_for_the_address_that_it_names() {
    let ((server, _site), mut stalled) = (start().await, Vec::new());
    for number in 0..CONNECTIONS_PER_ADDRESS + 4 {
        stalled.push(stall(&server, PROXY, &format!("10.0.0.{number}, 192.0.2.1")).await);
    }
    assert_eq!(
        (served(&stalled), stalled.last().unwrap().1.as_str()),
        (CONNECTIONS_PER_ADDRESS, "429")
    );
    assert_eq!(stall(&server, PROXY, "192.0.2.2").await.1, "200");
}

#[tokio::test(start_paused = true)]
async fn those_who_have_joined_do_not_count_against_their_address() {
    let ((server, _site), mut guests) = (start().await, Vec::new());
    for _ in 0..CONNECTIONS_PER_ADDRESS + 4 {
        guests.push(Guest::join(server.address, "Pupil").await);
    }
    tokio::time::sleep(Duration::from_secs(1)).await;
    assert_eq!(server.health().await["players"], guests.len());
}

#[test]
fn an_ipv6_network_counts_as_one_address() {
    let counts = ConnectionCounts::default();
    let acquire = |address: String| counts.acquire(address.parse().unwrap());
    let held: Vec<_> = (0..100).filter_map(|host| acquire(format!("2001:db8::{host}"))).collect();
    assert_eq!(held.len(), CONNECTIONS_PER_ADDRESS);
    assert!(acquire("2001:db8:0:1::1".to_owned()).is_some());
}

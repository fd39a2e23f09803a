//! What one address, and many together, can take of the server, directly and through a proxy.
#![cfg(target_os = "linux")]

use std::net::Ipv4Addr;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Error;

use super::guest::connect;
use super::{Guest, PROXY, Server};
use crate::addresses::ConnectionCounts;
use crate::http::Site;
use crate::limits::{CONNECTIONS_PER_ADDRESS, HTTP_CONNECTIONS, WAITING_SOCKETS};

const GREEDY: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);

impl Server {
    /// Linux takes all of 127.0.0.0/8 for loopback, so a test can be several clients.
    async fn connect_from(&self, address: Ipv4Addr) -> TcpStream {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4096).unwrap();
        socket.bind((address, 0).into()).unwrap();
        socket.connect(self.address).await.unwrap()
    }
}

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
        sleep(Duration::from_millis(20)).await;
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
    sleep(Duration::from_secs(1)).await;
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

/// Enough addresses that none reaches its own limit.
async fn connect_as_one_of_many(server: &Server, number: usize) -> TcpStream {
    server.connect_from([127, 0, 1, 1 + number as u8 % 16].into()).await
}

#[tokio::test(start_paused = true)]
async fn sockets_beyond_the_limit_are_refused_until_idle_ones_are_dropped() {
    let (server, mut idle) = (Server::start(json!({}), 1, None).await, Vec::new());
    for number in 0..1 + WAITING_SOCKETS {
        let stream = connect_as_one_of_many(&server, number).await;
        idle.push(tokio_tungstenite::client_async("ws://test/ws", stream).await.unwrap());
    }
    assert!(
        matches!(connect(server.address).await, Err(Error::Http(response)) if response.status() == 503)
    );
    sleep(Duration::from_secs(7)).await;
    Guest::join(server.address, "Ann").await;
}

#[tokio::test(start_paused = true)]
async fn connections_that_send_no_request_are_few_and_short() {
    let (server, mut idle) = (Server::start(json!({}), 1, None).await, Vec::new());
    for number in 0..HTTP_CONNECTIONS {
        idle.push(connect_as_one_of_many(&server, number).await);
    }
    assert!(timeout(Duration::from_secs(1), server.health()).await.is_err());
    assert_eq!(server.health().await["max_players"], 1);
    assert!(idle[0].read_to_end(&mut Vec::new()).await.is_ok());
}

//! Each limit, and the routes.

use std::time::Duration;

use futures_util::SinkExt;
use gullet_engine::arena::Input;
use gullet_engine::arena::online::{Hello, Reply, Request};
use serde_json::json;
use tokio::sync::{mpsc, watch};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;

use super::guest::{Socket, connect, hello, reply};
use super::playing::circle;
use super::{Guest, Server, host, play};
use crate::http::Site;
use crate::limits::{MESSAGE_BYTES, MESSAGES_AT_ONCE, SEND_QUEUE};
use crate::room::{JoinRequest, Queues, Room};

async fn start(places: usize) -> Server {
    Server::start(json!({ "bots": { "count": 0 } }), places, None).await
}

fn steer() -> Message {
    Message::binary(Request::Steer(Input::default(), 0).to_bytes())
}

async fn goodbye(socket: &mut Socket) -> String {
    loop {
        if let Reply::Goodbye(why) = reply(socket).await {
            return why.to_string();
        }
    }
}

/// Runs `misbehave` beside a good guest, who must notice nothing. Returns the reason that it is given.
async fn reason(places: usize, misbehave: impl AsyncFnOnce(&mut Socket)) -> String {
    let server = start(places).await;
    let (mut guests, mut socket) =
        ([Guest::join(server.address, "Good").await], connect(server.address).await.unwrap());
    let bad = async {
        misbehave(&mut socket).await;
        goodbye(&mut socket).await
    };
    let (why, ()) = tokio::join!(bad, play(&mut guests, 16, circle));
    assert!(guests[0].goodbye.is_none() && guests[0].snapshots >= 16 * 20 - 2);
    assert_eq!(server.health().await["players"], 1);
    why
}

async fn reason_for(messages: Vec<Message>) -> String {
    let send = async |socket: &mut Socket| {
        for message in messages {
            socket.send(message).await.unwrap();
        }
    };
    reason(4, send).await
}

#[tokio::test(start_paused = true)]
async fn a_guest_that_breaks_the_protocol_is_told_how() {
    let cases = [
        (
            vec![Message::binary(&b"GULLET\x07\x00 anything"[..])],
            "version 3 of the protocol and this game speaks 7",
        ),
        (vec![hello("Seventeen letters")], "at most 16 characters"),
        (vec![Message::text("hello")], "could not be understood"),
        (vec![steer()], "could not be understood"),
        (vec![hello("Bad"), hello("Again")], "could not be understood"),
        (
            vec![hello("Bad"), Message::binary(vec![0; MESSAGE_BYTES + 1])],
            "a message was damaged or too long",
        ),
        ([vec![hello("Bad")], vec![steer(); MESSAGES_AT_ONCE + 50]].concat(), "too many messages"),
    ];
    for (messages, cause) in cases {
        let why = reason_for(messages).await;
        assert!(why.contains(cause), "{why}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_silent_guest_is_dropped_before_or_after_joining() {
    for messages in [vec![], vec![hello("Mute")]] {
        assert!(reason_for(messages).await.contains("heard nothing"));
    }
}

#[tokio::test(start_paused = true)]
async fn a_guest_that_steers_but_does_not_read_is_too_slow() {
    let deaf = async |socket: &mut Socket| {
        socket.send(hello("Deaf")).await.unwrap();
        for _ in 0..50 {
            socket.send(steer()).await.unwrap();
            sleep(Duration::from_millis(250)).await;
        }
    };
    assert!(reason(4, deaf).await.contains("too slow"));
}

#[tokio::test(start_paused = true)]
async fn the_room_lets_go_of_a_guest_whose_queue_is_full() {
    let ((joins, join_requests), (replies, mut queue)) =
        (mpsc::channel(1), mpsc::channel(SEND_QUEUE));
    let queues = Queues { requests: mpsc::channel(1).1, replies };
    assert!(
        joins
            .send(JoinRequest {
                hello: Hello { name: "Stuck".to_owned(), skin: [0; 10], token: None },
                queues
            })
            .await
            .is_ok()
    );
    let room = Room::new(host(json!({})), 1).run(
        join_requests,
        watch::channel(Default::default()).0,
        sleep(Duration::from_secs(8)),
    );
    room.await;
    let waiting = std::iter::from_fn(|| queue.try_recv().ok());
    assert_eq!(waiting.map(|reply| reply.is_ok()).collect::<Vec<_>>(), [true; SEND_QUEUE]);
}

#[tokio::test(start_paused = true)]
async fn a_full_server_says_so() {
    assert_eq!(
        reason(1, async |socket| socket.send(hello("Late")).await.unwrap()).await,
        "the server is full"
    );
}

#[tokio::test(start_paused = true)]
async fn the_web_build_is_served_and_marked_and_nothing_beside_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    std::fs::create_dir(&site).unwrap();
    for (path, text) in [
        (site.join("index.html"), "<html lang=en>"),
        (site.join("a.wasm"), "code"),
        (folder.path().join("private"), ""),
    ] {
        std::fs::write(path, text).unwrap();
    }
    let server = Server::start(json!({}), 1, Site::open(&site).ok()).await;
    assert!(server.get("/").await.ends_with("<html data-server lang=en>"));
    assert!(server.get("/a.wasm").await.contains("application/wasm"));
    assert!(server.get("/../private").await.starts_with("HTTP/1.1 404"));
}

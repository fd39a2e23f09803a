//! Playing online, against a small server of the test's own on loopback.

use std::net::TcpListener;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use eframe::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use gullet_engine::arena::online::{DisconnectReason, Hello, Host, Reply, Request};
use gullet_engine::level::Reading;
use tungstenite::Message;

use super::Seat;

/// Plays a few ticks for each request, for one guest after another. What is sent to it is said as a goodbye.
pub(super) fn serve() -> (String, Sender<DisconnectReason>) {
    let (listener, (goodbye, goodbyes)) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let mut host = Host::new(
            &Reading::new("a.json", r#"{ "kind": "arena", "bots": { "count": 1 } }"#.into()),
            1,
        )
        .unwrap();
        for stream in listener.incoming().take(2) {
            let mut socket = tungstenite::accept(stream.unwrap()).unwrap();
            let (mut guest, mut reply) =
                host.admit(&Hello::from_bytes(&socket.read().unwrap().into_data()).unwrap());
            while socket.send(Message::binary(reply.to_bytes())).is_ok()
                && !matches!(reply, Reply::Goodbye(_))
            {
                let Ok(Ok(request)) =
                    socket.read().map(|message| Request::from_bytes(&message.into_data()))
                else {
                    break;
                };
                host.apply_request(&guest, request);
                let mut snapshots = std::iter::repeat_with(|| {
                    host.step();
                    host.snapshot_for(&mut guest)
                });
                reply = goodbyes
                    .try_recv()
                    .map(Reply::Goodbye)
                    .ok()
                    .or_else(|| snapshots.find_map(|it| it))
                    .unwrap();
            }
            host.dismiss(&guest);
        }
    });
    (address, goodbye)
}

impl Seat {
    pub(super) fn await_text(&mut self, text: &str) {
        let appears = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
            self.harness.query_all_by_label_contains(text).next().is_some()
        });
        assert!(appears, "{text:?} never appeared");
    }

    fn join(address: &str) -> Self {
        let mut seat = Self::with(r#"{ "kind": "arena" }"#);
        seat.harness.run_steps(3);
        seat.click("Play Online");
        for (name, text) in [("Server", address), ("Name", "Zoë")] {
            seat.harness.get_by_role_and_label(Role::TextInput, name).focus();
            seat.harness.run_steps(2);
            seat.harness.get_by_role_and_label(Role::TextInput, name).type_text(text);
            seat.harness.run_steps(2);
        }
        seat.click("Join");
        seat
    }
}

#[test]
fn a_guest_sees_their_name_and_ping_and_can_rejoin_or_play_offline_when_the_server_goes() {
    let (address, goodbye) = serve();
    let mut seat = Seat::join(&address);
    for answer in ["Rejoin", "Play offline"] {
        seat.await_text(". Zoë");
        seat.await_text("Ping");
        goodbye.send(DisconnectReason::Stopping).unwrap();
        seat.await_text("The server is stopping.");
        seat.harness.run_steps(3);
        assert!(seat.shows("Best rank") && seat.shows("Menu"));
        seat.click(answer);
    }
    seat.await_text(". You");
}

#[test]
fn an_address_with_no_server_says_so() {
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut seat = Seat::join(&closed.to_string());
    seat.await_text("No Gullet server could be reached");
    seat.pass(0.1);
    seat.click("Play offline");
    seat.await_text(". You");
}

#[test]
fn a_guest_sees_who_is_there_invites_others_and_comes_back_after_ending_a_run() {
    let (address, _goodbye) = serve();
    let mut seat = Seat::join(&address);
    ["Zoë joined", "Only you"].into_iter().for_each(|text| seat.await_text(text));
    ["Pause", "Copy an invitation"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows(&format!("Copied http://{address}/.")));
    ["OK", "End the run", "Yes, end it"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Run ended") && seat.shows("Best rank"));
    seat.click("Restart");
    seat.await_text("Ping");
}

#[test]
fn a_refused_connection_keeps_its_reason() {
    use std::io::{BufRead, BufReader, Write};
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().map(Result::unwrap).find(String::is_empty);
        stream.write_all(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n").unwrap();
    });
    Seat::join(&address).await_text("(503 Service Unavailable)");
}

#[test]
fn a_window_that_gets_no_frames_is_still_heard_from() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut seat = Seat::join(&listener.local_addr().unwrap().to_string());
    let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
    let mut host = Host::new(&Reading::new("a.json", r#"{ "kind": "arena" }"#.into()), 1).unwrap();
    let (_, welcome) = host.admit(&Hello { name: "Zoë".to_owned(), skin: [0; 10], token: None });
    socket.send(Message::binary(welcome.to_bytes())).unwrap();
    seat.await_text("Ping");
    seat.pass(0.1);

    // Each frame's request has a tick of its own, so an equal one can only come with no frame.
    socket.get_ref().set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut last = socket.read().unwrap();
    while std::mem::replace(&mut last, socket.read().unwrap()) != last {}
    assert!(matches!(Request::from_bytes(&last.into_data()), Ok(Request::Steer(..))));
}

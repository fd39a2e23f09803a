//! A WebSocket on a thread of its own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use ewebsock::{Options, WsEvent, WsMessage, WsReceiver, WsSender};

use crate::platform::SocketEvent;

/// Room for the largest config.
const MOST_BYTES: usize = 2 << 20;

/// A minimised window gets no frames, so the last message that may be repeated is, at this interval.
const KEEP_ALIVE: Duration = Duration::from_secs(1);
/// For a quarter of an hour. What the server sends meanwhile piles up, and a place is kept.
const MOST_REPEATS: u32 = 15 * 60;

/// A message, and whether it may be repeated.
type Outgoing = (Vec<u8>, bool);

pub struct Socket(Sender<Outgoing>, WsReceiver);

impl Socket {
    pub fn open(url: &str) -> Result<Self, String> {
        // A message that is to be sent waits for a read to time out.
        let read_timeout = Some(Duration::from_millis(2));
        let (sender, receiver) = ewebsock::connect(
            url,
            Options { max_incoming_frame_size: MOST_BYTES, read_timeout, ..Options::default() },
        )?;
        let (outbox, queue) = mpsc::channel();
        std::thread::Builder::new()
            .spawn(move || relay(&queue, sender))
            .map_err(|error| error.to_string())?;
        Ok(Self(outbox, receiver))
    }

    pub fn send(&mut self, bytes: Vec<u8>, may_repeat: bool) {
        // The relay lasts as long as this does.
        self.0.send((bytes, may_repeat)).ok();
    }

    pub fn poll(&mut self) -> Option<SocketEvent> {
        std::iter::from_fn(|| self.1.try_recv()).find_map(|event| match event {
            WsEvent::Opened => Some(SocketEvent::Opened),
            WsEvent::Message(WsMessage::Binary(bytes)) => Some(SocketEvent::Message(bytes)),
            WsEvent::Message(_) => None,
            WsEvent::Error(why) => Some(SocketEvent::Closed(Some(cause(&why)))),
            WsEvent::Closed => Some(SocketEvent::Closed(None)),
        })
    }
}

fn relay(queue: &Receiver<Outgoing>, mut socket: WsSender) {
    let (mut keep_alive, mut repeats) = (None, 0);
    loop {
        let bytes = match queue.recv_timeout(KEEP_ALIVE) {
            Ok((bytes, may_repeat)) => {
                (keep_alive, repeats) = (may_repeat.then(|| bytes.clone()).or(keep_alive), 0);
                Some(bytes)
            }
            Err(RecvTimeoutError::Timeout) => {
                repeats += 1;
                keep_alive.clone().filter(|_| repeats <= MOST_REPEATS)
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        bytes.into_iter().for_each(|bytes| socket.send(WsMessage::Binary(bytes)));
    }
}

/// The libraries put the step and the layer first, as in `Connect: HTTP error: 404 Not Found`.
fn cause(error: &str) -> String {
    error.split_once(" error: ").map_or(error, |(_, cause)| cause).to_owned()
}

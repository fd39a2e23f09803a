//! A WebSocket on a thread of its own.

use std::time::Duration;

use ewebsock::{Options, WsEvent, WsMessage, WsReceiver, WsSender};

use crate::platform::Arrival;

/// Room for the largest config.
const MOST_BYTES: usize = 2 << 20;

pub struct Socket(WsSender, WsReceiver);

impl Socket {
    pub fn open(url: &str) -> Result<Self, String> {
        // A message that is to be sent waits for a read to time out.
        let read_timeout = Some(Duration::from_millis(2));
        let (sender, receiver) = ewebsock::connect(
            url,
            Options { max_incoming_frame_size: MOST_BYTES, read_timeout, ..Options::default() },
        )?;
        Ok(Self(sender, receiver))
    }

    pub fn send(&mut self, bytes: Vec<u8>) {
        self.0.send(WsMessage::Binary(bytes));
    }

    pub fn poll(&mut self) -> Option<Arrival> {
        std::iter::from_fn(|| self.1.try_recv()).find_map(|event| match event {
            WsEvent::Opened => Some(Arrival::Opened),
            WsEvent::Message(WsMessage::Binary(bytes)) => Some(Arrival::Message(bytes)),
            WsEvent::Message(_) => None,
            WsEvent::Error(_) | WsEvent::Closed => Some(Arrival::Closed),
        })
    }
}

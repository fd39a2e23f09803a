//! A WebSocket to a server, which never holds up a frame. Each error is a reason to show a player.

use std::time::Duration;

use ewebsock::{Options, WsEvent, WsMessage, WsReceiver, WsSender};
use gullet_engine::arena::online::{Hello, Reply, Request};

use crate::platform::IS_WEB;

pub const NONSENSE: &str = "the server sent something that this game cannot understand";
/// A server sends twenty messages a second.
const SECONDS_OF_PATIENCE: f32 = 6.0;
/// Room for the largest config.
const MOST_BYTES: usize = 2 << 20;
const MOST_REASON_CHARACTERS: usize = 160;

pub struct Link {
    sender: WsSender,
    receiver: WsReceiver,
    /// Until the socket is open.
    hello: Option<Vec<u8>>,
    seconds_of_silence: f32,
}

impl Link {
    pub fn open(url: &str, hello: &Hello) -> Result<Self, String> {
        // On a desktop, a message to be sent waits for a read to time out.
        let options = Options {
            max_incoming_frame_size: MOST_BYTES,
            read_timeout: Some(Duration::from_millis(2)),
            ..Options::default()
        };
        let (sender, receiver) = ewebsock::connect(url, options).map_err(|_| match url.starts_with("ws:") && IS_WEB {
            true => "the browser refuses this address; a page from https can only join a server with https".to_owned(),
            false => "this address cannot be used".to_owned(),
        })?;
        Ok(Self { sender, receiver, hello: Some(hello.to_bytes()), seconds_of_silence: 0.0 })
    }

    pub fn send(&mut self, request: Request) {
        self.sender.send(WsMessage::Binary(request.to_bytes()));
    }

    /// One long frame counts for little: a browser may have had no turn to deliver anything in it.
    pub fn wait(&mut self, seconds: f32) {
        self.seconds_of_silence += seconds.min(0.5);
    }

    pub fn poll(&mut self) -> Result<Option<Reply>, String> {
        while let Some(event) = self.receiver.try_recv() {
            self.seconds_of_silence = 0.0;
            match event {
                WsEvent::Opened => self
                    .hello
                    .take()
                    .into_iter()
                    .for_each(|hello| self.sender.send(WsMessage::Binary(hello))),
                WsEvent::Message(WsMessage::Binary(bytes)) => {
                    return match Reply::from_bytes(&bytes).map_err(|_| NONSENSE)? {
                        Reply::Goodbye(why) => {
                            Err(why.chars().take(MOST_REASON_CHARACTERS).collect())
                        }
                        reply => Ok(Some(reply)),
                    };
                }
                WsEvent::Message(_) => {}
                WsEvent::Error(error) if error.contains("503") => {
                    return Err("the server is full".to_owned());
                }
                WsEvent::Error(_) | WsEvent::Closed if self.hello.is_some() => {
                    return Err("no Gullet server could be reached at this address".to_owned());
                }
                WsEvent::Error(_) | WsEvent::Closed => {
                    return Err("the connection to the server was cut".to_owned());
                }
            }
        }
        if self.seconds_of_silence > SECONDS_OF_PATIENCE {
            Err("the server does not answer".to_owned())
        } else {
            Ok(None)
        }
    }
}

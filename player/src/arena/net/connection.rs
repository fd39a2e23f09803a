//! A WebSocket to a server, which never holds up a frame. Each error is a reason to show a player.

use gullet_engine::arena::online::{Hello, Reply, Request};

use crate::platform::{Socket, SocketEvent};

pub const BAD_MESSAGE: &str = "the server sent something that this game cannot understand";
/// A server sends twenty messages a second.
const TIMEOUT_SECONDS: f32 = 6.0;
const MOST_REASON_CHARACTERS: usize = 160;

pub struct Connection {
    pub url: String,
    socket: Socket,
    /// Sent as soon as the socket opens.
    hello: Option<Vec<u8>>,
    seconds_of_silence: f32,
}

impl Connection {
    pub fn open(url: &str, hello: &Hello) -> Result<Self, String> {
        Ok(Self {
            url: url.to_owned(),
            socket: Socket::open(url)?,
            hello: Some(hello.to_bytes()),
            seconds_of_silence: 0.0,
        })
    }

    pub fn send(&mut self, request: Request) {
        self.socket.send(request.to_bytes(), matches!(request, Request::Steer(..)));
    }

    /// Counts toward the timeout. A long frame is capped, since a browser delivers nothing during one.
    pub fn wait(&mut self, seconds: f32) {
        self.seconds_of_silence += seconds.min(0.5);
    }

    pub fn poll(&mut self) -> Result<Option<Reply>, String> {
        while let Some(event) = self.socket.poll() {
            self.seconds_of_silence = 0.0;
            match event {
                SocketEvent::Opened => {
                    self.hello.take().into_iter().for_each(|hello| self.socket.send(hello, false));
                }
                SocketEvent::Message(bytes) => {
                    return match Reply::from_bytes(&bytes).map_err(|_| BAD_MESSAGE)? {
                        Reply::Goodbye(why) => {
                            Err(why.chars().take(MOST_REASON_CHARACTERS).collect())
                        }
                        reply => Ok(Some(reply)),
                    };
                }
                SocketEvent::Closed(cause) => {
                    let what = match self.hello {
                        Some(_) => "no Gullet server could be reached at this address",
                        None => "the connection to the server was cut",
                    };
                    return Err(cause.map_or(what.to_owned(), |cause| format!("{what} ({cause})")));
                }
            }
        }
        if self.seconds_of_silence > TIMEOUT_SECONDS {
            Err("the server does not answer".to_owned())
        } else {
            Ok(None)
        }
    }
}

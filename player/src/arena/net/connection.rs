//! A WebSocket to a server, which never holds up a frame. Each error is a reason to show a player.

use gullet_engine::arena::online::{
    BadMessage, DisconnectReason, Hello, MOST_NAME_CHARACTERS, Reply, Request,
};

use crate::language::{Message, message};
use crate::platform::{Socket, SocketEvent};

/// A server sends twenty messages a second.
const TIMEOUT_SECONDS: f32 = 6.0;

pub struct Connection {
    pub url: String,
    socket: Socket,
    /// Sent as soon as the socket opens.
    hello: Option<Vec<u8>>,
    seconds_of_silence: f32,
}

impl Connection {
    pub fn open(url: &str, hello: &Hello) -> Result<Self, Message> {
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

    pub fn poll(&mut self) -> Result<Option<Reply>, Message> {
        while let Some(event) = self.socket.poll() {
            self.seconds_of_silence = 0.0;
            match event {
                SocketEvent::Opened => {
                    self.hello.take().into_iter().for_each(|hello| self.socket.send(hello, false));
                }
                SocketEvent::Message(bytes) => {
                    return match Reply::from_bytes(&bytes).map_err(|_| bad_reply())? {
                        Reply::Goodbye(why) => Err(goodbye(why)),
                        reply => Ok(Some(reply)),
                    };
                }
                SocketEvent::Closed(cause) => {
                    let what = match self.hello {
                        Some(_) => message!("online-unreachable"),
                        None => message!("online-cut"),
                    };
                    return Err(match cause {
                        Some(cause) => {
                            message!("sentences", first = what, second = format!("({cause})"))
                        }
                        None => what,
                    });
                }
            }
        }
        if self.seconds_of_silence > TIMEOUT_SECONDS {
            Err(message!("online-no-answer"))
        } else {
            Ok(None)
        }
    }
}

pub fn bad_reply() -> Message {
    message!("online-bad-reply")
}

fn goodbye(why: DisconnectReason) -> Message {
    match why {
        DisconnectReason::Bad(BadMessage::OtherVersion { server, guest }) => {
            message!("online-other-version", server = server, game = guest)
        }
        DisconnectReason::Bad(BadMessage::LongName) => {
            message!("online-long-name", count = MOST_NAME_CHARACTERS)
        }
        DisconnectReason::Bad(BadMessage::Nonsense) | DisconnectReason::Unreadable => {
            message!("online-bad-request")
        }
        DisconnectReason::Full => message!("online-full"),
        DisconnectReason::Stopping => message!("online-stopping"),
        DisconnectReason::Silent => message!("online-silent"),
        DisconnectReason::Slow => message!("online-slow"),
        DisconnectReason::Flooding => message!("online-flooding"),
        DisconnectReason::Left => message!("online-cut"),
    }
}

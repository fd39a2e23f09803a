//! A WebSocket on a thread of its own.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, Message, WebSocket};

use crate::language;
use crate::platform::SocketEvent;

/// Room for the largest config.
const MOST_BYTES: usize = 2 << 20;
const MOST_REDIRECTS: u8 = 3;
/// The longest that a message from the server waits to be read.
const BETWEEN_READS: Duration = Duration::from_millis(2);

/// A minimised window gets no frames, so the last message that may be repeated is, at this interval.
const KEEP_ALIVE: Duration = Duration::from_secs(1);
/// For a quarter of an hour. What the server sends meanwhile piles up, and a place is kept.
const MOST_REPEATS: u32 = 15 * 60;

/// A message, and whether it may be repeated.
type Outgoing = (Vec<u8>, bool);

pub struct Socket(Sender<Outgoing>, Receiver<SocketEvent>);

impl Socket {
    pub fn open(url: &str) -> Result<Self, language::Message> {
        let (url, (outbox, queue), (events, inbox)) =
            (url.to_owned(), mpsc::channel(), mpsc::channel());
        let run = move || {
            let report = |event| _ = events.send(event);
            let ended = connect(&url).and_then(|socket| relay(socket, &queue, report));
            report(SocketEvent::Closed(ended.err().map(|error| cause(&error))));
        };
        std::thread::Builder::new()
            .spawn(run)
            .map_err(|_| language::message!("online-unreachable"))?;
        Ok(Self(outbox, inbox))
    }

    pub fn send(&mut self, bytes: Vec<u8>, may_repeat: bool) {
        // If the thread has ended, `poll` says why.
        self.0.send((bytes, may_repeat)).ok();
    }

    pub fn poll(&mut self) -> Option<SocketEvent> {
        self.1.try_recv().ok()
    }
}

/// The socket never waits. It has no timeouts, after which Windows leaves one in an unknown state.
fn connect(url: &str) -> Result<WebSocket<MaybeTlsStream<TcpStream>>, Error> {
    let most = Some(MOST_BYTES);
    let config = WebSocketConfig::default().max_frame_size(most).max_message_size(most);
    let (socket, _) = tungstenite::client::connect_with_config(url, Some(config), MOST_REDIRECTS)?;
    match socket.get_ref() {
        MaybeTlsStream::Plain(stream) => stream.set_nonblocking(true)?,
        MaybeTlsStream::Rustls(stream) => stream.get_ref().set_nonblocking(true)?,
        _ => return Err(Error::Io(ErrorKind::Unsupported.into())),
    }
    Ok(socket)
}

/// Runs until either side hangs up.
fn relay(
    mut socket: WebSocket<MaybeTlsStream<TcpStream>>,
    queue: &Receiver<Outgoing>,
    report: impl Fn(SocketEvent),
) -> Result<(), Error> {
    let (mut keep_alive, mut repeats, mut last_sent) = (None, 0, Instant::now());
    report(SocketEvent::Opened);
    loop {
        while let Some(message) = unless_blocked(socket.read())? {
            match message {
                Message::Binary(bytes) => report(SocketEvent::Message(bytes.into())),
                Message::Close(_) => return Ok(()),
                _ => {}
            }
        }
        let bytes = match queue.recv_timeout(BETWEEN_READS) {
            Ok((bytes, may_repeat)) => {
                (keep_alive, repeats) = (may_repeat.then(|| bytes.clone()).or(keep_alive), 0);
                Some(bytes)
            }
            Err(RecvTimeoutError::Timeout) => keep_alive
                .clone()
                .filter(|_| last_sent.elapsed() > KEEP_ALIVE && repeats < MOST_REPEATS)
                .inspect(|_| repeats += 1),
            Err(RecvTimeoutError::Disconnected) => return socket.close(None),
        };
        if let Some(bytes) = bytes {
            last_sent = Instant::now();
            unless_blocked(socket.write(Message::binary(bytes)))?;
        }
        // If this fails, the next read gets any last words of the server, and then fails too.
        socket.flush().ok();
    }
}

/// What cannot be written at once stays in the socket's buffer.
fn unless_blocked<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        result => result.map(Some),
    }
}

/// The error without the name of the layer that it came from.
fn cause(error: &Error) -> String {
    match error {
        Error::Http(response) => response.status().to_string(),
        _ => std::error::Error::source(error).unwrap_or(error).to_string(),
    }
}

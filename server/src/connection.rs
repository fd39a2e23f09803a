//! One guest's WebSocket, held to the limits.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use gullet_engine::arena::online::DisconnectReason;
use gullet_engine::arena::online::{BadMessage, Hello, Reply, Request};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval, timeout};

use crate::addresses::Client;
use crate::limits::{MESSAGES_A_SECOND, MESSAGES_AT_ONCE, SEND_QUEUE, SILENCE_LIMIT, TIME_TO_JOIN};
use crate::room::{JoinRequest, Queues};

const PING_EVERY: Duration = Duration::from_secs(2);
pub const TIME_FOR_GOODBYE: Duration = Duration::from_secs(1);

pub async fn serve_socket(mut socket: WebSocket, client: Client, joins: mpsc::Sender<JoinRequest>) {
    let peer = client.address;
    let (who, why) = match read_hello(&mut socket).await {
        Ok(hello) => {
            // Those who have joined are limited by the places, so a class at one address can play.
            drop(client);
            let who = format!("{:?} at {peer}", hello.name);
            let Err(why) = relay(&mut socket, hello, &joins).await;
            (who, why)
        }
        Err(why) => (peer.to_string(), why),
    };
    let is_usual = matches!(why, DisconnectReason::Left | DisconnectReason::Stopping);
    log::log!(if is_usual { log::Level::Info } else { log::Level::Warn }, "{who} is gone: {why}");
    let goodbye = async {
        socket.send(Message::binary(Reply::Goodbye(why).to_bytes())).await?;
        let code = if is_usual { close_code::AWAY } else { close_code::POLICY };
        socket
            .send(Message::Close(Some(CloseFrame { code, reason: why.to_string().into() })))
            .await?;
        // Closing with unread data would reset the connection, and the goodbye might be lost.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok::<_, axum::Error>(())
    };
    drop(timeout(TIME_FOR_GOODBYE, goodbye).await);
}

async fn read_hello(socket: &mut WebSocket) -> Result<Hello, DisconnectReason> {
    match timeout(TIME_TO_JOIN, receive(socket)).await.map_err(|_| DisconnectReason::Silent)?? {
        Message::Binary(bytes) => Ok(Hello::from_bytes(&bytes)?),
        _ => Err(BadMessage::Nonsense.into()),
    }
}

async fn receive(socket: &mut WebSocket) -> Result<Message, DisconnectReason> {
    match socket.recv().await {
        None | Some(Ok(Message::Close(_))) => Err(DisconnectReason::Left),
        Some(Ok(message)) => Ok(message),
        Some(Err(error)) => Err(match error.into_inner().downcast_ref() {
            Some(
                tungstenite::Error::Io(_)
                | tungstenite::Error::Protocol(
                    tungstenite::error::ProtocolError::ResetWithoutClosingHandshake,
                ),
            ) => DisconnectReason::Left,
            _ => DisconnectReason::Unreadable,
        }),
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), DisconnectReason> {
    timeout(SILENCE_LIMIT, socket.send(message))
        .await
        .map_err(|_| DisconnectReason::Slow)?
        .map_err(|_| DisconnectReason::Left)
}

async fn relay(
    socket: &mut WebSocket,
    hello: Hello,
    joins: &mpsc::Sender<JoinRequest>,
) -> Result<Infallible, DisconnectReason> {
    let ((request_queue, requests), (replies, mut reply_queue)) =
        (mpsc::channel(MESSAGES_AT_ONCE), mpsc::channel(SEND_QUEUE));
    joins
        .send(JoinRequest { hello, queues: Queues { requests, replies } })
        .await
        .map_err(|_| DisconnectReason::Stopping)?;
    let (mut pings, mut rate_limiter) = (interval(PING_EVERY), RateLimiter::new());
    // The system's buffers would hide a slow reader for minutes. A ping queues behind the snapshots,
    // so its reply shows how far behind the reader is.
    let (mut heard, mut pinged) = (Instant::now(), None::<Instant>);
    loop {
        tokio::select! {
            reply = reply_queue.recv() => send(socket, Message::binary(reply.ok_or(DisconnectReason::Slow)??)).await?,
            message = receive(socket) => {
                let message = message?;
                rate_limiter.spend()?;
                match message {
                    Message::Binary(bytes) => {
                        heard = Instant::now();
                        // If the room has let go, its reason is waiting in the other queue.
                        request_queue.try_send(Request::from_bytes(&bytes)?).ok();
                    }
                    Message::Pong(_) => pinged = None,
                    Message::Ping(_) => {}
                    _ => return Err(BadMessage::Nonsense.into()),
                }
            }
            _ = pings.tick() => match pinged {
                _ if heard.elapsed() > SILENCE_LIMIT => return Err(DisconnectReason::Silent),
                Some(when) if when.elapsed() > SILENCE_LIMIT => return Err(DisconnectReason::Slow),
                Some(_) => {}
                None => {
                    pinged = Some(Instant::now());
                    send(socket, Message::Ping(Default::default())).await?;
                }
            },
        }
    }
}

/// How many messages a guest may still send at once.
struct RateLimiter {
    left: f32,
    since: Instant,
}

impl RateLimiter {
    fn new() -> Self {
        Self { left: MESSAGES_AT_ONCE as f32, since: Instant::now() }
    }

    fn spend(&mut self) -> Result<(), DisconnectReason> {
        let earned = std::mem::replace(&mut self.since, Instant::now()).elapsed().as_secs_f32()
            * MESSAGES_A_SECOND;
        self.left = (self.left + earned).min(MESSAGES_AT_ONCE as f32) - 1.0;
        if self.left < 0.0 { Err(DisconnectReason::Flooding) } else { Ok(()) }
    }
}

//! A guest with no picture, for the tests and the benchmark.

use std::net::SocketAddr;

use futures_util::{FutureExt, SinkExt, StreamExt};
use gullet_engine::arena::online::{Hello, RemoteWorld, Reply, Request};
use gullet_engine::arena::{Event, Input, Snake, World};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Guest {
    pub socket: Socket,
    pub remote_world: RemoteWorld,
    pub world: World,
    pub events: Vec<Event>,
    pub goodbye: Option<String>,
    pub snapshots: usize,
    pub bytes: usize,
    pub worst_error: f32,
}

pub async fn connect(address: SocketAddr) -> Result<Socket, Error> {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    Ok(connect_async_with_config(format!("ws://{address}/ws"), Some(config), true).await?.0)
}

pub fn hello(name: &str) -> Message {
    Message::binary(
        Hello { name: name.to_owned(), skin: [name.len() as u8; 10], token: None }.to_bytes(),
    )
}

/// The next message of the game's.
pub async fn reply(socket: &mut Socket) -> Reply {
    loop {
        if let Message::Binary(bytes) = socket.next().await.unwrap().unwrap() {
            return Reply::from_bytes(&bytes).unwrap();
        }
    }
}

impl Guest {
    pub async fn join(address: SocketAddr, name: &str) -> Self {
        Self::join_with(address, hello(name)).await
    }

    pub async fn join_with(address: SocketAddr, hello: Message) -> Self {
        let mut socket = connect(address).await.unwrap();
        socket.send(hello).await.unwrap();
        let Reply::Welcome(welcome) = reply(&mut socket).await else {
            panic!("a guest was not let in")
        };
        let (remote_world, world) = RemoteWorld::new(&welcome).unwrap();
        Self {
            socket,
            remote_world,
            world,
            events: Vec::new(),
            goodbye: None,
            snapshots: 0,
            bytes: 0,
            worst_error: 0.0,
        }
    }

    pub fn me(&self) -> &Snake {
        self.world.snake(self.remote_world.me())
    }

    pub async fn send(&mut self, request: Request) {
        drop(self.socket.send(Message::binary(request.to_bytes())).await);
    }

    /// One tick, as the player would have it.
    pub async fn frame(&mut self, input: Input) {
        while let Some(Some(Ok(message))) =
            tokio::task::unconstrained(self.socket.next()).now_or_never()
        {
            // A WebSocket frame's header is two bytes, or four for a long one.
            self.bytes += message.len() + if message.len() < 126 { 2 } else { 4 };
            match message.is_binary().then(|| Reply::from_bytes(&message.into_data()).unwrap()) {
                Some(Reply::Snapshot(snapshot)) => {
                    self.remote_world.read(&snapshot, &mut self.world).unwrap();
                    self.worst_error = self.worst_error.max(self.remote_world.prediction_error());
                    self.snapshots += 1;
                }
                Some(Reply::Goodbye(why)) => self.goodbye = Some(why.to_string()),
                _ => {}
            }
        }
        if let Some(request) = self.remote_world.step(input, &self.world) {
            self.send(request).await;
        }
        self.events.extend(self.remote_world.pose(&mut self.world, 0.0));
    }
}

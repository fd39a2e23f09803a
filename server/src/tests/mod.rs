//! The server and its guests, over loopback. The clock is tokio's paused one, which moves on whenever
//! all are waiting: so a minute takes moments, and a busy machine changes no result.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod addresses;
mod guest;
mod playing;
mod strain;

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use gullet_engine::arena::online::Host;
use gullet_engine::level::Reading;
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::http::{Site, serve};
use guest::Guest;

const SEED: u64 = 11;
const PROXY: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 99);

struct Server {
    address: SocketAddr,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

fn host(mut config: Value) -> Host {
    config["kind"] = "arena".into();
    Host::new(&Reading::new("a.json", config.to_string().into()), SEED).unwrap()
}

async fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

impl Server {
    async fn start(config: Value, places: usize, site: Option<Site>) -> Self {
        // The clock leaps to the next timer, even past bytes that are on their way. This keeps it near.
        tokio::spawn(async {
            loop {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
        });
        let ((listener, address), (stop, stopped)) = (listen().await, oneshot::channel());
        let task =
            tokio::spawn(serve(listener, host(config), places, site, Some(PROXY.into()), async {
                drop(stopped.await);
            }));
        Self { address, stop, task }
    }

    /// The whole response.
    async fn get(&self, path: &str) -> String {
        let (mut stream, mut response) =
            (TcpStream::connect(self.address).await.unwrap(), String::new());
        stream
            .write_all(
                format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n")
                    .as_bytes(),
            )
            .await
            .unwrap();
        stream.read_to_string(&mut response).await.unwrap();
        response
    }

    async fn health(&self) -> Value {
        serde_json::from_str(self.get("/health").await.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

/// Plays for this many seconds, with each guest steering as `drive` says.
async fn play(
    guests: &mut [Guest],
    seconds: u32,
    mut drive: impl FnMut(usize, &Guest) -> gullet_engine::arena::Input,
) {
    let mut clock = tokio::time::interval(Duration::from_secs(1) / 60);
    for _ in 0..seconds * 60 {
        clock.tick().await;
        for (index, guest) in guests.iter_mut().enumerate() {
            guest.frame(drive(index, guest)).await;
        }
    }
}

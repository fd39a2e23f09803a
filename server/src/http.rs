//! Takes connections in, and routes them: the WebSocket, the health route and the web build.

use std::io;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use gullet_engine::arena::online::DisconnectReason;
use gullet_engine::arena::online::Host;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{sleep, timeout};
use tower_http::services::ServeDir;

use crate::addresses::{Client, ConnectionCounts, forwarded_for};
use crate::connection::{TIME_FOR_GOODBYE, serve_socket};
use crate::limits::{HTTP_CONNECTIONS, HTTP_TIME, MESSAGE_BYTES, TIME_TO_JOIN, WAITING_SOCKETS};
use crate::room::{Health, JoinRequest, Room};

const NO_SITE: &str =
    "This is a Gullet server. Join it from gullet-player, under Snake vs Worms > Play Online.\n";

/// The web build.
pub struct Site {
    folder: PathBuf,
    index: String,
}

impl Site {
    /// Its page is marked, so that it knows to join this server.
    pub fn open(folder: &Path) -> io::Result<Self> {
        let index = std::fs::read_to_string(folder.join("index.html"))?;
        Ok(Self {
            folder: folder.to_owned(),
            index: index.replacen("<html", "<html data-server", 1),
        })
    }
}

#[derive(Clone)]
struct Shared {
    joins: mpsc::Sender<JoinRequest>,
    health: watch::Receiver<Health>,
    sockets: Arc<Semaphore>,
}

/// Hosts the arena until `stop`, and then sees its guests off.
pub async fn serve(
    listener: TcpListener,
    host: Host,
    places: usize,
    site: Option<Site>,
    proxy: Option<IpAddr>,
    stop: impl Future<Output = ()>,
) {
    let ((joins, join_requests), (report, health)) =
        (mpsc::channel(WAITING_SOCKETS), watch::channel(Health::default()));
    let (most_sockets, routes) = (places + WAITING_SOCKETS, routes(site));
    let sockets = Arc::new(Semaphore::new(most_sockets));
    let taking_in = tokio::spawn(accept_connections(
        listener,
        routes.with_state(Shared { joins, health, sockets: Arc::clone(&sockets) }),
        proxy,
    ));
    Room::new(host, places).run(join_requests, report, stop).await;
    log::info!("stopping");
    taking_in.abort();
    drop(timeout(2 * TIME_FOR_GOODBYE, sockets.acquire_many(most_sockets as u32)).await);
}

fn routes(site: Option<Site>) -> Router<Shared> {
    let health = |State(shared): State<Shared>| async move { Json(shared.health.borrow().clone()) };
    let routes = Router::new().route("/ws", get(upgrade)).route("/health", get(health));
    match site {
        Some(Site { folder, index }) => {
            let page = get(|| async { Html(index) });
            routes
                .route("/", page.clone())
                .route("/index.html", page)
                .fallback_service(ServeDir::new(folder))
        }
        None => routes.route("/", get(NO_SITE)),
    }
}

async fn upgrade(
    request: WebSocketUpgrade,
    State(shared): State<Shared>,
    Extension(client): Extension<Client>,
) -> Response {
    /// The default would give each guest 128 KiB, for messages of a few bytes.
    const READ_BUFFER: usize = 1024;
    let Ok(permit) = shared.sockets.try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, DisconnectReason::Full.to_string())
            .into_response();
    };
    let request = request
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER);
    request.on_upgrade(move |socket| async move {
        serve_socket(socket, client, shared.joins).await;
        drop(permit);
    })
}

/// Connections over the whole limit wait in the system's backlog. Those over an address's are closed.
async fn accept_connections(listener: TcpListener, routes: Router, proxy: Option<IpAddr>) {
    let counts = ConnectionCounts::default();
    let connections = Arc::new(Semaphore::new(HTTP_CONNECTIONS));
    while let Ok(permit) = Arc::clone(&connections).acquire_owned().await {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let peer = peer.ip().to_canonical();
                let routes = if Some(peer) == proxy {
                    let connection = ProxyConnection {
                        proxy: peer,
                        counts: counts.clone(),
                        client: Arc::default(),
                    };
                    routes
                        .clone()
                        .layer(middleware::from_fn_with_state(connection, admit_forwarded))
                } else if let Some(client) = Client::admit(peer, &counts) {
                    routes.clone().layer(Extension(client))
                } else {
                    continue;
                };
                tokio::spawn(async move {
                    drop(timeout(HTTP_TIME, serve_http(stream, routes)).await);
                    drop(permit);
                });
            }
            Err(error) => {
                log::warn!("cannot take a connection: {error}");
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

/// A proxy uses one connection for one client after another.
#[derive(Clone)]
struct ProxyConnection {
    proxy: IpAddr,
    counts: ConnectionCounts,
    /// Kept until the next request, since a response's body is sent after its handler has returned.
    client: Arc<Mutex<Option<Client>>>,
}

async fn admit_forwarded(
    State(connection): State<ProxyConnection>,
    mut request: Request,
    next: Next,
) -> Response {
    let address = forwarded_for(request.headers()).unwrap_or(connection.proxy);
    let client = {
        let mut current = connection.client.lock().unwrap_or_else(PoisonError::into_inner);
        *current = None;
        *current = Client::admit(address, &connection.counts);
        current.clone()
    };
    let Some(client) = client else {
        let why = "this address has too many connections";
        return (StatusCode::TOO_MANY_REQUESTS, [(header::CONNECTION, "close")], why)
            .into_response();
    };
    request.extensions_mut().insert(client);
    next.run(request).await
}

/// Ends when the connection does, or becomes a WebSocket.
async fn serve_http(stream: TcpStream, routes: Router) -> hyper::Result<()> {
    // Without this, snapshots would only be later.
    drop(stream.set_nodelay(true));
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(TIME_TO_JOIN);
    builder
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades()
        .await
}

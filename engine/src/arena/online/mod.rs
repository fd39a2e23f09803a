//! An arena over a network, with no socket or clock of its own.
//!
//! A server's [`Host`] plays the only real [`World`](super::World), and writes each guest snapshots
//! of what has changed near them. A guest's [`RemoteWorld`] reads that into a world of its own, which is
//! never stepped and is drawn like any other.

mod contests;
mod host;
mod input_queue;
mod overview;
mod playback_clock;
mod pose_history;
mod prediction;
mod protocol;
mod remote_world;
mod snapshot_writer;
mod spot;

pub use host::{Guest, Host};
pub use overview::Overview;
pub use protocol::{
    BadMessage, DisconnectReason, FeedItem, Hello, MOST_NAME_CHARACTERS, PROTOCOL, Reply, Request,
    SkinBytes, Snapshot, Welcome,
};
pub use remote_world::RemoteWorld;

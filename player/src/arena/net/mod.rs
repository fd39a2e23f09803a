//! The connection to a server. It has no screens.

mod address;
mod connection;
mod remote;

pub use address::{invitation_reach, socket_url};
pub use connection::{Connection, bad_reply};
pub use remote::Remote;

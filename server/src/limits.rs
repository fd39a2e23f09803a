//! What one guest may cost the server.

use std::time::Duration;

use gullet_engine::arena::Arena;

/// The longest `Hello` is under 100.
pub const MESSAGE_BYTES: usize = 128;
/// The game sends at most 30 a second. A stall in the network may bring several seconds' at once.
pub const MESSAGES_A_SECOND: f32 = 60.0;
pub const MESSAGES_AT_ONCE: usize = 300;
/// Snapshots that wait to be sent to one guest: five seconds' worth.
pub const SEND_QUEUE: usize = 100;
/// For a request's headers, and then for a `Hello`.
pub const TIME_TO_JOIN: Duration = Duration::from_secs(5);
/// Without a message, or with a ping unanswered.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(10);
/// WebSockets beyond the places, for those who are joining or being told that there is no room.
pub const WAITING_SOCKETS: usize = 32;
/// Plain HTTP connections, and how long each may last.
pub const HTTP_CONNECTIONS: usize = 256;
pub const HTTP_TIME: Duration = Duration::from_secs(120);
/// Of those, and of WebSockets that have not joined yet. A browser loads the page with six.
pub const CONNECTIONS_PER_ADDRESS: usize = 32;

/// How many people an arena has room for, with enough left over to start a new life in.
pub fn places(arena: &Arena) -> usize {
    const SQUARE_UNITS_EACH: f32 = 800.0;
    let world = &arena.config().world;
    ((world.width * world.height / SQUARE_UNITS_EACH) as usize).clamp(2, 300)
}

//! Fills a session's world from a server, in place of stepping it.

use gullet_engine::arena::online::{RemoteWorld, Reply, Request, Welcome};
use gullet_engine::arena::{Event, Input, TICKS_PER_SECOND, World};

use super::address::page_url;
use super::connection::{Connection, bad_reply};
use crate::language::Message;

pub struct Remote {
    /// `None` once the player has hung up.
    connection: Option<Connection>,
    /// The address at which others can join.
    pub invitation: String,
    pub remote_world: RemoteWorld,
    /// Why the connection ended. The world then stays as it was.
    pub lost: Option<Message>,
}

impl Remote {
    pub fn new(connection: Connection, welcome: &Welcome) -> Result<(Self, World), Message> {
        let (remote_world, world) = RemoteWorld::new(welcome).map_err(|_| bad_reply())?;
        let invitation = page_url(&connection.url);
        Ok((Self { connection: Some(connection), invitation, remote_world, lost: None }, world))
    }

    pub fn respawn(&mut self) {
        self.connection.iter_mut().for_each(|connection| connection.send(Request::Respawn));
    }

    /// Leaves the server. The world stays as it was.
    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    /// Goes on by some ticks, poses the world as it was `ago` ticks before that, and says what happened.
    pub fn advance(&mut self, world: &mut World, ticks: u64, ago: f32, input: Input) -> Vec<Event> {
        let Some(connection) = self.connection.as_mut().filter(|_| self.lost.is_none()) else {
            return Vec::new();
        };
        // The earlier ticks of a slow frame have passed on the server already, with the old input.
        (1..ticks).for_each(|_| self.remote_world.coast(world));
        if let Some(request) = (ticks > 0).then(|| self.remote_world.step(input, world)).flatten() {
            connection.send(request);
        }
        connection.wait(ticks as f32 / TICKS_PER_SECOND as f32);
        self.lost = read(connection, &mut self.remote_world, world).err();
        self.remote_world.pose(world, ago)
    }
}

fn read(
    connection: &mut Connection,
    remote_world: &mut RemoteWorld,
    world: &mut World,
) -> Result<(), Message> {
    while let Some(reply) = connection.poll()? {
        let Reply::Snapshot(snapshot) = reply else { return Err(bad_reply()) };
        remote_world.read(&snapshot, world).map_err(|_| bad_reply())?;
    }
    Ok(())
}

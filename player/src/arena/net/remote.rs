//! Fills a session's world from a server, in place of stepping it.

use gullet_engine::arena::online::{Mirror, Reply, Request, Welcome};
use gullet_engine::arena::{Event, Input, TICKS_PER_SECOND, World};

use super::connection::{BAD_MESSAGE, Connection};

pub struct Remote {
    connection: Connection,
    pub mirror: Mirror,
    /// Why the connection ended. The world then stays as it was.
    pub lost: Option<String>,
}

impl Remote {
    pub fn new(connection: Connection, welcome: &Welcome) -> Result<(Self, World), String> {
        let (mirror, world) = Mirror::new(welcome).map_err(|_| BAD_MESSAGE)?;
        Ok((Self { connection, mirror, lost: None }, world))
    }

    pub fn respawn(&mut self) {
        self.connection.send(Request::Respawn);
    }

    /// Goes on by some ticks, poses the world as it was `ago` ticks before that, and says what happened.
    pub fn advance(&mut self, world: &mut World, ticks: u64, ago: f32, input: Input) -> Vec<Event> {
        if self.lost.is_some() {
            return Vec::new();
        }
        // The earlier ticks of a slow frame have passed on the server already, with the old input.
        (1..ticks).for_each(|_| self.mirror.coast(world));
        if let Some(request) = (ticks > 0).then(|| self.mirror.step(input, world)).flatten() {
            self.connection.send(request);
        }
        self.connection.wait(ticks as f32 / TICKS_PER_SECOND as f32);
        self.lost = self.read(world).err();
        self.mirror.pose(world, ago)
    }

    fn read(&mut self, world: &mut World) -> Result<(), String> {
        while let Some(reply) = self.connection.poll()? {
            let Reply::Snapshot(snapshot) = reply else { return Err(BAD_MESSAGE.to_owned()) };
            self.mirror.read(&snapshot, world).map_err(|_| BAD_MESSAGE)?;
        }
        Ok(())
    }
}

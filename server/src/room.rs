//! Plays the arena sixty times a second, and waits for nobody.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::arena::online::DisconnectReason;
use gullet_engine::arena::online::{Guest, Hello, Host, PROTOCOL, Request};
use serde::Serialize;
use tokio::sync::{mpsc, watch};
use tokio::time::{MissedTickBehavior, interval};

/// The ticks whose cost the health route sums up: a minute's worth.
const TIMED_TICKS: usize = 60 * TICKS_PER_SECOND as usize;

/// A connection's ends of its queues, and who is asking to come in.
pub struct JoinRequest {
    pub hello: Hello,
    pub queues: Queues,
}

pub struct Queues {
    pub requests: mpsc::Receiver<Request>,
    /// If this fills up, it is dropped with no last word.
    pub replies: mpsc::Sender<Result<Vec<u8>, DisconnectReason>>,
}

#[derive(Clone, Default, Serialize)]
pub struct Health {
    protocol: u16,
    players: usize,
    max_players: usize,
    bots: usize,
    tick: u64,
    /// The 99th percentile of the time that a tick took, snapshots included.
    tick_ms_p99: f64,
}

pub struct Room {
    host: Host,
    places: usize,
    /// Each with the token of their `Hello`.
    guests: Vec<(Guest, Queues, Option<u64>)>,
    costs: VecDeque<Duration>,
}

impl Room {
    pub fn new(host: Host, places: usize) -> Self {
        Self { host, places, guests: Vec::new(), costs: VecDeque::new() }
    }

    pub async fn run(
        mut self,
        mut joins: mpsc::Receiver<JoinRequest>,
        health: watch::Sender<Health>,
        stop: impl Future<Output = ()>,
    ) {
        let (mut clock, mut stop) =
            (interval(Duration::from_secs(1) / TICKS_PER_SECOND), std::pin::pin!(stop));
        // After a stall the game goes on from where it was, rather than racing past everyone's reactions.
        clock.set_missed_tick_behavior(MissedTickBehavior::Skip);
        health.send_replace(self.health());
        loop {
            tokio::select! {
                () = &mut stop => break,
                Some(join) = joins.recv() => self.join(join),
                _ = clock.tick() => {
                    self.tick();
                    if self.host.world().tick().is_multiple_of(u64::from(TICKS_PER_SECOND) / 2) {
                        health.send_replace(self.health());
                    }
                }
            }
        }
        self.guests.iter().for_each(|(_, queues, _)| {
            drop(queues.replies.try_send(Err(DisconnectReason::Stopping)));
        });
    }

    fn join(&mut self, JoinRequest { hello, queues }: JoinRequest) {
        let is_theirs =
            |(.., token): &mut (_, _, Option<u64>)| token.is_some() && *token == hello.token;
        self.guests.extract_if(.., is_theirs).for_each(|(guest, ..)| self.host.dismiss(&guest));
        if self.guests.len() >= self.places {
            return drop(queues.replies.try_send(Err(DisconnectReason::Full)));
        }
        let (guest, welcome) = self.host.admit(&hello);
        // If they have gone already, the next tick finds that out.
        drop(queues.replies.try_send(Ok(welcome.to_bytes())));
        self.guests.push((guest, queues, hello.token));
        log::info!(
            "{:?} joined: {} of {} places are taken",
            hello.name,
            self.guests.len(),
            self.places
        );
    }

    fn tick(&mut self) {
        let (started, host) = (Instant::now(), &mut self.host);
        for (guest, queues, _) in &mut self.guests {
            while let Ok(request) = queues.requests.try_recv() {
                host.apply_request(guest, request);
            }
        }
        host.step();
        self.guests.retain_mut(|(guest, queues, _)| {
            let stays = host
                .snapshot_for(guest)
                .is_none_or(|snapshot| queues.replies.try_send(Ok(snapshot.to_bytes())).is_ok());
            if !stays {
                host.dismiss(guest);
            }
            stays
        });
        self.costs.push_front(started.elapsed());
        self.costs.truncate(TIMED_TICKS);
    }

    fn health(&self) -> Health {
        let mut costs = Vec::from(self.costs.clone());
        costs.sort_unstable();
        Health {
            protocol: PROTOCOL,
            players: self.guests.len(),
            max_players: self.places,
            bots: self.host.bots(),
            tick: self.host.world().tick(),
            tick_ms_p99: costs
                .get(costs.len() * 99 / 100)
                .map_or(0.0, |cost| cost.as_secs_f64() * 1000.0),
        }
    }
}

//! A piece of background work, and what it is given.

use std::path::Path;
use std::time::Duration;

use gullet_solver::{Budget, Monitor};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// All that a piece of work depends on. Equal requests have the same replies.
pub trait Request: Clone + PartialEq + Send + Serialize + DeserializeOwned + 'static {
    /// What it sends back, any number of times. Problems in it need `Problem::serialize_whole`.
    type Reply: Send + Serialize + DeserializeOwned + 'static;

    /// Does the work, in the background.
    fn answer(self, worker: &Worker<Self::Reply>);

    /// How many web workers it can keep busy. Each answers it, and does its [`Worker::share`].
    fn most_workers(&self) -> usize {
        1
    }

    /// The folder whose files it reads. A web worker is sent a copy of them.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

/// What a request is given while it is answered.
pub struct Worker<'a, T> {
    /// Cancels the searches once nobody wants their replies.
    pub monitor: &'a Monitor,
    /// What the time of its budget is multiplied by.
    pub(crate) time_factor: u32,
    /// Its number among those that answer the request, and how many they are. On a desktop there is
    /// only one, which has threads.
    pub(crate) place: [usize; 2],
    /// In bytes, where the machine's own is not known.
    pub(crate) memory: Option<u64>,
    pub(crate) send: &'a dyn Fn(Message<T>),
}

impl<T> Worker<'_, T> {
    /// Sends a reply at once.
    pub fn send(&self, reply: T) {
        (self.send)(Message::Reply(reply));
    }

    /// Says that it holds memory with which it could go on, if it were asked to search longer. A browser then keeps
    /// its web worker for that.
    pub fn keep_memory(&self) {
        (self.send)(Message::KeepsMemory);
    }

    /// The items that are this worker's to do.
    pub fn share<I>(&self, items: impl IntoIterator<Item = I>) -> Vec<I> {
        let [number, workers] = self.place;
        items.into_iter().skip(number).step_by(workers).collect()
    }

    /// This much time, or more if it was asked to search longer, and the memory that it may have here.
    pub fn budget(&self, time: Duration) -> Budget {
        let (time, usual) = (Some(time.saturating_mul(self.time_factor)), Budget::default());
        Budget { time, memory: self.memory.unwrap_or(usual.memory), ..usual }
    }
}

/// What comes back from the background: any number of the first two, and then one of the other two.
#[derive(Serialize, Deserialize)]
pub(crate) enum Message<T> {
    Reply(T),
    KeepsMemory,
    Done,
    /// The work could not start, or it crashed, for this reason.
    Fault(String),
}

//! Why the program gives up.

use gullet_engine::level::Reading;

pub enum Failure {
    /// The level has errors, shown as snippets.
    BadLevel(String),
    UsageOrIo(String),
}

impl Failure {
    pub fn of(reading: &Reading) -> Self {
        Self::BadLevel(reading.render_all())
    }
}

//! The player in a browser.

mod canvas;
mod page;
mod report;
mod widgets;

pub use canvas::open_canvas;

use crate::puzzle::prospects::{HintRequest, ParRequest};

/// Answers a background request, if it is one of the player's.
pub fn serve(request: &str) {
    gullet_task::serve::<HintRequest>(request);
    gullet_task::serve::<ParRequest>(request);
}

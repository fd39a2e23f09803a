//! An arena or a reef with a goal, as a level of a campaign.
//!
//! The `screen` takes one from its goal through a run to its result, or shows a run that was made earlier. The world is drawn
//! and steered by that game's [`RunView`](crate::run_view::RunView), and the `marks` and the `hud` go over it.

mod dialogs;
mod hud;
mod marks;

mod screen;
mod thumbnail;
mod wording;

pub use screen::{GoalAction, GoalCaption, GoalScreen, GoalWin};
pub use thumbnail::thumbnail;
pub use wording::figure_text;

//! Small pieces of interface that the panels and both editors share.

mod choice;
mod command_button;
mod dialog;
mod header_rows;
mod labelled_button;
mod playtests;
mod problem;
mod progress;
mod viewport;

pub use choice::choice;
pub use command_button::command_button;
pub use dialog::{answers, dialog_frame, line_field, modal};
pub use header_rows::{header_rows, story_rows};
pub use labelled_button::labelled_button;
pub use playtests::{minutes, playtest_note, playtest_summary};
pub use problem::{problem_label, problem_link, take_clicked_code};
pub use progress::{progress, search_longer};
pub use viewport::Viewport;

//! Small pieces of interface that the panels and both editors share.

mod command_button;
mod dialog;
mod labelled_button;
mod name_and_id;
mod progress;
mod viewport;

pub use command_button::command_button;
pub use dialog::{answers, dialog_frame, line_field, modal};
pub use labelled_button::labelled_button;
pub use name_and_id::name_and_id_rows;
pub use progress::{progress, search_longer};
pub use viewport::Viewport;

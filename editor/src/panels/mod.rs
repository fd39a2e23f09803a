//! The panels and dialogs that do not depend on a level's kind, one to a file.

mod card;
mod dialogs;
mod help;
mod identity;
mod menus;
mod path_picker;
mod progress;
mod project;
mod tabs;
mod text;

pub use dialogs::{answers, dialogs, modal};
pub use identity::identity;
pub use menus::{command_button, menus};
pub use progress::progress;
pub use project::ProjectView;
pub use tabs::tabs;
pub use text::TextView;

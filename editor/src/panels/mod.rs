//! The panels and dialogs that do not depend on a level's kind, one to a file.

mod dialogs;
mod help;
mod menus;
mod path_picker;
mod project;
mod sharing_dialogs;
mod tabs;
mod text;

pub use dialogs::dialogs;
pub use menus::menus;
pub use project::ProjectView;
pub use tabs::tabs;
pub use text::TextView;

//! The panels and dialogs that do not depend on a level's kind, one to a file.

mod dialogs;
mod guide;
mod help;
mod menus;
mod name_picker;
mod path_picker;
pub mod project;
mod project_dialogs;
mod sharing_dialogs;
mod storage_bar;
mod tabs;
mod text;
mod tile_dialogs;
mod tile_form;

pub use dialogs::dialogs;
pub use guide::Guide;
pub use menus::menus;
pub use project::ProjectView;
pub use storage_bar::storage_bar;
pub use tabs::tabs;
pub use text::TextView;

//! The insides of `gullet-editor`, which only that program and its benchmark use.
//!
//! A `document`'s text is the only copy of a level. The `workspace` opens, saves, watches and
//! recovers documents, whatever their kind. A `desk` shows one and turns gestures into its edits,
//! and what it learns in the background comes from a `task`. `app` is a thin switch between them,
//! the `command`s and the `panels`.

mod app;
mod cli;
mod command;
mod config;
mod desk;
mod document;
mod look;
mod messages;
mod panels;
mod puzzle;
mod search_cache;
mod task;
#[cfg(test)]
mod tests;
mod viewport;
mod workspace;

#[doc(hidden)]
pub use {app::Editor, cli::main, workspace::Workspace};

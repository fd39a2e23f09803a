//! The insides of `gullet-editor`, which only that program and its benchmark use.
//!
//! A `document`'s text is the only copy of a level. The `workspace` opens, saves, watches and
//! recovers documents, whatever their kind. A `document_view` shows one in the `puzzle` or the
//! `config` editor, which turn gestures into its edits. `app` is a thin switch between the views,
//! the `command`s and the `panels`.
//!
//! Imports point one way: `cli`, `app`, `document_view`, `panels`, `puzzle` and `config`, `widgets`
//! and `workspace`, and then the rest.

mod app;
mod background;
mod cli;
mod command;
mod config;
mod document;
mod document_view;
mod messages;
mod panels;
mod puzzle;
mod search_cache;
mod style;
#[cfg(test)]
mod tests;
mod widgets;
mod workspace;

#[doc(hidden)]
pub use {app::Editor, cli::main, workspace::Workspace};

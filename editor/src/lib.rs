//! The insides of `gullet-editor`, which only that program and its benchmark use.
//!
//! A `document`'s text is the only copy of a level. The `workspace` opens, saves, watches and
//! recovers documents, whatever their kind. A `document_view` shows one in the `puzzle` or the
//! `config` editor, which turn gestures into its edits. `app` is a thin switch between the views,
//! the `command`s and the `panels`.
//!
//! It starts from `cli` on a desktop and from `web_page` in a browser. All else that differs between
//! the two is in `platform`.
//!
//! Imports point one way: those two, `app`, `document_view`, `panels`, `puzzle` and `config`, `widgets`
//! and `workspace`, `tiles`, and then the rest.

mod app;
mod background;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod command;
mod config;
mod document;
mod document_view;
mod messages;
mod panels;
mod platform;
mod puzzle;
mod search_cache;
mod style;
#[cfg(test)]
mod tests;
mod tiles;
#[cfg(target_family = "wasm")]
mod web_page;
mod widgets;
mod workspace;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use web_page::serve;
#[doc(hidden)]
pub use {app::Editor, workspace::Workspace};

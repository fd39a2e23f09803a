//! Leads from a shared level to the editor on the same site.

use eframe::egui::{Context, OpenUrl};
use gullet_engine::level::{Link, Reading};

use super::Shell;
use crate::level_set::LevelSet;
use crate::platform::editor_address;

pub const EDIT_THIS_LEVEL: &str = "Edit this level";

pub fn can_be_edited(level_set: &LevelSet) -> bool {
    level_set.is_shared() && editor_address().is_some()
}

pub fn open_in_editor(context: &Context, shell: &mut Shell, level: &Reading) {
    match (Link { level: level.clone(), moves: Vec::new() }).to_url(editor_address().as_deref()) {
        Ok(url) => context.open_url(OpenUrl::same_tab(url)),
        Err(why) => shell.notice = Some(format!("It cannot be sent to the editor, because {why}.")),
    }
}

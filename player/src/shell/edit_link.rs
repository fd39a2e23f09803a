//! Leads from a shared level to the editor on the same site.

use eframe::egui::{Context, OpenUrl};
use gullet_engine::level::{Link, Reading};

use super::{Shell, why_no_link};
use crate::language::message;
use crate::level_set::LevelSet;
use crate::platform::editor_address;

/// Both the game that it was shared from and the one that it is opened in must allow that.
pub fn can_be_edited(level_set: &LevelSet, shell: &Shell) -> bool {
    let is_allowed = level_set.levels[0].game().is_none_or(|it| it.edit_button)
        && shell.pack.as_ref().is_none_or(|it| it.edit_button);
    level_set.is_shared() && is_allowed && editor_address().is_some()
}

pub fn open_in_editor(context: &Context, shell: &mut Shell, level: &Reading) {
    match (Link::new(level.clone(), Vec::new())).to_url(editor_address().as_deref()) {
        Ok(url) => context.open_url(OpenUrl::same_tab(url)),
        Err(why) => shell.notice = Some(message!("link-not-sent", why = why_no_link(why))),
    }
}

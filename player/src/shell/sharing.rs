//! Puts a link to a level on the clipboard.

use eframe::egui::Context;
use gullet_engine::level::Link;

use super::Shell;
use super::link_wording::{link_reach, why_no_link};
use crate::language::message;
use crate::platform;

/// Where other people can play this game.
pub fn site(shell: &Shell) -> Option<String> {
    platform::page_address().or_else(|| shell.pack.as_ref()?.site())
}

pub fn copy_link(context: &Context, shell: &mut Shell, link: &Link) {
    let site = site(shell);
    let copied = if !link.is_replay() {
        message!("link-copied-level")
    } else {
        message!("link-copied-replay")
    };
    match link.to_url(site.as_deref()) {
        Ok(url) => shell.copy(
            context,
            url,
            message!("sentences", first = copied, second = link_reach(site.as_deref())),
        ),
        Err(why) => shell.notice = Some(message!("link-not-made", why = why_no_link(why))),
    }
}

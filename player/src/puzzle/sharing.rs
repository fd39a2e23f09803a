//! Puts a link to a level on the clipboard.

use eframe::egui::Context;
use gullet_engine::level::{Link, link_reach};

use crate::platform;
use crate::shell::Shell;

/// Where other people can play this game.
pub fn site(shell: &Shell) -> Option<String> {
    platform::page_address().or_else(|| shell.pack.as_ref()?.site())
}

pub fn copy_link(context: &Context, shell: &mut Shell, link: &Link) {
    let (site, what) = (site(shell), if link.moves.is_empty() { "this level" } else { "a replay" });
    match link.to_url(site.as_deref()) {
        Ok(url) => shell.copy(
            context,
            url,
            format!("Copied a link to {what}. {}", link_reach(site.as_deref())),
        ),
        Err(why) => shell.notice = Some(format!("There is no link, because {why}.")),
    }
}

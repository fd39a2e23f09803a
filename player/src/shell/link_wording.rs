//! What a player is told about links.

use gullet_engine::level::{BadLink, is_local};

use crate::language::{Message, message};

/// Ends a sentence.
pub fn why_no_link(why: BadLink) -> Message {
    message!(match why {
        BadLink::Damaged => "link-damaged",
        BadLink::TooLarge => "link-too-large",
        BadLink::Newer => "link-newer",
        BadLink::Unreadable => "link-unreadable",
    })
}

/// Who can open a link to this site, or to none.
pub fn link_reach(site: Option<&str>) -> Message {
    match site {
        Some(site) if is_local(site) => message!("link-is-local", site = site),
        Some(site) => message!("link-leads-to", site = site),
        None => message!("link-has-no-site"),
    }
}

//! The address of a web player, which links lead to.

use crate::format::quote;

/// An address that no link can lead to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the address must begin with https:// or http:// and have no spaces, not {0}")]
pub struct BadSite(String);

/// Checks an address as it was typed. A link that is pasted whole gives its site.
pub fn site_address(typed: &str) -> Result<String, BadSite> {
    let site = typed.split('#').next().unwrap_or_default().trim();
    let is_web = |uri: http::Uri| matches!(uri.scheme_str(), Some("http" | "https"));
    if site.parse().is_ok_and(is_web) { Ok(site.to_owned()) } else { Err(BadSite(quote(site))) }
}

/// What to tell someone who has been given a link to this site, or to none, about who can open it.
pub fn link_reach(site: Option<&str>) -> String {
    let is_local = |uri: http::Uri| {
        matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]" | "0.0.0.0"))
    };
    match site {
        Some(site) if site.parse().is_ok_and(is_local) => {
            format!("It leads to {site}, which opens only on this computer.")
        }
        Some(site) => format!("It leads to {site}"),
        None => "It has no site, so it opens when it is pasted into a Gullet game or the editor."
            .to_owned(),
    }
}

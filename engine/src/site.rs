//! The address of a web player, which links lead to.

use std::net::IpAddr;

use url::{Host, Url};

use crate::format::quote;
use crate::text::is_unprintable;

/// An address that no link can lead to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the address {why}: {address}")]
pub struct BadSite {
    address: String,
    why: String,
}

/// Checks an address as it was typed. A link that is pasted whole gives its site.
pub fn site_address(typed: &str) -> Result<String, BadSite> {
    let site = typed.split('#').next().unwrap_or_default().trim();
    let refuse = |why: String| Err(BadSite { address: quote(site), why });
    let scheme = site.split_once("://").map(|(scheme, _)| scheme.to_lowercase());
    if !matches!(scheme.as_deref(), Some("http" | "https")) {
        refuse("must begin with https:// or http://".to_owned())
    } else if site.contains(|symbol: char| symbol.is_whitespace() || is_unprintable(symbol)) {
        refuse("must have no spaces".to_owned())
    } else if let Err(why) = Url::parse(site) {
        refuse(format!("cannot be read ({why})"))
    } else {
        Ok(site.to_owned())
    }
}

/// The address of a file on a site. `site` may also be the address of its page, or of its editor.
pub fn site_file(site: &str, name: &str) -> Option<String> {
    let mut url = Url::parse(&site_address(site).ok()?).ok()?;
    let folder = url.path().trim_end_matches("/index.html").trim_end_matches('/');
    url.set_path(&format!("{}/", folder.strip_suffix("/editor").unwrap_or(folder)));
    url.join(name).ok().map(String::from)
}

/// Whether an address opens only on the computer that it is typed on.
pub fn is_local(address: &str) -> bool {
    let is_own = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
    Url::parse(address).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => name.rsplit('.').next() == Some("localhost"),
        Some(Host::Ipv4(ip)) => is_own(ip.into()),
        Some(Host::Ipv6(ip)) => is_own(ip.into()),
        None => false,
    })
}

/// What to tell someone who has been given a link to this site, or to none, about who can open it.
pub fn link_reach(site: Option<&str>) -> String {
    match site {
        Some(site) if is_local(site) => {
            format!("It leads to {site}, which opens only on this computer.")
        }
        Some(site) => format!("It leads to {site}"),
        None => "It has no site, so it opens when it is pasted into a Gullet game or the editor."
            .to_owned(),
    }
}

//! The `link` command.

use gullet_engine::level::{Link, link_reach};
use gullet_engine::text::printable;
use serde_json::json;

use crate::reply::{Exit, Reply, log};

pub fn run(link: &Link, site: Option<&str>, with_design: bool) -> Result<Reply, Reply> {
    let url = if with_design { link.to_url_with_design(site) } else { link.to_url(site) };
    let url = url.map_err(|why| Reply::failure(&why.to_string()))?;
    if site.is_none() {
        log(&format!("note: {} For a browser, give --site.\n", link_reach(None)));
    }
    Ok(Reply::new(Exit::Fine, printable(&url), json!({ "link": url })))
}

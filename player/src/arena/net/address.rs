//! From what a person types or pastes to a WebSocket's URL.

use gullet_engine::level::is_local;
use http::Uri;

use crate::language::{Message, message};

const DEFAULT_PORT: u16 = 8404;

pub fn socket_url(typed: &str) -> Result<String, Message> {
    let malformed =
        || message!("online-bad-address", example = format!("192.168.1.5:{DEFAULT_PORT}"));
    let typed = typed.trim();
    // With no scheme, `Uri` would refuse a path.
    let has_scheme = typed.contains("://");
    let full = if has_scheme { typed.to_owned() } else { format!("ws://{typed}") };
    let uri: Uri = full.parse().map_err(|_| malformed())?;
    let authority = uri.authority().ok_or_else(malformed)?;
    let scheme = match uri.scheme_str().unwrap_or_default().to_lowercase().as_str() {
        "http" | "ws" => "ws",
        "https" | "wss" => "wss",
        other => return Err(message!("online-bad-scheme", scheme = other)),
    };
    let has_port = authority.port().is_some();
    let port = if has_scheme || has_port { String::new() } else { format!(":{DEFAULT_PORT}") };
    let path = uri.path().trim_end_matches("index.html").trim_end_matches('/');
    Ok(format!("{scheme}://{authority}{port}{}/ws", path.strip_suffix("/ws").unwrap_or(path)))
}

/// The page of the server whose WebSocket is at `url`. It also serves as a typed address.
pub fn page_url(url: &str) -> String {
    url.replacen("ws", "http", 1).trim_end_matches("ws").to_owned()
}

/// Says that a server's page has been copied, and who can join by it.
pub fn invitation_reach(page: &str) -> Message {
    message!(
        if is_local(page) { "online-invited-locally" } else { "online-invited" },
        address = page
    )
}

#[cfg(test)]
mod tests {
    use super::{invitation_reach, page_url, socket_url};

    #[test]
    fn an_invitation_to_this_computer_says_that_others_cannot_use_it() {
        let pages = [
            "http://localhost:8404/",
            "http://[::1]/",
            "http://127.0.0.2/",
            "http://0.0.0.0/",
            "https://h/",
        ];
        assert_eq!(
            pages.map(|it| invitation_reach(it).to_string().contains("only")),
            [true, true, true, true, false]
        );
    }

    #[test]
    fn an_invitation_leads_back_to_the_same_socket() {
        for (url, page) in
            [("ws://h:8404/ws", "http://h:8404/"), ("wss://h/news/ws", "https://h/news/")]
        {
            assert_eq!((page_url(url), socket_url(page)), (page.to_owned(), Ok(url.to_owned())));
        }
    }

    #[test]
    fn an_address_is_taken_as_people_write_it() {
        let cases = [
            (" localhost ", "ws://localhost:8404/ws"),
            ("host/snakes?from=mail", "ws://host:8404/snakes/ws"),
            ("[::1]", "ws://[::1]:8404/ws"),
            ("127.0.0.1:9000", "ws://127.0.0.1:9000/ws"),
            ("http://127.0.0.1:8404/", "ws://127.0.0.1:8404/ws"),
            ("HTTPS://example.org/snakes/index.html#top", "wss://example.org/snakes/ws"),
            ("ws://example.org/ws", "ws://example.org/ws"),
        ];
        cases
            .into_iter()
            .for_each(|(typed, url)| assert_eq!(socket_url(typed).as_deref(), Ok(url)));
        assert!(
            ["", "my server", "ftp://example.org"]
                .into_iter()
                .all(|typed| socket_url(typed).is_err())
        );
    }
}

//! From what a person types or pastes to a WebSocket's URL.

const DEFAULT_PORT: u16 = 8404;

pub fn socket_url(typed: &str) -> Result<String, String> {
    let typed = typed.trim().split(['#', '?']).next().unwrap_or_default();
    let (scheme, rest) = typed.split_once("://").unwrap_or(("", typed));
    let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
    let rest = rest.strip_suffix("/ws").unwrap_or(rest);
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| !port.ends_with(']'));
    match scheme.to_lowercase().as_str() {
        _ if host.is_empty() || rest.contains(char::is_whitespace) => {
            Err(format!("a server's address looks like 192.168.1.5:{DEFAULT_PORT}"))
        }
        "" if !has_port => Ok(format!("ws://{host}:{DEFAULT_PORT}{path}/ws")),
        "" | "http" | "ws" => Ok(format!("ws://{rest}/ws")),
        "https" | "wss" => Ok(format!("wss://{rest}/ws")),
        other => Err(format!("an address begins with http:// or https://, not {other}://")),
    }
}

#[cfg(test)]
mod tests {
    use super::socket_url;

    #[test]
    fn an_address_is_taken_as_people_write_it() {
        let cases = [
            (" localhost ", "ws://localhost:8404/ws"),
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

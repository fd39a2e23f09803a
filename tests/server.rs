//! `gullet-server`, run as a person would.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use gullet_engine::arena::online::DisconnectReason;

use std::process::Command;

fn server() -> Command {
    Command::new(env!("CARGO_BIN_EXE_gullet-server"))
}

#[cfg(unix)]
#[test]
fn it_prints_its_address_logs_names_as_text_and_stops_cleanly_on_a_signal() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use gullet_engine::arena::online::{Hello, Reply};
    use tungstenite::{Message, connect};

    for signal in ["-TERM", "-INT"] {
        let mut child = server()
            .args(["--listen", "127.0.0.1:0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let address =
            lines.find_map(|line| Some(line.split_once("http://")?.1.to_owned())).unwrap();
        let (mut socket, _) = connect(format!("ws://{address}ws")).unwrap();
        socket
            .send(Message::binary(
                Hello { name: "a\"\n\u{1b}[2J".to_owned(), skin: [0; 10], token: None }.to_bytes(),
            ))
            .unwrap();
        socket.read().unwrap();
        while socket.read().unwrap().is_ping() {}

        // The shell's own `kill`, since a bare Debian has no such program.
        let kill = format!("kill {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let messages = std::iter::from_fn(|| socket.read().ok()).filter(Message::is_binary);
        let last = Reply::from_bytes(&messages.last().unwrap().into_data());
        assert_eq!(last, Ok(Reply::Goodbye(DisconnectReason::Stopping)));
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success()
                && String::from_utf8(output.stderr).unwrap().contains(r#""a\"[2J" joined"#)
        );
    }
}

#[test]
fn what_cannot_be_hosted_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("bad.json"),
        r#"{ "kind": "arena", "bots": { "count": -1 } }"#,
    )
    .unwrap();
    std::fs::write(folder.path().join("reef.json"), r#"{ "kind": "reef" }"#).unwrap();
    let pack = r#"{ "kind": "pack", "id": "a", "chapters": [{ "levels": ["reef.json"] }] }"#;
    std::fs::write(folder.path().join("pack.json"), pack).unwrap();
    let cases = [
        // The arena in that folder is a draft.
        ("pack.json", 2, "is a reef"),
        ("bad.json", 1, "`bots.count`"),
        ("reef.json", 2, "is a reef"),
        ("none.json", 2, "cannot read none.json"),
        ("--listen=8404", 2, "cannot listen on 8404"),
        ("--web=.", 2, "holds no web build"),
    ];
    for (argument, status, cause) in cases {
        let output = server().arg(argument).current_dir(&folder).output().unwrap();
        assert!(
            output.status.code() == Some(status)
                && String::from_utf8(output.stderr).unwrap().contains(cause),
            "{argument}"
        );
    }
}

#[test]
fn a_files_name_does_not_act_on_the_terminal() {
    for arguments in [&["\u{1b}[2J\u{9b}.json"][..], &["a.json", "\u{1b}]0;x\u{7}\u{9b}"]] {
        let complaint =
            String::from_utf8(server().args(arguments).output().unwrap().stderr).unwrap();
        assert!(
            complaint.starts_with("error") && !complaint.contains(['\u{1b}', '\u{7}', '\u{9b}']),
            "{complaint:?}"
        );
    }
}

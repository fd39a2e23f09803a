//! Links, moves, GIFs and playtest records.

use eframe::egui::{Event, Key, Modifiers};
use gullet_engine::level::{Link, Reading};
use gullet_engine::playtest::{Action, PlaySession, Record};
use gullet_engine::puzzle::parse_moves;

use super::{LEVEL, TestEditor};

impl TestEditor {
    pub(super) fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.harness.run_steps(3);
    }

    fn copy_with(&mut self, modifiers: Modifiers, key: Key) -> String {
        self.harness.event(Event::Key {
            key,
            modifiers,
            physical_key: None,
            pressed: true,
            repeat: false,
        });
        self.copied()
    }
}

#[test]
fn a_copied_link_leads_to_the_chosen_site_and_holds_the_unsaved_level() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0]]);
    editor.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::K);
    editor.type_text("https://example.org/snakes/#level=old");
    editor.click("OK");
    let link = editor.copy_with(Modifiers::COMMAND, Key::K);
    let fragment = link.strip_prefix("https://example.org/snakes/#").unwrap();
    let sent = Link::parse(fragment).unwrap().unwrap().level;
    assert_eq!(sent.puzzle(), editor.document().reading().puzzle());
    assert!(!sent.source().text().contains("keep me") && !sent.source().text().contains("mood"));
    let whole = Link::parse(&editor.copy_with(Modifiers::ALT, Key::K)).unwrap().unwrap().level;
    assert_eq!(whole.source().text(), editor.text());
}

#[test]
fn copy_link_asks_for_the_site_once() {
    let mut editor = TestEditor::new();
    editor.control(Key::K);
    assert!(editor.shows("With no site, a link opens when"));
    editor.click("No site");
    editor.pass_time();
    editor.reopen("level.json");
    assert!(editor.copy_with(Modifiers::COMMAND, Key::K).starts_with("#level=1."));
}

#[test]
fn moves_are_pasted_onto_the_timeline_and_copied_from_it() {
    let mut editor = TestEditor::new();
    editor.paste(" ur rrr\n");
    assert_eq!(editor.copy_with(Modifiers::COMMAND, Key::M), "URRRR");
}

#[test]
fn a_pasted_link_opens_in_a_tab_with_its_moves() {
    let mut editor = TestEditor::new();
    let level = Reading::new("gift.json", LEVEL.replace("Stroll", "Gift").into());
    let link = Link::new(level, parse_moves("URR", 1).unwrap()).to_url(None).unwrap();
    editor.paste(&link);
    editor.wait_for("Solvable in 4");
    assert_eq!(editor.document().reading().name(), "Gift");
    assert_eq!(editor.copy_with(Modifiers::COMMAND, Key::M), "URR");
    editor.paste(&link[..40]);
    assert!(editor.shows("link is damaged"));
}

#[test]
fn a_pasted_snakefall_level_opens_on_its_replay_and_is_offered_under_its_own_name() {
    let mut editor = TestEditor::new();
    editor.paste(
        "https://example.org/#level=HyRr4JK1&3&7?*904*31/s0?8&7/f0?9/#replay=nmGTi8PB&rurrrr",
    );
    editor.wait_for("Solvable in 5");
    assert_eq!(editor.copy_with(Modifiers::COMMAND, Key::M), "RURRRR");
    let id = editor.document().reading().id();
    assert!(id.starts_with("snakefall-") && editor.document().has_unsaved_work());
    assert_eq!(editor.document().proposed_file_name(), id + ".json");
}

#[test]
fn a_long_gif_shows_how_far_it_has_got_and_stop_leaves_no_file() {
    let mut editor = TestEditor::with("ring.json", super::scale::RING.as_bytes());
    editor.paste(&super::scale::laps(2000));
    editor.control(Key::G);
    editor.click("Export");
    editor.wait_until("a move is drawn", |it| it.shows(" of 2000") && !it.shows("… move 0 of"));
    editor.click("Stop");
    assert!(!editor.workspace().is_asking() && !editor.path("ring.gif").exists());
}

#[test]
fn a_level_goes_out_and_comes_back_as_a_snakefall_link() {
    let mut editor = TestEditor::new();
    let link = editor.copy_with(Modifiers::COMMAND, Key::J);
    editor.paste(&link);
    editor.wait_for("Solvable in 4");
    assert!(editor.text().contains("\"snakefall\"") && editor.text().contains("...F.E."));
    editor.paste("#level=HyRr4JK1&2&3?004b11/s0?1&0/");
    assert!(editor.shows("Gullet has no bubble"));
}

#[test]
fn shorten_shows_where_the_shorter_way_parts_from_the_moves() {
    let mut editor = TestEditor::new();
    editor.paste("RRURR");
    editor.keys(&[Key::F7]);
    editor.wait_for("From 5 to 4, the fewest possible. They part at move 3.");
    assert_eq!(editor.copy_with(Modifiers::COMMAND, Key::M), "RRRR");
}

#[test]
fn the_timeline_is_saved_as_a_gif() {
    let mut editor = TestEditor::new();
    editor.paste("RR");
    editor.control(Key::G);
    editor.keys(&[Key::Enter]);
    editor.wait_for("Saved ");
    assert!(std::fs::read(editor.path("level.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_dropped_record_shows_in_the_project_and_on_the_timeline_until_the_level_changes() {
    let level = LEVEL.replace("\"mood\": \"calm\"", "\"design\": { \"solution\": \"URRRR\" }");
    let mut editor = TestEditor::on("", &[("a.json", level.as_bytes())]);
    let reading = Reading::new("a.json", level.into());
    let (mut record, mut play_session) =
        (Record::new("", 9), PlaySession::new(1, "a", reading.puzzle().unwrap()));
    let moves = |text| parse_moves(text, 1).unwrap().into_iter().map(Action::Move);
    moves("RU").chain([Action::Restart]).chain(moves("RRRR")).for_each(|it| play_session.push(it));
    (play_session.seconds, play_session.won) = (65.0, true);
    record.update(play_session);
    let file = editor.data_folder.path().join("from a friend.playtest");
    std::fs::write(&file, record.to_text()).unwrap();

    (0..2).for_each(|_| editor.drop_file(&file));
    editor.reopen("");
    assert!(editor.shows("Measured effort"));
    editor.wait_for("Par 4");
    editor.click("1. Stroll: Par 4, locked\n1 of 1 won, 1:05, 0 undos; 1 win flagged");
    assert!(editor.shows("A win beats the intended 5 moves"));
    editor.click("Restarted at 2");
    assert_eq!(editor.copy_with(Modifiers::COMMAND, Key::M), "RU");
    editor.paint("Wall", &[[0, 0]]);
    editor.wait_for("In an older version of this level");

    std::fs::write(&file, &record.to_text()[..60]).unwrap();
    editor.drop_file(&file);
    assert!(editor.shows("the record is damaged"));
}

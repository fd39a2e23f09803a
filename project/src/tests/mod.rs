mod pack_files;
mod zipping;

use std::fs;
use std::path::Path;

use gullet_engine::level::{Code, Source};

use super::*;

fn put(folder: &Path, name: &str, fields: &str) {
    let path = folder.join(name);
    let level = format!(r#"{{{fields} "grid": ["..E", "===="], "snake": [[0, 0]]}}"#);
    storage::create_parent(&path).unwrap();
    storage::write(&path, level.as_bytes()).unwrap();
}

#[test]
fn a_folder_lists_its_levels_in_the_order_of_play() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["10.json", "caves/9.JSON", ".trash/1.json", ".1.json", "a.schema.json", "1.txt"] {
        put(folder.path(), name, "");
    }
    put(folder.path(), "z.json", r#""order": 1,"#);
    fs::write(folder.path().join("package.json"), r#"{"private": true}"#).unwrap();
    let found = Project::open(folder.path());
    assert_eq!(Vec::from_iter(found.levels.iter().map(|level| level.id())), ["z", "9", "10"]);
    assert_eq!(found.skipped, [folder.path().join("package.json")]);
    assert!(found.unreadable.is_empty());
}

#[test]
fn an_id_may_repeat_only_in_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.json", "b.json", "caves/c.json"] {
        put(folder.path(), name, r#""id": "same","#);
    }
    let repeats = repeated_ids(&Project::open(folder.path()).levels, &[]);
    let codes = Vec::from_iter(repeats.iter().map(|repeat| Some(repeat.as_ref()?.code)));
    assert_eq!(codes, [Some(Code::RepeatedId), Some(Code::RepeatedId), None]);
    assert!(repeated_id_in_folder(&folder.path().join("caves/c.json"), "same").is_none());
    assert!(repeated_id_in_folder(&folder.path().join("caves/d.json"), "same").is_some());
}

#[cfg(unix)]
#[test]
fn writing_follows_a_link_and_respects_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    symlink(&file, &link).unwrap();
    storage::write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    assert_eq!(storage::write(&link, b"newer").unwrap_err().to_string(), "the file is read-only");
    assert_eq!(storage::read(&file).unwrap(), b"new");
}

#[test]
fn a_watcher_tells_a_new_edit_from_one_that_it_has_seen() {
    let folder = tempfile::tempdir().unwrap();
    let (path, known, mut watcher) =
        (folder.path().join("a.json"), Source::from("ours"), Watcher::every(1.0));
    assert_eq!([0.0, 0.9, 1.0].map(|now| watcher.is_due(now)), [true, false, true]);
    assert_eq!(watcher.poll(&path, Some(&known)), Some(Change::Missing));
    let mut look_at = |text: &str| {
        fs::write(&path, text).unwrap();
        watcher.poll(&path, Some(&known))
    };
    let edited = |is_new| Some(Change::Edited { source: "theirs".into(), is_new });
    assert_eq!(look_at("theirs"), edited(true));
    assert_eq!(look_at("theirs"), edited(false));
    assert_eq!(look_at("ours"), None);
    assert_eq!(look_at("theirs"), edited(true));
}

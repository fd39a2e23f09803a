//! What goes into a project's zip, and zips as other systems make them.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::put;
use crate::archive::{MOST_ZIP_BYTES, unzip};
use crate::{LikelyFile, Project, storage};

fn folder_of<'a>(files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        storage::create_parent(&folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn unpacked(zip: &[u8]) -> Project {
    let files = unzip(zip).unwrap();
    Project::open(folder_of(files.iter().map(|(path, bytes)| (&**path, &bytes[..]))).path())
}

#[test]
fn zips_from_finder_and_explorer_open_whole() {
    let zips: [(&[u8], _); 3] = [
        (include_bytes!("zips/deflate64.zip"), 2),
        (include_bytes!("zips/finder-iconcr.zip"), 1),
        (include_bytes!("zips/finder-nfd.zip"), 2),
    ];
    for (zip, levels) in zips {
        let project = unpacked(zip);
        assert_eq!(project.pack.unwrap().problems, []);
        assert_eq!((project.levels.len(), project.drafts.len()), (levels, 0));
    }
}

#[test]
fn a_name_that_a_code_page_has_garbled_is_recognised() {
    let pack = unpacked(include_bytes!("zips/explorer-cp866.zip")).pack.unwrap();
    assert_eq!(pack.missing[0].likely, Some(LikelyFile::Garbled("»ÑΘÑαá.json".into())));
}

fn game_with(listed: &str, others: &[(&str, &[u8])]) -> TempDir {
    let pack =
        format!(r#"{{ "kind": "pack", "id": "o", "chapters": [{{ "levels": [{listed}] }}] }}"#);
    let files = others.iter().map(|&(name, bytes)| (Path::new(name), bytes));
    let folder = folder_of(files.chain([(Path::new("pack.json"), pack.as_bytes())]));
    put(folder.path(), "a.json", "");
    folder
}

#[test]
fn a_zip_has_the_designers_files_and_nothing_hidden_or_exported() {
    let (page, large) = (&b"<!-- game -->"[..], &vec![0; MOST_ZIP_BYTES as usize][..]);
    let others: [(&str, &[u8]); 9] = [
        (".env", b"SECRET"),
        (".trash/1/old.json", b"{}"),
        (".listed/b.json", b"{}"),
        ("game.zip", large),
        ("game.html", page),
        ("site/index.html", page),
        ("site/app-0123abcd/gullet_bg.wasm", large),
        ("art/notes.html", b"<p>"),
        ("art/Thumbs.db", b""),
    ];
    let folder = game_with(r#""a.json", ".listed/b.json", "gone.json""#, &others);
    let zip = Project::open(folder.path()).zip(folder.path()).unwrap();
    let names = [".listed/b.json", "a.json", "art/notes.html", "pack.json"];
    assert!(unzip(&zip.bytes).unwrap().keys().eq(names.map(Path::new)));
    assert_eq!(zip.lacking, ["gone.json"]);
    assert!(zip.left_out.contains(".env") && zip.left_out.contains("game.zip"));
}

#[test]
fn a_zip_that_could_not_be_opened_again_is_not_made() {
    let folder = game_with(r#""a.json""#, &[("film.mov", &vec![0; MOST_ZIP_BYTES as usize])]);
    let error = Project::open(folder.path()).zip(folder.path()).err().unwrap();
    assert_eq!(error, "with film.mov it holds over 64 MiB");
}

#[cfg(unix)]
#[test]
fn a_link_is_zipped_only_if_it_stays_in_the_project() {
    use std::os::unix::fs::symlink;
    let (outside, folder) = (game_with("", &[]), game_with(r#""through/b.json""#, &[]));
    put(folder.path(), ".real/b.json", "");
    symlink(".real", folder.path().join("through")).unwrap();
    symlink(outside.path(), folder.path().join("elsewhere")).unwrap();
    fs::remove_file(outside.path().join("pack.json")).unwrap();
    let zip = || Project::open(folder.path()).zip(folder.path());
    let files = unzip(&zip().unwrap().bytes).unwrap();
    assert!(files.keys().eq(["a.json", "pack.json", "through/b.json"].map(Path::new)));

    fs::remove_file(folder.path().join(".real/b.json")).unwrap();
    symlink(outside.path().join("a.json"), folder.path().join(".real/b.json")).unwrap();
    assert!(zip().err().unwrap().starts_with("through/b.json is a link to a file outside"));
}

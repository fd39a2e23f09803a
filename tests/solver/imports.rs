//! Holds every crate to the rule that its top-level modules import each other one way only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The text of a file, or of all the Rust files in a folder, but for tests.
fn code_of(path: &Path) -> String {
    if path.file_stem().unwrap().to_string_lossy().ends_with("tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code_of(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

/// The first name of each path that begins with `crate::`, also inside `crate::{a, b::c}`.
fn imports(code: &str) -> BTreeSet<String> {
    let first_name = |path: &str| {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<String>();
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first_name).collect()
}

/// What is left when modules that import none of the others are taken away, one after another.
fn tangled(mut modules: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    while let Some(leaf) = modules.iter().find_map(|(name, imports)| {
        imports.iter().all(|other| other == name || !modules.contains_key(other)).then_some(name)
    }) {
        modules.remove(&leaf.clone());
    }
    modules.into_keys().collect()
}

#[test]
fn a_circle_is_found() {
    let modules = [("a", "use crate::b::B;"), ("b", "use crate::{c, a::A};"), ("c", "")];
    let modules = modules.map(|(name, code)| (name.to_owned(), imports(code)));
    assert_eq!(tangled(modules.into()), ["a", "b"]);
}

#[test]
fn no_module_imports_one_that_imports_it() {
    for name in ["engine", "project", "solver", "task", "player", "editor", "server"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        let modules = fs::read_dir(source).unwrap().map(|entry| {
            let path = entry.unwrap().path();
            (path.file_stem().unwrap().display().to_string(), imports(&code_of(&path)))
        });
        assert_eq!(tangled(modules.collect()), [""; 0], "in {name}");
    }
}

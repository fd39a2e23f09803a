//! Holds every crate to the rule that imports point one way, among its files and among its top-level
//! modules. Only a folder's `mod.rs` and the files in that folder may import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{Item, UseTree, Visibility};

/// The names from a crate's root to a module, or those of a `use`.
type Names = Vec<String>;
type Graph = BTreeMap<Names, BTreeSet<Names>>;

/// Each module's `use`s, and whether each is a re-export.
#[derive(Default)]
struct Crate(BTreeMap<Names, Vec<(Names, bool)>>);

fn paths(tree: &UseTree) -> Vec<Names> {
    match tree {
        UseTree::Path(path) => {
            let whole = |rest: Names| [vec![path.ident.to_string()], rest].concat();
            paths(&path.tree).into_iter().map(whole).collect()
        }
        UseTree::Name(it) => vec![vec![it.ident.to_string()]],
        UseTree::Rename(it) => vec![vec![it.ident.to_string()]],
        UseTree::Glob(_) => vec![vec!["*".to_owned()]],
        UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
    }
}

impl Crate {
    fn add(&mut self, module: Names, code: &str) {
        let uses = self.0.entry(module).or_default();
        for item in syn::parse_file(code).unwrap().items {
            match item {
                Item::Use(it) => {
                    let is_public = !matches!(it.vis, Visibility::Inherited);
                    uses.extend(paths(&it.tree).into_iter().map(|path| (path, is_public)));
                }
                // A definition is noted as a re-export of itself, so that a glob can find it.
                Item::Const(syn::ItemConst { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. }) => {
                    uses.push((vec![ident.to_string()], true));
                }
                _ => {}
            }
        }
    }

    fn read(&mut self, folder: &Path, module: &Names) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().display().to_string();
            let inner = [&module[..], std::slice::from_ref(&name)].concat();
            if name.ends_with("tests") || folder.ends_with("solver/src") && name == "cli" {
                continue;
            } else if path.is_dir() {
                self.read(&path, &inner);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let is_own = ["mod", "lib", "main"].contains(&&*name);
                self.add(
                    if is_own { module.clone() } else { inner },
                    &fs::read_to_string(path).unwrap(),
                );
            }
        }
    }

    /// The module that defines what a path names, past any re-exports. `None` for another crate's.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Names> {
        let child = [from, &path[..1]].concat();
        let module = match &*path[0] {
            "crate" => Vec::new(),
            "super" => from[..from.len() - 1].to_vec(),
            _ if self.0.contains_key(&child) => child,
            _ => return None,
        };
        let rest = &path[1..];
        let Some(name) = rest.first() else { return Some(module) };
        if let Some(inner) = self.resolve(&module, rest) {
            return Some(inner);
        }
        let passed_on = self.0[&module].iter().find_map(|(path, _)| match path.split_last()? {
            (last, _) if last == name => self.resolve(&module, path),
            (last, folder) if last == "*" => {
                let source = self.resolve(&module, folder)?;
                let has_it = self.0[&source].iter().any(|it| it.1 && it.0.last() == Some(name));
                has_it.then(|| self.resolve(&module, &[folder, &rest[..1]].concat()))?
            }
            _ => None,
        });
        passed_on.or(Some(module))
    }

    /// Which modules each one imports, with their names cut to this many levels.
    fn graph(&self, levels: usize) -> Graph {
        let cut = |module: &Names| module.iter().take(levels).cloned().collect::<Names>();
        let mut graph = Graph::new();
        for (module, uses) in &self.0 {
            let imports =
                uses.iter().filter(|it| !it.1).filter_map(|it| self.resolve(module, &it.0));
            let from = cut(module);
            let is_apart = |to: &Names| !to.starts_with(&from) && !from.starts_with(to);
            let apart: Vec<Names> = imports.map(|to| cut(&to)).filter(is_apart).collect();
            graph.entry(from).or_default().extend(apart);
        }
        graph
    }
}

/// What is left when modules that import none of the others, or that none imports, are taken away.
fn circles(mut graph: Graph) -> Vec<String> {
    while let Some(loose) = graph.iter().find_map(|(module, imports)| {
        let is_imported = graph.values().any(|imports| imports.contains(module));
        (!is_imported || imports.iter().all(|it| !graph.contains_key(it))).then_some(module)
    }) {
        graph.remove(&loose.clone());
    }
    graph.into_keys().map(|module| module.join("::")).collect()
}

#[test]
fn a_circle_is_found_through_re_exports() {
    let mut source = Crate::default();
    for (module, code) in [
        ("", "pub use a::*; pub use b::B;"),
        ("a", "use super::B; pub struct A;"),
        ("b", "use crate::{A, c}; pub struct B;"),
        ("c", "use std::fmt;"),
    ] {
        source.add(module.split_terminator(':').map(str::to_owned).collect(), code);
    }
    assert_eq!(circles(source.graph(1)), ["a", "b"]);
}

#[test]
fn no_module_imports_one_that_imports_it() {
    let crates = ["engine", "project", "solver", "task", "player", "editor", "server"];
    for folder in
        crates.map(|name| format!("{name}/src")).into_iter().chain(["solver/src/cli".into()])
    {
        let mut source = Crate::default();
        source.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(&folder), &Vec::new());
        for levels in [1, usize::MAX] {
            assert_eq!(circles(source.graph(levels)), [""; 0], "in {folder}");
        }
    }
}

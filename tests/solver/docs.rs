//! The manual's examples and links.

use std::fs;
use std::path::{Path, PathBuf};

use gullet_engine::level::Code;

use super::{EASY, Folder, column};

/// The README and every page, each with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let with_text = |path| (fs::read_to_string(&path).unwrap(), path);
    pages.chain([root.join("README.md")]).map(with_text).map(|(text, path)| (path, text)).collect()
}

/// Each fenced block's first line, and the rest of it.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn blocks_marked(mark: &str) -> Vec<String> {
    let pages = pages();
    let marked =
        pages.iter().flat_map(|(_, text)| blocks(text)).filter(|&(found, _)| found == mark);
    marked.map(|(_, block)| block.to_owned()).collect()
}

/// JSON that is no level is marked `jsonc`.
#[test]
fn every_level_example_passes_check_with_no_warning() {
    let examples = blocks_marked("json");
    assert!(examples.len() >= 6);
    for example in examples {
        let (status, report) =
            Folder::with(&[("example.json", &example)]).json("check example.json");
        assert!(status == 0 && column(&report, "problems")[0][0].is_null(), "{example}{report:#}");
    }
}

/// Such an example is marked `json broken NAME`, and the next block is what `check NAME` begins with.
#[test]
fn every_broken_example_fails_in_the_words_that_follow_it() {
    let (pages, mut checked) = (pages(), 0);
    let blocks: Vec<_> = pages.iter().flat_map(|(_, text)| blocks(text)).collect();
    for [(mark, example), (_, shown)] in blocks.array_windows() {
        if let Some(name) = mark.strip_prefix("json broken ") {
            let run = Folder::with(&[(name, example)]).run(&format!("check {name}"));
            assert!(run.status == 1 && run.stdout.starts_with(shown), "{}", run.stdout);
            let code = shown.split(['[', ']']).nth(1).unwrap();
            assert!(
                run.stdout.contains(&format!("manual/problems.html#{code}\n")),
                "{}",
                run.stdout
            );
            checked += 1;
        }
    }
    assert!(checked >= 2);
}

#[test]
fn the_pack_example_passes_check_among_its_levels() {
    let examples = blocks_marked("json pack");
    examples.iter().for_each(|it| {
        assert_eq!(
            gullet_engine::level::Reading::new("pack.json", it.as_str().into()).problems(),
            []
        );
    });
    let example = examples.iter().find(|it| it.contains("loft.json")).unwrap();
    let files = [("pack.json", &**example), ("ledge.json", EASY), ("hard/loft.json", EASY)];
    let (status, report) = Folder::with(&files).json("check .");
    assert_eq!((status, column(&report, "problems")), (0, serde_json::json!([[], []])));
}

#[test]
fn the_snakebird_text_example_imports_as_a_solvable_level() {
    let [example] = &blocks_marked("snakebird")[..] else { panic!("there is not one example") };
    let imported = Folder::with(&[("birds.txt", example)]).run("import birds.txt").stdout;
    let (_, solved) = Folder::with(&[("birds.json", &imported)]).json("solve birds.json");
    assert_eq!(solved["verdict"], "solvable");
}

#[test]
fn the_snakefall_example_imports_with_a_solution_that_wins() {
    let [example] = &blocks_marked("snakefall")[..] else { panic!("there is not one example") };
    let (_, shortened) = Folder::with(&[("fan.txt", example)]).json("shorten fan.txt");
    assert_eq!(shortened["from"], 5);
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let anchor = |line: &str| {
        let words = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{page:?}: {link}");
            assert!(!link.starts_with("../"), "{page:?}: {link} is not published with the manual");
        }
    }
}

#[test]
fn the_table_of_contents_has_every_page() {
    for (page, _) in pages().iter().filter(|(page, _)| !page.ends_with("SUMMARY.md")) {
        let name = page.file_name().unwrap().display();
        assert!(include_str!("../../docs/SUMMARY.md").contains(&format!("({name})")), "{name}");
    }
}

#[test]
fn the_manual_lists_every_problem_code_with_its_anchor_and_severity() {
    let rows = include_str!("../../docs/problems.md").lines().filter(|row| row.starts_with("| `"));
    let mut listed: Vec<String> =
        rows.map(|row| row.split('|').take(3).collect::<String>().replace(' ', "")).collect();
    let row = |code: &Code| {
        format!("`{0}`<aid=\"{0}\"></a>{1:?}", code.name(), code.severity()).to_lowercase()
    };
    let mut known: Vec<String> = Code::ALL.iter().map(row).collect();
    listed.sort();
    known.sort();
    assert_eq!(listed, known);
}

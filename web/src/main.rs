//! `gullet-site`: the step of `scripts/web` that turns the compiled player and editor into a static site.
//!
//! It is a program of the workspace so that one lock file gives it and the player the same version
//! of wasm-bindgen, as they must have.

mod words;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

const INDEX: &str = "index.html";
/// The editor's folder, in the site and among the page's scripts.
const EDITOR: &str = "editor";
/// The part of the page before this belongs to its game. An export replaces that.
const END_OF_GAME: &str = "<!-- /game -->";

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Puts the web build of the player together as a static site. Use scripts/web, which calls it.
#[derive(Parser)]
#[command(name = "gullet-site", version)]
struct Cli {
    /// The player, compiled to WebAssembly
    wasm: PathBuf,
    /// The folder that holds the page and its scripts
    page: PathBuf,
    /// The folder to make
    out: PathBuf,
    /// Levels to publish in place of the built-in ones, with the gullet-player beside this program
    levels: Option<PathBuf>,
    /// The editor, compiled to WebAssembly
    #[arg(long, value_name = "WASM")]
    editor: Option<PathBuf>,
}

fn main() -> ExitCode {
    match build(&Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build(Cli { wasm, page, out, levels, editor }: &Cli) -> Outcome<()> {
    let (index, scripts) = (fs::read_to_string(page.join(INDEX))?, files_in(page)?);
    write_page(wasm, &scripts, &index.replace("{words}", &words::of_page(true)?), out)?;
    levels.as_deref().map_or(Ok(()), |levels| export(levels, out))?;
    let Some(editor) = editor else { return Ok(()) };

    let index = index
        .replace("<title>Gullet</title>", "<title>Gullet Editor</title>")
        .replace("Three games about eating", "Make levels for three games about eating")
        .replace("This game needs", "This editor needs")
        .replace("<html ", "<html data-editor ")
        .replace("{words}", &words::of_page(false)?);
    // Its own scripts take the place of the player's that have the same names.
    write_page(
        editor,
        &[scripts, files_in(&page.join(EDITOR))?].concat(),
        &index,
        &out.join(EDITOR),
    )?;
    let link = format!("<link rel=\"editor\" href=\"{EDITOR}/\" />\n    {END_OF_GAME}");
    let players_page = fs::read_to_string(out.join(INDEX))?.replacen(END_OF_GAME, &link, 1);
    Ok(fs::write(out.join(INDEX), players_page)?)
}

/// Writes one program's page, and beside it a folder of all that the page loads.
fn write_page(wasm: &Path, scripts: &[PathBuf], index: &str, out: &Path) -> Outcome<()> {
    let app = out.join("app");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("gullet").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(&app)?;
    for file in scripts.iter().filter(|file| !file.ends_with(INDEX)) {
        fs::copy(file, app.join(file.file_name().unwrap_or_default()))?;
    }

    words::write_translations(&app)?;

    // The folder is named after what it holds, so that no cache can mix two builds.
    let mut hash = crc32fast::Hasher::new();
    files_in(&app)?.iter().try_for_each(|file| fs::read(file).map(|bytes| hash.update(&bytes)))?;
    let (name, bytes) =
        (format!("app-{:08x}", hash.finalize()), fs::metadata(app.join("gullet_bg.wasm"))?.len());
    fs::rename(&app, out.join(&name))?;
    let index = index.replace("{app}", &name).replace("{bytes}", &bytes.to_string());
    Ok(fs::write(out.join(INDEX), index)?)
}

fn files_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

/// The site is its own runtime.
fn export(levels: &Path, site: &Path) -> Outcome<()> {
    let mut player = Command::new(std::env::current_exe()?.with_file_name("gullet-player"));
    player.arg("export").arg(levels).arg("--out").arg(site).arg("--runtime").arg(site);
    if player.status()?.success() { Ok(()) } else { Err("the levels cannot be published".into()) }
}

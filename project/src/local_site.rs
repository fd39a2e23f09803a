//! The copy of the site that this computer has, with the web runtime and the manual.

use std::path::{Path, PathBuf};

use gullet_engine::level::Code;

/// The manual's folder in a site.
pub const MANUAL: &str = "manual/";

/// Where it may be: beside the program as in an archive, and then in a checkout's `dist/web`.
pub fn site_folders() -> Vec<PathBuf> {
    let program = std::env::current_exe().unwrap_or_default();
    let checkouts = program.ancestors().skip(1).chain([Path::new(".")]);
    [program.with_file_name("web")]
        .into_iter()
        .chain(checkouts.map(|it| it.join("dist/web")))
        .collect()
}

/// The `file:` address of the manual's folder, if there is one.
#[cfg(not(target_family = "wasm"))]
pub fn manual_address() -> Option<String> {
    let folder = site_folders().into_iter().map(|site| site.join(MANUAL)).find(|it| it.is_dir())?;
    url::Url::from_directory_path(crate::storage::absolute(&folder)).ok().map(String::from)
}

/// The place in the manual that explains a problem.
pub fn problem_page(code: Code) -> String {
    format!("problems.html#{}", code.name())
}

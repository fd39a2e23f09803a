//! `gullet-editor`: draws levels, and solves them as they change.

fn main() -> std::process::ExitCode {
    gullet_editor::main()
}

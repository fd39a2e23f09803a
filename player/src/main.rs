//! `gullet-player`: see the library's `cli` module.

fn main() -> std::process::ExitCode {
    gullet_player::main()
}

//! Rebuilds the engine when a bundled level is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=../levels");
}

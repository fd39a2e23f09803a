//! Rebuilds the crate when a file of an example is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=../examples");
}

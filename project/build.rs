//! Rebuilds the crate when a translation is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=../locales");
    println!("cargo::rerun-if-changed=../levels/locales");
}

//! `include_dir!` doesn't tell cargo which files it read.

fn main() {
    for template in ["blank", "classic", "sample"] {
        println!("cargo::rerun-if-changed={template}");
    }
}

//! Embeds each catalogue of `locales`, so that a new language takes no line of code.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rustc-check-cfg=cfg(read_from_disk)");
    println!("cargo::rerun-if-env-changed=INAROW_WORDS_FROM_DISK");
    // All other crates depend on this one. The checkout's debug builds read the files when they
    // run, so that a changed sentence compiles nothing.
    let is_native = env::var("TARGET")? == env::var("HOST")?;
    if is_native && env::var("PROFILE")? == "debug" && env::var("INAROW_WORDS_FROM_DISK").is_ok() {
        println!("cargo::rustc-cfg=read_from_disk");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=locales");
    let mut files = String::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales"))? {
        let path = entry?.path();
        if let Some(tag) = path.file_stem().filter(|_| path.extension() == Some("ftl".as_ref())) {
            files += &format!("({tag:?}, include_str!({path:?})),");
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("vec![{files}]"))?)
}

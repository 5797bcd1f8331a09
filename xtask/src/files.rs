//! Reads the sources of the site and the npm package, and writes their folders.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use inarow_web::page::Files;
use sha2::{Digest, Sha256};

pub(crate) fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the checkout")
}

pub(crate) fn target() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").map_or(checkout().join("target"), PathBuf::from)
}

/// The files in one of the folders of `inarow-web`.
pub(crate) fn sources(folder: &str) -> Result<Files> {
    let root = checkout().join("crates/inarow-web").join(folder);
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(files)
}

pub(crate) fn licences() -> Result<Files> {
    let read = |name: &str| Ok((name.to_owned(), fs::read(checkout().join(name))?));
    ["LICENSE-APACHE", "LICENSE-MIT"].into_iter().map(read).collect()
}

pub(crate) fn without_types(mut files: Files) -> Files {
    files.retain(|name, _| !name.ends_with(".d.ts"));
    files
}

/// The digest of `content`, as a browser's `fetch` takes it.
pub(crate) fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}

/// Makes `files` the whole content of `target/NAME`.
pub(crate) fn write(name: &str, files: &Files) -> Result<()> {
    let folder = target().join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, content) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
    }
    println!("wrote {} files to {}", files.len(), folder.display());
    Ok(())
}

//! `cargo xtask site`: the server's page, with the engine in place of the server.

use anyhow::{Context, Result};
use inarow_web::page::{self, Files};
use serde_json::Value;

use crate::files::{integrity, licences, sources, without_types, write};
use crate::module::{self, PLAY, WHOLE};

/// What a static host cannot be asked to send as headers, and what makes the site installable.
const HEAD: &str = r#"<meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; manifest-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'">
    <meta name="referrer" content="same-origin">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon.png">"#;

const KEEPER: &str = "service-worker.js";

pub(crate) fn site() -> Result<()> {
    // Browsers remember the addresses of these, so they stay outside the version's folder.
    let mut files = without_types(sources("site")?);
    let keeper = take(&mut files, KEEPER)?;
    let mut versioned = page::files();
    files.insert("icon.svg".into(), versioned["icon.svg"].clone());
    versioned.insert("transport.js".into(), take(&mut files, "transport.js")?);
    versioned.extend(module::engine(&[PLAY, WHOLE])?);
    let version = page::version(&versioned);
    files.extend(versioned.into_iter().map(|(name, it)| (format!("{version}/{name}"), it)));
    let index = page::index(&version);
    let (before, after) = index.split_once(r#"<meta charset="utf-8">"#).context("no charset")?;
    files.insert("index.html".into(), [before, HEAD, after].concat().into());
    files.insert(KEEPER.into(), [inventory(&files).into(), keeper].concat());
    files.extend(licences()?);
    write("site", &files)
}

fn take(files: &mut Files, name: &str) -> Result<Vec<u8>> {
    files.remove(name).with_context(|| format!("there is no {name}"))
}

/// The constants that tell the service worker what to keep.
fn inventory(files: &Files) -> String {
    // Some hosts redirect index.html to its folder, and a redirected reply cannot open a page.
    let address = |name| if name == "index.html" { "./" } else { name };
    let digests: Value = files.iter().map(|(name, it)| (address(&**name), integrity(it))).collect();
    format!("const VERSION = \"{}\";\nconst FILES = {digests};\n\n", page::version(files))
}

//! `cargo xtask site`: the server's page, with the engine in place of the server.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::{Context, Result};
use inarow_web::page;

use crate::files::{Files, licences, sources, without_types, write};
use crate::module;

/// What a static host cannot be asked to send as headers, and what makes the site installable.
const HEAD: &str = r#"<meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; manifest-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'">
    <meta name="referrer" content="same-origin">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon.png">"#;

pub(crate) fn site() -> Result<()> {
    let content = |name: String| page::file(&name).map(|(_, content)| (name, content.into_owned()));
    let mut files: Files = page::names().filter_map(content).collect();
    files.extend(without_types(sources("site")?));
    files.extend(module::engine()?);
    let page = String::from_utf8(take(&mut files, "index.html")?)?;
    let (before, after) = page.split_once(r#"<meta charset="utf-8">"#).context("no charset")?;
    files.insert("index.html".into(), [before, HEAD, after].concat().into());
    let keeper = take(&mut files, "service-worker.js")?;
    let keeper = [inventory(&files).into(), keeper].concat();
    files.insert("service-worker.js".into(), keeper);
    files.extend(licences()?);
    write("site", &files)
}

fn take(files: &mut Files, name: &str) -> Result<Vec<u8>> {
    files.remove(name).with_context(|| format!("there is no {name}"))
}

/// The constants that tell the service worker what to keep.
fn inventory(files: &Files) -> String {
    let version = BuildHasherDefault::<DefaultHasher>::new().hash_one(files);
    // Some hosts redirect index.html to its folder, and a redirected reply cannot open a page.
    let names = files.keys().map(|name| if name == "index.html" { "./" } else { name });
    let names = serde_json::Value::from_iter(names);
    format!("const VERSION = \"{version:016x}\";\nconst FILES = {names};\n\n")
}

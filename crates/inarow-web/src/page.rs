//! The files of the page, for the server and for the site.

use std::borrow::Cow;

use inarow_words::{Language, say};

/// A debug build reads these from the checkout, so edits show at once.
#[derive(rust_embed::Embed)]
#[folder = "page"]
struct Folder;

const LANGUAGES: &str = "words/languages.json";

/// The path of every file.
pub fn names() -> impl Iterator<Item = String> {
    let catalogues = Language::all().map(|language| format!("words/{language}.ftl"));
    let files = Folder::iter().map(String::from).filter(|name| !name.ends_with(".d.ts"));
    files.chain(catalogues).chain([LANGUAGES.to_owned()])
}

/// The media type and the content of the file at `path`.
pub fn file(path: &str) -> Option<(String, Cow<'static, [u8]>)> {
    if path == LANGUAGES {
        let names = Language::all().map(|it| (it.tag(), say!(it, "language")));
        let json = serde_json::Value::from_iter(names).to_string();
        return Some(("application/json".to_owned(), json.into_bytes().into()));
    }
    if let Some(language) = Language::all().find(|it| path == format!("words/{it}.ftl")) {
        return Some(("text/plain".to_owned(), language.catalogue().as_bytes().into()));
    }
    Folder::get(path).map(|file| (file.metadata.mimetype().to_owned(), file.data))
}

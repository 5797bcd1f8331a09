//! The files of the page, for the server and for the site.
//!
//! `index.html` finds the others in a folder that is named by their version. So no cache and no
//! update can give one page the scripts of two versions.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use inarow_words::{Language, say};

/// A debug build reads these from the checkout, so edits show at once.
#[derive(rust_embed::Embed)]
#[folder = "page"]
struct Folder;

/// The content of each file, under its path with slashes.
pub type Files = BTreeMap<String, Vec<u8>>;

const INDEX: &str = "index.html";
const LANGUAGES: &str = "words/languages.json";

/// Every file but `index.html`.
pub fn files() -> Files {
    let catalogues = Language::all().map(|language| format!("words/{language}.ftl"));
    let own = Folder::iter().map(String::from).filter(|it| it != INDEX && !it.ends_with(".d.ts"));
    let names = own.chain(catalogues).chain([LANGUAGES.to_owned()]);
    names.filter_map(|name| file(&name).map(|(_, content)| (name, content.into_owned()))).collect()
}

/// The name of the folder for `files`, which changes with any of them.
pub fn version(files: &Files) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(files))
}

/// `index.html`, for files in the folder `version`.
pub fn index(version: &str) -> String {
    let template = Folder::get(INDEX).map(|file| file.data).unwrap_or_default();
    String::from_utf8_lossy(&template)
        .replace(r#" href=""#, &format!(r#" href="{version}/"#))
        .replace(r#" src=""#, &format!(r#" src="{version}/"#))
        .replace("<!-- messages -->", &Language::all().map(messages).collect::<String>())
}

/// The media type and the content of what a server has at `path`.
pub fn served(path: &str) -> Option<(String, Cow<'static, [u8]>)> {
    static VERSION: LazyLock<String> = LazyLock::new(|| version(&files()));
    if ["", INDEX].contains(&path) {
        return Some(("text/html".to_owned(), index(&VERSION).into_bytes().into()));
    }
    file(path.strip_prefix(VERSION.as_str())?.strip_prefix('/')?)
}

/// What a page that cannot start has to say. `start.js` picks one, so the first needs no script.
fn messages(language: Language) -> String {
    let text = |id: &str| say!(language, id).replace('&', "&amp;").replace('<', "&lt;");
    let reload = format!(r#"<a class="button reload" href="">{}</a>"#, text("page-reload"));
    let message = |when: &str, hidden: &str, way_out: &str| {
        let sentence = text(&format!("page-problem-{when}"));
        let marks = format!(r#"lang="{language}" data-when="{when}" {hidden}"#);
        format!(r#"<div class="problem" role="alert" {marks}><p>{sentence}</p>{way_out}</div>"#)
    };
    message("unstarted", "", &reload)
        + &message("unloaded", "hidden", &reload)
        + &message("unfit", "hidden", "")
}

fn file(path: &str) -> Option<(String, Cow<'static, [u8]>)> {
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

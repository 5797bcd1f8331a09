//! The catalogues agree with each other, and with the code that names their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use inarow_words::{Language, say};

/// Each message with its text, as Fluent would write it.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let resource = parser::parse(language.catalogue());
    let resource = resource.unwrap_or_else(|(_, errors)| {
        let at = |error: &parser::ParserError| &language.catalogue()[error.slice.clone().unwrap()];
        panic!("{language}.ftl is unreadable: {:?}", errors.iter().map(at).collect::<Vec<_>>())
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(mut message) = entry {
            let id = message.id.name;
            message.comment = None;
            let text = serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
            assert!(messages.insert(id, text).is_none(), "{language}.ftl has {id} twice");
        }
    }
    messages
}

/// Each name that follows `opening` in `text`, with what comes after it.
fn names_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let is_other = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    text.match_indices(opening).map(move |(start, _)| {
        let rest = &text[start + opening.len()..];
        rest.split_at(rest.find(is_other).unwrap_or(rest.len()))
    })
}

/// The Rust, JavaScript and Python of the project.
fn code() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = ["crates", "python/inarow"].map(|name| walkdir::WalkDir::new(root.join(name)));
    let is_ours = |entry: &walkdir::DirEntry| {
        !["node_modules", "vendor", "tests"].iter().any(|name| entry.file_name() == *name)
    };
    let files = folders.into_iter().flat_map(|it| it.into_iter().filter_entry(is_ours)).flatten();
    let is_code =
        |path: &Path| path.extension().is_some_and(|it| it == "rs" || it == "js" || it == "py");
    let texts = files.filter(|it| is_code(it.path())).map(|it| std::fs::read_to_string(it.path()));
    let all: String = texts.map(Result::unwrap).collect();
    all.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_language_has_every_message_with_its_arguments() {
    let english = messages(Language::ENGLISH);
    // A language may need no plural where another does, but none may leave a value out.
    let shown = |text: &str| -> BTreeSet<String> {
        let values = names_after(text, "$").filter(|(_, rest)| !rest.starts_with(" ->"));
        values.map(|(name, _)| name.to_owned()).collect()
    };
    let mut faults = Vec::new();
    for language in Language::all() {
        let own = messages(language);
        for id in english.keys().chain(own.keys()).collect::<BTreeSet<_>>() {
            match (english.get(id), own.get(id)) {
                (None, _) => faults.push(format!("en.ftl lacks {id}")),
                (_, None) => faults.push(format!("{language}.ftl lacks {id}")),
                (Some(one), Some(other)) if shown(one) != shown(other) => {
                    faults.push(format!("{id} shows other values in {language}.ftl"));
                }
                _ => {}
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_code_names_no_missing_message() {
    let (code, english) = (code(), messages(Language::ENGLISH));
    let of_rust = code.split("say!(").skip(1).filter_map(|call| {
        names_after(call.split_once(',')?.1.trim_start().strip_prefix('"')?, "").next()
    });
    let others =
        ["tell!(\"", "{t(\"", " t(\"", "(t(\"", "[t(\""].map(|opening| names_after(&code, opening));
    let ids: BTreeSet<_> = of_rust.chain(others.into_iter().flatten()).map(|it| it.0).collect();
    assert!(ids.contains("option-on-page"));
    let missing: Vec<_> = ids.iter().filter(|id| !english.contains_key(*id)).collect();
    assert!(missing.is_empty(), "en.ftl lacks {missing:#?}");
}

#[test]
fn every_message_is_used() {
    let code = code();
    let names: Vec<_> =
        ["\"", "'", "`"].iter().flat_map(|quote| names_after(&code, quote)).collect();
    let whole = names.iter().copied().chain(names_after(Language::ENGLISH.catalogue(), "{ "));
    let whole: BTreeSet<_> = whole.map(|(name, _)| name).chain(["language"]).collect();
    let groups = names_after(&code, "fact(\"").map(|(group, _)| format!("{group}-"));
    let templates =
        names.iter().filter(|(name, rest)| name.ends_with('-') && rest.starts_with(['{', '$']));
    let prefixes: Vec<_> = templates.map(|(name, _)| name.to_string()).chain(groups).collect();
    let is_used = |id: &str| whole.contains(id) || prefixes.iter().any(|it| id.starts_with(it));
    let unused: Vec<_> =
        messages(Language::ENGLISH).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:#?}");
}

#[test]
fn an_argument_stays_the_text_that_it_was() {
    for label in ["007", "+1", "1e3", "12", "12345678901234567891", "{ $x }"] {
        assert_eq!(say!(Language::ENGLISH, "option-on-page", label), format!("“{label}”"));
    }
}

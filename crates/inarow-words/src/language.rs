//! The languages, one for each catalogue.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

/// The tag of each language with the text of its catalogue, in the order of the tags.
static CATALOGUES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let mut files = files();
    files.sort_unstable();
    files
});

#[cfg(not(read_from_disk))]
fn files() -> Vec<(&'static str, &'static str)> {
    include!(concat!(env!("OUT_DIR"), "/files.rs"))
}

#[cfg(read_from_disk)]
fn files() -> Vec<(&'static str, &'static str)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales"));
    let read = |entry: std::fs::DirEntry| {
        let tag = entry.file_name().to_str()?.strip_suffix(".ftl")?.to_owned();
        Some((&*tag.leak(), &*std::fs::read_to_string(entry.path()).ok()?.leak()))
    };
    folder.expect("a debug build needs its checkout").flatten().filter_map(read).collect()
}

/// The language of a sentence. It is read from its tag, such as `de`, and shows as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

/// There is no catalogue for this tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLanguage(String);

impl Language {
    /// The default, and the language of `Display`.
    pub const ENGLISH: Self = Self("en");

    /// Every language that has a catalogue.
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(|&(tag, _)| Self(tag))
    }

    /// Its tag, such as `en`.
    pub const fn tag(self) -> &'static str {
        self.0
    }

    /// All its messages, in Fluent's syntax.
    pub fn catalogue(self) -> &'static str {
        CATALOGUES.iter().find(|(tag, _)| *tag == self.0).map_or("", |(_, text)| text)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let found = Self::all().find(|language| language.0.eq_ignore_ascii_case(tag.trim()));
        found.ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The one sentence outside the catalogues, as it has no language to be in.
impl Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags: Vec<_> = Language::all().map(Language::tag).collect();
        write!(f, "unknown language {:?}: the languages are {}", self.0, tags.join(", "))
    }
}

impl std::error::Error for UnknownLanguage {}

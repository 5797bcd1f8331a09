//! Turns facts into sentences, for one reader.
//!
//! An error or a reason is a kind with its data. It becomes a sentence only at the edge,
//! in the reader's [`Language`] and with that [`FrontEnd`]'s name for an option.
//!
//! ```
//! use inarow_core::words::{FrontEnd, Language, Voice};
//!
//! let voice = Voice::new(Language::English, FrontEnd::Python);
//! assert_eq!(voice.option("to_move", Some("o")), r#"to_move="o""#);
//! assert_eq!(Voice::default().option("to_move", Some("o")), "--to-move o");
//! ```

pub use inarow_search::trace::Language;
use serde::{Deserialize, Serialize};

/// Where the reader sets options, which decides what they are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FrontEnd {
    /// Flags: `--to-move o`.
    #[default]
    CommandLine,
    /// Keyword arguments: `to_move="o"`.
    Python,
    /// The fields of a request: `"to_move": "o"`.
    Json,
    /// The controls of the web page, by their labels.
    Page,
}

/// Whom a sentence is for. The default is the command line in English, as in `Display`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Voice {
    /// The reader's language.
    pub language: Language,
    /// What the reader uses.
    pub front_end: FrontEnd,
}

/// A fact that can be put into words.
pub trait Say {
    /// The sentence for the reader that `voice` stands for.
    fn say(&self, voice: Voice) -> String;
}

/// Formats the English or the German sentence, whichever the voice speaks.
#[doc(hidden)]
#[macro_export]
macro_rules! sentence {
    ($voice:expr, $english:literal, $german:literal) => {
        if $voice.pick(true, false) { format!($english) } else { format!($german) }
    };
}
#[doc(hidden)]
pub use sentence;

/// The page's English and German label for each option that a sentence may name.
const LABELS: &[(&str, &str, &str)] = &[
    ("size", "Width and height", "Breite und Höhe"),
    ("win", "In a row", "In einer Reihe"),
    ("rule", "Rule", "Regel"),
    ("composed", "Composed position", "Komponierte Stellung"),
    ("notation", "Notation", "Notation"),
    ("to_move", "To move", "Am Zug"),
];

impl Voice {
    /// The voice for a reader of `language` who uses `front_end`.
    pub const fn new(language: Language, front_end: FrontEnd) -> Self {
        Self { language, front_end }
    }

    /// Whichever of the two is in the reader's language.
    pub fn pick<T>(self, english: T, german: T) -> T {
        self.language.pick(english, german)
    }

    /// How the reader sets the option that a request calls `field`, to `value` if there is one.
    pub fn option(self, field: &str, value: Option<&str>) -> String {
        let Some(value) = value else { return self.option_name(field) };
        let is_literal = value.parse::<f64>().is_ok();
        let literal = if is_literal { value.to_owned() } else { format!("{value:?}") };
        let name = self.option_name(field);
        match self.front_end {
            FrontEnd::CommandLine => format!("{name} {value}"),
            FrontEnd::Python => format!("{name}{literal}"),
            FrontEnd::Json => format!("{name}: {literal}"),
            FrontEnd::Page => format!("{name}: {value}"),
        }
    }

    /// How the reader turns on the option that a request calls `field`.
    pub fn switch(self, field: &str) -> String {
        let name = self.option_name(field);
        match self.front_end {
            FrontEnd::CommandLine | FrontEnd::Page => name,
            FrontEnd::Python => name + "True",
            FrontEnd::Json => name + ": true",
        }
    }

    fn option_name(self, field: &str) -> String {
        match self.front_end {
            FrontEnd::CommandLine => format!("--{}", field.replace('_', "-")),
            FrontEnd::Python => format!("{field}="),
            FrontEnd::Json => format!("{field:?}"),
            FrontEnd::Page => {
                let labels = LABELS.iter().find(|(name, ..)| *name == field);
                let (_, english, german) = labels.copied().unwrap_or((field, field, field));
                self.pick(format!("“{english}”"), format!("„{german}“"))
            }
        }
    }
}

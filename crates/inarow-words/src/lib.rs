//! Turns facts into sentences, for one reader.
//!
//! An error or a reason is a kind with its data, and only names its sentence. The words are those
//! of the reader's [`Language`], with that [`FrontEnd`]'s name for an option.
//!
//! ```
//! use inarow_words::{FrontEnd, Language, Voice, say};
//!
//! let voice = Voice::new(Language::ENGLISH, FrontEnd::Python);
//! assert_eq!(voice.option("to_move", Some("o")), r#"to_move="o""#);
//! assert_eq!(Voice::default().option("to_move", Some("o")), "--to-move o");
//!
//! let german: Language = "de".parse()?;
//! assert_eq!(say!(german, "language"), "Deutsch");
//! # Ok::<(), inarow_words::UnknownLanguage>(())
//! ```
//!
//! | In a catalogue | Gives |
//! |---|---|
//! | `{ OPTION("to_move", "o") }`, `{ OPTION("size") }` | [`Voice::option`] |
//! | `{ SWITCH("composed") }` | [`Voice::switch`] |
//! | `{ QUOTE($name) }` | a user's text in quotes, with its control characters spelled out |

#[cfg(feature = "serde")]
mod fact;
mod language;
mod voice;

pub use language::{Language, UnknownLanguage};
pub use voice::{FrontEnd, Voice};

/// A fact that can be put into words.
pub trait Say {
    /// The sentence for the reader that `voice` stands for.
    fn say(&self, voice: Voice) -> String;
}

/// The message `id` for a [`Voice`] or a [`Language`]: `say!(voice, "wins-in", side, plies = 3)`.
///
/// An argument is anything with `Display`. One that shows as a whole number selects plurals.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($voice:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Voice::from($voice).message(
            &$id,
            &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*],
        )
    };
}

/// Makes a type that can [`Say`] itself an error, whose `Display` is its sentence.
#[macro_export]
macro_rules! error {
    ($type:ty) => {
        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(&$crate::Say::say(self, $crate::Voice::of_errors()))
            }
        }

        impl ::std::error::Error for $type {}
    };
}

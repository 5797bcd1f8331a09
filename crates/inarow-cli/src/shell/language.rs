//! `--lang`, which every command takes.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use inarow::words::{Language, Say, Voice};
use inarow_api::figures;

/// Whom the program's sentences are for.
pub(crate) fn voice() -> Voice {
    Voice::of_errors()
}

/// `say!` in that voice.
macro_rules! tell {
    ($($message:tt)*) => { inarow::words::say!(inarow::words::Voice::of_errors(), $($message)*) };
}
pub(crate) use tell;

/// The game with its size, length and rule.
pub(crate) fn game_name(rules: inarow::Rules) -> String {
    rules.say(voice())
}

/// A count with its digits in groups.
pub(crate) fn count(number: u64) -> String {
    figures::grouped(number, voice())
}

/// The seconds of `time`, to the millisecond.
pub(crate) fn seconds(time: std::time::Duration) -> String {
    figures::decimal(time.as_secs_f64(), 3, voice())
}

/// Reads the value of `--lang`.
pub(crate) fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag)).try_map(|tag| tag.parse())
}

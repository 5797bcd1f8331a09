//! `--lang`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use inarow::words::{FrontEnd, Language, Voice};

/// The language in which a command explains.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct LanguageArgs {
    /// The language of explanations
    #[arg(long, default_value = "en", ignore_case = true, value_parser = languages())]
    lang: Language,
}

impl LanguageArgs {
    pub(crate) fn voice(&self) -> Voice {
        Voice::new(self.lang, FrontEnd::CommandLine)
    }
}

/// Reads the value of `--lang`.
pub(crate) fn languages() -> impl TypedValueParser<Value = Language> {
    let language = |name: String| {
        if name.eq_ignore_ascii_case("de") { Language::German } else { Language::English }
    };
    PossibleValuesParser::new(["en", "de"]).map(language)
}

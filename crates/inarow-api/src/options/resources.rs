//! What a solver may use.

use inarow::SolverOptions;
use inarow::notation::parse_memory;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// What a solver may use. A request gets no more than its engine has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Resources {
    /// The number of threads; by default one for each core
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Resources"))]
    pub threads: Option<usize>,
    /// The most memory for the table, such as 64M; by default what suits the board and the machine
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIZE", value_parser = parse_memory, help_heading = "Resources"))]
    #[serde(default, deserialize_with = "memory")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub memory: Option<u64>,
    /// Whether the opening book may answer
    #[cfg_attr(
        feature = "clap",
        arg(
            id = "no_book",
            long = "no-book",
            num_args = 0,
            default_missing_value = "false",
            help = "Search even where the opening book knows the answer",
            help_heading = "Resources"
        )
    )]
    pub book: Option<bool>,
}

impl Resources {
    /// The options of a solver that uses these.
    pub fn options(self) -> SolverOptions {
        let mut options = SolverOptions::default();
        (options.threads, options.memory) = (self.threads, self.memory);
        options.no_book = self.book == Some(false);
        options
    }
}

fn memory<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.as_deref().map(parse_memory).transpose().map_err(D::Error::custom)
}

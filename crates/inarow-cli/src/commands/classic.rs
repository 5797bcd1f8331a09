//! The options that the commands for the classic searches share.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use inarow::Limits;
use inarow::classic::{Algorithm, Evaluation, Settings};
use inarow::words::Voice;
use inarow_api::Refusal;
use inarow_api::lessons::SearchOptions;

use crate::shell;

/// How a position is scored at the depth limit.
#[derive(clap::Args)]
pub(super) struct EvalArgs {
    /// How positions at the depth limit are scored [default: checkpoints]
    #[arg(long, ignore_case = true, help_heading = "Search", value_parser = PossibleValuesParser::new(Evaluation::ALL.iter().map(|it| it.name())))]
    eval: Option<String>,
    /// Other points for its terms, such as threats=20,forks=5. The names are windows,
    /// windows1 to windows4, crossings, forks, threats, timely_threats, stacked_threats,
    /// winning_fork, double_threat and winning_move
    #[arg(long, value_name = "NAME=N,...", help_heading = "Search")]
    weights: Vec<String>,
}

/// How a classic search scores positions, and the width of a beam.
#[derive(clap::Args)]
pub(super) struct SettingsArgs {
    #[command(flatten)]
    eval: EvalArgs,
    /// Whether all wins are equal, or the quickest is best [default: distance]
    #[arg(long, ignore_case = true, help_heading = "Search", value_parser = ["simple", "distance"])]
    scoring: Option<String>,
    /// The number of lines that a beam keeps [default: 3]
    #[arg(long, value_name = "N", help_heading = "Search", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    width: Option<u64>,
}

impl EvalArgs {
    pub(super) fn options(&self) -> SearchOptions {
        let weights = (!self.weights.is_empty()).then(|| self.weights.join(","));
        SearchOptions { eval: self.eval.clone(), weights, ..SearchOptions::default() }
    }
}

impl SettingsArgs {
    pub(super) fn settings(
        &self,
        algorithm: Option<&str>,
        memory: Option<u64>,
    ) -> Result<Settings> {
        let (algorithm, scoring) = (algorithm.map(String::from), self.scoring.clone());
        let options =
            SearchOptions { algorithm, scoring, width: self.width, ..self.eval.options() };
        let usual = options.settings().map_err(refused)?;
        Ok(memory.map_or(usual, |bytes| usual.with_memory(bytes.try_into().unwrap_or(usize::MAX))))
    }

    pub(super) fn any_given(&self) -> bool {
        let EvalArgs { eval, weights } = &self.eval;
        eval.is_some() || !weights.is_empty() || self.scoring.is_some() || self.width.is_some()
    }
}

pub(super) fn refused(refusal: Refusal) -> anyhow::Error {
    refusal.to(Voice::default()).into()
}

pub(super) fn algorithms() -> impl Iterator<Item = &'static str> {
    Algorithm::ALL.iter().map(|it| it.name())
}

/// Says, before it starts, that a search has no end in sight. `other` is one more way out.
pub(super) fn warn_of_endless(settings: &Settings, other: &str) {
    shell::note(format_args!(
        "warning: {} would run for hours here, or for ever. Limit it with a small --depth, with \
         --time or --nodes, or use {other}. Ctrl-C stops it and reports what it has found.",
        settings.algorithm
    ));
}

/// Says that a beam looks further than it was asked to.
pub(super) fn note_rounding(algorithm: Algorithm, limits: &Limits) {
    if let Some(depth) = limits.depth.filter(|it| algorithm == Algorithm::Beam && it % 2 == 1) {
        let whole = u64::from(depth) + 1;
        shell::note(format_args!(
            "note: a beam plays whole rounds of two moves, so its depth is {whole}"
        ));
    }
}

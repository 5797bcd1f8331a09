//! The options that choose a classic search.

use inarow::Limits;
use inarow::classic::{Algorithm, Evaluation, Scoring, Searcher};
use inarow::player::PlayerSpec;
use inarow::words::{FrontEnd, say};
use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use super::bounds::Bounds;
use super::refusals::only_for;
use super::subject::Subject;
use crate::asked::Asked;
use crate::options::Resources;
use crate::refusal::{Refusal, one_of, within};

/// How a position is scored at the depth limit.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct EvalOptions {
    /// How positions at the depth limit are scored; by default checkpoints
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Search", value_parser = clap::builder::PossibleValuesParser::new(Evaluation::ALL.iter().map(|it| it.name()))))]
    pub(super) eval: Option<String>,
    /// Other points for its terms, such as threats=20,forks=5. The names are windows,
    /// windows1 to windows4, crossings, forks, threats, timely_threats, stacked_threats,
    /// winning_fork, double_threat and winning_move
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME=N,...", help_heading = "Search"))]
    #[serde(deserialize_with = "unless_empty")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub(super) weights: Vec<String>,
}

/// How the end of a game is scored, and the width of a beam.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct SearchOptions {
    /// Whether all wins are equal, or the quickest is best; by default distance
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Search", value_parser = ["simple", "distance"]))]
    pub(super) scoring: Option<String>,
    /// The number of lines that a beam keeps; by default 3
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Search"))]
    pub(super) width: Option<u64>,
}

fn unless_empty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(Some(String::deserialize(deserializer)?).into_iter().filter(|it| !it.is_empty()).collect())
}

impl EvalOptions {
    pub(super) fn given(&self) -> [(&'static str, bool); 2] {
        [("eval", self.eval.is_some()), ("weights", !self.weights.is_empty())]
    }

    /// `searcher` with this evaluation.
    pub(super) fn apply<'a>(&self, mut searcher: Searcher<'a>) -> Result<Searcher<'a>, Refusal> {
        if let Some(name) = &self.eval {
            searcher.evaluation = one_of("eval", name, Evaluation::ALL)?;
        }
        if !self.weights.is_empty() {
            searcher.weights = self.weights.join(",").parse().map_err(Refusal::of)?;
        }
        searcher.weights.check(searcher.evaluation).map_err(Refusal::of)?;
        Ok(searcher)
    }
}

impl SearchOptions {
    /// The search that these options and `eval` make of `base`.
    pub(super) fn searcher<'a>(
        &self,
        asked: &'a Asked,
        eval: &EvalOptions,
        base: Searcher<'a>,
    ) -> Result<Searcher<'a>, Refusal> {
        let (bounds, own) = (Bounds::of(asked), asked.evaluation.as_deref().map(|own| own as _));
        let [name, weights] = eval.given();
        let is_scored = (base.evaluation, base.weights) != Default::default();
        if asked.setup.game.is_numbers() {
            let scoring = self.scoring.is_some() || base.scoring != Scoring::default();
            only_for(
                "board",
                &[name, weights, ("scoring", scoring), ("eval", own.is_some() || is_scored)],
            )?;
        } else if own.is_some() {
            only_for("built-in", &[name, weights, ("weights", is_scored)])?;
        }
        let mut searcher = eval.apply(Searcher { own, ..base })?;
        if let Some(name) = &self.scoring {
            searcher.scoring = one_of("scoring", name, Scoring::VARIANTS)?;
        }
        let width = self.width.unwrap_or(base.width as u64);
        searcher.width = within("width", width, 1..=bounds.width)? as usize;
        if let Some(bytes) = bounds.table_bytes.into_iter().chain(asked.resources.memory).min() {
            searcher.memory = bytes.try_into().unwrap_or(usize::MAX);
        }
        Ok(searcher)
    }

    /// The one search that `algorithm` names, perhaps with options as a player has them, and
    /// `limits` together with its own.
    pub(super) fn single<'a>(
        &self,
        asked: &'a Asked,
        eval: &EvalOptions,
        algorithm: Option<&str>,
        limits: &Limits,
    ) -> Result<(Searcher<'a>, Limits), Refusal> {
        let algorithm = algorithm.unwrap_or(Algorithm::default().name());
        let (name, inline) = algorithm.split_once(':').unwrap_or((algorithm, ""));
        let kind = one_of("algorithm", name, Algorithm::ALL)?;
        let spec: PlayerSpec = algorithm.parse().map_err(Refusal::of)?;
        let (base, limits) = spec.classic(limits).unwrap_or((Searcher::new(kind), limits.clone()));
        let twice = self.given(eval).map(|(option, is_given)| {
            let is_inline = inline.to_lowercase().contains(option)
                || option == "weights" && base.weights != Default::default();
            (option, is_given && is_inline)
        });
        only_for("once", &twice)?;
        only_for("beam", &[("width", self.width.is_some() && kind != Algorithm::Beam)])?;
        let has_table = matches!(kind, Algorithm::Table | Algorithm::Deepening);
        only_for("table", &[("memory", asked.resources.memory.is_some() && !has_table)])?;
        Ok((self.searcher(asked, eval, base)?, limits))
    }

    pub(super) fn given(&self, eval: &EvalOptions) -> [(&'static str, bool); 4] {
        let [name, weights] = eval.given();
        [name, weights, ("scoring", self.scoring.is_some()), ("width", self.width.is_some())]
    }
}

/// Refuses what only the solver would use.
pub(super) fn refuse_solver(asked: &Asked) -> Result<(), Refusal> {
    let Resources { threads, book, .. } = asked.resources;
    let is_flag = book == Some(false) && asked.voice.front_end == FrontEnd::CommandLine;
    only_for(
        "solver",
        &[("threads", threads.is_some()), ("no_book", is_flag), ("book", book.is_some())],
    )
}

/// What to say before a search starts: that it has no end in sight, or that a beam looks further
/// than it was asked to.
pub(super) fn warning(
    asked: &Asked,
    searcher: &Searcher,
    subject: &Subject,
    limits: &Limits,
) -> Option<String> {
    let (voice, algorithm) = (asked.voice, searcher.algorithm);
    if matches!(subject, Subject::Board(position) if searcher.is_endless(position, limits)) {
        return Some(say!(voice, "search-endless", algorithm));
    }
    let odd = asked.limits.depth.filter(|&it| it % 2 == 1 && it != u32::MAX);
    odd.filter(|_| algorithm == Algorithm::Beam)
        .map(|it| say!(voice, "search-rounded", depth = it + 1))
}

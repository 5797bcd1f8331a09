//! The options that choose a classic search.

use inarow::Limits;
use inarow::classic::{Algorithm, Cutoff, Evaluation, Scoring, Searcher, Tuning};
use inarow::player::{PlayerSpec, SpecError};
use inarow::words::{FrontEnd, say};
use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use super::bounds::Bounds;
use super::refusals::{LessonError, only_for};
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

/// How the end of a game is scored, and the settings of single algorithms.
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
    /// Whether alpha-beta cuts once alpha equals beta, as by default, or only where it is greater
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Search", value_parser = ["equal", "strict"]))]
    cut: Option<String>,
    /// The random games that mcts plays; by default 1000, or for one search as many as --time or --nodes allow
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Search"))]
    pub(super) playouts: Option<u64>,
    /// How much mcts favours moves that it has seldom tried; by default 1.4
    #[cfg_attr(feature = "clap", arg(long, value_name = "C", help_heading = "Search"))]
    pub(super) exploration: Option<f64>,
}

/// The rule that the option `cut` names.
pub(super) fn cutoff(name: Option<&str>) -> Result<Option<Cutoff>, Refusal> {
    name.map(|name| one_of("cut", name, Cutoff::VARIANTS)).transpose()
}

/// Refuses the first of `options` that is given and that `algorithm` does not take.
pub(super) fn refuse_others(
    algorithm: Algorithm,
    options: &[(&'static str, bool)],
) -> Result<(), Refusal> {
    let takes = |it: Algorithm, option| it.takes(if option == "weights" { "eval" } else { option });
    let unused = options.iter().find(|&&(option, is_given)| is_given && !takes(algorithm, option));
    let Some(&(option, _)) = unused else { return Ok(()) };
    Err(LessonError::ForAlgorithms { option, algorithms: Algorithm::names(|it| takes(it, option)) }
        .into())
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
        searcher.tuning = self.tuning(base.tuning, bounds)?;
        if let Some(bytes) = bounds.table_bytes.into_iter().chain(asked.resources.memory).min() {
            searcher.memory = bytes.try_into().unwrap_or(usize::MAX);
        }
        Ok(searcher)
    }

    fn tuning(&self, mut tuning: Tuning, bounds: &Bounds) -> Result<Tuning, Refusal> {
        let bounded = |option, number: Option<u64>, most| {
            number.map(|it| within(option, it, 1..=most)).transpose()
        };
        let width = self.width.or(tuning.width.map(|it| it as u64));
        tuning.width = bounded("width", width, bounds.width)?.map(|it| it as usize);
        tuning.playouts = bounded("playouts", self.playouts.or(tuning.playouts), bounds.playouts)?;
        tuning.cut = cutoff(self.cut.as_deref())?.or(tuning.cut);
        if let Some(value) = self.exploration.map(|it| it.to_string()) {
            let option = "exploration".to_owned();
            tuning
                .set(&option, &value)
                .ok_or_else(|| Refusal::of(SpecError::Value { option, value }))?;
        }
        Ok(tuning)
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
        refuse_others(kind, &self.given(eval))?;
        refuse_others(kind, &[("eval", asked.evaluation.is_some())])?;
        only_for("table", &[("memory", asked.resources.memory.is_some() && !kind.has_table())])?;
        let mut searcher = self.searcher(asked, eval, base)?;
        // A shared engine's own limits are no wish for more playouts.
        let own = spec.classic(&Limits::none()).map(|it| it.1).unwrap_or_default();
        let is_timed = own.time.is_some() || asked.limits.asked_seconds().is_some();
        if !is_timed && own.nodes.or(asked.limits.nodes).is_none() {
            searcher.tuning.playouts.get_or_insert(Tuning::PLAYOUTS);
        }
        Ok((searcher, limits))
    }

    pub(super) fn given(&self, eval: &EvalOptions) -> [(&'static str, bool); 7] {
        let [name, weights] = eval.given();
        [
            name,
            weights,
            ("scoring", self.scoring.is_some()),
            ("width", self.width.is_some()),
            ("cut", self.cut.is_some()),
            ("playouts", self.playouts.is_some()),
            ("exploration", self.exploration.is_some()),
        ]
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
    odd.filter(|_| algorithm.plays_rounds()).map(|it| say!(voice, "search-rounded", depth = it + 1))
}

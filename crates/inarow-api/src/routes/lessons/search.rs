//! The route `search`: a move by any algorithm or player.

use std::time::Duration;

use inarow::classic::{Algorithm, Searcher, shuffled_moves};
use inarow::notation::write_moves;
use inarow::player::{Player, PlayerSpec, with_an_end};

use inarow::words::{Say, Voice, say};
use inarow::{Cell, Limits, Position};
use serde::{Deserialize, Serialize};

use super::bounds::limits;
use super::method::{EvalOptions, SearchOptions, refuse_solver, warning};
use super::refusals::only_for;
use super::searched::Searched;
use super::subject::{AboutNumbers, NumbersOptions, Subject, refuse_seed};
use crate::asked::Asked;
use crate::figures::{decimal, grouped};
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::Route;

/// Chooses a move.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SearchRequest {
    /// A classic search or another player; by default best, and for numbers alphabeta
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Search", help = format!(
        "The search: {} or another player. By default best, which is the solver where it finishes \
         and else the strongest player; for numbers alphabeta", Algorithm::names(|_| true)
    )))]
    pub algorithm: Option<String>,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    eval: EvalOptions,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    search: SearchOptions,
    /// Decides between equal moves, or chooses a random tree or the playouts of mcts
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Search"))]
    pub seed: Option<u64>,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    numbers: NumbersOptions,
    /// Whether a classic search without a limit stops after a second, as it does as a player.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub brief: bool,
    /// Whether to add the command's `text`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub text: bool,
}

/// The answer of `search`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Found {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    about: Option<AboutNumbers>,
    #[serde(flatten)]
    searched: Searched,
    /// The same for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<String>,
}

impl Route for SearchRequest {
    type Answer = Found;
    const TAKES: Takes = takes::ALL;
    const SERVED: bool = false;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Found)) -> Result<Found, Refusal> {
        let (subject, voice) = (self.numbers.subject(asked, self.seed)?, asked.voice);
        let (searched, line) = match &subject {
            Subject::Board(position) if !self.is_classic() => self.by_player(asked, position)?,
            Subject::Board(position) => {
                let (searcher, limits) = self.classic(asked, &subject)?;
                let order = self.seed.map(|it| shuffled_moves(position, it)).unwrap_or_default();
                let report = Searcher { root_order: &order, ..searcher }.search(position, &limits);
                (Searched::of_report(searcher.algorithm, position, &report), report.line)
            }
            Subject::Numbers(tree) => {
                let (searcher, limits) = self.classic(asked, &subject)?;
                let report = searcher.trace_numbers(tree, &limits, 1)?.report;
                (Searched::of_report(searcher.algorithm, tree, &report), Vec::new())
            }
        };
        let text = self.text.then(|| match &subject {
            Subject::Board(position) => board_text(&searched, &line, position, voice),
            Subject::Numbers(_) => numbers_text(&searched, voice),
        });
        Ok(Found { about: subject.about(), searched, text })
    }

    fn warning(&self, asked: &Asked) -> Option<String> {
        let subject = self.is_classic().then(|| self.numbers.subject(asked, self.seed))?.ok()?;
        let (searcher, limits) = self.classic(asked, &subject).ok()?;
        warning(asked, &searcher, &subject, &limits)
    }
}

impl SearchRequest {
    /// Whether it names a classic search, which needs no solver.
    pub fn is_classic(&self) -> bool {
        let name = self.algorithm.as_deref().and_then(|it| it.split(':').next());
        name.is_some_and(|name| name.trim().parse::<Algorithm>().is_ok())
    }

    fn classic<'a>(
        &self,
        asked: &'a Asked,
        subject: &Subject,
    ) -> Result<(Searcher<'a>, Limits), Refusal> {
        refuse_solver(asked)?;
        let (algorithm, limits) = (self.algorithm.as_deref(), limits(asked, Duration::MAX, 1)?);
        let (mut searcher, limits) = self.search.single(asked, &self.eval, algorithm, &limits)?;
        if matches!(subject, Subject::Numbers(_)) && !searcher.algorithm.samples() {
            refuse_seed(asked, self.seed)?;
        }
        searcher.tuning.seed = self.seed.unwrap_or_default();
        let limits = subject.deep(asked, searcher.algorithm, limits);
        Ok((searcher, if self.brief { with_an_end(searcher.algorithm, limits) } else { limits }))
    }

    fn by_player(
        &self,
        asked: &Asked,
        position: &Position,
    ) -> Result<(Searched, Vec<Cell>), Refusal> {
        let spec: PlayerSpec =
            self.algorithm.as_deref().unwrap_or("best").parse().map_err(Refusal::of)?;
        only_for("classic", &self.search.given(&self.eval))?;
        only_for("classic", &[("eval", asked.evaluation.is_some())])?;
        if !spec.uses_solver() {
            refuse_solver(asked)?;
            only_for("table", &[("memory", asked.resources.memory.is_some())])?;
        }
        if !spec.searches() {
            asked.refuse_all_but(&[takes::POSITION])?;
        }
        let (solver, seed) = (asked.solver(position.rules())?, self.seed.unwrap_or_default());
        let limits = limits(asked, Duration::MAX, 1)?;
        let choice = Player::with_solver(&spec, solver, seed).choose(position, &limits);
        Ok((Searched::of_choice(spec.to_string(), position, &choice), choice.line))
    }
}

fn board_text(found: &Searched, line: &[Cell], position: &Position, voice: Voice) -> String {
    let (side, verdict) = (position.to_move(), found.verdict.sentence(position.to_move(), voice));
    let (Some(best), Some(score), Some(value)) = (&found.best, &found.score, &found.value) else {
        return say!(voice, "search-over", verdict);
    };
    let is_mean = found.algorithm.parse().is_ok_and(Algorithm::samples);
    let score = if is_mean { decimal(value.worth.real(), 3, voice) } else { score.to_string() };
    let mut result = say!(voice, "search-result", side, verdict, best, score);
    if is_mean {
        result += &format!(" ({})", say!(voice, "search-mean"));
    } else if found.verdict.outcome().is_none() {
        let end = value.worth.score();
        let outcome = end.outcome().map_or("none".into(), |it| it.to_string());
        let plies = end.plies().unwrap_or_default();
        result += &format!(" ({})", say!(voice, "search-guess", outcome, plies));
    }
    let line = match line {
        [] => say!(voice, "search-no-line"),
        line => say!(voice, "search-line", line = write_moves(position.rules(), line)),
    };
    [result, line, cost(found, voice)].join("\n")
}

fn numbers_text(found: &Searched, voice: Voice) -> String {
    let value = found.value.as_ref().map_or("", |it| &it.text);
    let Some(best) = &found.best else {
        return [
            say!(voice, "search-value", algorithm = found.algorithm, value),
            cost(found, voice),
        ]
        .join("\n");
    };
    let result = say!(voice, "search-numbers", algorithm = found.algorithm, value, best);
    let line = say!(voice, "search-line", line = found.line.join(" "));
    [result, line, cost(found, voice)].join("\n")
}

fn cost(found: &Searched, voice: Voice) -> String {
    let [nodes, leaves] = [found.spent.nodes, found.leaves].map(|it| grouped(it, voice));
    let seconds = decimal(found.spent.seconds, 3, voice);
    let cost = say!(voice, "search-cost", depth = found.depth, nodes, leaves, seconds);
    let stop = found.stop.filter(|_| !found.finished);
    stop.map(|stop| say!(voice, "search-stopped", cost, stop = stop.say(voice))).unwrap_or(cost)
}

//! The routes `eval` and `weights`: an evaluation taken apart into its terms.

use inarow::classic::{Breakdown, Occurrence, Searcher, Term, Weights};
use inarow::words::{Voice, say};
use inarow::{Cell, Position, Side};
use serde::{Deserialize, Serialize};

use super::method::EvalOptions;
use super::refusals::only_for;
use crate::asked::Asked;
use crate::options::Takes;
use crate::refusal::Refusal;
use crate::route::{Effort, Route};

/// Scores a position by a built-in evaluation.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct EvalRequest {
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    eval: EvalOptions,
    /// Whether to add the command's `text`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub text: bool,
}

/// The answer of `eval`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evaluated {
    eval: &'static str,
    /// The estimate for the side to move.
    score: i32,
    /// The parts of that.
    terms: Vec<EvaluatedTerm>,
    /// The same for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<String>,
}

/// The points that one side gets for one feature.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EvaluatedTerm {
    name: String,
    side: Side,
    score: i32,
    /// Each cell that shows it, or the two ends of each window.
    places: Vec<String>,
    findings: Vec<EvaluatedPlace>,
}

/// An empty cell that shows a feature, or none for a window itself, and the windows behind it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EvaluatedPlace {
    cell: Option<String>,
    windows: Vec<Vec<String>>,
}

/// Lists the weights that an evaluation uses, for sliders.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WeightsRequest {
    #[serde(flatten)]
    eval: EvalOptions,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WeightList {
    weights: Vec<Weight>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Weight {
    name: &'static str,
    value: i32,
    default: i32,
}

impl Route for EvalRequest {
    type Answer = Evaluated;
    const SERVED: bool = false;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Evaluated)) -> Result<Evaluated, Refusal> {
        only_for("classic", &[("eval", asked.evaluation.is_some())])?;
        let (searcher, record) = (self.eval.apply(Searcher::default())?, asked.setup.record()?);
        Ok(Evaluated::new(&searcher, record.position(), self.text.then_some(asked.voice)))
    }
}

impl Route for WeightsRequest {
    type Answer = WeightList;
    const TAKES: Takes = &[];

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, _: &Asked, _: &mut dyn FnMut(WeightList)) -> Result<WeightList, Refusal> {
        let Searcher { evaluation, weights, .. } = self.eval.apply(Searcher::default())?;
        let pairs = weights.of(evaluation).zip(Weights::DEFAULT.of(evaluation));
        let weights = pairs.map(|((name, value), (_, default))| Weight { name, value, default });
        Ok(WeightList { weights: weights.collect() })
    }
}

impl Evaluated {
    /// What the evaluation of `searcher` makes of `position`, with a text if there is a `reader`.
    pub(super) fn new(searcher: &Searcher, position: &Position, reader: Option<Voice>) -> Self {
        let breakdown = searcher.evaluation.explain(&searcher.weights, position);
        let names = |cells: &Vec<Cell>| cells.iter().map(Cell::to_string).collect();
        let finding = |it: &Occurrence| EvaluatedPlace {
            cell: it.cell.map(|cell| cell.to_string()),
            windows: it.windows.iter().map(names).collect(),
        };
        let place =
            |it: &Occurrence| it.cell.map_or_else(|| ends(&it.windows[0]), |it| it.to_string());
        let term = |term: &Term| EvaluatedTerm {
            name: term.feature.to_string().replace('-', " "),
            side: term.side,
            score: term.score,
            places: term.findings.iter().map(place).collect(),
            findings: term.findings.iter().map(finding).collect(),
        };
        let (eval, terms) =
            (searcher.evaluation.name(), breakdown.terms.iter().map(term).collect());
        let text = reader.map(|voice| text(eval, &breakdown, position, voice));
        Self { eval, score: breakdown.score, terms, text }
    }
}

fn ends(window: &[Cell]) -> String {
    format!("{}-{}", window[0], window[window.len() - 1])
}

fn text(eval: &str, breakdown: &Breakdown, position: &Position, voice: Voice) -> String {
    let id = if position.is_over() { "eval-over" } else { "eval-score" };
    let mut lines = vec![say!(voice, id, eval, score = breakdown.score, side = position.to_move())];
    if position.rules().gravity() && !breakdown.terms.is_empty() {
        lines.push(say!(voice, "eval-cells"));
    }
    let stone = |&cell: &Cell| position.at(cell).map_or(".".to_owned(), |side| side.to_string());
    let window =
        |it: &Vec<Cell>| format!("{} {}", ends(it), it.iter().map(stone).collect::<String>());
    for Term { feature, side, score, findings, .. } in &breakdown.terms {
        lines.push(format!("\n{score:+6}  {}", say!(voice, "eval-term", feature, side)));
        for finding in findings {
            let windows = finding.windows.iter().map(window).collect::<Vec<_>>().join(", ");
            let at = finding.cell.map(|cell| say!(voice, "eval-at", cell, windows));
            lines.push(format!("        {}", at.unwrap_or(windows)));
        }
    }
    lines.join("\n")
}

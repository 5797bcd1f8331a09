//! An evaluation taken apart into its terms.

use std::fmt::{self, Display};

use inarow::classic::{Finding, Settings, Term};
use inarow::{Cell, Position, Side};
use serde::Serialize;
use ts_rs::TS;

/// The answer of `eval`.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Evaluated {
    /// The evaluation.
    pub eval: &'static str,
    /// Its estimate for the side to move.
    pub score: i32,
    /// The parts of that.
    pub terms: Vec<EvaluatedTerm>,
    #[serde(skip)]
    position: Position,
}

/// The points that one side gets for one feature.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct EvaluatedTerm {
    /// The feature.
    pub name: &'static str,
    /// Whose it is.
    pub side: Side,
    /// Its part of the score.
    pub score: i32,
    findings: Vec<EvaluatedPlace>,
}

/// An empty cell that shows a feature, or none for a window itself, and the windows behind it.
#[derive(Clone, Debug, Serialize, TS)]
struct EvaluatedPlace {
    cell: Option<String>,
    windows: Vec<Vec<String>>,
    #[serde(skip)]
    text: String,
}

impl Evaluated {
    /// What the evaluation of `settings` makes of `position`.
    pub fn new(settings: &Settings, position: &Position) -> Self {
        let explanation = settings.evaluation.explain_with(&settings.weights, position);
        let term = |term: &Term| EvaluatedTerm {
            name: term.feature.name(),
            side: term.side,
            score: term.score,
            findings: term.findings.iter().map(|it| EvaluatedPlace::of(it, position)).collect(),
        };
        let terms = explanation.terms.iter().map(term).collect();
        Self {
            eval: settings.evaluation.name(),
            score: explanation.score,
            terms,
            position: *position,
        }
    }
}

impl EvaluatedTerm {
    /// Where it is found: each cell, or the two ends of each window.
    pub fn places(&self) -> Vec<String> {
        let place = |it: &EvaluatedPlace| it.cell.clone().unwrap_or_else(|| ends(&it.windows[0]));
        self.findings.iter().map(place).collect()
    }
}

impl EvaluatedPlace {
    fn of(finding: &Finding, position: &Position) -> Self {
        let stone =
            |&cell: &Cell| position.at(cell).map_or(".".to_owned(), |side| side.to_string());
        let window =
            |it: &Vec<Cell>| format!("{} {}", ends(it), it.iter().map(stone).collect::<String>());
        let place = finding.cell.map_or(String::new(), |cell| format!("at {cell}: "));
        Self {
            cell: finding.cell.map(|cell| cell.to_string()),
            windows: finding
                .windows
                .iter()
                .map(|it| it.iter().map(Cell::to_string).collect())
                .collect(),
            text: place + &finding.windows.iter().map(window).collect::<Vec<_>>().join(", "),
        }
    }
}

fn ends(window: &[impl Display]) -> String {
    format!("{}-{}", window[0], window[window.len() - 1])
}

impl Display for Evaluated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { eval, score, terms, position } = self;
        write!(f, "{eval} scores this {score} for {}", position.to_move())?;
        f.write_str(if position.is_over() { "; the game is over" } else { ", who is to move" })?;
        if position.rules().gravity() && !terms.is_empty() {
            f.write_str("\ncells are named from a1, the bottom of column 1")?;
        }
        for term in terms {
            write!(f, "\n\n{:+6}  {} of {}", term.score, term.name, term.side)?;
            term.findings.iter().try_for_each(|it| write!(f, "\n        {}", it.text))?;
        }
        Ok(())
    }
}

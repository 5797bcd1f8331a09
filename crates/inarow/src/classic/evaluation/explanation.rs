//! An evaluation taken apart into its terms.

use inarow_core::internal::{OpenWindow, for_each_open};

use super::Evaluation;
use super::checkpoints::{Survey, promising};
use super::feature::Feature;
use super::weights::{Weights, bounded};
use crate::{Cell, Position, Rules, Side};

/// Why an evaluation scores a position as it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breakdown {
    /// The estimate for the side to move: the sum of the terms, held between a loss and a win.
    pub score: i32,
    /// The features that either side has.
    pub terms: Vec<Term>,
}

/// The points that one side gets for one feature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// What the points are for.
    pub feature: Feature,
    /// Whose feature it is.
    pub side: Side,
    /// Its part of the score: negative unless `side` is to move.
    pub score: i32,
    /// Each place that shows the feature.
    pub findings: Vec<Occurrence>,
}

/// One place that shows a feature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occurrence {
    /// The empty cell in question; `None` where the feature is a window itself.
    pub cell: Option<Cell>,
    /// The windows behind it, each as its cells.
    pub windows: Vec<Vec<Cell>>,
}

impl Evaluation {
    /// The terms of this evaluation for `position`, and the windows behind them.
    ///
    /// ```
    /// use inarow::classic::{Evaluation, Feature, Weights};
    /// use inarow::{Record, Rules};
    ///
    /// let game = Record::parse(Rules::CONNECT4, "4455")?;
    /// let explanation = Evaluation::Checkpoints.explain(&Weights::DEFAULT, game.position());
    /// assert!(explanation.terms.iter().any(|term| term.feature == Feature::WinningFork));
    /// # Ok::<(), inarow::notation::ParseError>(())
    /// ```
    pub fn explain(self, weights: &Weights, position: &Position) -> Breakdown {
        let rules = position.rules();
        let mut open = Vec::new();
        if self != Self::None {
            for_each_open(position, |window| open.push(window));
        }
        tiny_sort::stable::sort_by_key(&mut open, |window| std::cmp::Reverse(window.stones));
        let score = self.score(weights, position);
        let itself =
            |it: &OpenWindow| Occurrence { cell: None, windows: vec![cells_of(it, rules)] };
        if let Some(side) = position.winner().filter(|_| self != Self::None) {
            let lines = open.iter().filter(|window| window.stones == rules.win());
            let findings = lines.map(itself).collect();
            let terms = vec![Term { feature: Feature::CompleteLine, side, score, findings }];
            return Breakdown { score, terms };
        }
        let mut survey = Survey::new(position);
        open.iter().for_each(|window| survey.add(window));
        let mut terms = Vec::new();
        for (side, sign) in [(position.to_move(), 1), (!position.to_move(), -1)] {
            let own: Vec<&OpenWindow> = open.iter().filter(|window| window.side == side).collect();
            let mut add = |feature, points, findings| {
                terms.push(Term { feature, side, score: sign * bounded(points), findings });
            };
            let points = own.iter().map(|it| weights.of_window(it.stones)).sum();
            add(Feature::Windows, points, own.iter().copied().map(itself).collect());
            if self == Self::Checkpoints {
                survey.features(side, |feature, cells| {
                    let findings = cells.iter(rules).map(|it| finding(feature, it, &own, rules));
                    add(feature, weights.of_feature(feature, cells.len()), findings.collect());
                });
            }
        }
        terms.retain(|term| !term.findings.is_empty());
        tiny_sort::stable::sort_by_key(&mut terms, |term| term.feature);
        Breakdown { score, terms }
    }
}

/// `cell`, with those of a side's windows that give it `feature`.
fn finding(feature: Feature, cell: Cell, own: &[&OpenWindow], rules: Rules) -> Occurrence {
    let win = rules.win();
    let stones = match feature {
        Feature::Crossings => promising(rules)..=win - 2,
        Feature::Forks | Feature::WinningFork => win - 2..=win - 2,
        _ => win - 1..=win - 1,
    };
    let behind = own
        .iter()
        .filter(|window| stones.contains(&window.stones) && window.gaps().any(|gap| gap == cell));
    Occurrence { cell: Some(cell), windows: behind.map(|window| cells_of(window, rules)).collect() }
}

fn cells_of(window: &OpenWindow, rules: Rules) -> Vec<Cell> {
    (0..rules.win()).map(|index| window.cell(index)).collect()
}

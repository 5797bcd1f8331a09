//! A question with the forecasts of its options, which imply a better one for itself.

use super::super::advisor::{Advisor, Forecast};
use super::super::bits::Bits;
use super::super::canonical;
use super::super::pending::MOVES_TO_SHRINK;
use super::super::question::Question;
use super::super::shape::Shape;
use super::choices::cessions;

/// Proofs share positions, so the cost of several is this norm of their costs, and not the sum.
const NORM: f32 = 1.8;

/// A question after a move or a cession.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) question: Question<1>,
    pub(super) is_move: bool,
    pub(super) forecast: Forecast,
    /// The nodes that are spent for each no, by the first forecast. The quickest way to one no
    /// tries the cheapest first. It stays as it is, or the luck of a rollout would pass for skill.
    pub(super) price: f32,
}

/// The options of a question. A no after a move is a yes for it. A yes after all moves is a no,
/// and so is a no after a cession.
pub(super) struct Outline(pub(super) Vec<Branch>);

impl Outline {
    /// The options of an open `question`, with its cessions only if it `may_cede`.
    pub(super) fn new(
        shape: &impl Shape<1>,
        advisor: &mut Advisor,
        question: &Question<1>,
        may_cede: bool,
    ) -> Self {
        let (board, Question { node, target }) = (shape.single(), question);
        let moves = node.safe_moves(board).places().map(Bits::bit);
        let mut options: Vec<_> = moves.map(|cell| (question.after(board, cell), true)).collect();
        if may_cede && options.len() >= MOVES_TO_SHRINK as usize {
            let smaller = cessions(shape, node).into_iter();
            options.extend(
                smaller.map(|it| (Question { node: it.node, target: it.target(*target) }, false)),
            );
        }
        // Mirror images, and moves in columns that are of no use, count once.
        options.sort_by_cached_key(|it| canonical::digest(board, &it.0.node).0);
        options.dedup_by_key(|it| canonical::digest(board, &it.0.node));
        let branch = |(question, is_move)| {
            let forecast @ Forecast { chance, yes, no } = advisor.forecast(board, &question);
            Branch { question, is_move, forecast, price: no + yes * chance / (1.0 - chance) }
        };
        let mut branches: Vec<_> = options.into_iter().map(branch).collect();
        branches.sort_by(|left, right| left.price.total_cmp(&right.price));
        Self(branches)
    }

    /// The forecasts after the moves, the cheapest first.
    fn moves(&self) -> impl Iterator<Item = Forecast> {
        self.0.iter().filter(|it| it.is_move).map(|it| it.forecast)
    }

    fn cost_of_all_moves(&self) -> f32 {
        self.moves().map(|it| it.yes.powf(NORM)).sum::<f32>().powf(NORM.recip())
    }

    /// The nodes that it takes to find and prove a good move, if there is one.
    fn cost_of_one_move(&self) -> f32 {
        let (mut all_fail, mut wasted, mut sum, mut found) = (1.0, 0.0, 0.0, 0.0);
        for Forecast { chance, yes, no } in self.moves() {
            let is_first = all_fail * (1.0 - chance);
            (sum, found) = (sum + is_first * (wasted + no), found + is_first);
            (all_fail, wasted) = (all_fail * chance, wasted + yes);
        }
        sum / found
    }

    /// The cession that is cheaper than to find a good move, and than to refute them all.
    pub(super) fn cession(&self) -> Option<Forecast> {
        let first = self.0[0];
        (!first.is_move && first.price < self.cost_of_all_moves()).then_some(first.forecast)
    }

    /// What the options imply for their question.
    pub(super) fn forecast(&self) -> Forecast {
        let all_fail = self.moves().map(|it| it.chance).fold(1.0, f32::min);
        let all = self.cost_of_all_moves();
        let no = self.cession().map_or(all, |smaller| {
            // Of the cases in which the answer is no.
            let holds = ((1.0 - smaller.chance) / all_fail).min(1.0);
            holds * smaller.no + (1.0 - holds) * (smaller.yes + all)
        });
        Forecast { chance: 1.0 - all_fail, yes: 1.0 + self.cost_of_one_move(), no: 1.0 + no }
    }
}

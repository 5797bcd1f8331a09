//! Measures the choices of one position, each by a search with an empty table.

use super::super::canonical;
use super::super::cession::Cession;
use super::super::ordering::{Expected, Order, Ranker, features};
use super::super::pending::MOVES_TO_SHRINK;
use super::super::question::{Question, role};
use super::super::shape::Shape;
use super::super::table::Table;
use super::choices::{Node, cessions, children};
use super::trial::{Terms, ranked_moves, trial};
use super::{Choice, Example, Subject};

/// The most nodes for one choice.
const MOST_NODES: f32 = 20_000.0;
/// A move is measured only up to this many times the cost of the cheapest.
const CAP: f32 = 2.5;

pub(super) struct Scales<'a, S> {
    /// The place of the board in the school.
    board: usize,
    shape: &'a S,
    /// Tables of growing size, so that a small search need not clear a large one.
    tables: Vec<Table>,
}

impl<'a, S: Shape<1>> Scales<'a, S> {
    pub(super) fn new((board, shape): (usize, &'a S)) -> std::io::Result<Self> {
        let tables = (0..6).map(|step| Table::new(512 << (2 * step))).collect::<Result<_, _>>()?;
        Ok(Self { board, shape, tables })
    }

    /// The moves of `node`, if there is a choice. The move to `good` reaches `target`.
    pub(super) fn moves(&self, node: &Node, target: i32, good: &Node) -> Option<Example> {
        let children = Some(children(self.shape, node)).filter(|children| children.len() > 1)?;
        let first = self.in_full(good, 1 - target, Terms::USUAL)?;
        let mut cheapest = first.1;
        let measure = |child: &Node| {
            let (score, cost) = if child.empty == good.empty {
                first
            } else {
                self.afresh(child, 1 - target, Terms::USUAL, CAP * cheapest + 2.0)?
            };
            let reaches = -score >= target;
            cheapest = if reaches { cheapest.min(cost) } else { cheapest };
            Some((reaches, cost))
        };
        let results: Vec<_> = children.iter().map(measure).collect();
        let cost = |result| match result {
            Some((true, cost)) => cost,
            // After a failure the position still has to be settled, and the next guess may miss too.
            Some((false, cost)) => cost + 1.5 * cheapest,
            None => f32::MAX,
        };
        let most = (CAP + 1.0) * cheapest + 2.0;
        let costs = results.into_iter().map(|result| cost(result).min(most) + 1.0);
        Some(self.example(node, target, false, children.into_iter().zip(costs).collect()))
    }

    /// The cessions that a search of `node` would weigh after its first move. Where one
    /// pays, the next example is the board that it leaves.
    pub(super) fn cessions_after_first_move(&self, node: &Node, target: i32) -> Vec<Example> {
        let first = ranked_moves(self.shape, node, target)[0];
        let (mut node, mut target) = (node.play(self.shape.single(), first), 1 - target);
        let mut examples = Vec::new();
        while let cessions = cessions(self.shape, &node)
            && let Some(example) = self.cessions(&node, target, &cessions)
        {
            let best = example.choices.iter().position(|choice| choice.waste == 0.0);
            examples.push(example);
            let Some(cession) = best.and_then(|best| cessions.get(best)) else { break };
            (node, target) = (cession.node, cession.target(target));
        }
        examples
    }

    /// The `cessions` of `node` and the choice of none, if a search would weigh them. No search
    /// here cedes any further: a cession that could be made later would seem to gain nothing.
    fn cessions(&self, node: &Node, target: i32, cessions: &[Cession<1>]) -> Option<Example> {
        let has_many_moves = children(self.shape, node).len() >= MOVES_TO_SHRINK as usize;
        let may_shrink =
            Ranker::new(&Order::new(0).judges(), node, target, Expected::Failure).may_shrink;
        if cessions.is_empty() || !has_many_moves || !may_shrink {
            return None;
        }
        let (_, whole) = self.in_full(node, target, Terms::KEEPING).filter(|it| it.1 > 2.0)?;
        let cost = |cession: &Cession<1>| {
            let (target, cap) = (cession.target(target), 1.5 * whole + 10.0);
            match self.afresh(&cession.node, target, Terms::KEEPING, cap) {
                Some((score, cost)) if score < target => cost,
                Some((_, cost)) => cost + whole,
                None => cap + whole,
            }
        };
        let costs = cessions.iter().map(|it| (it.node, (cost(it) + 1.0).min(3.0 * whole)));
        Some(self.example(node, target, true, costs.chain([(*node, whole)]).collect()))
    }

    /// The example of the positions that `node` can turn into, each with what it costs to try it first.
    fn example(&self, node: &Node, target: i32, cedes: bool, costs: Vec<(Node, f32)>) -> Example {
        let board = self.shape.single();
        let nodes = costs.iter().map(|it| it.1).fold(f32::MAX, f32::min);
        let choice = |(child, cost): (Node, f32)| Choice {
            linear: features::linear(board, node, &child, &canonical::prospects(board, &child))
                .map(|count| count as u8),
            inputs: features::network_inputs(board, node, &child, node.horizon(target))
                .map(|count| count as u8),
            place: (node.empty ^ child.empty).places().next().map(|place| place as u8),
            waste: (cost / nodes).ln(),
        };
        let choices = costs.into_iter().map(choice).collect();
        let subject = Subject { board: self.board, question: Question { node: *node, target } };
        Example { subject, cedes, role: role(node.room, target), nodes, choices }
    }

    /// The score and the cost of a search. Most are small, so a small table comes first.
    fn in_full(&self, node: &Node, target: i32, terms: Terms) -> Option<(i32, f32)> {
        [200.0, MOST_NODES].into_iter().find_map(|cap| self.afresh(node, target, terms, cap))
    }

    /// The score and the cost of a search, unless it costs more than `cap`.
    pub(super) fn afresh(
        &self,
        node: &Node,
        target: i32,
        terms: Terms,
        cap: f32,
    ) -> Option<(i32, f32)> {
        let size = ((cap as u64 / 16).max(1).ilog2() as usize).div_ceil(2);
        let table = &self.tables[size.min(self.tables.len() - 1)];
        table.clear();
        trial(self.shape, table, node, target, terms, cap as u64 + 1)
    }
}

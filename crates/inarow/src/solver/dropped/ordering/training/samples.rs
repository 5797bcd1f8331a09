//! Makes examples for the move ordering by measuring what each move really costs.

use std::sync::atomic::AtomicU64;

use inarow_search::{Budget, Limits};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::super::features::{self, CLOSE, GLANCE};
use super::super::{Ranker, model};
use crate::Rules;
use crate::runtime::job::{Cores, Job};
use crate::solver::dropped::children::{Children, each};
use crate::solver::dropped::essence;
use crate::solver::dropped::geometry::Bytes;
use crate::solver::dropped::isa::{Isa, Portable};
use crate::solver::dropped::node::Node;
use crate::solver::dropped::search::Search;
use crate::solver::dropped::sprint;
use crate::solver::dropped::table::Table;
use crate::solver::dropped::word::Word;
use crate::solver::testing::{open_position, seeded};

/// Boards to learn from, each as often as it is listed.
const BOARDS: [(usize, usize); 8] =
    [(7, 6), (7, 6), (7, 6), (7, 6), (6, 7), (8, 5), (7, 7), (8, 6)];
/// No search for an example takes more nodes than this.
const MOST_NODES: u64 = 150_000;
/// A move is measured only up to this many times the cost of the cheapest.
const CAP: u64 = 3;

/// A position that reaches its target, with its moves.
pub(super) struct Sample {
    pub(super) role: usize,
    pub(super) moves: Vec<Choice>,
}

pub(super) struct Choice {
    pub(super) glance: [i16; GLANCE],
    pub(super) close: [i16; CLOSE],
    /// The nodes to settle the position if this move is tried first.
    pub(super) cost: f32,
}

struct Sampler<I> {
    isa: I,
    board: Bytes,
    /// Tables of growing size, so that a small search need not clear a large one.
    tables: Vec<Table>,
    random: Pcg64,
    samples: Vec<Sample>,
}

/// At least `count` examples from the proofs of random positions.
pub(super) fn collect(isa: impl Isa, count: usize, seed: u64) -> Vec<Sample> {
    let tables = (0..7).map(|step| Table::new(512 << (2 * step)).unwrap()).collect();
    let board = Bytes::new(Rules::CONNECT4).unwrap();
    let mut sampler = Sampler { isa, board, tables, random: seeded(seed), samples: Vec::new() };
    while sampler.samples.len() < count {
        let &(width, height) = BOARDS.choose(&mut sampler.random).unwrap();
        let rules = Rules::CONNECT4.with_size(width, height).unwrap();
        let board = Bytes::new(rules).unwrap();
        let room = sampler.random.random_range(24..=36);
        let root = open_position(rules, room, &mut sampler.random)
            .map(|position| Node::new(&board, &position));
        sampler.board = board;
        if let Some(root) = root.filter(|root| root.safe_moves().any()) {
            sampler.explore_root(&root);
        }
    }
    sampler.samples
}

impl<I: Isa> Sampler<I> {
    /// Whether `node` reaches `target` and the nodes that this takes from an empty table, unless they pass `cap`.
    fn measure(&self, node: &Node<u64>, target: i32, cap: u64) -> Option<(bool, u64)> {
        let table = &self.tables
            [((cap / 16).max(1).ilog2() as usize).div_ceil(2).min(self.tables.len() - 1)];
        table.clear();
        let (budget, cores, total) =
            (Budget::start(&Limits::none().with_nodes(cap)), Cores::new(1), AtomicU64::new(0));
        let meter = Job::new(&budget, &cores, &total).meter(cap);
        let mut search = Search::<_, I, 8> {
            board: &self.board,
            isa: self.isa,
            table,
            near_table: table,
            meter,
            trail: None,
            nodes: 0,
        };
        search.search(node, target).ok().map(|score| (score >= target, search.nodes))
    }

    /// Follows the proofs for a target near the draw, and for the next one towards the true score.
    fn explore_root(&mut self, root: &Node<u64>) {
        let mut target = self.random.random_range(-2..=3);
        for _ in 0..2 {
            let Some((reached, nodes)) = self.measure(root, target, MOST_NODES) else { return };
            if reached {
                self.explore_success(root, target, nodes)
            } else {
                self.explore_failure(root, target, nodes)
            }
            target += if reached { 2 } else { -2 };
        }
    }

    /// Notes the cost of each move of a position that reaches `target` in `nodes`, and follows the cheapest.
    fn explore_success(&mut self, node: &Node<u64>, target: i32, nodes: u64) {
        if nodes < 4 || !node.safe_moves().any() || sprint::plies(node.room, target).is_some() {
            return;
        }
        let children = Children::<u64, 8>::new::<_, Portable>(&self.board, node);
        let ranker = Ranker::new(node, target);
        let ranks = ranker
            .closely(&ranker.look::<_, Portable, 8>(&self.board, node, &children), children.all());
        let mut lanes: Vec<usize> = each(children.all()).collect();
        lanes.sort_by_key(|&lane| std::cmp::Reverse(ranks.0[lane]));

        let (mut cheapest, mut best_lane, mut results) = (nodes, None, Vec::new());
        for &lane in &lanes {
            let result = self.measure(&children.get(node, lane), 1 - target, CAP * cheapest + 4);
            if let Some((false, cost)) =
                result.filter(|&(_, cost)| best_lane.is_none() || cost < cheapest)
            {
                (cheapest, best_lane) = (cost, Some(lane));
            }
            results.push(result);
        }
        let Some(best_lane) = best_lane else { return };
        if lanes.len() > 1 {
            let choice = |(&lane, &result)| {
                self.choice(node, &children.get(node, lane), target, cost(result, cheapest))
            };
            let moves = lanes.iter().zip(&results).map(choice).collect();
            self.samples.push(Sample { role: model::role(node.room, target), moves });
        }
        self.explore_failure(&children.get(node, best_lane), 1 - target, cheapest);
    }

    /// Follows one or two moves of a position that misses `target`, the more likely the more they cost.
    fn explore_failure(&mut self, node: &Node<u64>, target: i32, nodes: u64) {
        if nodes < 5 {
            return;
        }
        let children = Children::<u64, 8>::new::<_, Portable>(&self.board, node);
        let measured = each(children.all())
            .map(|lane| children.get(node, lane))
            .filter(|child| child.safe_moves().any());
        let costs: Vec<_> = measured
            .filter_map(|child| Some((child, self.measure(&child, 1 - target, 2 * nodes)?.1)))
            .collect();
        let count = if nodes > 300 || self.random.random_bool(0.3) { 2 } else { 1 };
        let chosen: Vec<_> = costs
            .sample_weighted(&mut self.random, count, |&(_, cost)| cost as f64)
            .unwrap()
            .collect();
        for (child, cost) in chosen {
            self.explore_success(child, 1 - target, *cost);
        }
    }

    fn choice(&self, node: &Node<u64>, child: &Node<u64>, target: i32, cost: f32) -> Choice {
        let glance =
            features::glance(&self.board, node, child, &essence::prospects(&self.board, child));
        let close = features::close_look(&self.board, node, child, node.horizon(target));
        Choice {
            glance: glance.map(|count| count as i16),
            close: close.map(|count| count as i16),
            cost,
        }
    }
}

/// The nodes to settle a position if the move with the measured `result` is tried first.
fn cost(result: Option<(bool, u64)>, cheapest: u64) -> f32 {
    let nodes = match result {
        Some((false, nodes)) => nodes,
        // After a failure the position still has to be settled, and the next guess may miss too.
        Some((true, nodes)) => nodes + 3 * cheapest / 2,
        None => u64::MAX,
    };
    nodes.min((CAP + 1) * cheapest + 4) as f32 + 1.0
}

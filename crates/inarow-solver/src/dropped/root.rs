//! The root of a search: its moves, its threads and its targets.

use std::io;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use inarow_search::Stop;

use super::bits::Bits;
use super::node::Node;
use super::ordering::{Expected, Habits, Order};
use super::question::Question;
use super::search::{Search, is_far, is_near};
use super::shape::Shape;
use super::survey::ranked_moves;
use super::table::{Slot, Table};
use super::trail::Trail;
use super::{aim, canonical};
use crate::engine::{Bound, Engine};
use crate::runtime::job::Job;
use crate::runtime::lock;
use crate::runtime::team::{self, Halt};
use crate::score::win_score;
use crate::{Cell, Position};

/// What fits into a core's own cache beside the code and the stack. Its habits take as much again.
const NEAR_TABLE_BYTES: usize = 512 << 10;

/// The work that a score from elsewhere stands for when the table chooses what to keep.
const NODES_OF_A_NOTE: u64 = 1 << 16;

/// The engine for a board of at most `N` columns.
pub(super) struct Dropped<S, const K: usize, const N: usize> {
    shape: S,
    table: Table,
    /// The small tables and the habits that no thread is using.
    desks: Mutex<Vec<(Table, Option<Habits<K>>)>>,
    threads: usize,
    order: Order,
}

impl<S: Shape<K>, const K: usize, const N: usize> Dropped<S, K, N> {
    pub(super) fn boxed(
        shape: S,
        bytes: usize,
        threads: usize,
        order: u64,
    ) -> io::Result<Box<dyn Engine>> {
        let near_bytes = NEAR_TABLE_BYTES.min(bytes / (16 * threads));
        // They add to the ranks of the network, which huge boards do without.
        let habits = || (K <= 2).then(|| Habits::new(shape.single(), near_bytes));
        let desk = |_| Ok((Table::new(near_bytes)?, habits()));
        let desks = Mutex::new((0..threads).map(desk).collect::<io::Result<_>>()?);
        let table = Table::new(bytes - 2 * threads * near_bytes)?;
        Ok(Box::new(Self { shape, table, desks, threads, order: Order::new(order) }))
    }

    /// Tries the moves in an order that the table has no say in, so the move
    /// that it names does not depend on earlier searches or on other threads.
    fn test_moves(&self, position: &Position, target: i32, job: &Job) -> Result<Bound, Stop> {
        let board = self.shape.single();
        let node = Node::new(board, position);
        let mut best = -win_score(node.room, 2);
        for cell in self.ranked_moves(&node) {
            let score = -self.decide(&node.play(board, cell), 1 - target, job)?;
            if score >= target {
                return Ok(Bound::AtLeast(score, board.cell(cell)));
            }
            best = best.max(score);
        }
        Ok(Bound::AtMost(best))
    }

    /// The safe moves, in the same order for every target.
    fn ranked_moves(&self, node: &Node<u64, K>) -> Vec<Bits<u64, K>> {
        ranked_moves::<S, K, N>(&self.shape, &mut self.order.judges().in_full(None), node, 1)
    }

    /// A bound on the score of `node` that answers `target`, from the rules, the table or a search.
    fn decide(&self, node: &Node<u64, K>, target: i32, job: &Job) -> Result<i32, Stop> {
        let board = self.shape.single();
        if let Some(score) = (Question { node: *node, target }).at_sight(board) {
            return Ok(score);
        }
        let slot = self.slot(node);
        // A small search would wait longer for a fresh page of the table than it runs.
        let worth_storing = !is_near(&self.shape, node, target);
        if let Some(score) = worth_storing.then(|| slot.read().answer(target)).flatten() {
            return Ok(score);
        }
        let before = job.budget().nodes();
        let shares_out = self.threads > 1 && is_far(&self.shape, node, target);
        let score = team::run(job, &|member| {
            self.search(node, target, job, shares_out.then(|| Trail::new(member)))
        })?;
        if worth_storing {
            slot.write(score, target, job.budget().nodes() - before);
        }
        Ok(score)
    }

    /// All that the keys of the table and the bytes of their numbers depend on.
    fn label(&self) -> String {
        let (board, release) = (self.shape.single(), env!("CARGO_PKG_VERSION"));
        let layout = [board.masks.width, board.masks.height, board.win, board.stride, K];
        format!("{release} {layout:?} {:?}\n", 1_u16.to_ne_bytes())
    }

    fn slot(&self, node: &Node<u64, K>) -> Slot<'_> {
        self.table.slot(canonical::digest(self.shape.single(), node))
    }

    fn search(
        &self,
        node: &Node<u64, K>,
        target: i32,
        job: &Job,
        trail: Option<Trail>,
    ) -> Result<i32, Halt> {
        let pool = || lock(&self.desks);
        let mut desk = pool().pop();
        // More callers than threads find the pool empty, and make do with the large table.
        let (near_table, habits) = match &mut desk {
            Some((table, habits)) => (&*table, habits.as_mut()),
            None => (&self.table, None),
        };
        // A node of a wide board takes hundreds of times as long as one of 7x6.
        let meter = job.meter(if K <= 2 { 256 } else { 1 });
        let result = Search::<S, K, N>::new(
            &self.shape,
            [&self.table, near_table],
            self.order.judges().in_full(habits),
            meter,
            trail,
        )
        .search(node, target, Expected::Success);
        pool().extend(desk);
        result
    }
}

impl<S: Shape<K>, const K: usize, const N: usize> Engine for Dropped<S, K, N> {
    fn test(&self, position: &Position, target: i32, job: &Job) -> Result<Bound, Stop> {
        let test = || self.test_moves(position, target, job);
        // Hundreds of plies of wide words do not fit on an ordinary stack, nor do unoptimised frames.
        if K <= 2 && !cfg!(debug_assertions) { test() } else { team::on_deep_stack(&test) }
    }

    fn aim(&self, position: &Position, open: RangeInclusive<i32>, weak: bool) -> i32 {
        aim::next_target(position.empty_cells() as i32, open, weak)
    }

    fn order(&self, position: &Position, _: i32) -> Vec<Cell> {
        let board = self.shape.single();
        let moves = self.ranked_moves(&Node::new(board, position));
        moves.into_iter().map(|cell| board.cell(cell)).collect()
    }

    fn note(&self, position: &Position, score: i32) {
        let slot = self.slot(&Node::new(self.shape.single(), position));
        for target in [score, score + 1] {
            slot.write(score, target, NODES_OF_A_NOTE);
        }
    }

    fn take_lemmas(&self) -> Vec<u8> {
        [self.label().into_bytes(), self.table.take_lemmas()].concat()
    }

    fn add_lemmas(&self, lemmas: &[&[u8]]) {
        let label = self.label();
        self.table.add_lemmas(lemmas.iter().filter_map(|it| it.strip_prefix(label.as_bytes())));
    }
}

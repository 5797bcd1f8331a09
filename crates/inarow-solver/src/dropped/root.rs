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
use crate::engine::{Bound, Engine, Witness};
use crate::runtime::job::Job;
use crate::runtime::lock;
use crate::runtime::team::{self, Halt};
use crate::score::win_score;
use crate::{Cell, Position};

/// What fits into a core's own cache beside the code and the stack.
const NEAR_TABLE_BYTES: usize = 512 << 10;
/// How many times as much the habits of a thread take.
const HABITS: usize = 3;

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
        let habits = || (K <= 2).then(|| Habits::new(shape.single(), HABITS * near_bytes));
        let desk = |_| Ok((Table::new(near_bytes)?, habits()));
        let desks = Mutex::new((0..threads).map(desk).collect::<io::Result<_>>()?);
        let table = Table::new(bytes - (1 + HABITS) * threads * near_bytes)?;
        Ok(Box::new(Self { shape, table, desks, threads, order: Order::new(order) }))
    }

    fn test_moves(
        &self,
        question: &Question<K>,
        witness: Witness,
        job: &Job,
    ) -> Result<Bound, Stop> {
        let (board, target) = (self.shape.single(), question.target);
        // A search of the position itself may use smaller boards. It leaves a good move in the table.
        if witness == Witness::Any
            && let score = self.decide(question, job)?
            && score < target
        {
            return Ok(Bound::AtMost(score));
        }
        let mut best = -win_score(question.node.room, 2);
        for cell in self.ranked_moves(question, witness) {
            let score = -self.decide(&question.after(board, cell), job)?;
            if score >= target {
                return Ok(Bound::AtLeast(score, board.cell(cell)));
            }
            best = best.max(score);
        }
        Ok(Bound::AtMost(best))
    }

    /// The safe moves. For a fixed `witness` their order depends on nothing but the position.
    /// Else it is that of a search, which keeps the parts of a proof to one strategy.
    fn ranked_moves(&self, question: &Question<K>, witness: Witness) -> Vec<Bits<u64, K>> {
        let rank = |habits: Option<&mut Habits<K>>, target| {
            let mut judges = self.order.judges().in_full(habits);
            ranked_moves::<S, K, N>(&self.shape, &mut judges, &question.node, target)
        };
        if witness == Witness::Fixed {
            return rank(None, 1);
        }
        let (board, mut moves) =
            (self.shape.single(), self.at_a_desk(|_, habits| rank(habits, question.target)));
        moves.sort_by_cached_key(|&cell| {
            let next = question.after(board, cell);
            let known = next.at_sight(board).or(self.slot(&next.node).read().answer(next.target));
            known.is_none_or(|score| score >= next.target)
        });
        moves
    }

    /// The answer to `question`, from the rules, the table or a search.
    fn decide(&self, question: &Question<K>, job: &Job) -> Result<i32, Stop> {
        if let Some(score) = question.at_sight(self.shape.single()) {
            return Ok(score);
        }
        let (node, target) = (&question.node, question.target);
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
        // A node of a wide board takes hundreds of times as long as one of 7x6.
        let meter = job.meter(if K <= 2 { 256 } else { 1 });
        self.at_a_desk(|near_table, habits| {
            let judges = self.order.judges().in_full(habits);
            Search::<S, K, N>::new(&self.shape, [&self.table, near_table], judges, meter, trail)
                .search(node, target, Expected::Success)
        })
    }

    /// Lends `work` a small table and habits. More callers than threads make do with the large table.
    fn at_a_desk<R>(&self, work: impl FnOnce(&Table, Option<&mut Habits<K>>) -> R) -> R {
        let mut desk = lock(&self.desks).pop();
        let result = match &mut desk {
            Some((table, habits)) => work(table, habits.as_mut()),
            None => work(&self.table, None),
        };
        lock(&self.desks).extend(desk);
        result
    }
}

impl<S: Shape<K>, const K: usize, const N: usize> Engine for Dropped<S, K, N> {
    fn test(
        &self,
        position: &Position,
        target: i32,
        witness: Witness,
        job: &Job,
    ) -> Result<Bound, Stop> {
        let question = Question { node: Node::new(self.shape.single(), position), target };
        let test = || self.test_moves(&question, witness, job);
        // Hundreds of plies of wide words do not fit on an ordinary stack, nor do unoptimised frames.
        if K <= 2 && !cfg!(debug_assertions) { test() } else { team::on_deep_stack(&test) }
    }

    fn aim(&self, position: &Position, open: RangeInclusive<i32>, weak: bool) -> i32 {
        let board = self.shape.single();
        aim::next_target(board, Node::new(board, position), open, weak)
    }

    fn order(&self, position: &Position, target: i32, witness: Witness) -> Vec<Cell> {
        let board = self.shape.single();
        let moves =
            self.ranked_moves(&Question { node: Node::new(board, position), target }, witness);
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

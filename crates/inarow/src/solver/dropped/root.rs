//! The root of a search: its moves, its threads and its targets.

use std::io;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use inarow_search::Stop;

use super::children::Children;
use super::geometry::{Geometry, OneWord};
use super::isa::{Isa, Portable};
use super::node::Node;
use super::ordering::{Ranker, Ranks};
use super::search::{Search, is_far, is_near};
use super::table::{Digest, Table};
use super::trail::Trail;
use super::word::Word;
use super::{aim, essence, follow_up};
use crate::Position;
use crate::runtime::job::Job;
use crate::runtime::team::{self, Halt, STACK_BYTES};
use crate::score::win_score;
use crate::solver::engine::{Bound, Engine};

/// What fits into a core's own cache beside the code and the stack.
const NEAR_TABLE_BYTES: usize = 512 << 10;

/// The engine for a board of at most `N` columns.
pub(super) struct Dropped<G, I, const N: usize> {
    board: G,
    isa: I,
    table: Table,
    /// The small tables that no thread is using.
    near_tables: Mutex<Vec<Table>>,
    threads: usize,
}

impl<G: Geometry, I: Isa, const N: usize> Dropped<G, I, N> {
    pub(super) fn boxed(
        board: G,
        isa: I,
        bytes: usize,
        threads: usize,
    ) -> io::Result<Box<dyn Engine>> {
        let near_bytes = NEAR_TABLE_BYTES.min(bytes / (8 * threads));
        let near_tables =
            Mutex::new((0..threads).map(|_| Table::new(near_bytes)).collect::<io::Result<_>>()?);
        let table = Table::new(bytes - threads * near_bytes)?;
        Ok(Box::new(Self { board, isa, table, near_tables, threads }))
    }

    /// Tries the moves in an order that the table has no say in, so the move
    /// that it names does not depend on earlier searches or on other threads.
    fn test_moves(&self, position: &Position, target: i32, job: &Job) -> Result<Bound, Stop> {
        let node = Node::new(&self.board, position);
        let (children, ranks) = ranked_children::<G, N>(&self.board, &node);
        let mut best = -win_score(node.room, 2);
        let mut lanes = children.all();
        while lanes != 0 {
            let lane = ranks.best_of(lanes);
            lanes ^= 1 << lane;
            let score = -self.decide(&children.get(&node, lane), 1 - target, job)?;
            if score >= target {
                return Ok(Bound::AtLeast(score, self.board.cell(children.cells[lane])));
            }
            best = best.max(score);
        }
        Ok(Bound::AtMost(best))
    }

    /// A bound on the score of `node` that answers `target`, from the rules, the table or a search.
    fn decide(&self, node: &Node<G::Word>, target: i32, job: &Job) -> Result<i32, Stop> {
        if !node.safe_moves().any() {
            return Ok(-win_score(node.room, 2));
        }
        let ceiling = -follow_up::floor(&self.board, node) as i32;
        if ceiling < target {
            return Ok(ceiling);
        }
        let key = essence::key(&self.board, node, &essence::prospects(&self.board, node));
        let slot = self.table.slot(Digest::new(key, node.room));
        // A small search would wait longer for a fresh page of the table than it runs.
        let worth_storing = !is_near(&self.board, node, target);
        if let Some(score) = worth_storing.then(|| slot.read().answer(target)).flatten() {
            return Ok(score);
        }
        let before = job.budget().nodes();
        let shares_out = self.threads > 1 && is_far(&self.board, node, target);
        let score = team::run(job, &|member| {
            self.search(node, target, job, shares_out.then(|| Trail::new(member)))
        })?;
        if worth_storing {
            slot.write(score, target, job.budget().nodes() - before);
        }
        Ok(score)
    }

    fn search(
        &self,
        node: &Node<G::Word>,
        target: i32,
        job: &Job,
        trail: Option<Trail>,
    ) -> Result<i32, Halt> {
        let pool = || self.near_tables.lock().unwrap_or_else(PoisonError::into_inner);
        let own_table = pool().pop();
        // More callers than threads find the pool empty, and make do with the large table.
        let near_table = own_table.as_ref().unwrap_or(&self.table);
        // A node of a wide board takes hundreds of times as long as one of 7x6.
        let meter =
            job.meter(if N <= OneWord::WIDEST { 256 } else { (512 / G::Word::BITS as u64).pow(2) });
        let Self { board, isa, table, .. } = self;
        let result =
            Search::<G, I, N> { board, isa: *isa, table, near_table, meter, trail, nodes: 0 }
                .search(node, target);
        pool().extend(own_table);
        result
    }
}

impl<G: Geometry, I: Isa, const N: usize> Engine for Dropped<G, I, N> {
    fn test(&self, position: &Position, target: i32, job: &Job) -> Result<Bound, Stop> {
        let test = || self.test_moves(position, target, job);
        if G::Word::BITS == 64 && !cfg!(debug_assertions) || !cfg!(feature = "threads") {
            return test();
        }
        // Hundreds of plies of wide words do not fit on an ordinary stack, nor do unoptimised frames.
        std::thread::scope(|scope| {
            match std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, test) {
                Ok(thread) => {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                }
                Err(_) => test(),
            }
        })
    }

    fn aim(&self, position: &Position, open: RangeInclusive<i32>, weak: bool) -> i32 {
        aim::next_target(position.empty_cells() as i32, open, weak)
    }
}

/// The safe moves of `node`, ranked the same for every target.
#[inline(never)]
fn ranked_children<G: Geometry, const N: usize>(
    board: &G,
    node: &Node<G::Word>,
) -> (Children<G::Word, N>, Ranks<N>) {
    let (children, ranker) = (Children::new::<G, Portable>(board, node), Ranker::new(node, 1));
    let ranks = if ranker.looks_closely::<G>() {
        ranker.closely(&ranker.look::<G, Portable, N>(board, node, &children), children.all())
    } else {
        children.survey::<G, Portable>(board, node, ranker).ranks
    };
    (children, ranks)
}

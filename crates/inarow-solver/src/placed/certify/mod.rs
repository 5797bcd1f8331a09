//! Writes a strategy down as the checker reads it. The search says which moves to make.
//!
//! The zones here are those of `docs/reference/certificates.md`, or larger. The search's own are
//! smaller, by arguments that a checker would have to take on trust.

mod defences;
mod proven;

use inarow_search::Stop;

use super::Placed;
use super::bits::Bits;
use super::node::Node;
use super::pairing::Pairer;
use super::potential::{HALF, potential};
use super::question::{Question, Style};
use super::search::{HOPELESS, Search};
use super::state::State;
use super::worker::Worker;
use super::zone::Zone;
use crate::Position;
use crate::certificate::{Defence, Draft, Entry, Goal, Link};
use crate::runtime::job::Job;
use crate::runtime::team::{self, Halt};
use proven::{Body, Proof, Proven};

/// One thread's work on a strategy.
struct Writer<'a, const C: usize, const W: usize> {
    engine: &'a Placed<C, W>,
    search: Search<'a, C, W>,
    pairer: Pairer<'a, C, W>,
    must_win: bool,
    draft: &'a Draft,
    proven: &'a Proven<'a, C, W>,
}

impl<const C: usize, const W: usize> Placed<C, W> {
    /// The strategy that reaches `goal`, which the solver has proven possible.
    pub(super) fn write_strategy(
        &self,
        position: &Position,
        goal: Goal,
        draft: &Draft,
        job: &Job,
    ) -> Result<Link, Stop> {
        let (state, proven) = (State::new(position, &self.board), Proven::new(&self.board, draft));
        team::run(job, &|member| {
            let search = Search::new(self, Worker::new(member, job.meter(Self::BATCH)));
            let (pairer, must_win) = (Pairer::new(&self.board), goal.must_win);
            let mut writer =
                Writer { engine: self, search, pairer, must_win, draft, proven: &proven };
            let mut root = Node::new(&state, &self.board);
            let proof = if position.to_move() == goal.side {
                writer.ours(&mut root)?.expect("the solver has proven it")
            } else {
                let proof = writer.theirs(&mut root)?;
                writer.as_answer(&root.state, proof)
            };
            Ok(writer.link(proof.body))
        })
    }
}

impl<const C: usize, const W: usize> Writer<'_, C, W> {
    /// The proof where we are to move, if the goal is within reach.
    fn ours(&mut self, node: &mut Node<C, W>) -> Result<Option<Proof<C>>, Halt> {
        let board = &self.engine.board;
        let wins = node.state.gaps(&node.state.mover, 1, board);
        if let Some(cell) = wins.first() {
            let mut zone = Zone::of(wins);
            zone.keep_beyond(0, &node.state.waiter, &node.state, board);
            return Ok(Some(Proof { body: Body::Fours(vec![board.cell(cell)]), zone }));
        }
        if node.state.live.is_empty() {
            return Ok((!self.must_win).then(|| self.stored(Entry::Answer([].into()), Zone::EMPTY)));
        }
        if let Some(proof) = self.proven.recall(&node.state, true) {
            return Ok(Some(proof));
        }
        let before = self.search.worker.nodes();
        let Some(cell) = self.choose(node)? else { return Ok(None) };
        let is_precarious = node.state.is_precarious(cell, board);
        let Proof { body, mut zone } = self.theirs(node.descend(Some(cell), board))?;
        zone.reserve(if is_precarious { board.all() } else { Bits::of(cell) });
        let proof = match body {
            Body::Fours(rest) => {
                Proof { body: Body::Fours([vec![board.cell(cell)], rest].concat()), zone }
            }
            Body::Stored(link) => self.stored(Entry::Move(board.cell(cell), link), zone),
        };
        self.proven.remember(&node.state, true, &proof, self.search.worker.nodes() - before);
        Ok(Some(proof))
    }

    /// A move that reaches the goal, if there is one.
    fn choose(&mut self, node: &mut Node<C, W>) -> Result<Option<usize>, Halt> {
        if let Some(cell) = self.proven.choice(&node.state) {
            return Ok(Some(cell));
        }
        let (board, question) = (&self.engine.board, self.question(true));
        // A run of fours is the smallest proof there is.
        if self.must_win && node.threats(board)[0].is_none() {
            let answer = self.search.chain_of_fours(node, question)?;
            if answer.win.is_some() {
                return Ok(answer.best);
            }
        }
        let before = self.search.worker.nodes();
        let schedule = self.engine.schedule(question, question.moves, &node.state, 0);
        let (asked, answer) = schedule.run(&mut self.search, node)?;
        self.search.worker.allow(u64::MAX);
        let any = || node.state.live.iter().find(|&cell| !node.state.forbids(cell, board));
        let best = answer.best.or_else(any).filter(|_| answer.suits_mover(asked));
        if let Some(cell) = best {
            self.proven.keep_choice(&node.state, cell, self.search.worker.nodes() - before);
        }
        Ok(best)
    }

    /// The proof where the opponent is to move. If it is a run of fours, that is the rest of the run.
    fn theirs(&mut self, node: &mut Node<C, W>) -> Result<Proof<C>, Halt> {
        self.search.worker.tick()?;
        if let Some(proof) =
            self.proven.recall(&node.state, false).or_else(|| self.leaf(&node.state))
        {
            return Ok(proof);
        }
        let before = self.search.worker.nodes();
        let proof = self.answer(node)?;
        self.proven.remember(&node.state, false, &proof, self.search.worker.nodes() - before);
        Ok(proof)
    }

    /// A pairing or a potential that holds off the opponent, who is to move.
    fn leaf(&mut self, state: &State<C, W>) -> Option<Proof<C>> {
        let board = &self.engine.board;
        if self.must_win || board.rules.rule().restricts(state.waiter.side) {
            return None;
        }
        let potential = potential(&state.mover, board.rules.win());
        if potential <= HOPELESS && self.pairer.find(state.mover.open(), state.live).is_some() {
            let cells = || self.pairer.pairs().flat_map(|pair| pair.first_two()).flatten();
            let entry = Entry::Pairs(cells().map(|cell| board.cell(cell)).collect());
            return Some(self.stored(entry, Zone::of(cells().collect())));
        }
        let gaps = || Zone::of(state.gaps(&state.mover, board.rules.win(), board));
        (potential < HALF).then(|| self.stored(Entry::Potential, gaps()))
    }

    /// What the search is asked where we are to move, or where the opponent is.
    fn question(&self, we_move: bool) -> Question {
        let moves = self.engine.board.rules.cells();
        Question { attacking: we_move == self.must_win, moves, style: Style::Free }
    }

    /// The same proof where no move of ours comes before it, with which a run of fours could begin.
    fn as_answer(&self, state: &State<C, W>, proof: Proof<C>) -> Proof<C> {
        let Body::Fours(rest) = &proof.body else { return proof };
        let board = &self.engine.board;
        let block = state.gaps(&state.waiter, 1, board).first().filter(|_| !rest.is_empty());
        let link = self.link(proof.body);
        let defence =
            block.map(|cell| Defence { cell: Some(board.cell(cell)), is_wide: false, link });
        self.stored(Entry::Answer(defence.into_iter().collect()), proof.zone)
    }

    fn stored(&self, entry: Entry, zone: Zone<C>) -> Proof<C> {
        Proof { body: Body::Stored(self.draft.add(entry)), zone }
    }

    fn link(&self, body: Body) -> Link {
        match body {
            Body::Fours(cells) => self.draft.add(Entry::Fours(cells.into())),
            Body::Stored(link) => link,
        }
    }
}

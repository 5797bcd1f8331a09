//! Writes a strategy down as the checker reads it. The search says which moves to make, or on a
//! large board a guide does.
//!
//! The zones here are those of `docs/reference/certificates.md`, or larger. The search's own are
//! smaller, by arguments that a checker would have to take on trust.

mod defences;
mod guided;
mod miss;
mod precedents;
mod proven;
mod refutations;
mod replay;
mod scope;
mod searched;

use inarow_search::Stop;

use super::Placed;
use super::node::Node;
use super::pairing::Pairer;
use super::search::Search;
use super::state::State;
use super::worker::Worker;
use super::zone::Zone;
use crate::Position;
use crate::certificate::{Defence, Draft, Entry, Guide, Link, Order, Start};
use crate::runtime::job::Job;
use crate::runtime::team;
use miss::{FAILED, Miss, Tried};
use precedents::Precedents;
use proven::{Body, Proof, Proven};
pub(super) use replay::extent;
use scope::Scope;

/// A guide is followed as long as a win seems at most so many plies away.
const HORIZON: usize = 72;

/// One thread's work on a strategy.
struct Writer<'a, const C: usize, const W: usize> {
    engine: &'a Placed<C, W>,
    search: Search<'a, C, W>,
    pairer: Pairer<'a, C, W>,
    must_win: bool,
    guide: Option<Box<dyn Guide + 'a>>,
    /// The number of stones on the board by which the guide has to expect a win.
    deadline: usize,
    draft: &'a Draft,
    proven: &'a Proven<'a, C, W>,
    precedents: &'a Precedents<C>,
}

impl<const C: usize, const W: usize> Placed<C, W> {
    /// The strategy for `order`, unless its guide finds none.
    pub(super) fn write_strategy(
        &self,
        position: &Position,
        Order { goal, draft, guides }: Order,
        job: &Job,
    ) -> Result<Option<Start>, Stop> {
        let (state, precedents) = (State::new(position, &self.board), &Precedents::default());
        let proven = &Proven::new(&self.board, draft, guides.is_some());
        team::run(job, &|member| {
            let search = Search::new(self, Worker::new(member, job.meter(Self::BATCH)));
            let (pairer, must_win) = (Pairer::new(&self.board), goal.must_win);
            let (guide, deadline) = (guides.map(|new| new() as _), position.stones() + HORIZON);
            let mut writer = Writer {
                engine: self,
                search,
                pairer,
                must_win,
                guide,
                deadline,
                draft,
                proven,
                precedents,
            };
            let mut root = Node::new(&state, &self.board);
            let tried = if position.to_move() == goal.side {
                writer.ours(&mut root, &[])
            } else {
                writer.theirs(&mut root, None, None).map(|it| writer.as_answer(&root.state, it))
            };
            match tried {
                Ok(Proof { body, scope }) => {
                    let (link, within) = (writer.link(body), must_win.then_some(scope.plies));
                    Ok(Some(Start { side: goal.side, link, within }))
                }
                Err(Miss::Late { .. }) => Ok(None),
                Err(Miss::Halt(halt)) => Err(halt),
            }
        })
    }
}

impl<const C: usize, const W: usize> Writer<'_, C, W> {
    /// The proof where we are to move.
    fn ours(&mut self, node: &mut Node<C, W>, hints: &[Link]) -> Tried<Proof<C>> {
        let (board, state) = (&self.engine.board, &node.state);
        let wins = state.gaps(&state.mover, 1, board);
        if let Some(cell) = wins.first() {
            let scope = Scope::of_win(wins, &state.waiter, state, board);
            return Ok(Proof { body: Body::Fours(vec![board.cell(cell)]), scope });
        }
        if state.live.is_empty() {
            let drawn = || self.stored(Entry::Answer([].into()), Zone::EMPTY);
            return (!self.must_win).then(drawn).ok_or(FAILED);
        }
        if let Some(proof) = self.proven.recall(state, true) {
            return Ok(proof);
        }
        let before = self.search.worker.nodes();
        let proof = match self.guide {
            Some(_) => self.guided(node, hints)?,
            None => {
                let cell = self.choose(node)?.ok_or(FAILED)?;
                self.after_move(node, cell, None, None)?
            }
        };
        self.proven.remember(&node.state, true, &proof, self.search.worker.nodes() - before);
        Ok(proof)
    }

    /// The proof that begins with our move on `cell`.
    fn after_move(
        &mut self,
        node: &mut Node<C, W>,
        cell: usize,
        precedent: Option<Link>,
        hardest: Option<usize>,
    ) -> Tried<Proof<C>> {
        let board = &self.engine.board;
        let Proof { body, scope } =
            self.theirs(node.descend(Some(cell), board), precedent, hardest)?;
        Ok(Proof {
            body: match body {
                Body::Fours(rest) => Body::Fours([vec![board.cell(cell)], rest].concat()),
                Body::Stored(link) => {
                    Body::Stored(self.draft.add(Entry::Move(board.cell(cell), link)))
                }
            },
            scope: scope.before(cell, &node.state, board),
        })
    }

    /// The proof where the opponent is to move. If it is a run of fours, that is the rest of the run.
    fn theirs(
        &mut self,
        node: &mut Node<C, W>,
        precedent: Option<Link>,
        hardest: Option<usize>,
    ) -> Tried<Proof<C>> {
        self.search.worker.tick()?;
        let state = &node.state;
        if !state.mover.within(1).is_empty() || self.must_win && state.live.is_empty() {
            return Err(FAILED);
        }
        if let Some(proof) = self.proven.recall(state, false).or_else(|| self.leaf(state)) {
            return Ok(proof);
        }
        let before = self.search.worker.nodes();
        let proof = if self.guide.is_some() && state.waiter.within(1).is_empty() {
            self.guided_answer(node, precedent, hardest)?
        } else {
            self.answer(node, precedent, hardest)?
        };
        self.proven.remember(&node.state, false, &proof, self.search.worker.nodes() - before);
        Ok(proof)
    }

    /// The same proof where no move of ours comes before it, with which a run of fours could begin.
    fn as_answer(&self, state: &State<C, W>, proof: Proof<C>) -> Proof<C> {
        let Body::Fours(rest) = &proof.body else { return proof };
        let board = &self.engine.board;
        let block = state.gaps(&state.waiter, 1, board).first().filter(|_| !rest.is_empty());
        let link = self.link(proof.body);
        let defence =
            block.map(|cell| Defence { cell: Some(board.cell(cell)), is_wide: false, link });
        let link = self.draft.add(Entry::Answer(defence.into_iter().collect()));
        Proof { body: Body::Stored(link), scope: proof.scope }
    }

    fn stored(&self, entry: Entry, zone: Zone<C>) -> Proof<C> {
        Proof { body: Body::Stored(self.draft.add(entry)), scope: Scope::of(zone) }
    }

    fn entry(&self, link: Link) -> Entry {
        self.draft.entry(link.entry).turned_back(link.symmetry, self.engine.board.rules)
    }

    fn link(&self, body: Body) -> Link {
        match body {
            Body::Fours(cells) => self.draft.add(Entry::Fours(cells.into())),
            Body::Stored(link) => link,
        }
    }
}

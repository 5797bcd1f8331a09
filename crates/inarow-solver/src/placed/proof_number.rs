//! Proof-number search for a long win, which always goes on where a proof looks cheapest.
//!
//! It is a proof-number search, depth first with thresholds. The *cost* of a position guesses
//! the work that its proof will still take: that of the attacker's cheapest move, or the sum
//! over the defences. The defender first passes, and the zone of that proof says which moves
//! are defences at all. So fours, threes and quiet moves differ only in cost.
//!
//! Costs only steer. Each win is put together by the same steps of a [`Node`] as in the
//! full search, so it holds under every rule.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::entry::Key;
use super::expansion::{Expansion, Reply};
use super::node::Node;
use super::question::{Answer, Question, Style};
use super::search::Search;
use super::techniques::Technique;
use crate::runtime::team::Halt;

/// Roughly what an expansion takes for each word of cells.
const EXPANSION_BYTES: usize = 160;

/// What a visit has found out about a position.
#[derive(Clone, Copy)]
enum Found {
    /// The attacker wins, and the node has the zone.
    Won(Answer),
    /// The cost; infinite if the search has no way left.
    Open(f32),
}

impl From<Answer> for Found {
    fn from(answer: Answer) -> Self {
        if answer.win.is_some() { Self::Won(answer) } else { Self::Open(f32::INFINITY) }
    }
}

/// Where a visit goes, and how far.
#[derive(Clone, Copy)]
struct Visit {
    question: Question,
    /// It ends when the cost exceeds this.
    limit: f32,
    /// The attacker's move that has won against a similar defence.
    hint: Option<usize>,
}

/// One side's search for a win. It can be interrupted and taken up again.
pub(super) struct ProofNumberSearch<const C: usize> {
    pub(super) question: Question,
    /// The cost of the root, which is brought up to date when it has doubled.
    pub(super) cost: f32,
    /// The open positions, by their stones and by whether the attacker is to move.
    expansions: FxHashMap<(Key<C>, bool), Box<Expansion<C>>>,
    room: usize,
    /// The number of its thread, from 0. Later ones get less room.
    thread: u64,
    /// For each cell, the move that last won against a defence there.
    answers: Vec<Option<usize>>,
}

impl<const C: usize> ProofNumberSearch<C> {
    pub(super) fn new<const W: usize>(
        asked: Question,
        board: &Board<C, W>,
        bytes: usize,
        thread: u64,
    ) -> Self {
        Self {
            question: Question { style: Style::ProofNumber, ..asked },
            cost: 0.0,
            thread,
            expansions: FxHashMap::default(),
            room: (bytes / (thread as usize + 1) / (C * EXPANSION_BYTES)).max(64),
            answers: vec![None; board.rules.cells()],
        }
    }

    /// Goes on until it finds a win, has no way left, or the search halts.
    pub(super) fn run<const W: usize>(
        &mut self,
        search: &mut Search<C, W>,
        root: &mut Node<C, W>,
    ) -> Result<Answer, Halt> {
        while self.cost.is_finite() {
            let limit = (2.0 * self.cost).min(f32::MAX);
            match self.visit(search, root, Visit { question: self.question, limit, hint: None })? {
                Found::Won(answer) => return Ok(answer),
                Found::Open(cost) => self.cost = cost,
            }
        }
        Ok(Answer::HELD)
    }

    fn visit<const W: usize>(
        &mut self,
        search: &mut Search<C, W>,
        node: &mut Node<C, W>,
        visit: Visit,
    ) -> Result<Found, Halt> {
        search.worker.tick()?;
        let (board, question) = (search.board(), visit.question);
        if let Some(answer) = node.ending(question, board) {
            return Ok(answer.into());
        }
        let threats = node.threats(board);
        if threats[0].is_some() {
            return self.block(search, node, visit, threats);
        }
        if let Some(answer) = search.recall(node, question) {
            return Ok(answer.into());
        }
        let before = search.worker.nodes();
        let key = ([node.state.mover.stones, node.state.waiter.stones], question.attacking);
        let mut expansion = match self.expansions.remove(&key) {
            Some(expansion) => expansion,
            None if question.attacking => match search.chain_of_fours(node, question)? {
                Answer { win: None, .. } => {
                    let answer = node.played.and_then(|cell| self.answers[cell]);
                    list_attacks(search, node, question)?;
                    Expansion::of_attacker(node, question, [visit.hint, answer], self.thread, board)
                }
                win => return Ok(Found::Won(win)),
            },
            None => Expansion::of_defender(),
        };
        let found = self.explore(search, node, &mut expansion, visit);
        expansion.work += search.worker.nodes() - before;
        match found {
            Ok(Found::Won(answer)) => search.remember(node, question, answer, expansion.work),
            Ok(Found::Open(f32::INFINITY)) => {
                search.remember(node, question, Answer::HELD, expansion.work)
            }
            _ => self.keep(key, expansion),
        }
        found
    }

    /// Follows a forced move, which costs nothing.
    fn block<const W: usize>(
        &mut self,
        search: &mut Search<C, W>,
        node: &mut Node<C, W>,
        visit: Visit,
        threats: [Option<usize>; 2],
    ) -> Result<Found, Halt> {
        let (board, question) = (search.board(), visit.question);
        let mut reply = None;
        if let Some(cell) = node.block(threats, board) {
            let next = Visit { question: question.next(), ..visit };
            match self.visit(search, node.descend(Some(cell), board), next)? {
                Found::Won(answer) => reply = Some((cell, answer)),
                open => return Ok(open),
            }
        }
        Ok(node.after_block(question, threats, reply, board).into())
    }

    /// Follows the moves that the expansion chooses, until it is won or too costly.
    fn explore<const W: usize>(
        &mut self,
        search: &mut Search<C, W>,
        node: &mut Node<C, W>,
        expansion: &mut Expansion<C>,
        visit: Visit,
    ) -> Result<Found, Halt> {
        let (board, question) = (search.board(), visit.question);
        while let Some(Reply { index, cell, limit }) = expansion.choose(visit.limit) {
            let hint = expansion.hint.or(visit.hint).filter(|_| !question.attacking);
            let next = Visit { question: question.next(), limit, hint };
            match self.visit(search, node.descend(cell, board), next)? {
                Found::Open(cost) => expansion.note(index, cost),
                Found::Won(reply) if question.attacking => {
                    let cell = cell.expect("the attacker does not pass");
                    if let Some(defence) = node.played {
                        self.answers[defence] = Some(cell);
                    }
                    return Ok(Found::Won(node.succeed(cell, reply, board)));
                }
                Found::Won(reply) => {
                    let holds_widely = cell.is_none() || board.stones_never_hurt();
                    let widely = holds_widely && search.uses(Technique::Zones);
                    if let Some(win) = expansion.refute(index, reply, widely, node, question, board)
                    {
                        return Ok(Found::Won(win));
                    }
                }
            }
        }
        Ok(Found::Open(expansion.cost()))
    }

    /// When there is no room it forgets the half that took the least work. Their costs
    /// stay with their parents.
    fn keep(&mut self, key: (Key<C>, bool), expansion: Box<Expansion<C>>) {
        if self.expansions.len() >= self.room {
            let mut works: Vec<u64> =
                self.expansions.values().map(|expansion| expansion.work).collect();
            let median = *works.select_nth_unstable(self.room / 2).1;
            self.expansions.retain(|_, expansion| expansion.work > median);
        }
        self.expansions.insert(key, expansion);
    }
}

/// Leaves in `node` the moves that the search chooses from. If the defender threatens to win by
/// fours, those are the moves that may stop it: a plain block rates too low to be tried else.
fn list_attacks<const C: usize, const W: usize>(
    search: &mut Search<C, W>,
    node: &mut Node<C, W>,
    question: Question,
) -> Result<(), Halt> {
    node.list_moves(question, search.board());
    let passed = node.descend(None, search.board());
    if search.chain_of_fours(passed, question)?.win.is_some() {
        node.untried = passed.zone.core() & node.state.live;
    }
    Ok(())
}

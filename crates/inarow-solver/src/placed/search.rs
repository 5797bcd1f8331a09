//! The depth-first search that answers a [`Question`].

use super::Placed;
use super::bits::Bits;
use super::board::Board;
use super::entry::{Address, SYMMETRIC_STONES, Summary};
use super::node::Node;
use super::pairing::Pairer;
use super::potential::{HALF, potential};
use super::question::{Answer, Question, Style};
use super::table;
use super::techniques::Technique;
use super::worker::Worker;
use super::zone::Zone;
use crate::runtime::team::Halt;

/// How many of the defender's moves get a look for a pairing before any is searched.
const PAIRING_PROBES: usize = 4;
/// Above this potential a pairing is too rare to look for.
pub(super) const HOPELESS: u64 = 5 * HALF;

/// One thread's search.
pub(super) struct Search<'a, const C: usize, const W: usize> {
    engine: &'a Placed<C, W>,
    pairer: Pairer<'a, C, W>,
    pub(super) worker: Worker<'a>,
}

impl<'a, const C: usize, const W: usize> Search<'a, C, W> {
    pub(super) fn new(engine: &'a Placed<C, W>, worker: Worker<'a>) -> Self {
        Self { engine, pairer: Pairer::new(&engine.board), worker }
    }

    pub(super) fn board(&self) -> &'a Board<C, W> {
        &self.engine.board
    }

    /// Looks for a win of the attacker, who is to move, by fours that build on each other.
    pub(super) fn chain_of_fours(
        &mut self,
        node: &mut Node<C, W>,
        question: Question,
    ) -> Result<Answer, Halt> {
        node.built_on = None;
        self.choose(node, Question { style: Style::Chain, ..question })
    }

    /// Answers `question`, and leaves the zone of the answer in `node`.
    pub(super) fn answer(
        &mut self,
        node: &mut Node<C, W>,
        question: Question,
    ) -> Result<Answer, Halt> {
        self.worker.tick()?;
        let board = &self.engine.board;
        if let Some(answer) = node.ending(question, board) {
            return Ok(answer);
        }
        let threats = node.threats(board);
        if threats[0].is_some() && self.uses(Technique::ForcedMoves) {
            return self.block(node, question, threats);
        }
        // Direct threats are at an end once the defender is free to choose.
        if question.style != Style::Free && !question.attacking {
            return Ok(Answer::HELD);
        }
        self.choose(node, question)
    }

    /// Answers `question` where the mover has a choice.
    fn choose(&mut self, node: &mut Node<C, W>, question: Question) -> Result<Answer, Halt> {
        node.list_moves(question, self.board());
        if node.untried.is_empty() {
            return Ok(Answer::HELD);
        }
        if let Some(answer) = self.recall(node, question) {
            return Ok(answer);
        }
        let before = self.worker.nodes();
        let answer = if question.attacking {
            self.attack(node, question)?
        } else {
            self.defend(node, question)?
        };
        self.remember(node, question, answer, self.worker.nodes() - before);
        Ok(answer)
    }

    /// Forced moves: the mover cannot win at once, so every move but a block
    /// loses at once, and against two threats a block does too. It holds under every rule.
    fn block(
        &mut self,
        node: &mut Node<C, W>,
        question: Question,
        threats: [Option<usize>; 2],
    ) -> Result<Answer, Halt> {
        let board = &self.engine.board;
        let mut block = None;
        if let Some(cell) = node.block(threats, board) {
            block = Some((cell, self.answer(node.descend(Some(cell), board), question.next())?));
        }
        Ok(node.after_block(question, threats, block, board))
    }

    fn attack(&mut self, node: &mut Node<C, W>, question: Question) -> Result<Answer, Halt> {
        if question.style == Style::Free && self.is_held(node, question) {
            return Ok(Answer::HELD);
        }
        node.rate_moves(question, &self.engine.board);
        self.try_moves(node, question, None)
    }

    fn defend(&mut self, node: &mut Node<C, W>, question: Question) -> Result<Answer, Halt> {
        let board = &self.engine.board;
        node.rate_moves(question, board);
        if self.uses(Technique::PairingProbes)
            && node.defender_is_free(question, board)
            && let Some(cell) = self.probe_pairings(node, question)?
        {
            return Ok(node.succeed(cell, Answer::HELD, board));
        }
        let mut win = None;
        // Where stones can hurt, only the refutation of a pass stands for other moves.
        if !board.stones_never_hurt() && self.uses(Technique::Zones) {
            win = self.answer(node.descend(None, board), question.next())?.win;
            if win.is_some() {
                node.learn(true);
            }
        }
        self.try_moves(node, question, win)
    }

    /// One of the defender's best moves that holds with no further search.
    fn probe_pairings(
        &mut self,
        node: &mut Node<C, W>,
        question: Question,
    ) -> Result<Option<usize>, Halt> {
        for _ in 0..PAIRING_PROBES {
            let Some(cell) = node.choose().filter(|&cell| !node.postponed.contains(cell)) else {
                break;
            };
            node.postponed.insert(cell);
            self.worker.tick()?;
            if self.is_held(node.descend(Some(cell), &self.engine.board), question.next()) {
                return Ok(Some(cell));
            }
        }
        node.postponed = Bits::EMPTY;
        Ok(None)
    }

    /// Tries the untried moves until one suits the mover. `win` is the attacker's
    /// slowest win against the moves that are refuted so far.
    fn try_moves(
        &mut self,
        node: &mut Node<C, W>,
        question: Question,
        mut win: Option<usize>,
    ) -> Result<Answer, Halt> {
        let board = &self.engine.board;
        // Where the style leaves moves out, those are not refuted and dominate nothing.
        let has_all_moves = question.style == Style::Free;
        let by_domination =
            has_all_moves && board.stones_never_hurt() && self.uses(Technique::Domination);
        let by_zones = board.stones_never_hurt() && self.uses(Technique::Zones);
        let mut tried = 0;
        while let Some(cell) = node.choose() {
            if node.strike_if_forbidden(cell, board)
                || by_domination && node.strike_if_dominated(cell, board)
            {
                continue;
            }
            let claim = self.worker.member.claim(|| self.task(node, question, cell));
            // Threads share the first move, which mostly decides the node.
            if claim.is_contested() && tried > 0 && !node.postponed.contains(cell) {
                node.postponed.insert(cell);
                continue;
            }
            tried += 1;
            node.untried.remove(cell);
            let reply = self.answer(node.descend(Some(cell), board), question.next())?;
            if reply.suits_mover(question) {
                return Ok(node.succeed(cell, reply, board));
            }
            win = win.max(reply.win);
            node.learn(by_zones && reply.is_proof(question));
        }
        Ok(Answer { win, best: None })
    }

    /// Whether a pairing or the potential stops the attacker, who is to move.
    /// The pairing goes first because its zone is smaller.
    #[inline(never)]
    fn is_held(&mut self, node: &mut Node<C, W>, question: Question) -> bool {
        let (state, board) = (&node.state, &self.engine.board);
        let stones = question.moves.min(board.rules.win());
        let potential = potential(&state.mover, stones);
        if potential > HOPELESS || !node.defender_is_free(question, board) {
            return false;
        }
        let mut zone = None;
        if self.uses(Technique::Pairing) {
            zone = self.pairer.find(state.mover.within(stones), state.live);
        }
        if zone.is_none() && potential < HALF && self.uses(Technique::Potential) {
            zone = Some(Zone::of(state.gaps(&state.mover, stones, board)));
        }
        zone.map(|zone| node.hold(question, zone, board)).is_some()
    }

    #[inline(never)]
    pub(super) fn recall(&self, node: &mut Node<C, W>, question: Question) -> Option<Answer> {
        let address = self.address(node);
        let (answer, zone) = address.read(self.engine.table.find(&address.key, question)?);
        node.zone = zone;
        Some(answer)
    }

    #[inline(never)]
    pub(super) fn remember(
        &self,
        node: &Node<C, W>,
        mut question: Question,
        answer: Answer,
        nodes: u64,
    ) {
        // More moves than the live cells have room for change nothing.
        if question.moves >= question.moves_on(node.state.live.len()) {
            question.moves = Summary::ANY_MOVES;
        }
        if self.uses(Technique::Table) {
            let summary = Summary { question, answer, work: (nodes + 1).ilog2() };
            self.engine.table.store(&self.address(node).entry(summary, &node.zone));
        }
    }

    /// A number for the work of searching one move, the same in every thread. Mirror images
    /// share it, or the second thread would take the image of the first one's move.
    #[inline(never)]
    fn task(&self, node: &mut Node<C, W>, question: Question, cell: usize) -> u64 {
        let stones = [node.state.mover.stones | Bits::of(cell), node.state.waiter.stones];
        let has_images = (stones[0] | stones[1]).len() <= SYMMETRIC_STONES;
        let key = if has_images {
            self.address(node.descend(Some(cell), self.board())).key
        } else {
            stones
        };
        table::hash(&key) ^ Summary { question, answer: Answer::HELD, work: 0 }.pack()
    }

    fn address(&self, node: &Node<C, W>) -> Address<'a, C> {
        Address::of(&node.state, &self.engine.board, self.uses(Technique::Symmetry))
    }

    #[inline(always)]
    pub(super) fn uses(&self, technique: Technique) -> bool {
        self.engine.techniques.has(technique)
    }
}

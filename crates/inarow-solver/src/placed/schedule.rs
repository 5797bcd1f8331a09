//! Shares the time between the search that settles a question and those that only look for a win.
//!
//! On a large board the full search never ends, yet a run of threats may decide the
//! game. So the searches take turns, each round half as long again as the last, and
//! the table keeps what an interrupted one has proven.

use super::node::Node;
use super::proof_number::ProofNumberSearch;
use super::question::{Answer, Question, Style};
use super::search::Search;
use crate::runtime::team::Halt;

/// The nodes of one share in the first round.
const FIRST_SHARE: u64 = 4;
/// Up to so many live cells the full search is likely to end.
const FEW_CELLS: usize = 81;
/// The same for so many moves of the attacker, on any board.
const FEW_MOVES: usize = 8;

/// A search for a win of one side.
enum WinSearch<const C: usize> {
    /// Looks a move further each time that it fails, up to so many moves.
    Deepening(Question, usize),
    ProofNumber(ProofNumberSearch<C>),
}

/// The searches for one question, each with its shares of a round.
pub(super) struct Schedule<const C: usize> {
    question: Question,
    shares: u64,
    /// Whether the full search has a turn in the first round, or leaves that to the others.
    leads: bool,
    others: Vec<(WinSearch<C>, u64)>,
}

impl<const C: usize> Schedule<C> {
    /// The full search alone, for a position with so many live cells.
    pub(super) fn new(question: Question, live_cells: usize) -> Self {
        let shares = match (live_cells, question.moves) {
            (..=FEW_CELLS, _) => 1024,
            (_, ..=FEW_MOVES) => 64,
            _ => 1,
        };
        Self { question, shares, leads: live_cells <= FEW_CELLS, others: Vec::new() }
    }

    /// Adds searches for a win of the attacker, and for one of the defender within
    /// `counter_moves`, which settles the question too.
    pub(super) fn add_win_searches(
        &mut self,
        counter_moves: usize,
        pn: impl Fn(Question) -> ProofNumberSearch<C>,
    ) {
        let Question { attacking, moves, .. } = self.question;
        let sides = [(attacking, moves), (!attacking, counter_moves)];
        for style in [Style::Direct, Style::Free, Style::ProofNumber] {
            for (attacking, moves) in sides.into_iter().filter(|&(_, moves)| moves >= 2) {
                let asked = Question { attacking, moves, style };
                self.others.push(match style {
                    Style::Free => (WinSearch::Deepening(Question { moves: 2, ..asked }, moves), 1),
                    Style::ProofNumber => (WinSearch::ProofNumber(pn(asked)), 32),
                    // Direct threats branch so little that they go all the way at once.
                    _ => (WinSearch::Deepening(asked, moves), 4),
                });
            }
        }
    }

    /// The first answer that settles the question, and what it is the answer to.
    pub(super) fn run<const W: usize>(
        mut self,
        search: &mut Search<C, W>,
        root: &mut Node<C, W>,
    ) -> Result<(Question, Answer), Halt> {
        let mut share = FIRST_SHARE;
        loop {
            let is_first = share == FIRST_SHARE;
            let shares = if is_first && !self.leads { 0 } else { self.shares };
            search.worker.allow(share.saturating_mul(shares));
            match search.answer(root, self.question) {
                Err(Halt::Pause) => {}
                result => return Ok((self.question, result?)),
            }
            let cheapest = self.others.iter().filter_map(|(it, _)| it.cost()).reduce(f32::min);
            for (other, shares) in self.others.iter_mut().filter(|(_, shares)| *shares > 0) {
                // Of the two proof-number searches, the one that is further from a proof steps back.
                let is_behind = other.cost().is_some_and(|cost| is_first || Some(cost) > cheapest);
                let divisor = if is_behind { 6 } else { 1 };
                search.worker.allow(share.saturating_mul(*shares) / divisor);
                match other.advance(search, root) {
                    Ok((_, Answer { win: None, .. })) => *shares = 0,
                    Err(Halt::Pause) => {}
                    win_or_halt => return win_or_halt,
                }
            }
            share = share.saturating_add(share / 2);
        }
    }
}

impl<const C: usize> WinSearch<C> {
    fn cost(&self) -> Option<f32> {
        match self {
            Self::Deepening(..) => None,
            Self::ProofNumber(pn) => Some(pn.cost),
        }
    }

    /// Goes on until it finds a win, has nothing left to try, or the search halts.
    fn advance<const W: usize>(
        &mut self,
        search: &mut Search<C, W>,
        root: &mut Node<C, W>,
    ) -> Result<(Question, Answer), Halt> {
        match self {
            Self::ProofNumber(pn) => Ok((pn.question, pn.run(search, root)?)),
            Self::Deepening(question, furthest) => loop {
                let answer = search.answer(root, *question)?;
                if answer.win.is_some() || question.moves >= *furthest {
                    return Ok((*question, answer));
                }
                question.moves += 1;
            },
        }
    }
}

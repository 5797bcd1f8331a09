//! Shares the time between the search that settles a question and scouts for a short win.
//!
//! On a large board the full search never ends, yet a few threats may decide the
//! game. So the searches take turns, each round twice as long as the last, and
//! the table keeps what an interrupted one has proven.

use super::question::{Answer, Question, Style};
use crate::runtime::team::Halt;

/// The nodes of one share in the first round.
const FIRST_SHARE: u64 = 64;
/// Up to so many live cells the full search is likely to end, and gets most of the time.
const FEW_CELLS: usize = 64;

/// Answers a question at the root within so many nodes, and takes those used off.
pub(super) type Ask<'a> = dyn FnMut(Question, &mut u64) -> Result<Option<Answer>, Halt> + 'a;

/// The searches for one question.
pub(super) struct Plan {
    question: Question,
    shares: u64,
    scouts: Vec<Scout>,
}

impl Plan {
    /// The full search alone, for a position with so many live cells.
    pub(super) fn new(question: Question, live_cells: usize) -> Self {
        Self { question, shares: if live_cells <= FEW_CELLS { 64 } else { 2 }, scouts: Vec::new() }
    }

    /// Adds scouts for the attacker, and for a win of the defender within
    /// `counter_moves`, which settles the question too.
    pub(super) fn add_scouts(&mut self, counter_moves: usize) {
        let Question { attacking, moves, .. } = self.question;
        for (style, shares) in
            [(Style::Direct, 1), (Style::Indirect, 4), (Style::Narrow, 2), (Style::Free, 1)]
        {
            for (attacking, furthest) in [(attacking, moves), (!attacking, counter_moves)] {
                // Direct threats branch so little that they go all the way at once.
                let moves = if style == Style::Direct { furthest.max(2) } else { 2 };
                let question = Question { attacking, moves, style };
                self.scouts.push(Scout { question, furthest, shares });
            }
        }
    }

    /// The first answer that settles the question, and what it is the answer to.
    pub(super) fn run(mut self, ask: &mut Ask) -> Result<(Question, Answer), Halt> {
        let mut share = FIRST_SHARE;
        loop {
            if let Some(answer) = ask(self.question, &mut share.saturating_mul(self.shares))? {
                return Ok((self.question, answer));
            }
            for scout in &mut self.scouts {
                if let Some(win) = scout.advance(ask, share.saturating_mul(scout.shares))? {
                    return Ok((scout.question, win));
                }
            }
            share = share.saturating_mul(2);
        }
    }
}

/// A search for a win of one side, which looks a move further each time that it fails.
struct Scout {
    question: Question,
    furthest: usize,
    shares: u64,
}

impl Scout {
    fn advance(&mut self, ask: &mut Ask, mut nodes: u64) -> Result<Option<Answer>, Halt> {
        while self.question.moves <= self.furthest {
            match ask(self.question, &mut nodes)? {
                Some(Answer { win: None, .. }) => self.question.moves += 1,
                win_or_pause => return Ok(win_or_pause),
            }
        }
        Ok(None)
    }
}

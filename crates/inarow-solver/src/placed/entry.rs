//! What the table holds about a position, and under which key.

use super::bits::Bits;
use super::board::{Board, Turn, image};
use super::question::{Answer, Question, Style};
use super::state::State;
use super::zone::Zone;

/// With more stones than these, mirror images meet too rarely to pay for turning the board.
pub(super) const SYMMETRIC_STONES: usize = 8;

/// For the mover and for the waiter: the live cells, and the stones in its open windows.
///
/// A window is open to a side just if it lies within that side's set, and the
/// live cells are those in both. So positions with one key play alike, however
/// they differ in dead cells and in stones that can no longer be part of a line.
///
/// That needs [`Board::stones_never_hurt`]. Otherwise the key has each side's stones. Renju
/// treats the colours differently, so there both sets also have the empty cells if x is to move.
pub(super) type Key<const C: usize> = [Bits<C>; 2];

/// A position's key, and the symmetry under which the table knows it.
#[derive(Clone, Copy)]
pub(super) struct Address<'a, const C: usize> {
    pub(super) key: Key<C>,
    turn: Option<&'a Turn>,
}

impl<'a, const C: usize> Address<'a, C> {
    /// With `symmetric`, the images of a position share one address.
    #[inline(never)]
    pub(super) fn of<const W: usize>(
        state: &State<C, W>,
        board: &'a Board<C, W>,
        symmetric: bool,
    ) -> Self {
        let stones = [state.mover.stones, state.waiter.stones];
        let turned = |sets: &Key<C>, turn: &Turn| sets.map(|set| image(&set, &turn.there));
        let (mut least, mut turn) = (stones, None);
        if symmetric && (stones[0] | stones[1]).len() <= SYMMETRIC_STONES {
            for candidate in &board.turns {
                let image = turned(&stones, candidate);
                if image < least {
                    (least, turn) = (image, Some(candidate));
                }
            }
        }
        let key = if board.stones_never_hurt() {
            [state.mover.reach | state.live, state.waiter.reach | state.live]
        } else if state.is_restricted(board) {
            stones.map(|stones| stones | state.live)
        } else {
            stones
        };
        Self { key: turn.map_or(key, |turn| turned(&key, turn)), turn }
    }

    /// The entry to store for this position.
    pub(super) fn entry(&self, summary: Summary, zone: &Zone<C>) -> Entry<C> {
        let entry = Entry { key: self.key, summary, zone: *zone };
        self.turn.map_or(entry, |turn| entry.turned(&turn.there))
    }

    /// The answer and the zone of a stored entry, turned back to fit this position.
    pub(super) fn read(&self, entry: Entry<C>) -> (Answer, Zone<C>) {
        let entry = self.turn.map_or(entry, |turn| entry.turned(&turn.back));
        (entry.summary.answer, entry.zone)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry<const C: usize> {
    pub(super) key: Key<C>,
    pub(super) summary: Summary,
    pub(super) zone: Zone<C>,
}

impl<const C: usize> Entry<C> {
    #[inline(never)]
    fn turned(mut self, images: &[u16]) -> Self {
        let best = &mut self.summary.answer.best;
        *best = best.map(|cell| images[cell].into());
        Self { zone: Zone(self.zone.0.map(|ring| image(&ring, images))), ..self }
    }
}

/// A question and its answer, which pack into one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Summary {
    pub(super) question: Question,
    pub(super) answer: Answer,
    /// The logarithm of the nodes that it took.
    pub(super) work: u32,
}

impl Summary {
    /// More moves than any board has room for.
    pub(super) const ANY_MOVES: usize = u16::MAX as usize;

    /// A win holds for more moves, and a failure for fewer. A free one holds in every style.
    #[inline]
    pub(super) fn answers(self, asked: Question) -> bool {
        let known = self.question;
        let failure_holds =
            asked.moves <= known.moves && [asked.style, Style::Free].contains(&known.style);
        asked.attacking == known.attacking
            && self.answer.win.map_or(failure_holds, |moves| moves <= asked.moves)
    }

    /// Whether the two say the same kind of thing, so that the later one is the stronger.
    #[inline]
    pub(super) fn is_like(self, later: Self) -> bool {
        let (won, wins) = (self.answer.win.is_some(), later.answer.win.is_some());
        self.question.attacking == later.question.attacking
            && won == wins
            && (won || self.question.style == later.question.style)
    }

    /// Never 0, which stands for an empty slot.
    #[inline]
    pub(super) fn pack(self) -> u64 {
        let Question { attacking, moves, style } = self.question;
        let optional = |number: Option<usize>| number.map_or(0, |number| number as u16 + 1);
        let flags = (self.work as u16) << 3 | (style as u16) << 1 | u16::from(attacking);
        bytemuck::cast([moves as u16, optional(self.answer.win), optional(self.answer.best), flags])
    }

    #[inline]
    pub(super) fn unpack(word: u64) -> Option<Self> {
        let [moves, win, best, flags]: [u16; 4] = bytemuck::cast(word);
        let optional = |number: u16| usize::from(number).checked_sub(1);
        let style = match flags >> 1 & 3 {
            0 => Style::Chain,
            1 => Style::Direct,
            2 => Style::ProofNumber,
            _ => Style::Free,
        };
        (word != 0).then_some(Self {
            question: Question { attacking: flags & 1 == 1, moves: moves.into(), style },
            answer: Answer { win: optional(win), best: optional(best) },
            work: (flags >> 3).into(),
        })
    }
}

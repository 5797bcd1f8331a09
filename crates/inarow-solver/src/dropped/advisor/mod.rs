//! A network that sees the board, for four in a row. It ranks the choices of a large search,
//! and forecasts how a question comes out. A bad guess costs time, never correctness.
//!
//! It takes as long as ten nodes, so [`ordering`](super::ordering) asks it only where a search
//! has many, and the counts leave the choice in doubt.

pub(super) mod estimator;
mod network;
pub mod sight;
#[cfg(test)]
mod tests;
pub mod weights;

use super::board::Board;
use super::lanes::{self, Lanes};
use super::question::Question;
use network::{Pass, Scratch};
use sight::{PLACES, Sight};
use weights::Weights;

/// How many counts it takes of a choice.
pub(super) const COUNTS: usize = 2 * weights::WIDTH;
/// No forecast is surer than this, so that odds stay finite.
const DOUBT: f32 = 1e-5;

/// Whether the network knows the game of so many in a row, on a board of so many bits.
fn has_learnt(win: usize, places: usize) -> bool {
    win == 4 && places <= PLACES
}

/// What is expected of a question.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The chance that the answer is yes.
    pub chance: f32,
    /// The nodes of the search if it is.
    pub yes: f32,
    /// The nodes if it is not.
    pub no: f32,
}

impl Forecast {
    /// That of an answer that is known.
    pub(super) fn sure(is_yes: bool) -> Self {
        Self { chance: if is_yes { 1.0 - DOUBT } else { DOUBT }, yes: 1.0, no: 1.0 }
    }

    /// What the network's outputs stand for: the logarithms of the odds and of the two costs.
    pub fn from_logarithms([odds, yes, no]: [f32; 3]) -> Self {
        // The system's exponential may differ in the last bit.
        let chance = (1.0 / (1.0 + libm::expf(-odds))).clamp(DOUBT, 1.0 - DOUBT);
        let [yes, no] = [yes, no].map(|cost| libm::expf(cost.clamp(0.0, 40.0)));
        Self { chance, yes, no }
    }

    /// The forecast one move earlier, if that was the only one.
    pub(super) fn flipped(self) -> Self {
        Self { chance: 1.0 - self.chance, yes: self.no, no: self.yes }
    }
}

/// A move or a cession.
pub(super) struct Choice {
    /// The bit of the playable cell in its column. The choice to cede nothing has none.
    pub(super) place: Option<u8>,
    /// What the small network sees of it.
    pub(super) counts: [[u8; 4]; COUNTS / 4],
    pub(super) rank: f32,
}

/// What is wanted of the network, once it has studied a sight.
enum Task<'a> {
    Ranks { cedes: bool, choices: &'a mut [Choice] },
    Outputs(&'a mut [f32; 3]),
}

/// The network with the memory that one thread needs for it.
pub(super) struct Advisor<'a> {
    weights: &'a Weights<i8>,
    sight: Sight,
    scratch: Scratch,
}

impl<'a> Advisor<'a> {
    pub(super) fn new(weights: &'a Weights<i8>) -> Box<Self> {
        Box::new(Self { weights, sight: Sight::default(), scratch: Scratch::EMPTY })
    }

    /// One for `board`, if the network has learnt that game and is at hand.
    pub(super) fn of<const K: usize>(board: Board<u64, K>) -> Option<Box<Self>> {
        has_learnt(board.win, 64 * K).then(Weights::loaded).flatten().map(Self::new)
    }

    /// Gives each of the `choices` of `question` a rank, where 1 multiplies its odds of being best by e.
    #[inline(never)]
    pub(super) fn rank<const K: usize>(
        &mut self,
        board: Board<u64, K>,
        question: &Question<K>,
        cedes: bool,
        choices: &mut [Choice],
    ) {
        self.sight.look(board, question);
        self.sight.foreshorten();
        self.run(Task::Ranks { cedes, choices });
    }

    /// The forecast for `question`. Forced moves are played out first.
    pub(super) fn forecast<const K: usize>(
        &mut self,
        board: Board<u64, K>,
        question: &Question<K>,
    ) -> Forecast {
        if let Some(score) = question.at_sight(board) {
            return Forecast::sure(score >= question.target);
        }
        let (moves, mut outputs) = (question.node.safe_moves(board), [0.0; 3]);
        if !moves.without_lowest().any() {
            return self.forecast(board, &question.after(board, moves)).flipped();
        }
        self.sight.look(board, question);
        self.run(Task::Outputs(&mut outputs));
        Forecast::from_logarithms(outputs)
    }

    fn run(&mut self, task: Task) {
        #[cfg(target_arch = "x86_64")]
        match lanes::x86::Avx2::detect() {
            Some(lanes) => self.run_with(lanes, task),
            None => self.run_with(0, task),
        }
        #[cfg(not(target_arch = "x86_64"))]
        self.run_with(lanes::BASELINE, task);
    }

    fn run_with(&mut self, lanes: impl Lanes, task: Task) {
        let Self { weights, sight, scratch } = self;
        lanes.run(
            #[inline(always)]
            || {
                let mut pass = Pass { lanes, sight, scratch };
                pass.study(weights);
                match task {
                    Task::Ranks { cedes, choices } => {
                        for chooser in &weights.choosers[usize::from(cedes)] {
                            pass.rank(chooser, choices);
                        }
                    }
                    Task::Outputs(outputs) => *outputs = pass.conclude(&weights.head),
                }
            },
        );
    }
}

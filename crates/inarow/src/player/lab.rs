//! The inner parts of the player that `xtask` trains.

use inarow_search::Limits;
pub use inarow_solver::internal::sealed;

use super::board::{Board, Point, Shape, Situation};
pub use super::eval::network::file::{FILE_UNIT, HEADS, MAGIC, ROWS, Row, WIDTH, head, rows};
use super::eval::network::patterns::Patterns;
pub use super::eval::network::patterns::{ARMS, PATTERNS, cells_of_arm, views};
pub use super::eval::network::{CEILING, POOL_SHARE};
use super::eval::network::{Network, head_of, threats};
use super::eval::terms;
use super::eval::weights::pairs;
pub use super::eval::weights::{ATTACK, DEFENCE, GRAIN, PAIRS, TEMPO, TERMS, WHOLE, WORTH, parse};
use super::report::Choice;
use super::search::{Search, Settings, Task};
use crate::{Cell, Position, Rules, Side};

/// The estimating search alone, on one thread.
pub struct Estimator {
    search: Search,
    settings: Settings,
}

impl Estimator {
    /// A search with the network in a file of `weights`, or if that is none with the sum over shapes.
    pub fn new(weights: &[u8]) -> Self {
        let network = Network::read(weights).map(|network| &*Box::leak(Box::new(network)));
        Self { search: Search::new(1 << 18), settings: Settings { network, ..Settings::PLAIN } }
    }

    /// Forgets what it has searched, as it must before a game under other rules.
    pub fn clear(&mut self) {
        self.search = Search::new(1 << 18);
    }

    /// The choice in a game that is not over. A win that it sees scores 30,000 less its plies.
    pub fn choose(&mut self, position: &Position, nodes: u64) -> Choice {
        let limits = Limits::none().with_nodes(nodes);
        self.search.choose_any(&Task::alone(position, &limits, self.settings))
    }

    /// A move that looks good one ply ahead, among a few others that do.
    pub fn noisy_move(&mut self, position: &Position, noise_seed: u32) -> Option<Cell> {
        let (limits, settings) =
            (Limits::none().with_depth(1), Settings { noise: 250, noise_seed, ..self.settings });
        self.search.choose_any(&Task::alone(position, &limits, settings)).best
    }
}

/// A position as the evaluations see it.
pub struct Seen(Board);

impl Seen {
    /// `None` where threats settle the position or its next move, so that nothing is evaluated.
    pub fn new(position: &Position) -> Option<Self> {
        let board = Board::new(position);
        matches!(board.situation(), Situation::Calm | Situation::Threatened).then_some(Self(board))
    }

    /// The moves among which the search chooses.
    pub fn candidates(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.0.candidates(self.0.situation(), |point| cells.push(point.into()));
        cells
    }

    /// The network's head, and its inputs for the threats, a bit each.
    pub fn head_and_threats(&self) -> (usize, u32) {
        (head_of(&self.0), threats(&self.0))
    }

    /// The pairs among the shapes on a cell: the mover's, and the opponent's.
    pub fn pairs(&self, cell: Cell) -> [[usize; 6]; 2] {
        [self.0.mover(), !self.0.mover()].map(|side| pairs(self.0.cross(cell.into(), side)))
    }

    /// How many pairs, from the first on, a stone makes with no other stone in line.
    pub fn pairs_of_a_lone_stone(&self) -> usize {
        let shapes =
            if self.0.rules.gravity() { Shape::FreeTwo } else { Shape::WideOne } as usize + 1;
        shapes * (shapes + 1) / 2
    }

    /// The terms for the board as a whole.
    pub fn terms(&self) -> [i32; TERMS] {
        terms(&self.0)
    }
}

/// The names of the shapes, from worthless to a win.
pub fn shape_names() -> Vec<String> {
    Shape::ALL.iter().map(|shape| format!("{shape:?}")).collect()
}

/// The numbers of the shapes that x and o would make between two arms.
pub fn shapes_between(arms: [usize; 2]) -> [usize; 2] {
    let usable = |by: usize| {
        let bits =
            |arm| cells_of_arm(arm).zip(1..).filter(move |&(cell, _)| cell == 0 || cell == by);
        let below: u64 = bits(arms[0]).map(|(_, steps)| 32 >> steps).sum();
        below | 32 | bits(arms[1]).map(|(_, steps)| 32 << steps).sum::<u64>()
    };
    [Side::X, Side::O].map(|side| Shape::of([usable(1), usable(2)], side, Rules::GOMOKU) as usize)
}

/// Visits each empty cell with its four codes.
#[inline]
pub fn each_empty_cell(position: &Position, mut visit: impl FnMut(Cell, [u16; 4])) {
    let (patterns, rules) = (Patterns::new(position), position.rules());
    for column in 0..rules.width() {
        for point in (0..rules.height()).map(|row| Point::new(column, row)) {
            if let Some(codes) = patterns.codes(point) {
                visit(point.into(), codes);
            }
        }
    }
}

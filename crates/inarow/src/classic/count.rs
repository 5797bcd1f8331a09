//! Counting the games and positions that can follow a position.
//!
//! Games are far too many to walk through, but they share their positions. So
//! the count goes a ply at a time, and each position hands the number of ways
//! to reach it on to its successors. Symmetric positions are handled once.

use bytesize::ByteSize;
use inarow_search::{Budget, Game, Limits, Stop};
use inarow_words::{Say, Voice, say};
use rustc_hash::FxHashMap;

use crate::{Cell, Position, Side};
use inarow_core::internal::Symmetry;

/// How many positions pass between two looks at the clock.
const BATCH: u64 = 256;

/// Exact numbers of games and positions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The sum over all plies.
    pub total: Tally,
    /// The positions after each number of plies, from 0, and the games that end there.
    pub plies: Vec<Tally>,
    /// The limit that was reached, if any. The numbers then cover only the plies listed.
    pub stop: Option<Stop>,
}

/// The games and positions of one ply, or of all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The sequences of moves that end the game.
    pub games: u128,
    /// The games that x wins.
    pub first_wins: u128,
    /// The games that o wins.
    pub second_wins: u128,
    /// The games that nobody wins.
    pub draws: u128,
    /// The different positions, finished games included.
    pub positions: u64,
    /// The same, where the symmetries of the starting position make no difference.
    pub up_to_symmetry: u64,
}

/// Why there is no count.
#[derive(Debug)]
#[non_exhaustive]
pub enum CountError {
    /// Two plies of positions do not fit into memory.
    Memory {
        /// The first ply that does not fit.
        ply: usize,
        /// The bytes that were allowed.
        memory: u64,
    },
    /// A number does not fit into 128 bits.
    Overflow,
}

impl Say for CountError {
    fn say(&self, voice: Voice) -> String {
        let &Self::Memory { ply, memory } = self else { return say!(voice, "count-overflow") };
        say!(voice, "count-memory", ply, memory = ByteSize(memory), depth = ply - 1)
    }
}

inarow_words::error!(CountError);

/// Counts all that can follow `position`, itself included, in at most `memory` bytes.
///
/// ```
/// use inarow::{Limits, Position, Rules, classic::count};
///
/// let total = count(&Position::new(Rules::TICTACTOE), &Limits::none(), 1 << 20)?.total;
/// assert_eq!((total.games, total.positions, total.up_to_symmetry), (255_168, 5478, 765));
/// # Ok::<(), inarow::classic::CountError>(())
/// ```
///
/// # Errors
/// If the positions do not fit into `memory`, or a number into 128 bits.
pub fn count(position: &Position, limits: &Limits, memory: u64) -> Result<Counts, CountError> {
    let counter = Counter::new(position, limits, memory);
    match position.empty_cells() {
        0..=64 => counter.count::<2>(1),
        65..=256 => counter.count::<8>(1),
        _ => counter.count::<22>(1),
    }
}

/// The stones added since the start: two bits for each cell that was empty then.
type Key<const WORDS: usize> = [u64; WORDS];
/// The positions of one ply, each with the number of ways to reach it or an image of it.
type Layer<const WORDS: usize> = FxHashMap<Key<WORDS>, u128>;

pub(super) struct Counter<'a> {
    start: &'a Position,
    /// The cells that are empty at the start, sorted.
    cells: Vec<Cell>,
    /// For each symmetry of the start, where it takes each of those cells.
    images: Vec<Vec<usize>>,
    budget: Budget,
    memory: u64,
}

impl<'a> Counter<'a> {
    pub(super) fn new(start: &'a Position, limits: &Limits, memory: u64) -> Self {
        let rules = start.rules();
        let mut cells: Vec<Cell> =
            rules.reading_order().filter(|&cell| start.at(cell).is_none()).collect();
        cells.sort_unstable();
        let keeps_start = |symmetry: &Symmetry| {
            rules.reading_order().all(|cell| start.at(cell) == start.at(symmetry.cell(rules, cell)))
        };
        let images = Symmetry::all(rules)
            .filter(keeps_start)
            .map(|symmetry| {
                cells.iter().map(|&cell| place(&cells, symmetry.cell(rules, cell))).collect()
            })
            .collect();
        Self { start, cells, images, budget: Budget::start(limits), memory }
    }

    /// Counts as if there were `ways` ways to reach the start.
    pub(super) fn count<const WORDS: usize>(&self, ways: u128) -> Result<Counts, CountError> {
        let mut counts = Counts { total: Tally::default(), plies: Vec::new(), stop: None };
        let mut layer = Layer::<WORDS>::from_iter([([0; WORDS], ways)]);
        while !layer.is_empty() && counts.stop.is_none() {
            let ply = counts.plies.len();
            let is_last = self.budget.limits().depth.is_some_and(|depth| ply >= depth as usize);
            let (mut tally, mut next) = (Tally::default(), Layer::default());
            for (done, (key, &ways)) in (1_u64..).zip(&layer) {
                if done.is_multiple_of(BATCH)
                    && let Err(stop) = self.budget.spend(BATCH)
                {
                    return Ok(Counts { stop: Some(stop), ..counts });
                }
                let (position, images) = self.unpack(key, ply);
                tally = tally.plus(Tally::of(&position, &images, ways))?;
                if is_last && !position.is_over() {
                    counts.stop = Some(Stop::Depth);
                } else {
                    self.make_room(&mut next, layer.capacity(), ply + 1)?;
                    self.hand_on(&position, &images, ways, &mut next)?;
                }
            }
            counts.total = counts.total.plus(tally)?;
            counts.plies.push(tally);
            if !next.is_empty() {
                counts.stop = self.budget.spend(layer.len() as u64 % BATCH).err();
            }
            layer = next;
        }
        Ok(counts)
    }

    /// The position that `key` stands for, and the keys of its images, its own first.
    fn unpack<const WORDS: usize>(
        &self,
        key: &Key<WORDS>,
        ply: usize,
    ) -> (Position, Images<WORDS>) {
        let start = self.start;
        let mut stones = [*start.columns(Side::X), *start.columns(Side::O)];
        let mut images: Images<WORDS> = self.images.iter().map(|_| [0; WORDS]).collect();
        let added = || (0..2 * self.cells.len()).filter(|bit| key[bit / 64] >> (bit % 64) & 1 == 1);
        for bit in added() {
            let cell = self.cells[bit / 2];
            stones[bit % 2][cell.column()] |= 1 << cell.row();
            for (image, places) in images.iter_mut().zip(&self.images) {
                *image = with_stone(*image, places[bit / 2], bit % 2);
            }
        }
        let to_move = if ply.is_multiple_of(2) { start.to_move() } else { !start.to_move() };
        let open = Position::from_columns(start.rules(), stones, to_move, false);
        let wins = |bit: usize| {
            bit % 2 != to_move as usize && open.completes_line(!to_move, self.cells[bit / 2])
        };
        // The start may have been lost by a forbidden move, which its stones do not show.
        let reached = || Position::from_columns(start.rules(), stones, to_move, added().any(wins));
        (if ply == 0 { *start } else { reached() }, images)
    }

    /// Adds the `ways` to reach `position` to each of its successors.
    fn hand_on<const WORDS: usize>(
        &self,
        position: &Position,
        images: &Images<WORDS>,
        ways: u128,
        next: &mut Layer<WORDS>,
    ) -> Result<(), CountError> {
        for cell in position.moves() {
            let (place, side) = (place(&self.cells, cell), position.to_move() as usize);
            let keys = images
                .iter()
                .zip(&self.images)
                .map(|(&key, places)| with_stone(key, places[place], side));
            let sum = next.entry(keys.min().expect("the identity is a symmetry")).or_default();
            *sum = sum.checked_add(ways).ok_or(CountError::Overflow)?;
        }
        Ok(())
    }

    /// Lets `next` take the successors of one more position, beside a layer of `capacity`.
    fn make_room<const WORDS: usize>(
        &self,
        next: &mut Layer<WORDS>,
        capacity: usize,
        ply: usize,
    ) -> Result<(), CountError> {
        let successors = self.cells.len();
        if next.len() + successors <= next.capacity() {
            return Ok(());
        }
        // A table that doubles holds its old and its new slots at once. An eighth of them stay empty.
        let slots = (capacity + 3 * next.capacity().max(successors)) as u64 * 8 / 7;
        let fits = slots * (size_of::<(Key<WORDS>, u128)>() as u64 + 1) <= self.memory;
        if fits && next.try_reserve(successors).is_ok() {
            Ok(())
        } else {
            Err(CountError::Memory { ply, memory: self.memory })
        }
    }
}

/// The keys of a position under each symmetry of the start.
type Images<const WORDS: usize> = arrayvec::ArrayVec<Key<WORDS>, 8>;

fn place(cells: &[Cell], cell: Cell) -> usize {
    cells.partition_point(|&other| other < cell)
}

fn with_stone<const WORDS: usize>(mut key: Key<WORDS>, place: usize, side: usize) -> Key<WORDS> {
    key[place / 32] |= 1 << (2 * (place % 32) + side);
    key
}

impl Tally {
    /// One position and its images, which are reached in `ways` ways altogether.
    fn of<const WORDS: usize>(position: &Position, images: &Images<WORDS>, ways: u128) -> Self {
        let games = if position.is_over() { ways } else { 0 };
        let won_by = |side: Option<Side>| if position.winner() == side { games } else { 0 };
        let unchanged = images.iter().filter(|&image| *image == images[0]).count();
        Self {
            games,
            first_wins: won_by(Some(Side::X)),
            second_wins: won_by(Some(Side::O)),
            draws: won_by(None),
            positions: (images.len() / unchanged) as u64,
            up_to_symmetry: 1,
        }
    }

    /// The games are the largest number, so if they fit, all do.
    fn plus(self, other: Self) -> Result<Self, CountError> {
        Ok(Self {
            games: self.games.checked_add(other.games).ok_or(CountError::Overflow)?,
            first_wins: self.first_wins + other.first_wins,
            second_wins: self.second_wins + other.second_wins,
            draws: self.draws + other.draws,
            positions: self.positions + other.positions,
            up_to_symmetry: self.up_to_symmetry + other.up_to_symmetry,
        })
    }
}

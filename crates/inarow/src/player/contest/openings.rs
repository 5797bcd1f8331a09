//! Random openings that are even, and that differ as far as the board allows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use inarow_search::{Game, Keyed, Limits};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashSet;

use crate::player::search::{Search, Settings, Task, plies_to_end};
use crate::{Cell, Record, Rules};

/// The nodes of the search that scores an opening.
const NODES: u64 = 2_000;
/// An opening is even if it scores no higher than this for either side.
const EVEN: i32 = 100;
/// The new openings after which the most even one will do, and after which even a decided one will.
const TRIES: usize = 12;
const TRIES_IF_DECIDED: usize = 64;
/// After so many draws in a row that bring nothing new, a length counts as used up.
const MISSES: usize = 200;
/// The most openings that wait for their turn.
const MOST_WAITING: usize = 4_096;

/// An endless series. It takes the openings of one length up to symmetry, then their mirror
/// images, then those of the next length, and only then begins again.
pub(super) struct RandomOpenings {
    rules: Rules,
    lengths: RangeInclusive<usize>,
    /// Two for each length that is used up, and one more once mirror images are taken.
    stage: usize,
    /// The keys of the positions that were drawn: up to symmetry, and as they are.
    drawn: [FxHashSet<[u64; 2]>; 2],
    /// The openings that were drawn and not yet played, by their bias and the order of drawing.
    waiting: BTreeMap<(i32, usize), Record>,
    /// Whether an undecided one was played since the series last began.
    has_undecided: bool,
    search: Search,
    rng: Pcg64Mcg,
}

impl RandomOpenings {
    /// Openings of so many `plies`, or else of the usual length and longer ones.
    pub(super) fn new(rules: Rules, plies: Option<usize>, seed: u64) -> Self {
        let usual = if rules.cells() < 30 { 1 } else { 4 };
        Self {
            rules,
            lengths: plies.unwrap_or(usual)..=plies.unwrap_or(usual.max(rules.cells() * 2 / 3)),
            stage: 0,
            drawn: Default::default(),
            waiting: BTreeMap::new(),
            has_undecided: false,
            search: Search::new(0),
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    /// Adds a new opening of this stage to those that wait, unless there seems to be none left.
    fn draw(&mut self) -> bool {
        let (plies, takes_images) = (self.lengths.start() + self.stage / 2, self.stage % 2 == 1);
        let mut openings = (0..MISSES).map(|_| random_game(self.rules, plies, &mut self.rng));
        let is_new = |opening: &Record| {
            let position = opening.position();
            (self.drawn[0].insert(position.key()) || takes_images)
                && self.drawn[1].insert(position.oriented_key())
        };
        let Some(opening) = openings.find(is_new) else { return false };
        let limits = Limits::none().with_nodes(NODES);
        let task = Task::alone(opening.position(), &limits, Settings::PLAIN);
        let bias = self.search.choose_any(&task).score.abs();
        self.waiting.insert((bias, self.drawn[1].len()), opening);
        if self.waiting.len() > MOST_WAITING {
            self.waiting.pop_last();
        }
        true
    }

    /// The least bias of the openings that wait.
    fn least_bias(&self) -> Option<i32> {
        self.waiting.first_key_value().map(|(&(bias, _), _)| bias)
    }

    fn has_undecided_waiting(&self) -> bool {
        self.least_bias().is_some_and(|bias| plies_to_end(bias).is_none())
    }
}

impl Iterator for RandomOpenings {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut tries = 0;
        while self.least_bias().is_none_or(|bias| bias > EVEN)
            && tries < if self.has_undecided_waiting() { TRIES } else { TRIES_IF_DECIDED }
        {
            if self.draw() {
                tries += 1;
            } else if self.has_undecided_waiting() {
                break;
            } else if self.stage + 1 < 2 * self.lengths.clone().count() {
                self.stage += 1;
            } else if self.has_undecided || self.waiting.is_empty() {
                // A fair opening tells more a second time than a decided one does at all.
                (self.stage, self.drawn, self.waiting, self.has_undecided) = Default::default();
                tries = 0;
            } else {
                break;
            }
        }
        self.has_undecided |= self.has_undecided_waiting();
        self.waiting.pop_first().map(|(_, opening)| opening)
    }
}

/// Up to so many random moves that do not end the game. Placed stones stay near the centre if they can.
fn random_game(rules: Rules, plies: usize, rng: &mut Pcg64Mcg) -> Record {
    let central = |index: usize, length: usize| (2 * index + 1).abs_diff(length) <= 6;
    let is_near = |cell: &Cell| {
        rules.gravity()
            || (central(cell.column(), rules.width()) && central(cell.row(), rules.height()))
    };
    let mut record = Record::new(rules);
    for _ in 0..plies {
        let position = *record.position();
        let goes_on = |&cell: &Cell| !position.after(cell).is_over();
        let near = position.moves().filter(is_near).filter(goes_on).choose(rng);
        let Some(cell) = near.or_else(|| position.moves().filter(goes_on).choose(rng)) else {
            break;
        };
        record.play(cell).expect("the move is one of the legal ones");
    }
    record
}

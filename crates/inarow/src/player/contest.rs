//! A match between two players.

use inarow_search::{Cancel, Game, Limits, Outcome};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::{Pcg64, Pcg64Mcg};

use super::search::{Search, Sight, Task};
use super::{Player, PlayerSpec};
use crate::{Cell, Record, Rules, Side, SolverError, SolverOptions};

/// The random openings among which to look for an even one.
const OPENING_TRIES: usize = 12;
const OPENING_NODES: u64 = 2_000;
/// An opening is even enough if a short search scores it no higher than this for either side.
const EVEN: i32 = 100;

/// The games of a match between players A and B.
///
/// Each opening is played twice: A has x in the even games and o in the odd ones. A game depends
/// only on its number, so games can run on many threads, in any order.
///
/// ```
/// use inarow::player::{Match, PlayerSpec, Tally};
/// use inarow::Rules;
///
/// let contest = Match::new(Rules::TICTACTOE, PlayerSpec::BEST, PlayerSpec::RANDOM);
/// let mut tally = Tally::default();
/// for number in 0..4 {
///     tally.add(contest.play(number)?.outcome().expect("nothing cancels the game"));
/// }
/// assert_eq!((tally.games(), tally.losses), (4, 0));
/// # Ok::<(), inarow::SolverError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The game that is played.
    pub rules: Rules,
    /// A and B.
    pub players: [PlayerSpec; 2],
    /// Decides the openings, and the choices among equal moves.
    pub seed: u64,
    /// The moves made at random before the players take over: 4, or 1 on a board of under 30 cells.
    pub opening_plies: usize,
    /// Openings to play in turn, in place of random ones.
    pub openings: Vec<Record>,
    /// Whether the players open by [`Swap2`](super::Swap2) from the empty board, where the game
    /// allows it. A then sets up the even games, and the sides are theirs to choose.
    pub swap2: bool,
    /// Limits on every move, beside the players' own. Cancelling ends a game where it stands.
    pub limits: Limits,
    /// The solver that each player gets in each game: one thread and 64 MB unless changed.
    pub solver: SolverOptions,
}

/// One game of a [`Match`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchGame {
    /// The moves, with those of the opening.
    pub record: Record,
    /// The side that A played.
    pub side_of_a: Side,
}

impl MatchGame {
    /// The result for A; `None` if the game was cancelled.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.record.position();
        end.outcome()
            .map(|outcome| if end.to_move() == self.side_of_a { outcome } else { -outcome })
    }
}

impl Match {
    /// A match between `a` and `b`, with the seed 0.
    pub fn new(rules: Rules, a: PlayerSpec, b: PlayerSpec) -> Self {
        Self {
            rules,
            players: [a, b],
            seed: 0,
            opening_plies: if rules.cells() < 30 { 1 } else { 4 },
            openings: Vec::new(),
            swap2: false,
            limits: Limits::none(),
            solver: SolverOptions::default().with_threads(1).with_memory(64 << 20),
        }
    }

    /// Plays the game with this `number`, counted from 0.
    ///
    /// # Errors
    /// If the solver's options ask for more than the machine has.
    pub fn play(&self, number: u64) -> Result<MatchGame, SolverError> {
        let mut side_of_a = if number.is_multiple_of(2) { Side::X } else { Side::O };
        let mut rng = self.rng_of(number);
        let mut record = self.opening(number, &mut rng);
        let mut seat =
            |spec| Player::new(spec, self.rules, rng.random::<u64>() ^ number, &self.solver);
        let (mut a, mut b) = (seat(&self.players[0])?, seat(&self.players[1])?);
        if self.swap2 {
            let players = if side_of_a == Side::X { [&mut a, &mut b] } else { [&mut b, &mut a] };
            if self.negotiate(players, &mut record) == Side::O {
                side_of_a = !side_of_a;
            }
        }
        loop {
            let player = if record.position().to_move() == side_of_a { &mut a } else { &mut b };
            let choice = player.choose(record.position(), &self.limits);
            let cancelled = self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled);
            match choice.best.filter(|_| !cancelled) {
                Some(cell) => record.play(cell).expect("players make legal moves"),
                None => return Ok(MatchGame { record, side_of_a }),
            }
        }
    }

    /// The opening of the game with this `number`, for players that a [`PlayerSpec`] cannot name.
    pub fn opening_of(&self, number: u64) -> Record {
        self.opening(number, &mut self.rng_of(number))
    }

    /// Plays the opening of Swap2, and returns the side of the player who began.
    fn negotiate(&self, players: [&mut Player; 2], record: &mut Record) -> Side {
        for turn in [0, 1, 0] {
            let Ok(step) = players[turn].swap2(record.position(), &self.limits) else { break };
            for cell in step.moves {
                record.play(cell).expect("players make legal moves");
            }
            if let Some(side) = step.side {
                return if turn == 0 { side } else { !side };
            }
        }
        Side::X
    }

    fn opening(&self, number: u64, rng: &mut Pcg64Mcg) -> Record {
        match (number / 2).checked_rem(self.openings.len() as u64) {
            _ if self.swap2 => Record::new(self.rules),
            Some(index) => self.openings[index as usize].clone(),
            None => self.even_opening(rng),
        }
    }

    /// The two games of a pair draw the same numbers, and so get the same opening.
    fn rng_of(&self, number: u64) -> Pcg64Mcg {
        Pcg64Mcg::seed_from_u64(Pcg64::new(self.seed.into(), (number / 2).into()).random())
    }

    /// The first even one among some random openings, else the most even.
    fn even_opening(&self, rng: &mut Pcg64Mcg) -> Record {
        let mut search = Search::new(0);
        let limits = Limits::none().with_nodes(OPENING_NODES);
        let mut fairest = (i32::MAX, self.random_opening(rng));
        // A single stone has too few variations to be choosy.
        for _ in 0..if self.opening_plies > 1 { OPENING_TRIES } else { 0 } {
            let opening = self.random_opening(rng);
            let task = Task::alone(opening.position(), &limits, Sight::PLAIN);
            let bias = search.choose_any(&task).score.abs();
            if bias < fairest.0 {
                fairest = (bias, opening);
            }
            if bias <= EVEN {
                break;
            }
        }
        fairest.1
    }

    /// Random moves that do not end the game; placed stones stay near the centre if they can.
    fn random_opening(&self, rng: &mut Pcg64Mcg) -> Record {
        let rules = self.rules;
        let central = |index: usize, length: usize| (2 * index + 1).abs_diff(length) <= 6;
        let near_centre = |cell: &Cell| {
            central(cell.column(), rules.width())
                && (rules.gravity() || central(cell.row(), rules.height()))
        };
        let mut record = Record::new(rules);
        for _ in 0..self.opening_plies {
            let position = *record.position();
            let moves = || position.moves().filter(|&cell| !position.after(cell).is_over());
            let Some(cell) =
                moves().filter(near_centre).choose(rng).or_else(|| moves().choose(rng))
            else {
                break;
            };
            record.play(cell).expect("the move is one of the legal ones");
        }
        record
    }
}

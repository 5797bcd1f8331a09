//! The players of a match, and how they play a batch of games to the end.

use std::fmt::{self, Display};
use std::sync::Arc;

use inarow_search::{Cancel, Game, Limits, Outcome};
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::batch::map_in_order;
use crate::player::{Agent, Forfeit, Player, PlayerSpec};
use crate::{Cell, Record, Seating, Side, Solver, SolverError, SolverOptions};

/// One of the two players of a match.
#[derive(Clone)]
pub enum Contestant {
    /// One of the engine's players.
    Engine(PlayerSpec),
    /// The caller's own.
    Agent(Arc<dyn Agent>),
}

impl Contestant {
    /// Which of the engine's players it is, if it is one.
    pub fn spec(&self) -> Option<&PlayerSpec> {
        if let Self::Engine(spec) = self { Some(spec) } else { None }
    }

    /// Whether it runs in a process of its own.
    pub fn is_program(&self) -> bool {
        self.agent().is_some_and(|agent| agent.fingerprint().is_some())
    }

    /// The caller's own player, if it is one.
    pub fn agent(&self) -> Option<&dyn Agent> {
        if let Self::Agent(agent) = self { Some(&**agent) } else { None }
    }
}

impl From<PlayerSpec> for Contestant {
    fn from(spec: PlayerSpec) -> Self {
        Self::Engine(spec)
    }
}

impl Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(spec) => spec.fmt(f),
            Self::Agent(agent) => f.pad(&agent.name()),
        }
    }
}

/// A finished game of a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchGame {
    /// The moves, with those of the opening.
    pub record: Record,
    /// How many of them the opening has.
    pub(crate) opening_plies: usize,
    /// The side that A played.
    pub side_of_a: Side,
    /// The result for A.
    pub outcome: Outcome,
    /// Why the side to move has lost without a move, if it has.
    pub forfeit: Option<Forfeit>,
}

impl MatchGame {
    /// Who has lost a game that is no draw: 0 for A and 1 for B.
    pub(crate) fn loser(&self) -> usize {
        usize::from(self.outcome == Outcome::Win)
    }
}

/// A game that is being played.
pub(super) struct Running {
    record: Record,
    opening_plies: usize,
    seating: Seating,
    /// A's number in the seating.
    seat_of_a: usize,
    rng: Pcg64,
    /// The engine's players, which keep their tables from move to move.
    players: [Option<Player>; 2],
    forfeit: Option<Forfeit>,
}

impl Running {
    /// The game with this `number`, counted from 0, in a match with this `seed`.
    pub(super) fn new(record: Record, seating: Seating, number: u64, seed: u64) -> Self {
        let (seat_of_a, rng) = ((number % 2) as usize, Pcg64::new(seed.into(), number.into()));
        let (opening_plies, players) = (record.moves().len(), [None, None]);
        Self { record, opening_plies, seating, seat_of_a, rng, players, forfeit: None }
    }

    /// Who has to act, 0 for A and 1 for B, while the game goes on.
    fn due(&self) -> Option<usize> {
        let position = self.record.position();
        let goes_on = !position.is_over() && self.forfeit.is_none();
        goes_on.then(|| self.seating.turn(position).0 ^ self.seat_of_a)
    }

    fn take_answer(&mut self, answer: Result<Cell, Forfeit>) {
        self.forfeit = answer.map(|cell| self.record.play(cell).expect("the move is legal")).err();
    }

    fn finished(self) -> Option<MatchGame> {
        let (end, side_of_a) = (self.record.position(), self.seating.side_of(self.seat_of_a)?);
        let of_mover = if self.forfeit.is_some() { Outcome::Loss } else { end.outcome()? };
        let outcome = if end.to_move() == side_of_a { of_mover } else { -of_mover };
        let Self { record, opening_plies, forfeit, .. } = self;
        Some(MatchGame { record, opening_plies, side_of_a, outcome, forfeit })
    }
}

/// What all games of a match share.
pub(super) struct Venue<'a> {
    pub(super) players: &'a [Contestant; 2],
    pub(super) limits: &'a Limits,
    /// For each player in each batch.
    pub(super) solver: SolverOptions,
    pub(super) is_batched: bool,
    /// No further game will count.
    pub(super) ended: Cancel,
}

impl Venue<'_> {
    pub(super) fn is_closed(&self) -> bool {
        self.ended.is_cancelled() || self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// Plays `games` in step. One that was cut short becomes `None`.
    pub(super) fn play(
        &self,
        mut games: Vec<Running>,
    ) -> Result<Vec<Option<MatchGame>>, SolverError> {
        let rules = games[0].record.position().rules();
        let solver = || Solver::new(rules, &self.solver).map(Arc::new);
        let solvers = [solver()?, solver()?];
        while let Some(who) = games.iter().find_map(Running::due).filter(|_| !self.is_closed()) {
            let due = games.iter_mut().filter(|game| game.due() == Some(who));
            match &self.players[who] {
                Contestant::Engine(spec) => {
                    let act = |game| self.act(game, who, spec, &solvers[who]);
                    let threads = solvers[who].threads();
                    map_in_order(due, threads, usize::MAX, act, Ok::<_, SolverError>)?;
                }
                Contestant::Agent(agent) => {
                    let due: Vec<_> = due.collect();
                    let records: Vec<_> = due.iter().map(|game| &game.record).collect();
                    // An agent has its own time for a move.
                    let limits =
                        Limits::none().with_cancel(&self.limits.cancel.clone().unwrap_or_default());
                    let Some(answers) = agent.moves(&records, &limits) else { break };
                    due.into_iter().zip(answers).for_each(|(game, it)| game.take_answer(it));
                }
            }
        }
        Ok(games.into_iter().map(Running::finished).collect())
    }

    /// Lets one of the engine's players take its turn.
    fn act(&self, game: &mut Running, who: usize, spec: &PlayerSpec, solver: &Arc<Solver>) {
        let mut player = game.players[who].take().unwrap_or_else(|| {
            let bytes = self.solver.memory.filter(|_| spec.searches()).unwrap_or(0);
            Player::with_table(spec, Arc::clone(solver), game.rng.random(), bytes)
        });
        let position = *game.record.position();
        let decision = player.act(&position, game.seating.turn(&position).1, self.limits);
        // A table for each game of a batch would fill the memory.
        game.players[who] = (!self.is_batched).then_some(player);
        // The move of a search that was cancelled is not the player's own.
        if self.is_closed() {
            return;
        }
        if let Some(pick) = decision.pick {
            game.seating = game.seating.after(pick, &position).expect("players choose in turn");
        }
        for cell in decision.moves {
            game.record.play(cell).expect("players make legal moves");
        }
    }
}

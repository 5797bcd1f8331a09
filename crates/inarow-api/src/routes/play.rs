//! A move of one of the levels, and the turns and steps of the opening Swap2.

use inarow::player::{Player, PlayerSpec};
use inarow::{Duty, Limits, Position, Record, Rules, Seating, Side, SolverOptions, Swap2Error};
use serde::{Deserialize, Serialize};

use crate::answers::names;
use crate::asked::Asked;
use crate::engine::Engine;
use crate::options::{Takes, takes};
use crate::refusal::{Refusal, within};
use crate::route::{Effort, Route};
use crate::seed::any_seed;
use crate::usual;

const TOP: u64 = PlayerSpec::TOP_LEVEL as u64;

/// Asks one of the levels for its move.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MoveRequest {
    /// From 1 to 5, the default.
    pub level: Option<u64>,
    /// Decides between equal moves; by default at random.
    pub seed: Option<u64>,
}

/// The move of a level.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chosen {
    /// Null once the game is over.
    pub r#move: Option<String>,
}

/// Asks one of the levels for its step in Swap2.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swap2Request(pub MoveRequest);

/// A level's step in Swap2.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swap2Step {
    /// The stones that it adds: 3 to the empty board, up to 2 after 3 stones, up to 1 after 5.
    pub moves: Vec<String>,
    /// The side that it takes; null where the other player now chooses.
    pub side: Option<Side>,
    /// The side that this gives the player who opened.
    pub opener: Option<Side>,
}

impl MoveRequest {
    fn spec(self) -> Result<PlayerSpec, Refusal> {
        let level = within("level", self.level.unwrap_or(TOP), 1..=TOP)?;
        PlayerSpec::level(level as u8).ok_or(Refusal::Failed)
    }

    fn player(self, asked: &Asked, rules: Rules) -> Result<(Player, Limits), Refusal> {
        let (spec, seed) = (self.spec()?, self.seed.unwrap_or_else(any_seed));
        let player = if spec.uses_solver() {
            Player::with_solver(&spec, asked.solver(rules)?, seed)
        } else {
            // These levels look at a few thousand positions.
            let small = SolverOptions::default().with_memory(Engine::SMALLEST_TABLE);
            Player::new(&spec, rules, seed, &small.with_threads(1).without_book())?
        };
        Ok((player, asked.limits_or(usual::MOVE)?))
    }
}

impl Route for MoveRequest {
    type Answer = Chosen;
    const TAKES: Takes = &[takes::POSITION, takes::TIME, takes::DEPTH, takes::NODES];

    fn effort(&self) -> Effort {
        if self.level.unwrap_or(TOP) == TOP { Effort::Ordinary } else { Effort::Quick }
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Chosen)) -> Result<Chosen, Refusal> {
        if !self.spec()?.searches() {
            asked.refuse_all_but(&[takes::POSITION])?;
        }
        let position = *asked.setup.record()?.position();
        let (mut player, limits) = self.player(asked, position.rules())?;
        let best = player.choose(&position, &limits).best;
        Ok(Chosen { r#move: best.map(|cell| cell.move_name(position.rules())) })
    }
}

impl Route for Swap2Request {
    type Answer = Swap2Step;
    const TAKES: Takes = MoveRequest::TAKES;

    fn effort(&self) -> Effort {
        self.0.effort()
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Swap2Step)) -> Result<Swap2Step, Refusal> {
        let position = *asked.setup.record()?.position();
        let seating = Seating::swap2(&position)?;
        let (mut player, limits) = self.0.player(asked, position.rules())?;
        let step = player.swap2(&position, &limits)?;
        let seating = step.pick.map_or(Ok(seating), |pick| seating.after(pick, &position))?;
        let moves = names(position.rules(), &step.moves);
        Ok(Swap2Step { moves, side: step.side(), opener: seating.side_of(0) })
    }
}

/// The choice of sides in a game that opens with Swap2. It is empty while nobody has chosen.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Swap2Choice {
    /// The stones on the board at the time: 3 or 5.
    pub stones: Option<usize>,
    /// The side that the player who opened has got.
    pub opener: Option<Side>,
}

/// Whose turn it is in a game that opens with Swap2, and to do what.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    /// The player who places the first three stones, or the other.
    #[cfg_attr(test, ts(type = r#""opener" | "chooser""#))]
    pub seat: &'static str,
    /// To place a stone of the opening, to take a side, or to move for its side.
    #[cfg_attr(test, ts(type = r#""place" | "choose" | "move""#))]
    pub duty: &'static str,
    /// Whether it may place two more stones in place of taking a side.
    pub may_add: bool,
    /// The opener's side, once that is settled.
    pub opener: Option<Side>,
}

impl Swap2Choice {
    /// The turn at the start of `game` and after each move. If play goes on without a choice, the
    /// opener has x.
    pub(super) fn turns(self, game: &Record) -> Result<Vec<Turn>, Refusal> {
        let open = Seating::swap2(game.start())?;
        let (stones, opener) = match (self.stones, self.opener) {
            (Some(stones), Some(opener)) if Seating::CHOICES.contains(&stones) => (stones, opener),
            (None, None) => (Seating::CHOICES[1] + 1, Side::X),
            _ => return Err(Swap2Error::NoChoice.into()),
        };
        let turn = |position: Position| {
            let seating = if position.stones() < stones { open } else { Seating::Settled(opener) };
            let (player, duty) = seating.turn(&position);
            let (duty, may_add) = match duty {
                Duty::Place(_) => ("place", false),
                Duty::Choose { may_add } => ("choose", may_add),
                Duty::Move => ("move", false),
            };
            Turn { seat: ["opener", "chooser"][player], duty, may_add, opener: seating.side_of(0) }
        };
        Ok(game.steps().map(|(before, _)| before).chain([*game.position()]).map(turn).collect())
    }
}

impl From<Swap2Error> for Refusal {
    fn from(cause: Swap2Error) -> Self {
        Self::of(cause)
    }
}

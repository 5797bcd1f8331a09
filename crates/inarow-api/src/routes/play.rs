//! A move of one of the levels, and its step in the opening Swap2.

use std::time::Duration;

use inarow::player::{Player, PlayerSpec};
use inarow::{Limits, Rules, Side, SolverOptions};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answers::names;
use crate::route::{Asked, Route, any_seed, within};
use crate::{Effort, Engine, Refusal};

const MOVE_TIME: Duration = Duration::from_secs(1);
const TOP: u64 = PlayerSpec::TOP_LEVEL as u64;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct MoveRequest {
    /// From 1 to 5, the default.
    level: Option<u64>,
    /// Decides between equal moves; by default at random.
    seed: Option<u64>,
    /// By default 1.
    seconds: Option<f64>,
}

#[derive(Serialize, TS)]
pub(super) struct Chosen {
    /// Null once the game is over.
    r#move: Option<String>,
}

#[derive(Deserialize, TS)]
pub(super) struct Swap2Request(MoveRequest);

#[derive(Serialize, TS)]
pub(super) struct Swap2Step {
    /// The stones that it adds: 3 to the empty board, up to 2 after 3 stones, up to 1 after 5.
    moves: Vec<String>,
    /// The side that it takes; null where the other player now chooses.
    side: Option<Side>,
}

impl MoveRequest {
    fn player(&self, asked: &Asked, rules: Rules) -> Result<(Player, Limits), Refusal> {
        let level = within("level", self.level.unwrap_or(TOP), 1..=TOP)?;
        let spec = PlayerSpec::level(level as u8).ok_or(Refusal::Failed)?;
        let (seed, limits) =
            (self.seed.unwrap_or_else(any_seed), asked.limits(self.seconds, MOVE_TIME)?);
        let player = if level == TOP {
            Player::with_solver(&spec, asked.solver(rules)?, seed)
        } else {
            // These levels never ask the solver, and look at a few thousand positions.
            let small = SolverOptions::default().with_memory(Engine::SMALLEST_TABLE);
            Player::new(&spec, rules, seed, &small.with_threads(1).without_book())?
        };
        Ok((player, limits))
    }
}

impl Route for MoveRequest {
    type Answer = Chosen;

    fn effort(&self) -> Effort {
        if self.level.unwrap_or(TOP) == TOP {
            Effort::of_seconds(self.seconds)
        } else {
            Effort::Quick
        }
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Chosen)) -> Result<Chosen, Refusal> {
        let position = *asked.setup.record()?.position();
        let (mut player, limits) = self.player(asked, position.rules())?;
        let best = player.choose(&position, &limits).best;
        Ok(Chosen { r#move: best.map(|cell| cell.move_name(position.rules())) })
    }
}

impl Route for Swap2Request {
    type Answer = Swap2Step;

    fn effort(&self) -> Effort {
        self.0.effort()
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Swap2Step)) -> Result<Swap2Step, Refusal> {
        let position = *asked.setup.record()?.position();
        let (mut player, limits) = self.0.player(asked, position.rules())?;
        let step = player.swap2(&position, &limits).map_err(|cause| Refusal::Swap2 { cause })?;
        Ok(Swap2Step { moves: names(position.rules(), &step.moves), side: step.side })
    }
}

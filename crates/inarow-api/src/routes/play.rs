//! A move of one of the levels.

use std::time::Duration;

use inarow::SolverOptions;
use inarow::player::{Player, PlayerSpec};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
        let level = within("level", self.level.unwrap_or(TOP), 1..=TOP)?;
        let spec = PlayerSpec::level(level as u8).ok_or(Refusal::Failed)?;
        let seed = self.seed.unwrap_or_else(any_seed);
        let (rules, limits) = (position.rules(), asked.limits(self.seconds, MOVE_TIME)?);
        let mut player = if level == TOP {
            Player::with_solver(&spec, asked.solver(rules)?, seed)
        } else {
            // These levels never ask the solver, and look at a few thousand positions.
            let small = SolverOptions::default().with_memory(Engine::SMALLEST_TABLE);
            Player::new(&spec, rules, seed, &small.with_threads(1).without_book())?
        };
        let best = player.choose(&position, &limits).best;
        Ok(Chosen { r#move: best.map(|cell| cell.move_name(rules)) })
    }
}

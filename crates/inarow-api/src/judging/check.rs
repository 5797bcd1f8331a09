//! The options of `check`.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use inarow::judge::Check;
use inarow::player::{Agent, Contestant, Forfeit, Player, Reply, Spot};
use inarow::{Limits, Record};
use serde::Deserialize;

use super::checked::Checked;
use super::lineup::Unfit;
use crate::asked::Asked;
use crate::matches::{Entrant, MoveTime};
use crate::options::takes;
use crate::refusal::{Refusal, within};

/// Finds the smallest position where a player is wrong.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct CheckRequest {
    /// The plies that the program looks ahead; it is held only to what those show [default: all]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub depth: Option<u64>,
    /// Ask only about positions with at most N empty cells
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub empty_cells: Option<u64>,
    /// Stop asking after N seconds [default: 10 in a game of over 200,000 positions]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seconds: Option<f64>,
    /// Decides the sample of a large game [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// The time of a program.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub time: MoveTime,
}

impl CheckRequest {
    /// Checks `player`, and tells `progress` how many positions it has answered.
    ///
    /// # Errors
    /// If the player or an option is impossible.
    pub fn answer(
        self,
        asked: &Asked,
        player: Entrant,
        progress: &dyn Fn(usize),
    ) -> Result<Checked, Refusal> {
        asked.refuse_all_but(&[takes::TIME, takes::RESOURCES])?;
        let (rules, seed) = (asked.setup.rules()?, self.seed.unwrap_or_default());
        let count =
            |name, it: Option<u64>| it.map(|it| within(name, it, 1..=u32::MAX.into())).transpose();
        let time = |seconds: f64| {
            let time = Duration::try_from_secs_f64(seconds).ok().filter(|it| !it.is_zero());
            time.ok_or_else(|| Refusal::of(Unfit::Seconds { seconds: seconds.to_string() }))
        };
        let mut check = Check {
            depth: count("depth", self.depth)?.map(|it| it as u32),
            empty_cells: count("empty_cells", self.empty_cells)?.map(|it| it as usize),
            time: self.seconds.map(time).transpose()?,
            seed,
            cancel: asked.cancel.clone(),
        };
        let solver = asked.solver(rules)?;
        let time = self.time.among(std::slice::from_ref(&player), asked)?;
        let is_program = player.is_program();
        let agent = match player.started(rules, time)? {
            Contestant::Agent(agent) => agent,
            Contestant::Engine(spec) => {
                let own = spec.classic(&Limits::none()).and_then(|(_, limits)| limits.depth);
                check.depth = check.depth.or(own);
                let player = Mutex::new(Player::with_solver(&spec, Arc::clone(&solver), seed));
                Arc::new(Ours { name: spec.to_string(), player, time })
            }
        };
        let findings = check.run(&*agent, &solver, progress);
        if findings.positions == 0 && findings.too_slow.is_none() && !asked.cancel.is_cancelled() {
            return Err(Refusal::of(Unfit::NoPosition));
        }
        Ok(Checked::new(agent.name(), &check, findings, is_program, &solver, asked.voice))
    }
}

/// One of the engine's players, to be checked as any other.
struct Ours {
    name: String,
    player: Mutex<Player>,
    time: Option<Duration>,
}

impl Agent for Ours {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn replies(&self, games: &[&Record], limits: &Limits) -> Option<Vec<Result<Reply, Forfeit>>> {
        let mut player = self.player.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut limits, cancel) = (limits.clone(), limits.cancel.clone().unwrap_or_default());
        limits.time = self.time;
        let reply = |game: &&Record| {
            let rules = game.position().rules();
            let cell =
                player.choose(game.position(), &limits).best.filter(|_| !cancel.is_cancelled())?;
            let spot = Some(Spot::Action(cell.move_index(rules) as i64));
            Some(Ok(Reply { spot, text: cell.move_name(rules), ..Reply::default() }))
        };
        games.iter().map(reply).collect()
    }
}

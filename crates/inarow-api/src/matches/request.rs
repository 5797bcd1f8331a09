//! The options of a match.

use std::sync::Arc;

use inarow::player::{Agent, Contestant, Match, MatchError, Openings, PlayerSpec, SequentialTest};
use inarow::words::{FrontEnd, Say, Voice};
use inarow::{Limits, Record, SolverOptions};
use serde::{Deserialize, Serialize};

use crate::asked::Asked;
use crate::options::takes;
use crate::refusal::{Refusal, within};
use crate::seed::any_seed;
use crate::usual;

/// Lets two players play a match.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct MatchRequest {
    /// A player: random, level1 to level5, or an algorithm with its options, such as
    /// best:time=100ms, alphabeta:depth=6,eval=lines or beam:depth=8,width=3
    pub a: String,
    /// The other player
    pub b: String,
    /// The number of games; each opening is played with both colours
    /// [default: 100, two for each of --openings, or up to 100000 with --sprt]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub games: Option<u64>,
    /// The random moves that open each game; 0 starts from the empty board
    /// [default: 4, or 1 on a board of under 30 cells, and more once those openings are used up]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub opening_plies: Option<u64>,
    /// Let the players open by Swap2, and choose their sides
    #[cfg_attr(feature = "clap", arg(long))]
    pub swap2: bool,
    /// Stop once the games tell whether A leads by LOW or by HIGH Elo points, such as 0,20
    #[cfg_attr(feature = "clap", arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true))]
    pub sprt: Option<String>,
    /// Repeat the openings and choices of an earlier match [default: a new seed]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// Unfinished games of the match's rules to play as openings, which the front end has read.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(skip)]
    pub given_openings: Vec<Record>,
}

impl MatchRequest {
    /// The match, ready to [run](Match::run). Any of the `agents` takes the place of `a` or `b`.
    ///
    /// # Errors
    /// If a player or an option is impossible, or an option would have no effect.
    pub fn contest(
        self,
        asked: &Asked,
        agents: [Option<Arc<dyn Agent>>; 2],
    ) -> Result<Match, Refusal> {
        asked.refuse_all_but(&[takes::TIME, takes::DEPTH, takes::NODES, takes::RESOURCES])?;
        let (rules, [a, b]) = (asked.setup.rules()?, agents);
        let contestant = |agent: Option<_>, name: &str| match agent {
            Some(agent) => Ok(Contestant::Agent(agent)),
            None => name.parse().map(Contestant::Engine).map_err(Refusal::of),
        };
        let mut contest = Match::new(rules, contestant(a, &self.a)?, contestant(b, &self.b)?);
        contest.games =
            self.games.map(|it| within("games", it, 1..=u32::MAX.into())).transpose()?;
        contest.sprt = self.sprt.as_deref().map(sequential_test).transpose()?;
        contest.seed = self.seed.unwrap_or_else(any_seed);
        let plies = |plies| within("opening_plies", plies, 0..=rules.cells() as u64 - 1);
        contest.openings = match (self.opening_plies, self.swap2, self.given_openings.is_empty()) {
            (None, false, false) => Openings::Given(self.given_openings),
            (None, true, true) => Openings::Swap2,
            (None, true, false) => return Err(Refusal::Unused { option: "swap2" }),
            (it, false, true) => Openings::Random(it.map(plies).transpose()?.map(|it| it as usize)),
            (Some(_), ..) => return Err(Refusal::Unused { option: "opening_plies" }),
        };
        contest.limits = asked.limits_or(usual::UNLIMITED)?;
        let (all, wanted) = (asked.engine.options(), asked.resources.options());
        contest.solver = all.clone();
        contest.solver.threads = wanted.threads.or(all.threads);
        contest.solver.memory = wanted.memory.or(all.memory);
        contest.solver.no_book |= wanted.no_book;
        let specs: Vec<_> = contest.players.iter().filter_map(Contestant::spec).collect();
        specs.iter().try_for_each(|spec| spec.check(rules)).map_err(Refusal::of)?;
        refuse_unheeded(&specs, self.swap2, &contest.limits, &contest.solver, asked.voice)?;
        Ok(contest)
    }
}

/// The text of `sprt` gives no two leads.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "leads")]
struct BadLeads {}

impl Say for BadLeads {
    fn say(&self, voice: Voice) -> String {
        voice.fact("match", self)
    }
}

fn sequential_test(text: &str) -> Result<SequentialTest, Refusal> {
    let number = |text: &str| text.trim().parse().ok();
    let test = |(low, high)| SequentialTest::new(number(low)?, number(high)?);
    text.split_once(',').and_then(test).ok_or_else(|| Refusal::of(BadLeads {}))
}

/// Refuses the `limits` and the options of the `solver` that none of the `players` would heed.
///
/// # Errors
/// If there is such an option.
pub fn refuse_unheeded(
    players: &[&PlayerSpec],
    is_swap2: bool,
    limits: &Limits,
    solver: &SolverOptions,
    voice: Voice,
) -> Result<(), Refusal> {
    // Every player searches for its steps of Swap2.
    let searches = is_swap2 || players.iter().any(|it| it.searches());
    let solves = players.iter().any(|it| it.uses_solver());
    let no_book = if voice.front_end == FrontEnd::CommandLine { "no_book" } else { "book" };
    let options = [
        ("time", limits.time.is_some(), searches),
        ("depth", limits.depth.is_some(), searches),
        ("nodes", limits.nodes.is_some(), searches),
        ("memory", solver.memory.is_some(), searches),
        ("book", solver.book.is_some(), solves),
        (no_book, solver.no_book, solves),
    ];
    let unused = options.into_iter().find(|&(_, is_given, is_heeded)| is_given && !is_heeded);
    unused.map_or(Ok(()), |(option, ..)| Err(Refusal::Unused { option }))
}

impl From<MatchError> for Refusal {
    fn from(cause: MatchError) -> Self {
        match cause {
            MatchError::Solver(cause) => cause.into(),
            MatchError::Swap2(cause) => cause.into(),
        }
    }
}

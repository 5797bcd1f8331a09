//! The options of a match.

use inarow::player::{Contestant, Match, MatchError, Openings, SequentialTest};
use inarow::words::{FrontEnd, Say, Voice};
use inarow::{Limits, Record, SolverOptions};
use serde::{Deserialize, Serialize};

use super::entrant::{Entrant, MoveTime};
use crate::asked::Asked;
use crate::options::takes;
use crate::refusal::{Refusal, within};
use crate::seed::any_seed;
use crate::usual;

/// Lets two players play a match.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct MatchRequest {
    /// A player: random, level1 to level5, run:COMMAND, or an algorithm with its options, such as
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
    /// The time of a program.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub time: MoveTime,
    /// Unfinished games of the match's rules to play as openings, which the front end has read.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(skip)]
    pub given_openings: Vec<Record>,
}

impl MatchRequest {
    /// The match, ready to [run](Match::run). Any of the `entrants` takes the place of `a` or `b`.
    ///
    /// # Errors
    /// If a player or an option is impossible, or an option would have no effect.
    pub fn contest(self, asked: &Asked, entrants: [Option<Entrant>; 2]) -> Result<Match, Refusal> {
        asked.refuse_all_but(&[takes::TIME, takes::DEPTH, takes::NODES, takes::RESOURCES])?;
        let (rules, [a, b]) = (asked.setup.rules()?, entrants);
        let entrants = [a.unwrap_or(Entrant::Named(self.a)), b.unwrap_or(Entrant::Named(self.b))];
        let time = self.time.among(&entrants, asked)?;
        let [a, b] = entrants.map(|it| it.started(rules, time));
        let mut contest = Match::new(rules, a?, b?);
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
        contest.solver = solver_options(asked);
        let Match { players, limits, solver, .. } = &contest;
        refuse_unheeded(players, self.swap2, limits, self.time, solver, asked.voice)?;
        Ok(contest)
    }
}

/// The engine's options, with the resources that were `asked` for.
pub(crate) fn solver_options(asked: &Asked) -> SolverOptions {
    let (mut options, wanted) = (asked.engine.options().clone(), asked.resources.options());
    options.threads = wanted.threads.or(options.threads);
    options.memory = wanted.memory.or(options.memory);
    options.no_book |= wanted.no_book;
    options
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
    players: &[Contestant],
    is_swap2: bool,
    limits: &Limits,
    time: MoveTime,
    solver: &SolverOptions,
    voice: Voice,
) -> Result<(), Refusal> {
    let is_clock = time.move_time.is_none() && players.iter().any(Contestant::is_program);
    let players: Vec<_> = players.iter().filter_map(Contestant::spec).collect();
    // Every player searches for its steps of Swap2.
    let searches = is_swap2 || players.iter().any(|it| it.searches());
    let solves = players.iter().any(|it| it.uses_solver());
    let no_book = if voice.front_end == FrontEnd::CommandLine { "no_book" } else { "book" };
    let options = [
        ("time", limits.time.is_some(), searches || is_clock),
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

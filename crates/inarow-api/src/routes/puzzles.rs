//! Puzzles, the answer to a try, and the length of the next.

use inarow::explain::Kind;
use inarow::puzzle::{Ladder, Puzzle, Puzzles, Ruling, Wish, attempt, most_plies, themes};
use inarow::words::Say;
use inarow::{Rules, Side};
use serde::{Deserialize, Serialize};

use super::reasons::Reasoned;
use crate::answers::names;
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::{Refusal, one_of};
use crate::route::{Effort, Route};
use crate::seed::any_seed;
use crate::usual;

/// Finds a position in which exactly one move wins within so many plies.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PuzzleRequest {
    /// The moves of both sides to the win, an odd number; by default 3
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub plies: Option<usize>,
    /// What the solution shows: threat, fork or forcing; with dropped stones also under or zugzwang
    #[cfg_attr(feature = "clap", arg(long))]
    #[cfg_attr(test, ts(as = "Option<Kind>", optional))]
    pub theme: Option<String>,
    /// Repeat the same puzzles; by default at random
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// Make do with another length or theme, where none like this turns up within half a second
    #[cfg_attr(feature = "clap", arg(skip))]
    pub nearest: bool,
}

/// A position in which exactly one move wins within `plies`, and needs that many.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
pub struct Posed {
    /// The moves that lead there.
    position: String,
    /// Who wins.
    to_move: Side,
    /// The solution.
    best: String,
    /// The moves of both sides, against the longest defence.
    plies: usize,
    /// The kinds of reasons that the solution shows.
    themes: Vec<Kind>,
    /// The task in words.
    text: String,
    moves: Vec<String>,
    seed: u64,
    /// The length up to which the puzzles of this game turn up quickly.
    most_plies: usize,
    /// The themes that the puzzles of this game can have.
    all_themes: Vec<Kind>,
    /// The same as facts, for a front end that lays them out.
    #[serde(skip)]
    pub puzzle: Puzzle,
}

impl PuzzleRequest {
    /// The puzzles that it asks for.
    ///
    /// # Errors
    /// If the game can have none like them.
    pub fn wish(&self, rules: Rules) -> Result<Wish, Refusal> {
        let mut wish = self.plies.map_or_else(Wish::default, Wish::plies);
        wish.theme =
            self.theme.as_ref().map(|it| one_of("theme", it, themes(rules))).transpose()?;
        wish.nearest = self.nearest;
        Ok(wish.check(rules).map(|()| wish)?)
    }

    /// A source of different puzzles, each of which is found within the limits.
    ///
    /// # Errors
    /// If the game can have none like them.
    pub fn source(
        &self,
        asked: &Asked,
    ) -> Result<impl FnMut() -> Result<Posed, Refusal> + use<>, Refusal> {
        let (rules, seed) = (asked.setup.rules()?, self.seed.unwrap_or_else(any_seed));
        let (limits, voice) = (asked.limits_or(usual::PUZZLE)?, asked.voice);
        let mut puzzles = Puzzles::new(rules, self.wish(rules)?, seed)?;
        Ok(move || {
            let puzzle = puzzles.find(&limits)?;
            Ok(Posed {
                position: puzzle.game.to_string(),
                to_move: puzzle.game.position().to_move(),
                best: puzzle.best.move_name(rules),
                plies: puzzle.plies,
                themes: puzzle.themes.clone(),
                text: puzzle.say(voice),
                moves: names(rules, puzzle.game.moves()),
                seed,
                most_plies: most_plies(rules),
                all_themes: themes(rules).to_vec(),
                puzzle,
            })
        })
    }
}

impl Route for PuzzleRequest {
    type Answer = Posed;
    const TAKES: Takes = &[takes::TIME];

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Posed)) -> Result<Posed, Refusal> {
        self.source(asked)?()
    }
}

/// Finds several different puzzles.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PuzzlesRequest {
    count: usize,
    #[serde(flatten)]
    each: PuzzleRequest,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PuzzleSet {
    puzzles: Vec<Posed>,
}

impl Route for PuzzlesRequest {
    type Answer = PuzzleSet;
    const TAKES: Takes = PuzzleRequest::TAKES;
    const SERVED: bool = false;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(PuzzleSet)) -> Result<PuzzleSet, Refusal> {
        let puzzles = std::iter::repeat_with(self.each.source(asked)?).take(self.count);
        Ok(PuzzleSet { puzzles: puzzles.collect::<Result<_, _>>()? })
    }
}

/// Judges a move in a puzzle, and defends against it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct AttemptRequest {
    /// The moves of both sides that are left for the win.
    pub plies: usize,
    /// The try. Without it the answer shows the solution and explains it.
    pub r#move: Option<String>,
}

/// What has come of a try.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Attempt"))]
pub struct Attempted {
    progress: Ruling,
    /// The defence, the refutation or the solution; null if the game is over.
    reply: Option<String>,
    /// The plies that are left after a right try and its reply; else those that were asked for.
    plies: usize,
    text: String,
    /// About the position after a wrong try, or about the win that is shown.
    reasons: Vec<Reasoned>,
}

impl Route for AttemptRequest {
    type Answer = Attempted;
    const TAKES: Takes = &[takes::POSITION, takes::TIME, takes::NODES, takes::RESOURCES];

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Attempted)) -> Result<Attempted, Refusal> {
        let position = *asked.setup.record()?.position();
        let tried = self.r#move.map(|text| position.parse_move(&text)).transpose()?;
        let (rules, limits) = (position.rules(), asked.limits_or(usual::ATTEMPT)?);
        let judged = attempt(&*asked.solver(rules)?, &position, self.plies, tried, &limits)?;
        Ok(Attempted {
            progress: judged.progress,
            reply: judged.reply.map(|cell| cell.move_name(rules)),
            plies: judged.plies,
            text: judged.say(asked.voice),
            reasons: Reasoned::all(&judged.reasons, asked.voice),
        })
    }
}

/// Gives the length of a person's next puzzle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct LadderRequest {
    /// That of the last answer; by default 3.
    plies: Option<usize>,
    /// That of the last answer; by default 0.
    run: Option<usize>,
    /// The plies of the puzzle that is finished.
    posed: usize,
    /// Whether it was solved at the first try.
    solved: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rung {
    /// The length to ask for.
    plies: usize,
    /// The puzzles of that length that were solved in a row.
    run: usize,
}

impl Route for LadderRequest {
    type Answer = Rung;
    const TAKES: Takes = &[];

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Rung)) -> Result<Rung, Refusal> {
        let plies = self.plies.unwrap_or(Wish::default().plies);
        let ladder = Ladder { plies, run: self.run.unwrap_or(0) };
        let Ladder { plies, run } = ladder.after(asked.setup.rules()?, self.posed, self.solved);
        Ok(Rung { plies, run })
    }
}

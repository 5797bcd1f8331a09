//! The next puzzle, and the answer to a try.

use std::time::Duration;

use inarow::explain::Kind;
use inarow::explain::json::ReasonJson;
use inarow::puzzle::{Progress, Puzzles, Wish, attempt, most_plies, themes};
use inarow::words::Say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answers::{Posed, names};
use crate::route::{Asked, Route, any_seed, one_of};
use crate::{Effort, Refusal};

const PUZZLE_TIME: Duration = Duration::from_secs(5);
const ATTEMPT_TIME: Duration = Duration::from_secs(4);
/// A seed of six digits is easy to type again.
const SEEDS: u64 = 1_000_000;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct PuzzleRequest {
    /// The moves of both sides to the win: an odd number, by default 3.
    plies: Option<usize>,
    /// A kind of reason that the solution has to show.
    #[ts(as = "Option<Kind>", optional)]
    theme: Option<String>,
    /// By default at random.
    seed: Option<u64>,
    /// Makes do with another length or theme, where none like this turns up within a second.
    nearest: Option<bool>,
    /// When to give up; by default 5.
    seconds: Option<f64>,
}

#[derive(Serialize, TS)]
pub(super) struct Puzzle {
    #[serde(flatten)]
    posed: Posed,
    moves: Vec<String>,
    seed: u64,
    /// The length up to which the puzzles of this game turn up quickly.
    most_plies: usize,
    /// The themes that the puzzles of this game can have.
    all_themes: Vec<Kind>,
}

impl Route for PuzzleRequest {
    type Answer = Puzzle;

    fn effort(&self) -> Effort {
        Effort::of_seconds(self.seconds)
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Puzzle)) -> Result<Puzzle, Refusal> {
        let rules = asked.setup.rules()?;
        let mut wish = self.plies.map_or_else(Wish::default, Wish::plies);
        wish.theme = self.theme.map(|name| one_of("theme", &name, themes(rules))).transpose()?;
        wish.nearest = self.nearest == Some(true);
        let seed = self.seed.unwrap_or_else(|| any_seed() % SEEDS);
        let limits = asked.limits(self.seconds, PUZZLE_TIME)?;
        let puzzle = Puzzles::new(rules, wish, seed)?.find(&limits)?;
        Ok(Puzzle {
            posed: Posed::new(&puzzle, asked.voice),
            moves: names(rules, puzzle.game.moves()),
            seed,
            most_plies: most_plies(rules),
            all_themes: themes(rules).to_vec(),
        })
    }
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct AttemptRequest {
    /// The moves of both sides that are left for the win.
    plies: usize,
    /// The try. Without it the answer shows the solution and explains it.
    r#move: Option<String>,
    /// When to give up; by default 4.
    seconds: Option<f64>,
}

#[derive(Serialize, TS)]
pub(super) struct Attempt {
    progress: Progress,
    /// The defence, the refutation or the solution; null if the game is over.
    reply: Option<String>,
    /// The plies that are left after a right try and its reply; else those that were asked for.
    plies: usize,
    text: String,
    /// About the position after a wrong try, or about the win that is shown.
    reasons: Vec<ReasonJson>,
}

impl Route for AttemptRequest {
    type Answer = Attempt;

    fn effort(&self) -> Effort {
        Effort::of_seconds(self.seconds)
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Attempt)) -> Result<Attempt, Refusal> {
        let position = *asked.setup.record()?.position();
        let tried = self.r#move.map(|text| position.parse_move(&text)).transpose()?;
        let (rules, limits) = (position.rules(), asked.limits(self.seconds, ATTEMPT_TIME)?);
        let judged = attempt(&asked.solver(rules)?, &position, self.plies, tried, &limits)?;
        Ok(Attempt {
            progress: judged.progress,
            reply: judged.reply.map(|cell| cell.move_name(rules)),
            plies: judged.plies,
            text: judged.say(asked.voice),
            reasons: ReasonJson::all(&judged.reasons, asked.voice),
        })
    }
}

//! What a classic search runs on.

use inarow::classic::{Algorithm, Cutoff};
use inarow::search::Game;
use inarow::search::numbers::{Course, Numbers, Order};
use inarow::search::trace::Labelled;
use inarow::{Limits, Position};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::bounds::Bounds;
use super::refusals::{LessonError, only_for};
use crate::asked::Asked;
use crate::refusal::{Refusal, one_of, within};

/// The levels below the root of a random tree.
const LEVELS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a request has just one")]
pub(super) enum Subject {
    Board(Position),
    Numbers(Numbers),
}

/// How a tree of numbers is made and searched.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct NumbersOptions {
    /// Try the branches from the right
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Trees of numbers"))]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub(super) from_right: bool,
    /// First sort the branches into this case for alpha-beta
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Trees of numbers", value_parser = ["best", "worst"]))]
    pub(super) order: Option<String>,
    /// The levels below the root: of a random tree, by default 3, or to shape a flat list of leaves
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Trees of numbers"))]
    pub(super) levels: Option<u32>,
}

/// What an answer says of its tree of numbers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AboutNumbers {
    game: &'static str,
    /// The tree in a form that is read back: nested lists, wherever they suffice.
    position: String,
    /// `MAX` or `MIN`.
    #[cfg_attr(test, ts(skip))]
    to_move: String,
}

/// Whether the position is to be drawn at random.
pub(super) fn is_random(asked: &Asked, seed: Option<u64>) -> bool {
    let text = asked.setup.position.as_deref().unwrap_or_default().trim();
    text.eq_ignore_ascii_case("random") || text.is_empty() && seed.is_some()
}

/// Refuses a `seed` unless it draws a tree of numbers.
pub(super) fn refuse_seed(asked: &Asked, seed: Option<u64>) -> Result<(), Refusal> {
    let draws = asked.setup.game.is_numbers() && is_random(asked, seed);
    only_for("random", &[("seed", seed.is_some() && !draws)])
}

impl NumbersOptions {
    /// The position or the tree. Where `seed` draws none, the caller has to use or refuse it.
    pub(super) fn subject(&self, asked: &Asked, seed: Option<u64>) -> Result<Subject, Refusal> {
        if asked.setup.game.is_numbers() {
            return self.tree(asked, seed).map(Subject::Numbers);
        }
        self.refuse()?;
        Ok(Subject::Board(*asked.setup.record()?.position()))
    }

    pub(super) fn refuse(&self) -> Result<(), Refusal> {
        let (order, levels) = (self.order.is_some(), self.levels.is_some());
        let given = [("from_right", self.from_right), ("order", order), ("levels", levels)];
        only_for("numbers", &given)
    }

    pub(super) fn tree(&self, asked: &Asked, seed: Option<u64>) -> Result<Numbers, Refusal> {
        self.tree_with_cuts(asked, seed, Cutoff::Equal, None)
    }

    /// The same where a random tree is to have so many `cuts`, or any, by the rule `cutoff`.
    pub(super) fn tree_with_cuts(
        &self,
        asked: &Asked,
        seed: Option<u64>,
        cutoff: Cutoff,
        cuts: Option<usize>,
    ) -> Result<Numbers, Refusal> {
        let (setup, game) = (&asked.setup, &asked.setup.game);
        only_for(
            "board",
            &[
                ("size", game.size.is_some()),
                ("win", game.win.is_some()),
                ("rule", game.rule.is_some()),
                ("notation", setup.reading.notation.is_some()),
                ("composed", setup.reading.composed),
                ("moves", setup.moves.is_some()),
            ],
        )?;
        let side = setup.reading.to_move.as_deref().unwrap_or("x");
        let side = one_of("to_move", side, &["x", "o", "MAX", "MIN"])?;
        let course = Course { is_min: matches!(side, "o" | "MIN"), from_right: self.from_right };
        let tree = if is_random(asked, seed) {
            let levels = within("levels", self.levels.unwrap_or(LEVELS).into(), 1..=6)?;
            Numbers::random_with_cuts(levels as u32, seed.unwrap_or_default(), course, cutoff, cuts)
                .ok_or(LessonError::NoCuts { cuts: cuts.unwrap_or(1) })?
        } else {
            let typed: Numbers = setup.position.as_deref().unwrap_or_default().parse()?;
            let shaped = self.levels.map(|levels| typed.with_levels(levels)).transpose()?;
            shaped.unwrap_or(typed).with_course(course)
        };
        only_for(
            "unsaid",
            &[("to_move", setup.reading.to_move.is_some() && tree.is_min() != course.is_min)],
        )?;
        let Some(order) = &self.order else { return Ok(tree) };
        Ok(tree.reordered(one_of("order", order, Order::VARIANTS)?)?)
    }
}

impl Subject {
    /// `limits` with the usual depth where they have none, and with the end of the game as a
    /// number where that is asked for: without one, a beam would stop at its own default.
    pub(super) fn deep(&self, asked: &Asked, algorithm: Algorithm, mut limits: Limits) -> Limits {
        let (usual, end) = match self {
            Self::Board(it) if algorithm.samples() => (None, it.empty_cells()),
            Self::Board(it) => (Bounds::of(asked).usual_depth, it.empty_cells()),
            Self::Numbers(it) => (Some(u32::MAX), it.size()),
        };
        limits.depth =
            limits.depth.or(usual).map(|it| if it == u32::MAX { end as u32 } else { it });
        limits
    }

    pub(super) fn about(&self) -> Option<AboutNumbers> {
        if let Self::Numbers(tree) = self { Some(AboutNumbers::of(tree)) } else { None }
    }

    /// The diagram, or the tree.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Board(position) => position.diagram(),
            Self::Numbers(tree) => tree.to_string(),
        }
    }

    pub(super) fn mover(&self) -> String {
        let [mover, _] = match self {
            Self::Board(position) => position.players(),
            Self::Numbers(tree) => tree.players(),
        };
        mover
    }
}

impl AboutNumbers {
    pub(super) fn of(tree: &Numbers) -> Self {
        let [to_move, _] = tree.players();
        Self { game: "numbers", position: tree.to_string(), to_move }
    }
}

//! What a classic search runs on, and the route `numbers`.

use inarow::search::numbers::{Course, Numbers, Order};
use inarow::search::trace::Labelled;
use inarow::{Limits, Position};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::bounds::Bounds;
use super::refusals::only_for;
use crate::asked::Asked;
use crate::refusal::{Refusal, one_of, within};
use crate::route::{Effort, Route};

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
    /// The nested lists, as JSON.
    position: String,
    /// `MAX` or `MIN`.
    #[cfg_attr(test, ts(skip))]
    to_move: String,
}

/// Reads, draws, shapes and reorders a tree of numbers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct NumbersRequest {
    /// Draws a random tree, where there is no `position`.
    seed: Option<u64>,
    #[serde(flatten)]
    numbers: NumbersOptions,
}

impl Route for NumbersRequest {
    type Answer = AboutNumbers;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(
        self,
        asked: &Asked,
        _: &mut dyn FnMut(AboutNumbers),
    ) -> Result<AboutNumbers, Refusal> {
        one_of("game", &asked.setup.game.game, &["numbers"])?;
        Ok(AboutNumbers::of(&self.numbers.tree(asked, self.seed)?))
    }
}

/// Whether the position is to be drawn at random.
pub(super) fn is_random(asked: &Asked, seed: Option<u64>) -> bool {
    let text = asked.setup.position.as_deref().unwrap_or_default().trim();
    text.eq_ignore_ascii_case("random") || text.is_empty() && seed.is_some()
}

impl NumbersOptions {
    /// The position or the tree. On a board, the caller has to use the `seed` or refuse it.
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

    fn tree(&self, asked: &Asked, seed: Option<u64>) -> Result<Numbers, Refusal> {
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
            Numbers::random(levels as u32, seed.unwrap_or_default(), course)
        } else {
            only_for("random", &[("seed", seed.is_some())])?;
            let typed: Numbers = setup.position.as_deref().unwrap_or_default().parse()?;
            let shaped = self.levels.map(|levels| typed.with_levels(levels)).transpose()?;
            shaped.unwrap_or(typed).with_course(course)
        };
        let Some(order) = &self.order else { return Ok(tree) };
        Ok(tree.reordered(one_of("order", order, Order::VARIANTS)?))
    }
}

impl Subject {
    /// `limits` with the usual depth where they have none, and with the end of the game as a
    /// number where that is asked for: without one, a beam would stop at its own default.
    pub(super) fn deep(&self, asked: &Asked, mut limits: Limits) -> Limits {
        let (usual, end) = match self {
            Self::Board(it) => (Bounds::of(asked).usual_depth, it.empty_cells()),
            Self::Numbers(it) => (Some(u32::MAX), it.size()),
        };
        limits.depth =
            limits.depth.or(usual).map(|it| if it == u32::MAX { end as u32 } else { it });
        limits
    }

    /// Refuses a `seed` on a board, where it draws nothing.
    pub(super) fn refuse_seed(&self, seed: Option<u64>) -> Result<(), Refusal> {
        only_for("random", &[("seed", seed.is_some() && matches!(self, Self::Board(_)))])
    }

    pub(super) fn about(&self) -> Option<AboutNumbers> {
        if let Self::Numbers(tree) = self { Some(AboutNumbers::of(tree)) } else { None }
    }

    /// The diagram, or the nested lists.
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
    fn of(tree: &Numbers) -> Self {
        let [to_move, _] = tree.players();
        Self { game: "numbers", position: tree.to_string(), to_move }
    }
}

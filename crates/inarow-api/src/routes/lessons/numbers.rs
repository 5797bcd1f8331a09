//! The route `numbers`: reads, draws and reorders a tree of numbers.

use inarow::search::numbers::{Numbers, Order};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lessons::TREE_LEVELS;
use crate::route::{Asked, Route, one_of, within};
use crate::{Effort, Refusal};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(in crate::routes) struct NumbersRequest {
    /// Draws a random tree in place of `position`.
    seed: Option<u64>,
    /// The levels below the root of that tree; by default 3.
    levels: Option<u64>,
    /// Sorts the branches into the `best` or the `worst` order for alpha-beta.
    order: Option<String>,
    /// Whether that search is from the right.
    from_right: Option<bool>,
}

#[derive(Serialize, TS)]
pub(in crate::routes) struct NumbersTree {
    /// The nested lists, as JSON.
    position: String,
}

impl Route for NumbersRequest {
    type Answer = NumbersTree;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(NumbersTree)) -> Result<NumbersTree, Refusal> {
        let levels = within("levels", self.levels.unwrap_or(TREE_LEVELS.into()), 1..=6)? as u32;
        let mut tree = match self.seed {
            Some(seed) => {
                Numbers::random(levels, seed).searched_from_right(self.from_right == Some(true))
            }
            None => asked.numbers(self.from_right)?,
        };
        if let Some(name) = &self.order {
            let is_best = one_of("order", name, &["best", "worst"])? == "best";
            tree = tree.reordered(if is_best { Order::Best } else { Order::Worst });
        }
        Ok(NumbersTree { position: tree.to_string() })
    }
}

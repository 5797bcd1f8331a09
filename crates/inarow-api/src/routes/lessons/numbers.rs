//! The route `numbers`: reads, draws, reorders and edits a tree of numbers.

use inarow::search::Game;
use inarow::search::numbers::{Edit, Numbers, NumbersError};
use serde::{Deserialize, Serialize};

use super::subject::{AboutNumbers, NumbersOptions, refuse_seed};
use crate::asked::Asked;
use crate::refusal::{Refusal, one_of};
use crate::route::{Effort, Route};

/// Reads, draws, shapes, reorders and edits a tree of numbers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct NumbersRequest {
    /// Draws a random tree, where there is no `position`.
    seed: Option<u64>,
    #[serde(flatten)]
    numbers: NumbersOptions,
    /// The way to a node: on each level the place of a branch in the order of the search, from 0.
    path: Option<Vec<usize>>,
    /// What to do with that node, by default the root.
    edit: Option<NodeEdit>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum NodeEdit {
    /// Makes it a leaf with this value or letter.
    Leaf(String),
    Grow,
    Remove,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ShapedTree {
    #[serde(flatten)]
    about: AboutNumbers,
    /// The node at the end of `path`, if there is one.
    node: Option<ShapedNode>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ShapedNode {
    /// Its value or letter, if it is a leaf.
    leaf: Option<String>,
    /// Whether it has no sibling, and so cannot be removed.
    is_only: bool,
}

impl Route for NumbersRequest {
    type Answer = ShapedTree;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(ShapedTree)) -> Result<ShapedTree, Refusal> {
        one_of("game", &asked.setup.game.game, &["numbers"])?;
        refuse_seed(asked, self.seed)?;
        let mut tree = self.numbers.tree(asked, self.seed)?;
        let path = self.path.as_deref().unwrap_or_default();
        if let Some(edit) = self.edit {
            let edit = match edit {
                NodeEdit::Leaf(text) => Edit::Leaf(text),
                NodeEdit::Grow => Edit::Grow,
                NodeEdit::Remove => Edit::Remove,
            };
            tree = tree.edited(&follow(&tree, path).ok_or(NumbersError::NoBranch)?.0, &edit)?;
        }
        let node = self.path.as_deref().and_then(|path| follow(&tree, path)).map(|it| it.1);
        Ok(ShapedTree { about: AboutNumbers::of(&tree), node })
    }
}

/// The moves that `path` stands for, and where they lead.
fn follow(tree: &Numbers, path: &[usize]) -> Option<(Vec<usize>, ShapedNode)> {
    let (mut node, mut moves, mut is_only) = (tree.clone(), Vec::new(), true);
    for &place in path {
        let mv = node.moves().nth(place)?;
        is_only = node.moves().count() == 1;
        node.play(mv);
        moves.push(mv);
    }
    Some((moves, ShapedNode { leaf: node.leaf_text(), is_only }))
}

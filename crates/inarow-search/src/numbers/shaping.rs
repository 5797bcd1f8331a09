//! Draws trees of numbers at random, and makes other trees of them.

use super::branch::{Branch, Edit, Head};
use super::error::NumbersError;
use super::read;
use super::tree::{Course, Numbers};
use crate::game::Turn;
use crate::trace::Labelled;
use crate::{Cutoff, Event, Game, NoEvaluation, Observer, Search, Tuning};

/// So many random trees without the cuts that are asked for show that there is hardly any.
const PATIENCE: usize = 50_000;

/// An order of the branches of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    /// Each player's best move comes first, so that alpha-beta cuts early.
    Best,
    /// Each player's best move comes last, so that it cuts little or nothing.
    Worst,
}

/// Counts the branches of the visited nodes that a search does not take.
struct Untaken(usize);

impl Observer<Numbers> for Untaken {
    fn see(&mut self, event: Event<'_, Numbers>) {
        match event {
            Event::Enter { game, .. } => self.0 += game.children().len(),
            Event::Play(_) => self.0 -= 1,
            _ => {}
        }
    }
}

impl Numbers {
    /// A tree that is `depth` deep, 1 to 6, with two or three branches at each node. A seed always
    /// gives the same tree. Where the depth allows it, alpha-beta makes a cut from either side.
    pub fn random(depth: u32, seed: u64, course: Course) -> Self {
        let tree = Self::random_with_cuts(depth, seed, course, Cutoff::Equal, None);
        tree.expect("most trees have a cut")
    }

    /// The same for alpha-beta with this `cutoff`, and perhaps with exactly so many branches to
    /// strike through. `None` if trees of that depth hardly ever have that many.
    pub fn random_with_cuts(
        depth: u32,
        seed: u64,
        course: Course,
        cutoff: Cutoff,
        cuts: Option<usize>,
    ) -> Option<Self> {
        let has_cut = |tree: &Self, from_right| {
            tree.clone().with_course(Course { from_right, ..course }).cuts(cutoff) > 0
        };
        let trees = Branch::random(depth.clamp(1, 6), seed).map(|root| Self::new(&root, course));
        trees.take(PATIENCE).find(|tree| match cuts {
            Some(cuts) => tree.cuts(cutoff) == cuts,
            None => depth < 2 || has_cut(tree, false) && has_cut(tree, true),
        })
    }

    fn cuts(&self, cutoff: Cutoff) -> usize {
        let (mut untaken, tuning) = (Untaken(0), Tuning { cut: Some(cutoff), ..Tuning::DEFAULT });
        Search::new(NoEvaluation).with_tuning(tuning).with_observer(&mut untaken).alphabeta(self);
        untaken.0
    }

    /// This flat list of leaves as a tree of so many `levels`, with as many branches at each node.
    ///
    /// # Errors
    /// If the list is nested, or its length is no such power.
    pub fn with_levels(&self, levels: u32) -> Result<Self, NumbersError> {
        let Branch { head, children: mut row } = self.branch();
        if row.is_empty() || self.is_chance() || row.iter().any(|it| !it.children.is_empty()) {
            return Err(NumbersError::NotFlat);
        }
        let leaves = row.len();
        let width = (2..=leaves).find(|width| width.checked_pow(levels) == Some(leaves));
        let width = width.ok_or(NumbersError::Uneven { leaves, levels })?;
        for _ in 1..levels {
            row = row.chunks(width).map(|children| Branch::inner(children.to_vec())).collect();
        }
        Ok(Self::new(&Branch { head, children: row }, self.course))
    }

    /// The same tree with its branches in the `order` that is best or worst for alpha-beta.
    ///
    /// # Errors
    /// If a leaf has no value.
    pub fn reordered(&self, order: Order) -> Result<Self, NumbersError> {
        let best_at_left = (order == Order::Best) != self.course.from_right;
        Ok(Self::new(&self.sorted(best_at_left)?, self.course))
    }

    fn sorted(&self, best_at_left: bool) -> Result<Branch, NumbersError> {
        if self.is_unknown() {
            return Err(NumbersError::Unknown(self.label()));
        }
        let mut children: Vec<_> = (0..self.children().len()).map(|it| self.after(it)).collect();
        if !self.is_chance() {
            children.sort_by_cached_key(|child| {
                let score = Search::new(NoEvaluation).alphabeta(child).score.score();
                let score = Turn::between(self, child).view(score);
                if best_at_left { -score } else { score }
            });
        }
        let children: Result<_, _> = children.iter().map(|it| it.sorted(best_at_left)).collect();
        Ok(Branch { head: self.head().clone(), children: children? })
    }

    /// The node that `path` leads to: the place of a branch on each level, from 0 at the left.
    pub fn at(&self, path: &[usize]) -> Option<Self> {
        let down = |node: Self, &place| (place < node.children().len()).then(|| node.after(place));
        path.iter().try_fold(self.clone(), down)
    }

    /// The same tree with a change [at](Self::at) the end of `path`.
    ///
    /// # Errors
    /// If there is no such node, or the result is no tree.
    pub fn edited(&self, path: &[usize], edit: &Edit) -> Result<Self, NumbersError> {
        fn follow<'a>(root: &'a mut Branch, path: &[usize]) -> &'a mut Branch {
            path.iter().fold(root, |node, &place| &mut node.children[place])
        }
        let was_unknown = self.at(path).ok_or(NumbersError::NoBranch)?.is_unknown();
        let mut root = self.branch();
        let node = follow(&mut root, path);
        match (edit, path.split_last()) {
            (Edit::Leaf(text), _) => {
                let Head { name, value, .. } = read::leaf(text.trim())?.head;
                let name = name.or(node.head.name.take().filter(|_| !was_unknown));
                node.head = Head { name, value, kind: None, ..node.head };
                node.children.clear();
            }
            (Edit::Grow, _) => {
                let own = node.head.value.take().map(Branch::leaf);
                node.regrow(|all| all.extend(own.into_iter().chain([Branch::leaf(0.0)])));
            }
            (Edit::Remove, Some((&place, above)))
                if follow(&mut root, above).children.len() > 1 =>
            {
                follow(&mut root, above).regrow(|all| drop(all.remove(place)));
            }
            (Edit::Remove, _) => return Err(NumbersError::EmptyList),
        }
        // Reading holds it to the limits.
        Ok(root.to_string().parse::<Self>()?.with_course(self.course))
    }
}

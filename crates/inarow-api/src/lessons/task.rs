//! An exercise on a position or a tree of numbers, given or drawn by a seed.

use std::collections::BTreeMap;

use inarow::Rules;
use inarow::classic::exercise_position;
use inarow::search::numbers::Numbers;
use inarow::search::trace::{Exercise, Labelled, Language};
use serde::Serialize;
use ts_rs::TS;

use super::options::Subject;
use crate::Refusal;
use crate::route::within;

/// An exercise on paper.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "Sheets")]
#[non_exhaustive]
pub struct Task {
    /// What belongs in each blank, by its id.
    pub answers: BTreeMap<String, String>,
    /// The task on a page of A4, as SVG.
    pub worksheet: String,
    /// The same page, filled in.
    pub solution: String,
}

impl Subject {
    /// The position of the exercise that `seed` names. It has at least one cut.
    ///
    /// # Errors
    /// If random games end long before the board is full.
    pub fn random_board(rules: Rules, seed: u64) -> Result<Self, Refusal> {
        exercise_position(rules, seed).map(Self::Board).ok_or(Refusal::NoEndings)
    }

    /// The same for a tree of numbers with so many `levels` below its root.
    ///
    /// # Errors
    /// If such a tree has no cut, or is too large for a page.
    pub fn random_numbers(levels: u32, from_right: bool, seed: u64) -> Result<Self, Refusal> {
        within("levels", levels.into(), 2..=4)?;
        Ok(Self::Numbers(Numbers::random(levels, seed).searched_from_right(from_right)))
    }

    /// The diagram, or the nested lists.
    pub fn text(&self) -> String {
        match self {
            Self::Board(position) => position.diagram(),
            Self::Numbers(tree) => tree.to_string(),
        }
    }
}

impl Task {
    /// The sheets for `subject`, with `name` in their headings.
    ///
    /// # Errors
    /// If the game is over, or its tree is too large for a page.
    pub fn new(subject: &Subject, name: &str, language: Language) -> Result<Self, Refusal> {
        match subject {
            Subject::Board(position) => Self::of(position, name, language),
            Subject::Numbers(tree) => Self::of(tree, name, language),
        }
    }

    fn of(game: &impl Labelled, name: &str, language: Language) -> Result<Self, Refusal> {
        let exercise = Exercise::new(game).map_err(|cause| Refusal::Unfit { cause })?;
        Ok(Self {
            answers: exercise.answers(),
            worksheet: exercise.worksheet(name, language),
            solution: exercise.solution(name, language),
        })
    }
}

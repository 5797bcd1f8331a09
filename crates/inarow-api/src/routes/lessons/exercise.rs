//! The route `exercise`: sets a task, and marks the answers so far.

use std::collections::BTreeMap;

use inarow::search::trace::{Exercise, Labelled, Language, Mark};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lessons::{Subject, TREE_LEVELS, Task};
use crate::route::{Asked, Route};
use crate::{Effort, Refusal};

const USUAL_FRAME: [u16; 2] = [1000, 500];

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(in crate::routes) struct ExerciseRequest {
    /// Draws a task in place of `position`.
    seed: Option<u64>,
    /// The levels below the root of a tree of numbers that is drawn; by default 3.
    levels: Option<u32>,
    /// Whether a tree of numbers is searched from the right.
    from_right: Option<bool>,
    /// What the pupil has entered, by the id of its blank. Any text marks a cut.
    answers: Option<BTreeMap<String, String>>,
    /// The width and height in pixels that the picture should suit.
    frame: Option<[u16; 2]>,
    /// Whether to add the worksheet and the solution.
    sheets: Option<bool>,
}

#[derive(Serialize, TS)]
pub(in crate::routes) struct Marked {
    /// The diagram, or the nested lists.
    position: String,
    instructions: String,
    /// The tree with the answers, with CSS variables for colours.
    svg: String,
    size: [f64; 2],
    /// Each blank in the order of the search, with the left, top, width and height of its card.
    marks: Vec<(Mark, [f64; 4])>,
    sheets: Option<Task>,
}

impl Route for ExerciseRequest {
    type Answer = Marked;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Marked)) -> Result<Marked, Refusal> {
        let (levels, language) = (self.levels.unwrap_or(TREE_LEVELS), asked.voice.language);
        let subject = match self.seed {
            None => asked.subject(self.from_right)?,
            Some(seed) if asked.is_numbers() => {
                Subject::random_numbers(levels, self.from_right == Some(true), seed)?
            }
            Some(seed) => Subject::random_board(asked.setup.rules()?, seed)?,
        };
        let marked = match &subject {
            Subject::Board(position) => self.mark(position, subject.text(), language),
            Subject::Numbers(tree) => self.mark(tree, subject.text(), language),
        }?;
        let name = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
        let sheets = (self.sheets == Some(true)).then(|| Task::new(&subject, &name, language));
        Ok(Marked { sheets: sheets.transpose()?, ..marked })
    }
}

impl ExerciseRequest {
    fn mark(
        &self,
        game: &impl Labelled,
        position: String,
        language: Language,
    ) -> Result<Marked, Refusal> {
        let exercise = Exercise::new(game).map_err(|cause| Refusal::Unfit { cause })?;
        let (answers, frame) =
            (self.answers.clone().unwrap_or_default(), self.frame.unwrap_or(USUAL_FRAME));
        let progress = exercise.check(&answers, language, frame.map(f64::from));
        let (svg, size, marks) = (progress.svg, progress.size, progress.marks);
        Ok(Marked {
            position,
            instructions: exercise.instructions(language),
            svg,
            size,
            marks,
            sheets: None,
        })
    }
}

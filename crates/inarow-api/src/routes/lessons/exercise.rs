//! The route `exercise`: sets a task, and marks the answers so far.

use std::collections::BTreeMap;

use inarow::Rules;
use inarow::classic::exercise_position;
use inarow::search::trace::{Exercise, Labelled, Language, Mark};
use inarow::words::Say;
use serde::{Deserialize, Serialize};

use super::refusals::{LessonError, named, only_for};
use super::subject::{AboutNumbers, NumbersOptions, Subject, is_random};
use crate::asked::Asked;
use crate::refusal::{Refusal, within};
use crate::route::{Effort, Route};

const USUAL_FRAME: [u16; 2] = [1000, 500];

/// Alpha-beta by hand, on a position or a tree of numbers that is given or drawn.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ExerciseRequest {
    /// The number of a random task, which is the same in Learn
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Sheets"))]
    pub seed: Option<u64>,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    numbers: NumbersOptions,
    /// What the pupil has entered, by the id of its blank. Any text marks a cut.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub answers: BTreeMap<String, String>,
    /// The width and height in pixels that the picture should suit.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub frame: Option<[u16; 2]>,
    /// Whether to add the worksheet and the solution.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub sheets: bool,
}

/// A task with the answers so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    #[serde(flatten)]
    task: Task,
    instructions: String,
    /// The tree with the answers, with CSS variables for colours.
    svg: String,
    /// Its width and height.
    extent: [f64; 2],
    /// Each blank in the order of the search, with the left, top, width and height of its card.
    marks: Vec<(Blank, [f64; 4])>,
    /// The task on paper, if that was asked for.
    pub sheets: Option<Sheets>,
}

/// What an exercise is about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Task {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    about: Option<AboutNumbers>,
    /// The diagram, or the nested lists.
    position: String,
    #[cfg_attr(test, ts(skip))]
    to_move: String,
    /// What drew it, if it is random.
    seed: Option<u64>,
}

/// An exercise on paper.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheets {
    #[serde(flatten)]
    task: Task,
    /// What belongs in each blank, by its id.
    answers: BTreeMap<String, String>,
    /// The task on a page of A4, as SVG.
    pub worksheet: String,
    /// The same page, filled in.
    pub solution: String,
}

/// One blank, and how it was answered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Mark"))]
struct Blank {
    /// `alpha-N`, `beta-N`, `value-N`, or `cut-N` for the edge to node N. It is also the id of its element.
    id: String,
    question: String,
    /// `off` lies below a cut that is rightly marked, and needs no answer.
    #[cfg_attr(test, ts(type = r#""open" | "off" | "right" | "wrong""#))]
    status: &'static str,
    /// Why the answer is wrong, if it is.
    reason: Option<String>,
    /// Whether the solution has an answer here.
    is_needed: bool,
}

impl Route for ExerciseRequest {
    type Answer = Marked;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Marked)) -> Result<Marked, Refusal> {
        let subject = self.subject(asked)?;
        let (position, to_move) = (subject.text(), subject.mover());
        let seed = is_random(asked, self.seed).then(|| self.seed.unwrap_or_default());
        let task = Task { about: subject.about(), position, to_move, seed };
        let name = seed.map(|seed| seed.to_string()).unwrap_or_default();
        match &subject {
            Subject::Board(position) => {
                let rules = position.rules();
                let is_usual = [Rules::TICTACTOE, Rules::CONNECT4, Rules::GOMOKU].contains(&rules);
                let game =
                    if is_usual { String::new() } else { format!(" ({})", rules.say(asked.voice)) };
                self.mark(position, task, (name + &game).trim_start(), asked.voice.language)
            }
            Subject::Numbers(tree) => self.mark(tree, task, &name, asked.voice.language),
        }
    }
}

impl ExerciseRequest {
    fn subject(&self, asked: &Asked) -> Result<Subject, Refusal> {
        let setup = &asked.setup;
        if !is_random(asked, self.seed) {
            only_for("random", &[("seed", self.seed.is_some())])?;
        } else if setup.game.is_numbers() {
            // A smaller tree has no cut, and a larger one does not fit on a page.
            self.numbers.levels.map(|levels| within("levels", levels.into(), 2..=4)).transpose()?;
        } else {
            self.numbers.refuse()?;
            let reading = &setup.reading;
            let (notation, to_move) = (reading.notation.is_some(), reading.to_move.is_some());
            only_for(
                "given",
                &[("notation", notation), ("to_move", to_move), ("composed", reading.composed)],
            )?;
            only_for("random", &[("seed", setup.moves.is_some())])?;
            let drawn = exercise_position(setup.rules()?, self.seed.unwrap_or_default());
            return Ok(Subject::Board(drawn.ok_or(LessonError::NoEndings)?));
        }
        self.numbers.subject(asked, self.seed)
    }

    fn mark(
        &self,
        game: &impl Labelled,
        task: Task,
        name: &str,
        language: Language,
    ) -> Result<Marked, Refusal> {
        let exercise = Exercise::new(game).map_err(|cause| named("unfit", cause))?;
        let frame = self.frame.unwrap_or(USUAL_FRAME).map(f64::from);
        let checked = exercise.check(&self.answers, language, frame);
        if let Some(id) =
            self.answers.keys().find(|&id| checked.marks.iter().all(|it| it.0.id != *id))
        {
            return Err(LessonError::NoBlank { id: id.clone() }.into());
        }
        let blank = |(Mark { id, question, status, reason, is_needed, .. }, area)| {
            (Blank { id, question, status: status.into(), reason, is_needed }, area)
        };
        Ok(Marked {
            task: task.clone(),
            instructions: exercise.instructions(language),
            svg: checked.svg,
            extent: checked.size,
            marks: checked.marks.into_iter().map(blank).collect(),
            sheets: self.sheets.then(|| Sheets {
                task,
                answers: exercise.answers(),
                worksheet: exercise.worksheet(name, language),
                solution: exercise.solution(name, language),
            }),
        })
    }
}

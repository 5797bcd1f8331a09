//! The route `exercise`: sets a task, and marks the answers so far.

use std::collections::BTreeMap;

use inarow::classic::{Algorithm, Cutoff, Searcher, Tuning, exercise_position};
use inarow::search::trace::{Exercise, Labelled, Language, Mark};
use inarow::words::Say;
use inarow::{Limits, Rules};
use serde::{Deserialize, Serialize};

use super::method::{cutoff, refuse_others};
use super::refusals::{LessonError, named, only_for};
use super::subject::{AboutNumbers, NumbersOptions, Subject, is_random};
use crate::asked::Asked;
use crate::refusal::{Refusal, one_of, within};
use crate::route::{Effort, Route};

const USUAL_FRAME: [u16; 2] = [1000, 500];
/// No task that fits on a page has more.
const MOST_CUTS: u64 = 10;

/// Alpha-beta by hand, on a position or a tree of numbers that is given or drawn.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ExerciseRequest {
    /// The number of a random task, which is the same in Learn
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Sheets"))]
    pub seed: Option<u64>,
    /// Give a random task exactly N branches to strike through
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Sheets"))]
    pub cuts: Option<usize>,
    /// The search to do by hand; by default alphabeta. For minimax only the values are asked
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Search", value_parser = ["minimax", "alphabeta"]))]
    pub algorithm: Option<String>,
    /// Whether alpha-beta cuts once alpha equals beta, as by default, or only where it is greater
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, help_heading = "Search", value_parser = ["equal", "strict"]))]
    cut: Option<String>,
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
    /// The diagram, or the tree.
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
            Subject::Numbers(tree) => {
                // The search names a letter that it needs.
                let cut = self.cutoff()?;
                let algorithm = cut.map_or(Algorithm::Minimax, |_| Algorithm::AlphaBeta);
                let tuning = Tuning { cut, ..Tuning::DEFAULT };
                Searcher { tuning, ..Searcher::new(algorithm) }.trace_numbers(
                    tree,
                    &Limits::none(),
                    1,
                )?;
                self.mark(tree, task, &name, asked.voice.language)
            }
        }
    }
}

impl ExerciseRequest {
    /// When the search cuts; never, if it is minimax.
    fn cutoff(&self) -> Result<Option<Cutoff>, Refusal> {
        let name = self.algorithm.as_deref().unwrap_or(Algorithm::default().name());
        let algorithm = one_of("algorithm", name, &[Algorithm::Minimax, Algorithm::AlphaBeta])?;
        let cutoff = cutoff(self.cut.as_deref())?;
        refuse_others(algorithm, &[("cut", cutoff.is_some())])?;
        only_for("pruning", &[("cuts", self.cuts.is_some() && !algorithm.prunes())])?;
        Ok(algorithm.prunes().then(|| cutoff.unwrap_or_default()))
    }

    fn subject(&self, asked: &Asked) -> Result<Subject, Refusal> {
        let (setup, cutoff, cuts) = (&asked.setup, self.cutoff()?.unwrap_or_default(), self.cuts);
        cuts.map(|cuts| within("cuts", cuts as u64, 0..=MOST_CUTS)).transpose()?;
        if !is_random(asked, self.seed) {
            only_for("random", &[("seed", self.seed.is_some()), ("cuts", cuts.is_some())])?;
        } else if setup.game.is_numbers() {
            only_for("unsorted", &[("cuts", cuts.is_some() && self.numbers.order.is_some())])?;
            // A smaller tree has no cut, and a larger one does not fit on a page.
            self.numbers.levels.map(|levels| within("levels", levels.into(), 2..=4)).transpose()?;
            return self
                .numbers
                .tree_with_cuts(asked, self.seed, cutoff, cuts)
                .map(Subject::Numbers);
        } else {
            self.numbers.refuse()?;
            let reading = &setup.reading;
            let (notation, to_move) = (reading.notation.is_some(), reading.to_move.is_some());
            only_for(
                "given",
                &[("notation", notation), ("to_move", to_move), ("composed", reading.composed)],
            )?;
            only_for("random", &[("seed", setup.moves.is_some())])?;
            let drawn =
                exercise_position(setup.rules()?, self.seed.unwrap_or_default(), cutoff, cuts);
            let cause = cuts.map_or(LessonError::NoEndings, |cuts| LessonError::NoCuts { cuts });
            return Ok(Subject::Board(drawn.ok_or(cause)?));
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
        let exercise =
            Exercise::with_cutoff(game, self.cutoff()?).map_err(|cause| named("unfit", cause))?;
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

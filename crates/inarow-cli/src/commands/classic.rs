//! What the commands for the classic searches share.

use anyhow::{Result, ensure};
use inarow::SolverOptions;
use inarow_api::options::Resources;
use inarow_api::{Asked, Engine, Refusal, Route, Setup};
use serde_json::{Value, json};

use super::trees::setups;
use crate::shell::{self, Format, LimitArgs, Questions, SolverArgs, Status, tell};

/// The most letters of a tree that is worth showing.
const LONGEST_NOTE: usize = 2000;

pub(super) fn note(text: String) {
    shell::note(tell!("classic-note", text));
}

/// Shows the tree of numbers that an `answer` is about, if that is not the one that was typed.
pub(super) fn note_tree(setup: &Setup, answer: &Value) {
    let digits = |text: &str| text.replace(|it: char| !it.is_ascii_digit() && it != '[', "");
    let (typed, tree) = (setup.position.as_deref(), answer["position"].as_str());
    let tree = tree.filter(|tree| tree.len() <= LONGEST_NOTE);
    if let Some(tree) = tree.filter(|&tree| Some(digits(tree)) != typed.map(digits)) {
        note(tell!("search-tree-is", tree));
    }
}

/// An engine, and what each request asks of it.
pub(super) struct Asker {
    engine: Engine,
    limits: LimitArgs,
    pub(super) resources: Resources,
}

impl Asker {
    pub(super) fn new(limits: &LimitArgs, resources: Resources) -> Self {
        Self { engine: Engine::own(SolverOptions::default()), limits: limits.clone(), resources }
    }

    pub(super) fn with_solver(
        questions: &Questions,
        limits: &LimitArgs,
        solver: &SolverArgs,
    ) -> Result<Self> {
        let book = solver.resources.book.or(solver.book_file.as_ref().map(|_| true));
        let mut asker = Self::new(limits, Resources { book, ..solver.resources });
        if !questions.setup().game.is_numbers() {
            asker.engine = Engine::own(solver.options(questions.rules()?)?);
        }
        Ok(asker)
    }

    pub(super) fn ask(&self, setup: impl Into<Setup>) -> Asked<'_> {
        let mut asked = shell::ask(&self.engine, setup).within(&self.limits);
        asked.resources = self.resources;
        asked
    }

    /// Prints the answer to `request` about each position or the one tree, after its first warning.
    /// In CSV an answer has these `columns`, and `rows` if it has several.
    pub(super) fn answer_each<R: Route + Clone + Sync>(
        &self,
        questions: &Questions,
        request: R,
        columns: &[&str],
        rows: fn(&Value) -> Vec<Value>,
        workers: usize,
    ) -> Result<Status> {
        let warned = std::sync::OnceLock::new();
        let answer = |asked: Asked| -> Result<Value> {
            if let Some(text) = warned.get().is_none().then(|| request.warning(&asked)).flatten() {
                warned.get_or_init(|| note(text));
            }
            Ok(json!(asked.answer(request.clone(), &mut |_| {})?))
        };
        let text = |answer: &Value| answer["text"].as_str().unwrap_or_default().to_owned();
        let setup = questions.setup();
        if !setup.game.is_numbers() {
            return questions.answer_each(columns, workers, |question| {
                let answer = answer(self.ask(question.record.clone()))?;
                let text = || format!("{}\n\n{}", question.position(), text(&answer));
                Ok(question.answer_in_rows(text, || answer.clone(), || rows(&answer)))
            });
        }
        ensure!(!questions.names_column(), Refusal::Unused { option: "column" });
        let columns = [&["position", "to_move"], columns, &["game"]].concat();
        let columns: Vec<String> = columns.into_iter().map(String::from).collect();
        for (index, setup) in setups(setup, questions.input())?.into_iter().enumerate() {
            let answer = answer(self.ask(setup.clone()))?;
            note_tree(&setup, &answer);
            let (header, gap) =
                if index == 0 { (columns.join(",") + "\n", "") } else { (String::new(), "\n") };
            shell::print(match questions.format {
                Format::Text | Format::Pons => format!("{gap}{}", text(&answer)),
                Format::Json => answer.to_string(),
                Format::Csv => header + &shell::csv_rows(&columns, &answer, &rows(&answer)),
            })?;
        }
        Ok(Status::Done)
    }
}

/// The items of a list in an answer.
pub(super) fn items(list: &Value) -> impl Iterator<Item = Value> {
    list.as_array().into_iter().flatten().cloned()
}

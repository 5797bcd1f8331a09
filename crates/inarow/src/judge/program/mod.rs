//! Any program as a player: it reads a position a line, and writes an answer a line.

mod group;
mod line;
mod output;
mod process;

use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Serialize;

use crate::player::{Agent, Cause, Forfeit, Reply, View};
use crate::words::{self, Say, Voice};
use crate::{Limits, Position, Record, Rules};
use process::Process;

/// A program that has never answered is no longer asked after so many slow failures.
const TRIES: u32 = 3;

/// A command that is started when it is first asked, and again after a failure.
#[derive(Clone)]
pub struct Program {
    name: String,
    words: Vec<String>,
    rules: Rules,
    time: Duration,
    view: View,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    process: Option<Process>,
    has_answered: bool,
    slow_failures: u32,
    /// What stands for all further answers.
    hopeless: Option<(Cause, String)>,
}

/// Why a text is no command that can be run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the catalogue says what each kind and field means")]
pub enum CommandError {
    Empty,
    Quote { command: String },
    Start { program: String, error: String },
}

impl Say for CommandError {
    fn say(&self, voice: Voice) -> String {
        voice.fact("program", self)
    }
}

words::error!(CommandError);

impl Program {
    /// The time for a move, unless another is given.
    pub const USUAL_TIME: Duration = Duration::from_secs(10);

    /// The program that `words` run, with so much `time` for a move.
    ///
    /// # Panics
    /// Without a word.
    pub fn new(name: String, words: Vec<String>, rules: Rules, time: Option<Duration>) -> Self {
        assert!(!words.is_empty(), "a command has a word");
        let (time, view, state) =
            (time.unwrap_or(Self::USUAL_TIME), View::default(), Arc::default());
        Self { name, words, rules, time, view, state }
    }

    /// The words of a `command`, as a shell would split it.
    ///
    /// # Errors
    /// If there are none, or a quote is left open.
    pub fn words(command: &str) -> Result<Vec<String>, CommandError> {
        let open = |_| CommandError::Quote { command: command.into() };
        let words = shell_words::split(command).map_err(open)?;
        if words.is_empty() { Err(CommandError::Empty) } else { Ok(words) }
    }

    /// Starts it now, so that a misspelt command is an error and not a forfeit.
    ///
    /// # Errors
    /// If the system cannot run it.
    pub fn started(self) -> Result<Self, CommandError> {
        let failed = |error: std::io::Error| CommandError::Start {
            program: self.words[0].clone(),
            error: error.to_string(),
        };
        self.state().process = Some(self.start().map_err(failed)?);
        Ok(self)
    }

    fn start(&self) -> std::io::Result<Process> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .env("INAROW_GAME", self.rules.name())
            .env("INAROW_WIN", self.rules.win().to_string())
            .env("INAROW_RULE", self.rules.rule().name())
            // Else Python keeps back what it prints into a pipe.
            .env("PYTHONUNBUFFERED", "1");
        Process::start(command)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask(&self, position: &Position, limits: &Limits) -> Option<Result<Reply, Forfeit>> {
        let forfeit = |(cause, printed)| Forfeit { printed, ..Forfeit::new(cause, position) };
        let mut state = self.state();
        if let Some(failure) = state.hopeless.clone() {
            return Some(Err(forfeit(failure)));
        }
        let mut process = match state.process.take().map_or_else(|| self.start(), Ok) {
            Ok(process) => process,
            Err(error) => {
                return Some(Err(Forfeit::new(
                    Cause::Start { error: error.to_string() },
                    position,
                )));
            }
        };
        let time = limits.time.map_or(self.time, |time| time.min(self.time));
        let cancel = limits.cancel.clone().unwrap_or_default();
        Some(match process.ask(line::question(position, self.view), time, &cancel)? {
            Ok(reply) => {
                (state.process, state.has_answered) = (Some(process), true);
                Ok(reply)
            }
            Err(cause) => Err(forfeit(state.note(cause, &process))),
        })
    }
}

impl State {
    /// Notes a failure, and gives it with what was printed.
    fn note(&mut self, cause: Cause, process: &Process) -> (Cause, String) {
        let failure = (cause.clone(), process.printed());
        self.slow_failures += u32::from(cause.is_slow());
        if !self.has_answered && process.has_seen_nothing() {
            self.hopeless = Some(failure.clone());
        } else if !self.has_answered && self.slow_failures >= TRIES {
            self.hopeless = Some((Cause::GivenUp { tries: TRIES }, failure.1.clone()));
        }
        failure
    }
}

impl Agent for Program {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn replies(&self, games: &[&Record], limits: &Limits) -> Option<Vec<Result<Reply, Forfeit>>> {
        games.iter().map(|game| self.ask(game.position(), limits)).collect()
    }

    /// The command, its time, and the size and age of each file that it names.
    fn fingerprint(&self) -> Option<String> {
        let files = self.words.iter().filter_map(|word| std::fs::metadata(word).ok());
        let files: Vec<_> =
            files.filter(|it| it.is_file()).map(|it| (it.len(), it.modified().ok())).collect();
        let sum = crc32fast::hash(format!("{files:?}").as_bytes());
        Some(format!("{} {:?} {sum:08x}", shell_words::join(&self.words), self.time))
    }

    fn shown(&self, view: View) -> Option<Arc<dyn Agent>> {
        (!view.transposed).then(|| Arc::new(Self { view, ..self.clone() }) as _)
    }

    fn rest(&self) {
        self.state().process = None;
    }
}

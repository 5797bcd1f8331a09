//! Many players, and what grading and ranking them share: the cores, the journal and the progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Serialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use super::journal::{Journal, JournalError};
use super::truth::is_cancelled;
use crate::batch::map_in_order;
use crate::player::{Contestant, MatchError};
use crate::{Limits, Solver};

/// Players of one game.
pub struct Class<'a> {
    /// In the order of the results.
    pub players: Vec<Contestant>,
    /// The solver of the game. As many players as it has threads work at a time.
    pub solver: Arc<Solver>,
    /// Limits on each move of the engine's players. Cancelling leaves out what is not finished.
    pub limits: Limits,
    /// Decides the openings, and the choices among equal moves.
    pub seed: u64,
    /// Keeps what is finished.
    pub journal: Option<Journal>,
    /// Is told how many parts of the work are done, and how many there are.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// Why a [`Class`] cannot be judged.
#[derive(Debug, Error)]
pub enum ClassError {
    /// Its journal cannot be used.
    #[error(transparent)]
    Journal(#[from] JournalError),
    /// Its games cannot be played.
    #[error(transparent)]
    Match(#[from] MatchError),
}

impl Class<'_> {
    /// For each player, a text that changes with its answers.
    pub(super) fn identities(&self) -> Result<Vec<String>, JournalError> {
        let Limits { time, depth, nodes, .. } = &self.limits;
        let identity = |player: &Contestant| match player {
            Contestant::Engine(spec) => Ok(format!("{spec} {time:?} {depth:?} {nodes:?}")),
            Contestant::Agent(agent) => match agent.fingerprint() {
                None if self.journal.is_some() => {
                    Err(JournalError::Function { player: agent.name() })
                }
                fingerprint => Ok(fingerprint.unwrap_or_default()),
            },
        };
        self.players.iter().map(identity).collect()
    }

    /// The limits for agents, which have their own time.
    pub(super) fn patience(&self) -> Limits {
        Limits::none().with_cancel(&self.limits.cancel.clone().unwrap_or_default())
    }

    /// The result of each of the `questions`: from the journal, or else by `work` on its index.
    /// One that was cancelled is `None`.
    pub(super) fn answer<T: Serialize + DeserializeOwned + Send>(
        &self,
        questions: &[String],
        work: impl Fn(usize) -> Result<Option<T>, ClassError> + Sync,
    ) -> Result<Vec<Option<T>>, ClassError> {
        let (done, game) = (AtomicUsize::new(0), self.solver.rules());
        let game = (game.width(), game.height(), game.win(), game.gravity(), game.rule().name());
        let answer = |index: usize| {
            let question = format!("{game:?} {} {}", self.seed, questions[index]);
            let mut result = self.journal.as_ref().and_then(|it| it.result(&question));
            if result.is_none() && !is_cancelled(&self.limits) {
                result = work(index)?.filter(|_| !is_cancelled(&self.limits));
                if let Some((journal, result)) = self.journal.as_ref().zip(result.as_ref()) {
                    journal.add(&question, result)?;
                }
            }
            (self.progress)(done.fetch_add(1, Relaxed) + 1, questions.len());
            Ok::<_, ClassError>(result)
        };
        let mut results = Vec::new();
        (self.progress)(0, questions.len());
        map_in_order(
            0..questions.len(),
            self.workers().min(questions.len()),
            usize::MAX,
            answer,
            |it| it.map(|result| results.push(result)),
        )?;
        Ok(results)
    }

    pub(super) fn workers(&self) -> usize {
        let is_local = |it: &Contestant| it.spec().is_none() && !it.is_program();
        if self.players.iter().any(is_local) { 1 } else { self.solver.threads() }
    }
}

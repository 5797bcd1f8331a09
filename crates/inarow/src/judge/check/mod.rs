//! Finds the smallest position where a search is wrong.

mod bugs;
mod diagnosis;
mod exam;
mod layers;
mod pruning;
mod trial;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::misreading::Misreading;
use super::probe::probe;
use crate::player::{Agent, Forfeit};
use crate::{Cancel, Limits, Record, Solver};
pub use diagnosis::Diagnosis;
use exam::{Exam, Log};
use layers::{LAYER, Layers};
pub use pruning::Pruning;
pub use trial::Trial;

/// The time for a sample, and for each of the steps that follow a wrong answer.
const USUAL_TIME: Duration = Duration::from_secs(10);
/// However little time there is, an answer may take this long.
const LEAST_PATIENCE: Duration = Duration::from_secs(2);
/// The solver's nodes for a sampled position.
const NODES: u64 = 400_000;
/// The layers above the first fault in which the agent is watched for a pattern.
const EVIDENCE: usize = 3;

/// A search for the position with the fewest empty cells where an agent is wrong.
#[derive(Clone, Debug, Default)]
pub struct Check {
    /// The plies that the agent looks ahead. It is held only to what those show.
    pub depth: Option<u32>,
    /// The most empty cells of a position.
    pub empty_cells: Option<usize>,
    /// When to stop asking; by default never in a small game, and else after 10 seconds.
    pub time: Option<Duration>,
    /// Decides the sample.
    pub seed: u64,
    /// Ends it early.
    pub cancel: Cancel,
}

/// What a [`Check`] has found.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The smallest wrong answer, unless the answers seem to have been misread.
    pub counterexample: Option<Trial>,
    /// The usual bug that the answers fit.
    pub diagnosis: Option<Diagnosis>,
    /// Another reading of the answers that fits far better.
    pub misreading: Option<Misreading>,
    /// The positions that were answered.
    pub positions: usize,
    /// The most empty cells among them.
    pub empty_cells: usize,
    /// Whether no position up to there was left out.
    pub exhaustive: bool,
    /// The question that ended the check because its tree is too large for the agent.
    pub too_slow: Option<Forfeit>,
    /// Its nodes beside ours, if it reports them and is right.
    pub pruning: Option<Pruning>,
}

impl Check {
    /// Asks `agent` about the game of `solver`, and tells `progress` how many answers there are.
    pub fn run(&self, agent: &dyn Agent, solver: &Solver, progress: &dyn Fn(usize)) -> Findings {
        let layers = Layers::new(solver.rules(), self.seed);
        let (are_all, most) = (layers.are_all, self.empty_cells.unwrap_or(usize::MAX));
        let mut layers = layers.take_while(|it| it[0].position().empty_cells() <= most);
        let [mut patience, mut effort] = [(); 2].map(|()| Limits::none().with_cancel(&self.cancel));
        (patience.time, patience.depth) = (self.time.map(|it| it.max(LEAST_PATIENCE)), self.depth);
        effort.nodes = (!are_all).then_some(NODES);
        let mut exam = Exam { agent, solver, patience, effort, progress, log: Log::default() };
        let end = self.time.or((!are_all).then_some(USUAL_TIME));
        let (end, mut wrong) = (end.and_then(|time| Instant::now().checked_add(time)), None);
        while wrong.is_none()
            && let Some(layer) = layers.next()
        {
            wrong = exam.first_wrong(&layer, end).map(|trial| (trial, layer));
            if wrong.is_none() && (exam.log.is_over || end.is_some_and(|it| Instant::now() > it)) {
                break;
            }
        }
        let (exhaustive, too_slow) = (are_all && !exam.log.has_gaps, exam.log.too_slow.take());
        let mut findings = match wrong {
            Some((wrong, layer)) => {
                self.watch(&mut exam, [layer].into_iter().chain(layers.take(EVIDENCE)), &wrong);
                judged(&mut exam, wrong, are_all)
            }
            None => {
                let mut limits = exam.patience.clone();
                limits.time = None;
                let diagnosis = Diagnosis::of_right(&exam.log.trials.iter().collect::<Vec<_>>());
                Findings {
                    diagnosis,
                    pruning: Pruning::of(&exam.log.trials, &limits),
                    ..Findings::default()
                }
            }
        };
        findings.positions = exam.log.trials.len();
        findings.empty_cells = exam.log.trials.iter().map(Trial::empty_cells).max().unwrap_or(0);
        Findings { exhaustive, too_slow, ..findings }
    }

    /// Gathers more answers, from which a pattern may show.
    fn watch(&self, exam: &mut Exam, layers: impl Iterator<Item = Vec<Record>>, wrong: &Trial) {
        let (end, mut rng) = (Instant::now() + USUAL_TIME, Pcg64Mcg::seed_from_u64(self.seed));
        for layer in layers.take_while(|_| wrong.reply.is_ok()) {
            let sample: Vec<Record> = layer.sample(&mut rng, LAYER).cloned().collect();
            // A program has to be started again after each failure.
            exam.ask(&sample, Some(end), |it| it.reply.is_err());
        }
    }
}

/// What a `wrong` answer and those around it show.
fn judged(exam: &mut Exam, wrong: Trial, is_smallest: bool) -> Findings {
    let trials: Vec<&Trial> = exam.log.trials.iter().collect();
    let answered: Vec<&Trial> = trials.iter().copied().filter(|it| it.reply.is_ok()).collect();
    let is_readable = wrong.forfeit().is_none();
    let mut diagnosis = Diagnosis::exact(&answered).filter(|_| is_readable);
    if diagnosis.is_none() {
        if let Some(estimates) =
            Diagnosis::estimates(&trials).filter(|_| exam.patience.depth.is_none())
        {
            return Findings { diagnosis: Some(estimates), ..Findings::default() };
        }
        let truths: Vec<_> = answered.iter().map(|it| &it.truth).collect();
        let answers: Vec<_> = answered.iter().map(|it| it.reply.clone()).collect();
        let probed =
            || (!exam.log.is_over).then(|| probe(exam.agent, exam.solver, &exam.patience))?;
        if let Some(misreading) = probed().or_else(|| Misreading::in_answers(&truths, &answers)) {
            return Findings { misreading: Some(misreading), ..Findings::default() };
        }
        diagnosis = Diagnosis::likely(&answered).filter(|_| is_readable);
    }
    let end = Some(Instant::now() + USUAL_TIME);
    let wrong = if is_smallest || !is_readable { wrong } else { exam.shrink(wrong, end) };
    Findings { counterexample: Some(wrong), diagnosis, ..Findings::default() }
}

//! The sentences of a Monte Carlo tree search.

use inarow_words::say;

use super::words::{Words, joined};
use super::{Action, Labelled};
use crate::Score;

impl<G: Labelled> Words<'_, G> {
    /// What happens in one of the four phases of a playout.
    pub(super) fn phase(&self, index: usize) -> String {
        let (step, max) = (&self.trace.steps[index], self.player(true));
        let (id, name) = (step.node, self.arrival(step.node));
        match step.action {
            Action::Select(reason) => self.selection(index, reason),
            Action::Simulate(plies, result) => {
                say!(self, "phase-simulate", plies, result = self.figure(result), max)
            }
            Action::Backpropagate(result) => {
                let nodes = self.trace.nodes[id].ply + 1;
                say!(self, "phase-backpropagate", nodes, result = self.figure(result))
            }
            _ => say!(self, "phase-expand", name),
        }
    }

    fn selection(&self, index: usize, reason: Option<[Score; 2]>) -> String {
        let (id, playout) = (self.trace.steps[index].node, self.playouts_before(index) + 1);
        let Some((from, _)) = self.trace.nodes[id].parent else {
            return say!(self, "phase-select-root", playout);
        };
        let (line, mover, name) = (self.line_to(id), self.mover(from), self.arrival(id));
        let why = match reason.map(|terms| terms.map(|it| self.figure(it))) {
            Some([mean, bonus]) => say!(self, "phase-bound", mover, name, mean, bonus),
            None => say!(self, "phase-drawn", name),
        };
        joined([Some(say!(self, "phase-select", playout, line)), Some(why)])
    }

    fn playouts_before(&self, index: usize) -> u64 {
        let steps = self.trace.steps[..index].iter();
        steps.filter(|step| matches!(step.action, Action::Backpropagate(_))).count() as u64
    }

    /// Where the mean of a node comes from.
    pub(super) fn playouts_at(&self, id: usize) -> String {
        let (visits, max) = (self.trace.nodes[id].visits.unwrap_or_default(), self.player(true));
        let [sum, mean] = [visits.sum, visits.mean()].map(|it| self.figure(Score::real(it)));
        say!(self, "phase-visits", count = visits.count, sum, mean, max)
    }

    /// The move, and that it is no proof.
    pub(super) fn verdict_of_playouts(&self) -> String {
        let (report, root) = (&self.trace.report, &self.trace.nodes[0]);
        let best = report.best.map(|mv| self.move_name(0, mv)).unwrap_or_default();
        let value = self.value(if root.maximises { report.score } else { -report.score });
        let (playouts, stepped) = (report.leaves, self.playouts_before(self.trace.steps.len()));
        joined([
            Some(say!(self, "phase-result", playouts, mover = self.mover(0), best, value)),
            Some(say!(self, "trace-unproven")),
            (stepped < playouts).then(|| say!(self, "phase-stepped", stepped)),
        ])
    }
}

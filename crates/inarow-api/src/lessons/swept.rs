//! An experiment: every algorithm at every depth, on positions that the solver has labelled.

use std::fmt::{self, Display};
use std::time::Duration;

use inarow::classic::{Measure, Sample, Searcher, Share};
use inarow::search::trace::{Labelled, Language, Palette};
use inarow::{Limits, Position, Solver};
use serde::Serialize;
use ts_rs::TS;
use web_time::Instant;

use super::chart::Chart;
use super::table::{aligned, grouped};
use crate::Refusal;
use crate::route::within;

/// The nodes of one search at which its algorithm drops out, unless there is another limit.
const USUAL_NODES: u64 = 100_000;

/// The extent of an experiment.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sweep {
    /// The greatest depth.
    pub depth: u32,
    /// The most positions.
    pub positions: u32,
    /// Chooses the positions.
    pub seed: u64,
    /// The time after which it ends with the rows that it has.
    pub time: Option<Duration>,
}

/// The answer of `compare --sweep`.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Swept {
    /// The evaluation.
    pub eval: &'static str,
    /// Its weights, where they are not the default.
    pub weights: String,
    /// The size of the sample.
    pub positions: usize,
    /// What chose it.
    pub seed: u64,
    /// By depth, and then by algorithm. One that has reached a limit has no deeper rows.
    pub rows: Vec<Measure>,
    #[serde(skip)]
    start: Position,
}

impl Default for Sweep {
    fn default() -> Self {
        Self { depth: 6, positions: 200, seed: 0, time: None }
    }
}

impl Sweep {
    /// Runs it on positions that follow `start`, and reports the answer as it grows. The `limits`
    /// hold for each search.
    ///
    /// # Errors
    /// If a number is out of range, or there are no such positions.
    pub fn run(
        &self,
        searcher: &Searcher,
        start: &Position,
        solver: &Solver,
        limits: &Limits,
        report: &mut dyn FnMut(&Swept),
    ) -> Result<Swept, Refusal> {
        within("depth", self.depth.into(), 1..=64)?;
        let count = within("positions", self.positions.into(), 10..=100_000)? as usize;
        let (mut each, mut labelling, begun) = (limits.clone(), limits.clone(), Instant::now());
        each.nodes = limits.nodes.or(limits.time.is_none().then_some(USUAL_NODES));
        (labelling.nodes, labelling.depth, labelling.time) = (None, None, None);
        let sample = Sample::draw(start, count, self.seed, solver, &labelling).ok();
        let sample = sample.filter(|it| it.size() > 1).ok_or(Refusal::NoEndings)?;
        let mut swept = Swept {
            eval: searcher.evaluation_name(),
            weights: searcher.settings().weights.to_string(),
            positions: sample.size(),
            seed: self.seed,
            rows: Vec::new(),
            start: *start,
        };
        let deepest = self.depth.min(start.empty_cells() as u32);
        let next = || {
            let mut next = each.clone();
            let left = self.time.map(|time| time.saturating_sub(begun.elapsed()));
            next.time = each.time.into_iter().chain(left).min();
            next
        };
        searcher.sweep(&sample, deepest, &next, &mut |row| {
            swept.rows.push(row);
            report(&swept);
        });
        Ok(swept)
    }
}

impl Swept {
    /// A header and a line for each row, without the last line break.
    pub fn csv(&self) -> String {
        let header = "algorithm,depth,eval,weights,positions,seed,nodes,\
                      perfect,perfect_error,keeps,keeps_error,gain,gain_error";
        let Self { eval, positions, seed, .. } = self;
        let weights =
            if self.weights.is_empty() { "default" } else { &self.weights }.replace(',', ";");
        let line = |row: &Measure| {
            let cells = |it: Share| format!("{},{}", it.percent, it.error);
            let (perfect, keeps) = (cells(row.perfect), cells(row.keeps));
            let (Measure { algorithm, depth, nodes, .. }, gain) =
                (row, row.gain.map_or(",".into(), cells));
            format!(
                "\n{algorithm},{depth},{eval},{weights},{positions},{seed},{nodes},{perfect},{keeps},{gain}"
            )
        };
        header.to_owned() + &self.rows.iter().map(line).collect::<String>()
    }

    /// The nodes and the perfect moves by depth as SVG, side by side unless it `is_narrow`.
    pub fn chart(&self, language: Language, palette: Palette, is_narrow: bool) -> String {
        let Self { eval, weights, positions, seed, .. } = self;
        let game = self.start.game_label(language).unwrap_or_default();
        let weights = weights.replace(',', ", ");
        let weights = if weights.is_empty() { weights } else { format!(" ({weights})") };
        let caption = language.pick(
            format!("{game}. Evaluation: {eval}{weights}. {positions} positions from random play, seed {seed}. The bars are 95% intervals."),
            format!("{game}. Bewertung: {eval}{weights}. {positions} Stellungen aus Zufallspartien, Startwert {seed}. Die Balken sind 95-%-Intervalle."),
        );
        Chart { rows: &self.rows, language, is_narrow }.svg(&caption, palette)
    }
}

impl Display for Swept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_gain = self.rows.iter().any(|row| row.gain.is_some());
        let header = ["algorithm", "depth", "nodes", "perfect %", "keeps outcome %"];
        let mut table: Vec<Vec<String>> = vec![header.map(String::from).into()];
        table[0].extend(has_gain.then(|| "gain".to_owned()));
        table.extend(self.rows.iter().map(|row| {
            let share = |it: Share| format!("{:.1} ± {:.1}", it.percent, it.error);
            let cost = [
                row.algorithm.to_owned(),
                row.depth.to_string(),
                grouped(row.nodes.round() as u64),
            ];
            let gain = row.gain.map(|it| format!("{:+.1} ± {:.1}", it.percent, it.error));
            cost.into_iter().chain([row.perfect, row.keeps].map(share)).chain(gain).collect()
        }));
        let Self { positions, seed, .. } = self;
        write!(f, "{}\n\nmeans over {positions} positions from random play", aligned(&table, 1))?;
        write!(f, " (seed {seed}); ± is a 95% interval")?;
        f.write_str(if has_gain {
            "\ngain: the points of perfect moves over the default, on the same positions"
        } else {
            ""
        })
    }
}

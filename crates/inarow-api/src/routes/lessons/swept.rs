//! The results of a sweep as JSON, text, CSV and charts. Each says where it stopped, and why.

use inarow::classic::{Algorithm, Searcher};
use inarow::search::trace::{Labelled, Palette};
use inarow::words::{Say, Voice, say};
use inarow::{Position, Stop};
use serde::Serialize;

use super::chart::Chart;
use super::measure::{Measure, Share};
use super::table::{aligned, headings};
use crate::about::About;
use crate::figures::{decimal, grouped};

/// The answer of `sweep`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Experiment"))]
pub struct Swept {
    eval: &'static str,
    /// Its weights, where they are not the default.
    weights: String,
    /// The size of the sample, and what chose it.
    positions: usize,
    seed: u64,
    /// The greatest depth that was to be measured.
    pub(super) depth: u32,
    /// By depth, and then by algorithm.
    pub(super) rows: Vec<Measure>,
    /// Whether every algorithm has reached that depth.
    pub finished: bool,
    /// The last limit that was reached, if any.
    stopped: Option<String>,
    stops: Vec<Dropout>,
    /// Where it stopped and why, in sentences; empty if it is finished.
    pub note: String,
    /// The table for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<String>,
    /// The table as a file, without its last line break.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub csv: String,
    /// The chart as a file.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub svg: String,
    /// The same with CSS variables for colours: for a wide screen, and for a narrow one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    charts: Vec<String>,
    #[serde(skip)]
    start: Position,
    #[serde(skip)]
    pub(super) is_running: bool,
}

/// An algorithm, the depth that it could not finish, and the limit that it reached there.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Dropout {
    algorithm: &'static str,
    depth: u32,
    stopped: String,
    #[serde(skip)]
    limit: Stop,
}

impl Swept {
    /// A sweep from `start` that has measured nothing yet.
    pub(super) fn new(
        start: Position,
        searcher: &Searcher,
        positions: usize,
        seed: u64,
        depth: u32,
    ) -> Self {
        let (eval, weights) = (searcher.evaluation_name(), searcher.weights.to_string());
        let (rows, finished, stopped, stops, note, text, csv, svg, charts) = Default::default();
        Self {
            eval,
            weights,
            positions,
            seed,
            depth,
            rows,
            finished,
            stopped,
            stops,
            note,
            text,
            csv,
            svg,
            charts,
            start,
            is_running: true,
        }
    }

    /// Notes that `algorithm` could not finish `depth`.
    pub(super) fn drop_out(&mut self, algorithm: Algorithm, depth: u32, limit: Stop) {
        let (algorithm, stopped) = (algorithm.name(), limit.to_string());
        self.stopped = Some(stopped.clone());
        self.stops.push(Dropout { algorithm, depth, stopped, limit });
    }

    pub(super) fn stop_of(&self, algorithm: &str) -> Option<(u32, Stop)> {
        self.stops.iter().find(|it| it.algorithm == algorithm).map(|it| (it.depth, it.limit))
    }

    /// The same with its words and files.
    pub(super) fn shown(&self, voice: Voice, has_exports: bool, has_text: bool) -> Self {
        let (note, text) = (self.note(voice), has_text.then(|| self.text(voice)));
        let mut swept = Self { finished: note.is_empty(), note, text, ..self.clone() };
        if has_exports {
            let (caption, note) = (&self.caption(voice), &swept.note);
            let chart = Chart { rows: &self.rows, deepest: self.depth, voice, caption, note };
            (swept.svg, swept.csv) = (chart.svg(Palette::Colour, false), self.csv());
            swept.charts =
                [false, true].map(|is_narrow| chart.svg(Palette::Variables, is_narrow)).into();
        }
        swept
    }

    fn note(&self, voice: Voice) -> String {
        let alike =
            self.stops.chunk_by(|one, other| (one.depth, one.limit) == (other.depth, other.limit));
        let stops = alike.map(|group| {
            let Dropout { depth, limit, .. } = group[0];
            let names: Vec<_> = group.iter().rev().map(|it| it.algorithm).collect();
            say!(voice, "sweep-stop", algorithms = names.join(", "), depth, stop = limit.say(voice))
        });
        let running = self.is_running.then(|| say!(voice, "sweep-running", depth = self.depth));
        let unfinished = (!self.stops.is_empty()).then(|| say!(voice, "sweep-unfinished"));
        running.or(unfinished).into_iter().chain(stops).collect::<Vec<_>>().join(" ")
    }

    fn caption(&self, voice: Voice) -> String {
        let Self { eval, weights, positions, seed, .. } = self;
        let mut game = self.start.game_label(voice.language).unwrap_or_default();
        if self.start.stones() > 0 {
            game += &format!(", {}", self.start.diagram());
        }
        let mut eval = eval.to_string();
        if !weights.is_empty() {
            eval += &format!(" ({})", weights.replace(',', ", "));
        }
        let caption = say!(voice, "sweep-caption", game, eval, positions, seed);
        let Some((algorithm, playouts)) =
            self.rows.iter().find_map(|it| Some((it.algorithm, it.playouts?)))
        else {
            return caption;
        };
        format!("{caption} {}", say!(voice, "sweep-playouts", algorithm, playouts))
    }

    fn text(&self, voice: Voice) -> String {
        let has_gain = self.rows.iter().any(|row| row.gain.is_some());
        let columns = ["algorithm", "depth", "nodes", "perfect", "keeps", "gain"];
        let mut table = vec![headings(&columns[..5 + usize::from(has_gain)], voice)];
        let share = |Share { percent, low, high, .. }| {
            let [percent, low, high] = [percent, low, high].map(|it| decimal(it, 1, voice));
            say!(voice, "sweep-share", percent, low, high)
        };
        for row in &self.rows {
            let nodes = grouped(row.nodes.round() as u64, voice);
            let mut cells = vec![row.algorithm.to_owned(), row.depth.to_string(), nodes];
            cells.extend([row.perfect, row.keeps].into_iter().chain(row.gain).map(share));
            table.push(cells);
        }
        let legend = say!(voice, "sweep-legend");
        let mut lines = vec![aligned(&table, 1), String::new(), self.caption(voice), legend];
        lines.extend(has_gain.then(|| say!(voice, "sweep-gain")));
        lines.extend(Some(self.note(voice)).filter(|note| !note.is_empty()));
        if self.stops.iter().any(|it| it.limit == Stop::Nodes) {
            lines.push(say!(voice, "sweep-more-nodes"));
        }
        lines.join("\n")
    }

    /// A line for each row, and one without measures for an algorithm that stopped before its first.
    fn csv(&self) -> String {
        let header = "algorithm,depth,eval,weights,positions,seed,nodes,perfect,perfect_error,keeps,keeps_error,\
                      gain,gain_error,perfect_low,perfect_high,keeps_low,keeps_high,gain_low,gain_high,\
                      game,size,win,rule,stopped,stopped_at,playouts";
        let Self { eval, positions, seed, .. } = self;
        let About { game, size, win, rule, .. } = self.start.rules().into();
        let weights =
            if self.weights.is_empty() { "default" } else { &self.weights }.replace(',', ";");
        let line = |algorithm: &str, row: Option<&Measure>| {
            let shares = row.map_or([None; 3], |it| [Some(it.perfect), Some(it.keeps), it.gain]);
            let cells =
                |two: fn(Share) -> String| shares.map(|it| it.map_or(",".into(), two)).join(",");
            let means = cells(|it| format!("{},{}", it.percent, it.error));
            let ends = cells(|it| format!("{},{}", it.low, it.high));
            let (depth, nodes) =
                row.map(|it| (it.depth.to_string(), it.nodes.to_string())).unwrap_or_default();
            let stop = match self.stop_of(algorithm) {
                Some((depth, stop)) => format!("{stop},{depth}"),
                None => if self.is_running { "unfinished," } else { "," }.to_owned(),
            };
            let playouts =
                row.and_then(|it| it.playouts).map(|it| it.to_string()).unwrap_or_default();
            format!(
                "\n{algorithm},{depth},{eval},{weights},{positions},{seed},{nodes},{means},{ends},{game},{size},{win},{rule},{stop},{playouts}"
            )
        };
        let stopped = self.stops.iter().map(|it| it.algorithm);
        let unmeasured = stopped.filter(|&name| self.rows.iter().all(|row| row.algorithm != name));
        let lines = self.rows.iter().map(|row| line(row.algorithm, Some(row)));
        header.to_owned()
            + &lines.chain(unmeasured.map(|name| line(name, None))).collect::<String>()
    }
}

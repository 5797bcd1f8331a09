//! The routes `compare` and `sweep`: the algorithms side by side.

use inarow::Limits;
use inarow::classic::json::RowJson;
use inarow::classic::{Magnitude, Searcher};
use inarow::search::trace::Palette;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::search::{TIME_DIVISOR, TreeRequest, settings};
use crate::answers::Proven;
use crate::lessons::{Compared, SearchOptions, Subject, Sweep, Swept};
use crate::route::{Asked, Route, within};
use crate::{Effort, Refusal};

/// The most positions and the greatest depth of a sweep, which bound its time.
const MAX_POSITIONS: u64 = 1000;
const MAX_DEPTH: u64 = 12;

#[derive(Deserialize, TS)]
pub(in crate::routes) struct CompareRequest(TreeRequest);

#[derive(Serialize, TS)]
pub(in crate::routes) struct Comparison {
    rows: Vec<Cost>,
}

#[derive(Serialize, TS)]
struct Cost {
    algorithm: &'static str,
    best: Option<String>,
    #[serde(flatten)]
    proven: Proven,
    nodes: u64,
    leaves: u64,
    finished: bool,
    /// The nodes of the whole of an unfinished search, as in `4e7`.
    estimate: Option<String>,
}

/// Every algorithm at every depth, on positions that random play reaches from this one.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(in crate::routes) struct SweepRequest {
    #[serde(flatten)]
    options: SearchOptions,
    /// The greatest depth; by default 6.
    depth: Option<u64>,
    /// By default 200.
    positions: Option<u64>,
    /// Chooses the positions; by default 0.
    seed: Option<u64>,
}

#[derive(Serialize, TS)]
pub(in crate::routes) struct Experiment {
    #[serde(flatten)]
    swept: Swept,
    csv: String,
    /// The chart as a file.
    svg: String,
    /// The same with CSS variables for colours: for a wide screen, and for a narrow one.
    charts: [String; 2],
}

impl Route for CompareRequest {
    type Answer = Comparison;

    fn effort(&self) -> Effort {
        Effort::Ordinary
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Comparison)) -> Result<Comparison, Refusal> {
        let search = self.0.read(asked)?;
        let (settings, limits) = (search.settings, search.limits(asked, 2 * TIME_DIVISOR)?);
        let compared = match &search.subject {
            Subject::Board(it) => Compared::of_board(&settings.into(), it, &limits, None),
            Subject::Numbers(it) => Compared::of_numbers(&settings, it, &limits),
        };
        let cost = |row: RowJson| Cost {
            algorithm: row.algorithm,
            best: row.best,
            proven: row.proven,
            nodes: row.nodes,
            leaves: row.leaves,
            finished: row.is_finished,
            estimate: row.estimate.map(|it| Magnitude::from_log10(it.log10_nodes).to_string()),
        };
        Ok(Comparison { rows: compared.algorithms.into_iter().map(cost).collect() })
    }
}

impl Route for SweepRequest {
    type Answer = Experiment;
    const STREAMS: bool = true;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn answer(
        self,
        asked: &Asked,
        report: &mut dyn FnMut(Experiment),
    ) -> Result<Experiment, Refusal> {
        let (settings, mut sweep) = (settings(&self.options)?, Sweep::default());
        sweep.depth =
            within("depth", self.depth.unwrap_or(sweep.depth.into()), 1..=MAX_DEPTH)? as u32;
        let positions = self.positions.unwrap_or(sweep.positions.into());
        sweep.positions = within("positions", positions, 10..=MAX_POSITIONS)? as u32;
        (sweep.seed, sweep.time) = (self.seed.unwrap_or(sweep.seed), Some(asked.engine.time()));
        let (start, language) = (*asked.setup.record()?.position(), asked.voice.language);
        let shown = |swept: &Swept| Experiment {
            csv: swept.csv(),
            svg: swept.chart(language, Palette::Colour, false),
            charts: [false, true].map(|it| swept.chart(language, Palette::Variables, it)),
            swept: swept.clone(),
        };
        let (solver, limits) =
            (asked.solver(start.rules())?, Limits::none().with_cancel(asked.cancel));
        let searcher = Searcher::from(settings);
        Ok(shown(&sweep.run(&searcher, &start, &solver, &limits, &mut |it| report(shown(it)))?))
    }
}

//! The routes for watching the classic searches.

use inarow::classic::{self, Algorithm, Evaluation, Row, Scoring, Settings, Tree};
use inarow::{Limits, Position, Stop};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::route::{Asked, Route, one_of, within};
use crate::{Effort, Refusal};

/// The most nodes of a tree that are sent, and that a search visits. The second is enough
/// for minimax on 3x3.
const MAX_TREE: usize = 1000;
const MAX_NODES: u64 = 1_000_000;
/// The largest depth, and the widest beam.
const MAX_EXTENT: u64 = 64;
const TABLE_BYTES: usize = 8 << 20;
/// A page that is being tried out must answer soon, so a tree gets this fraction of the
/// time limit, and each row of a comparison half as much.
const TIME_DIVISOR: u32 = 10;

/// A classic search.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct TreeRequest {
    /// By default `alphabeta`.
    algorithm: Option<String>,
    /// By default 2.
    depth: Option<u64>,
    /// `distance`, the default, or `simple`.
    scoring: Option<String>,
    /// `checkpoints`, the default, `lines` or `none`.
    eval: Option<String>,
    /// The lines that a beam keeps; by default 3.
    width: Option<u64>,
}

#[derive(Deserialize, TS)]
pub(super) struct SvgRequest(TreeRequest);

#[derive(Deserialize, TS)]
pub(super) struct CompareRequest(TreeRequest);

#[derive(Serialize, TS)]
#[ts(type = r#"import("./types.js").Tree"#)]
pub(super) struct Traced {
    finished: bool,
    #[serde(flatten)]
    tree: Tree,
}

#[derive(Serialize, TS)]
pub(super) struct Picture {
    svg: String,
}

#[derive(Serialize, TS)]
pub(super) struct Comparison {
    rows: Vec<Cost>,
}

#[derive(Serialize, TS)]
struct Cost {
    algorithm: &'static str,
    best: Option<String>,
    nodes: u64,
    leaves: u64,
    finished: bool,
    /// The nodes of the whole of an unfinished search, as in `4e7`.
    estimate: Option<String>,
}

impl TreeRequest {
    /// The search, which may take one in `divisor` parts of the time limit.
    fn read(&self, asked: &Asked, divisor: u32) -> Result<(Position, Settings, Limits), Refusal> {
        let mut settings = Settings::new(Algorithm::AlphaBeta).with_memory(TABLE_BYTES);
        if let Some(name) = &self.algorithm {
            settings.algorithm = one_of("algorithm", name, Algorithm::ALL)?;
        }
        if let Some(name) = &self.scoring {
            settings.scoring = one_of("scoring", name, &[Scoring::Simple, Scoring::Distance])?;
        }
        if let Some(name) = &self.eval {
            settings.evaluation = one_of("eval", name, Evaluation::ALL)?;
        }
        if let Some(width) = self.width {
            settings.width = within("width", width, 1..=MAX_EXTENT)? as usize;
        }
        let depth = within("depth", self.depth.unwrap_or(2), 1..=MAX_EXTENT)? as u32;
        let limits = asked.limits(None, asked.engine.time() / divisor)?;
        let position = *asked.setup.record()?.position();
        Ok((position, settings, limits.with_depth(depth).with_nodes(MAX_NODES)))
    }

    fn trace(&self, asked: &Asked) -> Result<Tree, Refusal> {
        let (position, settings, limits) = self.read(asked, TIME_DIVISOR)?;
        Ok(settings.trace(&position, &limits, MAX_TREE))
    }
}

impl Route for TreeRequest {
    type Answer = Traced;

    fn effort(&self) -> Effort {
        Effort::Ordinary
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Traced)) -> Result<Traced, Refusal> {
        let tree = self.trace(asked)?;
        Ok(Traced { finished: !tree.report.was_interrupted(), tree })
    }
}

impl Route for SvgRequest {
    type Answer = Picture;

    fn effort(&self) -> Effort {
        Effort::Ordinary
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Picture)) -> Result<Picture, Refusal> {
        Ok(Picture { svg: self.0.trace(asked)?.svg() })
    }
}

impl Route for CompareRequest {
    type Answer = Comparison;

    fn effort(&self) -> Effort {
        Effort::Ordinary
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Comparison)) -> Result<Comparison, Refusal> {
        let (position, settings, limits) = self.0.read(asked, 2 * TIME_DIVISOR)?;
        let cost = |row: &Row| Cost {
            algorithm: row.algorithm,
            best: row.best.map(|cell| cell.move_name(position.rules())),
            nodes: row.nodes,
            leaves: row.leaves,
            finished: matches!(row.stop, None | Some(Stop::Depth)),
            estimate: row.estimate.map(|whole| whole.nodes.to_string()),
        };
        let rows = classic::compare(&position, &settings, &limits);
        Ok(Comparison { rows: rows.iter().map(cost).collect() })
    }
}

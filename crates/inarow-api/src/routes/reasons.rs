//! Why a position is what it is, and its threats. Moves are as they are typed, cells as `d1`.

use std::time::Duration;

use inarow::explain::{Kind, Parity, Reason, explain, threats};
use inarow::strategy::Step;
use inarow::words::{Say, Voice};
use inarow::{Cell, Side};
use serde::{Deserialize, Serialize};

use super::plan::Drawn;
use super::solve::{SolveRequest, Solved};
use crate::answers::names;
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::{Effort, Route};
use crate::usual;

/// Proves who wins, and says why. The limits hold for the proof and the reasons together.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplainRequest {
    /// Prove only win, draw or loss, which is quicker
    #[cfg_attr(feature = "clap", arg(long))]
    pub weak: bool,
    /// Also give the best play to the end of the game
    #[cfg_attr(feature = "clap", arg(long))]
    pub line: bool,
}

/// What the solver has proven about a position, and why it is so.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Explanation"))]
pub struct Explained {
    /// The proof.
    #[serde(flatten)]
    pub solved: Solved,
    /// The reasons, the most telling first.
    pub reasons: Vec<Reasoned>,
}

/// A checked claim, with all that it takes to draw it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Reason"))]
pub struct Reasoned {
    kind: Kind,
    /// Whom it favours.
    side: Side,
    /// The moves that lead to the position where it holds. Each keeps the outcome.
    after: Vec<String>,
    /// The cells that it is about.
    cells: Vec<String>,
    /// The sentence.
    pub text: String,
    /// Whether the claim alone proves that `side` wins or, if `blocked` or in a draw, does not lose.
    conclusive: bool,
    /// The lines that the cells complete, each from one end to the other.
    lines: Vec<Vec<String>>,
    /// The stones to number: those of `after`, and then a fork or a run played to the win.
    sequence: Vec<Numbered>,
    /// The cells that each side gets if `side` answers in the same column.
    gets: Gets,
    /// `side` answers a stone on one cell of a pair with the other.
    pairs: Vec<[String; 2]>,
    /// The kind of row that decides.
    parity: Option<Parity>,
    /// For a plan: `side` completes a line if it can, else blocks one, and else takes the cell of
    /// the first step that applies.
    steps: Vec<PlanStep>,
    /// The same plan, to draw and to play against. It begins after the moves of `after`.
    plan: Option<Drawn>,
}

/// It applies if `cell` is playable and not directly under a threat of the other side, that side
/// holds all of `theirs`, and all of `empty` are empty.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlanStep {
    cell: String,
    theirs: Vec<String>,
    empty: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Numbered {
    side: Side,
    cell: String,
    r#move: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Gets {
    x: Vec<String>,
    o: Vec<String>,
}

impl ExplainRequest {
    /// The usual time where somebody waits at a board.
    pub const INTERACTIVE_TIME: Duration = usual::EXPLAIN.shared;
}

impl Route for ExplainRequest {
    type Answer = Explained;
    const TAKES: Takes = takes::ALL;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Explained)) -> Result<Explained, Refusal> {
        let (game, Self { weak, line }) = (asked.setup.record()?, self);
        let query = SolveRequest { weak, line, every_move: false }.query(asked, usual::EXPLAIN)?;
        let (solution, reasons) = explain(&*asked.solver(game.position().rules())?, &game, &query);
        Ok(Explained {
            solved: Solved::new(game.position(), &query, &solution),
            reasons: Reasoned::all(&reasons, asked.voice),
        })
    }
}

impl Reasoned {
    pub(super) fn all(reasons: &[Reason], voice: Voice) -> Vec<Self> {
        reasons.iter().map(|reason| Self::new(reason, voice)).collect()
    }

    fn new(reason: &Reason, voice: Voice) -> Self {
        let rules = reason.position.rules();
        let numbered = |(side, cell): (Side, Cell)| Numbered {
            side,
            cell: cell.to_string(),
            r#move: cell.move_name(rules),
        };
        let step = |step: &Step| PlanStep {
            cell: step.cell.to_string(),
            theirs: cells(&step.theirs),
            empty: cells(&step.empty),
        };
        let [x, o] = reason.gets.each_ref().map(|it| cells(it));
        Self {
            kind: reason.kind(),
            side: reason.side,
            after: names(rules, &reason.after),
            cells: cells(&reason.cells),
            text: reason.say(voice),
            conclusive: reason.is_conclusive(),
            lines: reason.lines.iter().map(|line| cells(line)).collect(),
            sequence: reason.sequence().map(numbered).collect(),
            gets: Gets { x, o },
            pairs: reason.pairs.iter().map(|pair| pair.map(|cell| cell.to_string())).collect(),
            parity: reason.parity,
            steps: reason.steps.iter().map(step).collect(),
            plan: reason.plan.as_ref().map(Drawn::from),
        }
    }
}

/// Lists the empty cells that would complete a line.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThreatsRequest {}

/// All threats on the board, x's first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Threats {
    threats: Vec<Threat>,
}

/// An empty cell on which a stone of `side` would complete `lines`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Threat {
    side: Side,
    cell: String,
    /// Null with placed stones.
    parity: Option<Parity>,
    /// Whether the next stone can come to rest there.
    playable: bool,
    lines: Vec<Vec<String>>,
}

impl Route for ThreatsRequest {
    type Answer = Threats;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Threats)) -> Result<Threats, Refusal> {
        let found = threats(asked.setup.record()?.position()).into_iter().map(|threat| Threat {
            side: threat.side,
            cell: threat.cell.to_string(),
            parity: threat.parity,
            playable: threat.is_playable,
            lines: threat.lines.iter().map(|line| cells(line)).collect(),
        });
        Ok(Threats { threats: found.collect() })
    }
}

fn cells(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

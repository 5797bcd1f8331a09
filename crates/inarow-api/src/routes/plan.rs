//! A plan as it is drawn, and as an opponent.

use inarow::explain::{MarkKind, Plan};
use inarow::words::say;
use inarow::{Record, Side};
use serde::{Deserialize, Serialize};

use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::Route;
use crate::usual;

/// Checks a plan against every defence, and gives its next move. The position is where it begins.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PlanRequest {
    /// The `code` of a reason's plan.
    pub plan: String,
    /// The moves of both sides since it began.
    pub played: Option<Vec<String>>,
}

/// A plan, and what it does next.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Planned {
    plan: Drawn,
    /// A sentence for each of its rules. The first that applies gives the move.
    rules: Vec<String>,
    /// Whether its side has followed it so far.
    followed: bool,
    /// Its move, if it has been followed and has the turn.
    reply: Option<PlanReply>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlanReply {
    r#move: String,
    /// The place among `rules`, from 0, of the one that chose it.
    rule: usize,
    /// The move with that rule, in words.
    text: String,
}

/// What it takes to draw a plan and to ask for its moves.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Plan"))]
pub(super) struct Drawn {
    /// Its side, its aim and its rules in one word.
    code: String,
    side: Side,
    /// Whether it wins, and does not merely hold the draw.
    wins: bool,
    /// In the order in which they are tried.
    marks: Vec<PlanMark>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlanMark {
    kind: MarkKind,
    cell: String,
    /// The cell of a condition.
    other: Option<String>,
}

impl Route for PlanRequest {
    type Answer = Planned;
    const TAKES: Takes = &[takes::POSITION, takes::TIME, takes::NODES];

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Planned)) -> Result<Planned, Refusal> {
        let (start, voice) = (*asked.setup.record()?.position(), asked.voice);
        let mut game = Record::from(start);
        for text in self.played.iter().flatten() {
            game.play_text(text)?;
        }
        let limits = asked.limits_or(usual::EXPLAIN)?;
        let plan = Plan::read(&self.plan, &start, &limits).map_err(Refusal::of)?;
        let rules = plan.say_rules(voice);
        let reply = plan.reply(&game).map(|reply| {
            let (cell, number, rule) = (reply.cell, reply.rule + 1, &rules[reply.rule]);
            let text = say!(voice, "plan-reply", cell, number, rule);
            PlanReply { r#move: cell.move_name(start.rules()), rule: reply.rule, text }
        });
        Ok(Planned { plan: (&plan).into(), followed: plan.is_followed(&game), rules, reply })
    }
}

impl From<&Plan> for Drawn {
    fn from(plan: &Plan) -> Self {
        let marks = plan.marks().into_iter().map(|(kind, cell, other)| PlanMark {
            kind,
            cell: cell.to_string(),
            other: other.map(|cell| cell.to_string()),
        });
        Self { code: plan.code(), side: plan.side(), wins: plan.wins(), marks: marks.collect() }
    }
}

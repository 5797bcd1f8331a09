//! The shipped strategies as openings, and a certificate for a front end that has no files.

use inarow::search::Budget;
use inarow::strategy::{Draft, prove};
use inarow::{Side, Verdict};
use serde::{Deserialize, Serialize};

use super::certificates::CertificateError;
use crate::answers::{Proven, Spent};
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::Route;
use crate::usual;

/// Looks a position up in the strategy that ships for its game.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StrategyRequest {}

/// What a shipped strategy says. It covers any defence, as long as the winner has followed it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Strategy {
    /// Null where no shipped strategy covers the position.
    winner: Option<Side>,
    /// The winner's move, if it is to move.
    r#move: Option<String>,
    /// Else the loser's moves that are treated one by one, the hardest first.
    defences: Vec<StrategyDefence>,
    /// Whether the loser has other moves, which lose in a common way.
    wide: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StrategyDefence {
    r#move: String,
    /// The stored moves and leaves that follow. A part that several lines share counts for each.
    entries: usize,
}

impl Route for StrategyRequest {
    type Answer = Strategy;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Strategy)) -> Result<Strategy, Refusal> {
        let position = *asked.setup.record()?.position();
        let rules = position.rules();
        let Some(opening) = asked.solver(rules)?.opening(&position) else {
            return Ok(Strategy::default());
        };
        let defences = opening.defences.iter().map(|&(cell, entries)| StrategyDefence {
            r#move: cell.move_name(rules),
            entries: entries.min(u32::MAX.into()) as usize,
        });
        Ok(Strategy {
            winner: Some(Side::X),
            r#move: opening.best.map(|cell| cell.move_name(rules)),
            defences: defences.collect(),
            wide: opening.has_more,
        })
    }
}

/// Gives the strategy behind the outcome of a position.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CertificateRequest {}

/// A certificate that no checker has seen yet.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CertificateText {
    #[serde(flatten)]
    proven: Proven,
    /// Packed with gzip, this is its file. Null if a limit came first.
    text: Option<String>,
    #[serde(flatten)]
    spent: Spent,
}

impl Route for CertificateRequest {
    type Answer = CertificateText;
    const TAKES: Takes = &[takes::POSITION, takes::TIME, takes::NODES, takes::RESOURCES];

    fn answer(
        self,
        asked: &Asked,
        _: &mut dyn FnMut(Self::Answer),
    ) -> Result<Self::Answer, Refusal> {
        let position = *asked.setup.record()?.position();
        if position.is_over() {
            return Err(Refusal::of(CertificateError::GameOver));
        }
        let (solver, limits) =
            (asked.solver(position.rules())?, asked.limits_or(usual::UNLIMITED)?);
        let (clock, before) = (Budget::start(&limits), solver.nodes());
        let proven = prove(&solver, &position, &limits, &Draft::default());
        Ok(CertificateText {
            proven: proven.as_ref().map_or(Verdict::UNKNOWN, |it| it.outcome.into()).into(),
            text: proven.as_ref().ok().map(|it| it.to_text()),
            spent: Spent::new(solver.nodes() - before, clock.elapsed(), proven.err()),
        })
    }
}

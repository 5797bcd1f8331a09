//! What `check` has found, as JSON and in words.

use inarow::explain::{Kind, explain};
use inarow::judge::{Check, Findings, Pruning, Trial};
use inarow::player::Cause;
use inarow::words::{Say, Voice, say};
use inarow::{Limits, Position, Query, Record, Rules, Side, Solver};
use serde::Serialize;

use super::mistakes::{Reading, change};
use crate::about::About;
use crate::answers::names;
use crate::figures::grouped;
use crate::matches::Forfeited;

/// The nodes for the reason why an answer is wrong.
const REASON_NODES: u64 = 2_000_000;

/// The smallest position where a player is wrong, and the bug that fits.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// The player.
    pub name: String,
    /// The diagram of that position, if there is one.
    pub counterexample: Option<String>,
    to_move: Option<Side>,
    /// The usual bug that fits, the kind of a forfeit, or `reading`.
    pub bug: Option<&'static str>,
    exhaustive: bool,
    /// What it said there, the right sign, and the best moves.
    answer: Option<String>,
    expected: Option<i8>,
    best: Vec<String>,
    /// What is wrong or right, why that is so, and the likely cause.
    finding: String,
    why: String,
    hint: String,
    forfeit: Option<Forfeited>,
    reading: Option<Reading>,
    positions: usize,
    empty_cells: usize,
    depth: Option<u32>,
    pruning: Option<Pruning>,
    #[serde(flatten)]
    about: About,
    /// The counterexample, with the moves that lead to it.
    #[serde(skip)]
    pub game: Option<Record>,
}

impl Checked {
    pub(super) fn new(
        name: String,
        check: &Check,
        found: Findings,
        is_program: bool,
        solver: &Solver,
        voice: Voice,
    ) -> Self {
        let (wrong, rules) = (found.counterexample.as_ref(), solver.rules());
        let forfeit = wrong.and_then(Trial::forfeit);
        let reading = found.misreading.as_ref().map(|it| Reading::new(it, is_program, voice));
        let of_forfeit = forfeit.as_ref().map(|it| match it.cause {
            Cause::Nonsense { .. } => "no_number",
            Cause::Outside { .. } => "illegal",
            Cause::Unreadable { .. } => "nonsense",
            _ => (&it.cause).into(),
        });
        let finding = match (wrong, &forfeit, &reading) {
            (_, Some(forfeit), _) => forfeit.say(voice),
            (Some(wrong), ..) => what_is_wrong(wrong, rules, voice),
            (.., Some(reading)) => reading.text.clone(),
            _ if found.diagnosis.is_some_and(|it| it.bug == "depth") => String::new(),
            _ => what_is_right(&found, check.depth, voice),
        };
        let limits = Limits::none().with_nodes(REASON_NODES).with_cancel(&check.cancel);
        let why = wrong
            .filter(|_| forfeit.is_none())
            .map(|it| why(&it.truth.game, solver, limits, voice));
        let hint = found.diagnosis.map(|it| it.advice(is_program, voice));
        let hint = hint.or((forfeit.is_some() || reading.is_some()).then(|| finding.clone()));
        Self {
            name,
            counterexample: wrong.map(|it| it.truth.game.position().diagram()),
            to_move: wrong.map(|it| it.truth.game.position().to_move()),
            bug: of_forfeit
                .or(found.diagnosis.map(|it| it.bug))
                .or(reading.as_ref().map(|_| "reading")),
            exhaustive: found.exhaustive,
            answer: wrong.and_then(|it| match &it.reply {
                Ok(reply) => Some(reply.text.clone()),
                Err(forfeit) => forfeit.cause.answer().map(str::to_owned),
            }),
            expected: wrong.map(|it| it.truth.outcome() as i8),
            best: wrong.map(|it| names(rules, &it.truth.best())).unwrap_or_default(),
            hint: hint.unwrap_or_default(),
            finding,
            why: why.unwrap_or_default(),
            forfeit: forfeit.map(|it| Forfeited::new(&it, voice)),
            reading,
            positions: found.positions,
            empty_cells: found.empty_cells,
            depth: check.depth,
            pruning: found.pruning,
            about: rules.into(),
            game: wrong.map(|it| it.truth.game.clone()),
        }
    }

    /// What it says below the board.
    pub fn sentences(&self) -> Vec<&str> {
        let mut all = vec![&*self.finding, &self.why, &self.hint];
        all.retain(|it| !it.is_empty());
        all.dedup();
        all
    }

    /// The board and the sentences.
    pub fn text(&self) -> String {
        let board = self.game.as_ref().map(|it| it.position().to_string());
        board.as_deref().into_iter().chain(self.sentences()).collect::<Vec<_>>().join("\n")
    }
}

fn what_is_wrong(wrong: &Trial, rules: Rules, voice: Voice) -> String {
    let (side, outcome) = (wrong.truth.game.position().to_move(), wrong.truth.outcome());
    let of_value = wrong.value().filter(|_| wrong.has_wrong_value());
    let of_value = of_value.map(|answer| say!(voice, "judge-wrong-value", answer, outcome, side));
    let of_move = wrong.wrong_move().map(|(cell, after)| {
        let (played, best) = (cell.move_name(rules), names(rules, &wrong.truth.best()).join(" "));
        let answer = wrong.reply.as_ref().map(|it| &*it.text).unwrap_or_default();
        let change = say!(voice, "judge-change", size = change(outcome, after));
        say!(voice, "judge-wrong-move", side, answer, played, change, best)
    });
    of_value.into_iter().chain(of_move).collect::<Vec<_>>().join("\n")
}

fn what_is_right(found: &Findings, depth: Option<u32>, voice: Voice) -> String {
    let (count, empty) = (grouped(found.positions as u64, voice), found.empty_cells);
    let which = if found.exhaustive { "all" } else { "sample" };
    let mut lines = vec![say!(voice, "judge-right", which, count, empty)];
    lines.extend(depth.map(|depth| say!(voice, "judge-within-depth", depth)));
    lines.extend(
        found.too_slow.as_ref().map(|it| say!(voice, "judge-too-slow", position = it.position)),
    );
    lines.extend(found.pruning.map(|it| {
        let [nodes, minimax, alphabeta] =
            [it.nodes, it.minimax, it.alphabeta].map(|it| grouped(it, voice));
        let prunes = it.prunes.map_or("open".to_owned(), |it| it.to_string());
        say!(voice, "judge-pruning", prunes, positions = it.positions, nodes, minimax, alphabeta)
    }));
    lines.join("\n")
}

fn why(game: &Record, solver: &Solver, limits: Limits, voice: Voice) -> String {
    let (solution, reasons) =
        explain(solver, game, &Query::exact().with_line().with_limits(limits));
    let plain = reasons.iter().find(|it| it.kind() != Kind::Search).map(|it| it.say(voice));
    let mut end: Position = *game.position();
    let is_played = solution.line.iter().all(|&cell| end.try_play(cell).is_ok());
    let line = names(solver.rules(), &solution.line).join(" ");
    let winner = end.winner().map_or("none".to_owned(), |it| it.to_string());
    let play = (is_played && end.is_over()).then(|| say!(voice, "judge-best-play", line, winner));
    plain.into_iter().chain(play).collect::<Vec<_>>().join(" ")
}

//! The `best` player beside the classic searches.

use inarow_search::{Outcome, Score};

use super::report::Choice;
use crate::Position;
use crate::classic::{Row, Value};

impl Row {
    /// The row for a choice of the `best` player, to go below the row of `minimax`.
    pub fn of_best(position: &Position, choice: &Choice, minimax: &Self) -> Self {
        let Choice { best, verdict, depth, nodes, leaves, time, stop, .. } = *choice;
        let score = match (verdict.outcome(), verdict.plies()) {
            (Some(Outcome::Win), plies) => {
                plies.map_or(Score::WIN, |plies| Score::win_in(plies as u32))
            }
            (Some(Outcome::Loss), plies) => {
                plies.map_or(-Score::WIN, |plies| Score::loss_in(plies as u32))
            }
            _ => Score::estimate(choice.score),
        };
        let value = Some(Value::of_search(score, verdict.outcome().is_some()));
        let (algorithm, rules) = ("best", position.rules());
        let row = Self {
            algorithm,
            best,
            value,
            verdict,
            depth,
            nodes,
            leaves,
            time,
            stop,
            estimate: None,
            saving: None,
            rules,
        };
        row.against(Some(minimax))
    }
}

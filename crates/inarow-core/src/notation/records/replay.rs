//! An episode as Kaggle saves it, of ConnectX, tic-tac-toe or their twins in OpenSpiel.

use serde_json::Value;

use super::found::Found;
use crate::excerpt::excerpt;
use crate::notation::claim::Claim;
use crate::notation::error::{Damage, Fault, ParseError};
use crate::notation::literal::number;
use crate::notation::{ReadOptions, points, spelling};
use crate::{Position, Record, Rules};

const FORMAT: &str = "replay";

pub(super) fn read(
    rules: Rules,
    replay: &Value,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let mut record = Record::new(claim(replay)?.settle(rules, options)?);
    let steps = replay["steps"].as_array().map_or(&[][..], Vec::as_slice);
    let actions = match replay["info"]["actionhistory"].as_array() {
        Some(history) => history.iter().collect(),
        None => actions(steps)?,
    };
    for action in actions {
        let unreadable = || Damage::unexpected(&action.to_string()).of(FORMAT);
        points::play_action(&mut record, number(action).ok_or_else(unreadable)?, 0)?;
    }
    let board = steps.last().and_then(|step| step[0]["observation"]["board"].as_array());
    if board.is_some_and(|board| !shows(board, record.position())) {
        return Err(Damage::OtherBoard.of(FORMAT));
    }
    let team = |index: usize| replay["info"]["teamnames"][index].as_str().unwrap_or_default();
    Ok(Found::from(record).between(team(0), team(1)))
}

fn claim(replay: &Value) -> Result<Claim, Fault> {
    let name = replay["name"].as_str().unwrap_or("connectx");
    let game = spelling::game(name)?.ok_or_else(|| Fault::UnknownGame { name: excerpt(name) })?;
    let settings = &replay["configuration"];
    let setting = |name: &str| {
        let value = number(&settings[name]).or(number(&settings["openspielgameparameters"][name]));
        value.map(|it| usize::try_from(it).unwrap_or_default())
    };
    let size =
        (setting("columns").unwrap_or(game.width()), setting("rows").unwrap_or(game.height()));
    let win = setting("inarow").or(setting("x_in_row")).unwrap_or(game.win());
    Ok(Claim::of_game(game, size, win))
}

/// Both agents have an action in each step. It counts for the one that was active before, unless
/// that one lost by it: with an illegal move, an error or a timeout.
fn actions(steps: &[Value]) -> Result<Vec<&Value>, ParseError> {
    let has_status = |agent: &Value, names: &[&str]| {
        let status = agent["status"].as_str().unwrap_or_default();
        names.iter().any(|name| status.eq_ignore_ascii_case(name))
    };
    let mut actions = Vec::new();
    for pair in steps.windows(2) {
        let mover = (0..2).find(|&agent| has_status(&pair[0][agent], &["active"]));
        let agent = &pair[1][mover.ok_or_else(|| Damage::NoMover.of(FORMAT))?];
        if !has_status(agent, &["active", "inactive", "done"]) {
            break;
        }
        actions.push(&agent["action"]);
    }
    Ok(actions)
}

fn shows(board: &[Value], position: &Position) -> bool {
    let mark = |cell| Some(position.at(cell).map_or(0, |side| side as i32 + 1));
    board.iter().map(number).eq(position.rules().reading_order().map(mark))
}

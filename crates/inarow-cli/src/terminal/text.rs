//! The words that the line mode and the screens share.

use inarow::notation::write_moves;
use inarow::review::Values;
use inarow::words::{Say, Voice};
use inarow::{Cell, Position, Rule, Rules, Side, explain};

use super::advice::Advice;
use super::seat::Deed;
use super::seating::{Duty, Pick};
use super::table::Table;

/// "x has won", "the game is a draw" or "o to move".
pub(super) fn standing(position: &Position) -> String {
    match position.winner() {
        Some(winner) => format!("{winner} has won"),
        None if position.is_over() => "the game is a draw".to_owned(),
        None => format!("{} to move", position.to_move()),
    }
}

/// The [`standing`], or what Swap2 wants now.
pub(super) fn turn(table: &Table) -> String {
    let ((player, duty), position) = (table.turn(), table.position());
    let task = match duty {
        Duty::Move => return standing(position),
        Duty::Place(all) => {
            format!("places stone {} of {all}, an {}", position.stones() + 1, position.to_move())
        }
        Duty::Choose { may_add: true } => "takes x or o, or adds 2 stones".to_owned(),
        Duty::Choose { may_add: false } => "takes x or o".to_owned(),
    };
    format!("player {} {task}", player + 1)
}

/// "o plays b2" or "best takes o and plays h9", for the computer that is about to act.
pub(super) fn deed(table: &Table, deed: &Deed) -> String {
    let (position, seat) = (table.position(), table.seat_to_act());
    let moves: Vec<_> = deed.moves.iter().map(|cell| cell.move_name(position.rules())).collect();
    let moves = moves.join(" ");
    match (deed.pick, table.turn().1) {
        (Some(Pick::Take(side)), _) if moves.is_empty() => format!("{seat} takes {side}"),
        (Some(Pick::Take(side)), _) => format!("{seat} takes {side} and plays {moves}"),
        (Some(Pick::Add), _) => format!("{seat} adds {moves}"),
        (None, Duty::Move) => format!("{} plays {moves}", position.to_move()),
        (None, _) => format!("{seat} places {moves}"),
    }
}

/// The board between empty lines, with the cells that are forbidden.
pub(super) fn board(position: &Position) -> String {
    let named =
        |(cell, foul): (Cell, inarow::Foul)| format!("{cell} ({})", foul.say(Voice::default()));
    let forbidden = position.forbidden().map(named).collect::<Vec<_>>().join(", ");
    let forbidden =
        if forbidden.is_empty() { forbidden } else { format!("forbidden: {forbidden}\n") };
    format!("\n{position}\n{forbidden}")
}

/// The headline, and a line for each reason.
pub(super) fn advice(advice: &Advice, voice: Voice) -> String {
    let reasons = advice.reasons.iter().map(|reason| format!("\n{}", reason.say(voice)));
    advice.headline.clone() + &reasons.collect::<String>()
}

/// A line for each side with the cells that would complete a line.
pub(super) fn threats(position: &Position) -> String {
    let threats = explain::threats(position);
    let line = |side: Side| {
        let own = threats.iter().filter(|threat| threat.side == side);
        let cells = own.map(|threat| threat.cell.to_string()).collect::<Vec<_>>().join(" ");
        format!("threats of {side}: {}", if cells.is_empty() { "none" } else { &cells })
    };
    [Side::X, Side::O].map(line).join("\n")
}

/// A line for each move, the best first.
pub(super) fn values(values: &Values) -> String {
    let rules = values.position.rules();
    let line = |(cell, value): (Cell, _)| format!("{:>4}  {value}", cell.move_name(rules));
    values.ranked().into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The result and the moves, with what it takes to repeat and to review the game.
pub(super) fn farewell(table: &Table) -> String {
    let (record, rules, seats) = (&table.record, table.position().rules(), &table.setup.seats);
    let moves = write_moves(rules, record.moves());
    let [first, second] = [0, 1].map(|player| match table.side_of(player) {
        Some(side) => format!("{side} {}", seats[player]),
        None => seats[player].to_string(),
    });
    let mut players = format!("players: {first}, {second}");
    if !seats.iter().all(|seat| seat.is_person()) {
        players += &format!(", seed {}", table.settings.seed);
    }
    let mut lines = vec![standing(table.position()), players];
    if *record.start() != Position::new(rules) {
        lines.push(format!("from: {}", record.start().diagram()));
    } else if !moves.is_empty() {
        lines.push(format!("review: inarow review {} {moves}", game_arguments(rules)));
    }
    lines.push(format!("moves: {}", if moves.is_empty() { "none" } else { &moves }));
    lines.join("\n")
}

/// The arguments that choose `rules` on the command line.
fn game_arguments(rules: Rules) -> String {
    let named: Rules = rules.name().parse().unwrap_or(rules);
    let mut arguments = rules.name().to_owned();
    if (rules.width(), rules.height()) != (named.width(), named.height()) {
        arguments += &format!(" --size {}x{}", rules.width(), rules.height());
    }
    if rules.win() != named.win() {
        arguments += &format!(" --win {}", rules.win());
    }
    if rules.rule() != Rule::Freestyle {
        arguments += &format!(" --rule {}", rules.rule());
    }
    arguments
}

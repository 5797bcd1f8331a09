//! The words that the line mode and the screens share.

use inarow::notation::write_moves;
use inarow::player::{Decision, Forfeit};
use inarow::review::{Value, Values};
use inarow::words::{Say, Voice, say};
use inarow::{Cell, Duty, Foul, Pick, Position, Rule, Rules, Side, explain};

use super::advice::Advice;
use super::table::Table;

/// "x has won", "the game is a draw" or "o to move".
pub(super) fn standing(position: &Position, voice: Voice) -> String {
    match position.winner() {
        Some(side) => say!(voice, "terminal-won", side),
        None if position.is_over() => say!(voice, "terminal-drawn"),
        None => say!(voice, "terminal-to-move", side = position.to_move()),
    }
}

/// The [`standing`], or what Swap2 wants now.
pub(super) fn turn(table: &Table) -> String {
    let ((player, duty), position, voice) = (table.turn(), table.position(), table.settings.voice);
    let (player, stone, side) = (player + 1, position.stones() + 1, position.to_move());
    match duty {
        Duty::Move => standing(position, voice),
        Duty::Place(all) => say!(voice, "terminal-to-place", player, stone, all, side),
        Duty::Choose { may_add } => say!(voice, "terminal-to-choose", player, may_add),
    }
}

/// "o plays b2" or "best takes o and plays h9", for the computer that is about to act.
pub(super) fn decision(table: &Table, decision: &Decision) -> String {
    let (position, player) = (table.position(), table.seat_to_act());
    let moves: Vec<_> = decision.moves.iter().map(|it| it.move_name(position.rules())).collect();
    let id = match (decision.pick, table.turn().1) {
        (Some(Pick::Take(_)), _) if moves.is_empty() => "terminal-takes",
        (Some(Pick::Take(_)), _) => "terminal-takes-and-plays",
        (Some(Pick::Add), _) => "terminal-adds",
        (None, Duty::Move) => "terminal-plays",
        (None, _) => "terminal-places",
    };
    let side = decision.side().unwrap_or(position.to_move());
    say!(table.settings.voice, id, player, side, moves = moves.join(" "))
}

/// The board between empty lines, with the cells that are forbidden.
pub(super) fn board(position: &Position, voice: Voice) -> String {
    let named = |(cell, foul): (Cell, Foul)| format!("{cell} ({})", foul.say(voice));
    let cells = position.forbidden().map(named).collect::<Vec<_>>().join(", ");
    let forbidden =
        if cells.is_empty() { cells } else { say!(voice, "terminal-forbidden", cells) + "\n" };
    format!("\n{position:#}\n{forbidden}")
}

/// The headline, and a line for each reason.
pub(super) fn advice(advice: &Advice, voice: Voice) -> String {
    let reasons = advice.reasons.iter().map(|reason| format!("\n{}", reason.say(voice)));
    advice.headline.clone() + &reasons.collect::<String>()
}

/// A line for each side with the cells that would complete a line.
pub(super) fn threats(position: &Position, voice: Voice) -> String {
    let threats = explain::threats(position);
    let line = |side: Side| {
        let own = threats.iter().filter(|threat| threat.side == side);
        let cells = own.map(|threat| threat.cell.to_string()).collect::<Vec<_>>().join(" ");
        say!(voice, "terminal-threats", side, cells = or_none(cells, voice))
    };
    [Side::X, Side::O].map(line).join("\n")
}

/// A line for each move, the best first.
pub(super) fn values(values: &Values, voice: Voice) -> String {
    let rules = values.position.rules();
    let line = |(cell, value): (Cell, Value)| {
        format!("{:>4}  {}", cell.move_name(rules), value.say(voice))
    };
    values.ranked().into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The result and the moves, with what it takes to repeat and to review the game.
pub(super) fn farewell(table: &Table) -> String {
    let (record, rules, seats) = (&table.record, table.position().rules(), &table.setup.seats);
    let (moves, voice) = (write_moves(rules, record.moves()), table.settings.voice);
    let [first, second] = [0, 1].map(|player| match table.side_of(player) {
        Some(side) => format!("{side} {}", seats[player]),
        None => seats[player].to_string(),
    });
    let mut players = say!(voice, "terminal-players", first, second);
    if !seats.iter().all(|seat| seat.is_person()) {
        players = say!(voice, "terminal-with-seed", players, seed = table.settings.seed);
    }
    let forfeit =
        |it: &Forfeit| say!(voice, "judge-gives-up", side = it.to_move, cause = it.say(voice));
    let result = table.forfeit.as_ref().map_or_else(|| standing(table.position(), voice), forfeit);
    let mut lines = vec![result, players];
    if *record.start() != Position::new(rules) {
        let board = record.start().diagram();
        lines.extend([rules.say(voice), say!(voice, "terminal-from", board)]);
    } else if !moves.is_empty() {
        let command = format!("inarow review {} {moves}", game_arguments(rules));
        lines.push(say!(voice, "terminal-review-with", command));
    }
    lines.push(say!(voice, "terminal-moves", moves = or_none(moves, voice)));
    lines.join("\n")
}

fn or_none(list: String, voice: Voice) -> String {
    if list.is_empty() { say!(voice, "terminal-none") } else { list }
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

//! The lines that a program reads and writes.

use crate::player::{Reply, Spot, View};
use crate::{Cell, Position, Side};

/// What languages print for no value.
const NOTHING: [&str; 7] = ["none", "null", "nil", "undefined", "nan", "-nan", "nothing"];

/// The diagram, a space and the side to move.
pub(super) fn question(position: &Position, view: View) -> String {
    let rules = position.rules();
    let side = view.plays.unwrap_or(position.to_move());
    let letter = |cell| match position.at(cell) {
        None => '.',
        Some(stone) if (stone == position.to_move()) == (side == Side::X) => 'x',
        Some(_) => 'o',
    };
    let row = |row| (0..rules.width()).map(|column| letter(Cell::new(column, row))).collect();
    let mut rows: Vec<String> = (0..rules.height()).map(row).collect();
    if !view.upside_down {
        rows.reverse();
    }
    format!("{} {side}\n", rows.join("/"))
}

/// What a line of standard output is.
#[derive(Debug, PartialEq)]
pub(super) enum Line {
    Answer(Reply),
    /// An answer with nothing where its number belongs.
    Void,
    /// Debugging, or else an answer in another form, if no other follows.
    Doubtful,
    Debugging,
}

pub(super) fn read(line: &str) -> Line {
    let line = line.trim_start_matches('\u{feff}').trim();
    let is_number = |it: &str| it.parse::<f64>().is_ok();
    let is_key = |it: &str| ["move", "value"].iter().any(|key| it.to_lowercase().starts_with(key));
    let words: Vec<&str> = line.split_whitespace().collect();
    if let Some(reply) = answer(&words) {
        return Line::Answer(Reply { text: line.to_owned(), ..reply });
    }
    let is_nothing = |it: &str| NOTHING.contains(&&*it.to_lowercase());
    let filled: Vec<&str> = words.iter().map(|&it| if is_nothing(it) { "0" } else { it }).collect();
    match words.first() {
        Some(_) if answer(&filled).is_some() => Line::Void,
        Some(first) if is_key(first) || words.iter().all(|it| is_number(it)) => Line::Doubtful,
        _ => Line::Debugging,
    }
}

/// `move`, `value` and `nodes` in any order, each at most once, and nothing else.
fn answer(words: &[&str]) -> Option<Reply> {
    let mut reply = Reply::default();
    for field in words.chunk_by(|_, next| !["move", "value", "nodes"].contains(next)) {
        let was_set = match field {
            ["move", action] => reply.spot.replace(Spot::Action(action.parse().ok()?)).is_some(),
            ["move", row, column] => {
                reply.spot.replace(Spot::Place(row.parse().ok()?, column.parse().ok()?)).is_some()
            }
            ["value", value] => {
                reply.value.replace(value.parse().ok().filter(|it: &f64| !it.is_nan())?).is_some()
            }
            ["nodes", nodes] => reply.nodes.replace(nodes.parse().ok()?).is_some(),
            _ => return None,
        };
        if was_set {
            return None;
        }
    }
    (reply.spot.is_some() || reply.value.is_some()).then_some(reply)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Record, Rules};

    #[test]
    fn only_a_whole_answer_is_one() {
        let parts = |line| match read(line) {
            Line::Answer(reply) => (reply.spot, reply.value, reply.nodes),
            other => panic!("{line} is {other:?}"),
        };
        assert_eq!(parts("move 8 value 0\r"), (Some(Spot::Action(8)), Some(0.0), None));
        assert_eq!(parts(" nodes 9  move 1 -2"), (Some(Spot::Place(1, -2)), None, Some(9)));
        assert_eq!(parts("value -Infinity"), (None, Some(f64::NEG_INFINITY), None));
        for line in ["move 3 gives 5", "move 1 move 2", "Move: 4", "move (1, 2)", "4"] {
            assert_eq!(read(line), Line::Doubtful, "{line}");
        }
        for line in ["", "nodes 5", "best move 4"] {
            assert_eq!(read(line), Line::Debugging, "{line}");
        }
        assert_eq!([read("move None value 0"), read("value NaN")], [Line::Void, Line::Void]);
    }

    #[test]
    fn a_view_changes_the_question() {
        let game = Record::parse(Rules::TICTACTOE, "a3").unwrap();
        assert_eq!(question(game.position(), View::default()), "x../.../... o\n");
        let view = View { upside_down: true, transposed: false, plays: Some(Side::X) };
        assert_eq!(question(game.position(), view), ".../.../o.. x\n");
    }
}

//! One game in SGF, with its variations and the stones that it sets up. Black is x.

mod tree;

use super::found::{Found, MOST_VARIATIONS};
use crate::excerpt::excerpt;
use crate::notation::claim::Claim;
use crate::notation::error::{Damage, Fault, ParseError};
use crate::notation::{ReadOptions, points, spelling};
use crate::{Cell, Position, Record, Rules, Side};
use tree::Property;

const WANTED: [&str; 16] = [
    "GM", "SZ", "RU", "WIN", "KM", "HA", "SEATS", "GN", "PB", "PW", "AB", "AW", "AE", "PL", "B",
    "W",
];
/// Gomoku is 4, but editors of Go write 1, and some others 5.
const GAME_NUMBERS: [&str; 4] = ["", "1", "4", "5"];

pub(in crate::notation) fn fits(text: &str) -> bool {
    let inside = text.strip_prefix('(').map(str::trim_start);
    inside.is_some_and(|it| it.is_empty() || it.starts_with(';'))
}

pub(super) fn read(rules: Rules, text: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    let (mut main, mut tried): (Option<Found>, _) = (None, 0);
    tree::walk(text, &WANTED, &mut |line| {
        let Some(main) = &mut main else {
            main = Some(main_line(rules, line, options)?);
            return Ok(());
        };
        tried += 1;
        // A variation that is illegal, or sets up other stones, is no line of this game.
        if options.variations
            && tried <= MOST_VARIATIONS
            && let Ok(other) = play(main.record.start().rules(), line, options)
            && other.start() == main.record.start()
        {
            main.variations.push(other.moves().to_vec());
        }
        Ok(())
    })?;
    main.ok_or_else(|| Damage::CutOff.of("SGF"))
}

fn main_line(rules: Rules, line: &[Property], options: &ReadOptions) -> Result<Found, ParseError> {
    let value = |name: &str| line.iter().find(|it| it.0 == name).map_or("", |it| it.1);
    let record = play(claim(&value)?.settle_record(rules, options)?, line, options)?;
    let mut found = Found::from(record).between(value("PB"), value("PW"));
    if found.title.is_empty() {
        value("GN").clone_into(&mut found.title);
    }
    Ok(Found { seats: Some(value("SEATS")).filter(|it| !it.is_empty()).map(String::from), ..found })
}

fn claim<'a>(value: &dyn Fn(&str) -> &'a str) -> Result<Claim, ParseError> {
    if !GAME_NUMBERS.contains(&value("GM")) {
        return Err(Fault::UnknownGame { name: excerpt(&format!("GM[{}]", value("GM"))) }.into());
    }
    let number = |text: &str| text.trim().parse().map_err(|_| Damage::unexpected(text).of("SGF"));
    let size = match value("SZ") {
        "" => None,
        sides => {
            let (width, height) = sides.split_once(':').unwrap_or((sides, sides));
            Some((number(width)?, number(height)?))
        }
    };
    let is_small =
        size.is_some_and(|(width, height)| Rules::GOMOKU.win() > usize::max(width, height));
    let game = Some(if is_small { Rules::TICTACTOE } else { Rules::GOMOKU });
    let win = Some(value("WIN")).filter(|it| !it.is_empty()).map(number).transpose()?;
    // Servers for Renju have the rule in the game's name: `GN[A-B : RIF rule]`.
    let in_name = value("GN").strip_suffix(" rule").and_then(|it| it.rsplit(' ').next());
    let rule = Some(value("RU")).filter(|it| !it.is_empty()).or(in_name);
    // Komi, a handicap or a board of Go give it away, as the number of the game alone does not.
    let has = |name| value(name).parse::<f64>().is_ok_and(|it| it != 0.0);
    let is_go_board = value("GM") == "1" && matches!(value("SZ"), "9" | "13" | "19");
    let is_go = value("GM") != "4" && (has("KM") || has("HA") || is_go_board);
    let rule = match rule.map(spelling::rule) {
        None | Some(Some(Err(_))) if is_go => Some(Err(Fault::RecordOfGo)),
        rule => rule.flatten(),
    };
    Ok(Claim { game, size, win, rule })
}

/// Stones that are set up begin the game anew. Where the record says who moves then, it may be
/// a composed puzzle.
fn play(rules: Rules, line: &[Property], options: &ReadOptions) -> Result<Record, ParseError> {
    let mut record = Record::new(rules);
    let (mut set_up, mut turn) = (Some(record.position().cells()), None);
    for &(name, value) in line {
        let side = if name.ends_with('B') { Side::X } else { Side::O };
        match name {
            "AB" | "AW" | "AE" => {
                let cells = set_up.get_or_insert_with(|| record.position().cells());
                for cell in rectangle(rules, value)? {
                    cells[cell.move_index(rules)] = (name != "AE").then_some(side);
                }
            }
            "PL" => turn = Some(spelling::side(value)?),
            "B" | "W" if !is_no_stone(rules, value) => {
                if let Some(cells) = set_up.take() {
                    record = Position::set_up(rules, &cells, Some(side), true)?.into();
                }
                turn = None;
                play_move(&mut record, side, value)
                    .map_err(|it| it.at_move(record.moves().len()))?;
            }
            _ => {}
        }
    }
    let Some(cells) = set_up else { return Ok(record) };
    let composed = options.composed || turn.is_some();
    Position::set_up(rules, &cells, turn.or(options.to_move), composed).map(Record::from)
}

fn play_move(record: &mut Record, side: Side, value: &str) -> Result<(), ParseError> {
    if side != record.position().to_move() {
        return Err(Fault::TwoMovesInARow { side }.into());
    }
    Ok(record.play_recorded(point(record.position().rules(), value)?)?)
}

/// A pass, or a word that Little Golem has in the place of a move.
fn is_no_stone(rules: Rules, value: &str) -> bool {
    let is_pass = value == "tt" && rules.width() < 20 && rules.height() < 20;
    is_pass || ["", "pass", "resign", "swap", "draw"].contains(&value.to_lowercase().as_str())
}

/// The cells of `hh`, or of `aa:cc`.
fn rectangle(rules: Rules, value: &str) -> Result<Vec<Cell>, ParseError> {
    if value.is_empty() {
        return Ok(Vec::new());
    }
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (point(rules, first)?, point(rules, last)?);
    let span = |one: usize, other: usize| one.min(other)..=one.max(other);
    let column = |column| span(first.row(), last.row()).map(move |row| Cell::new(column, row));
    Ok(span(first.column(), last.column()).flat_map(column).collect())
}

/// Two letters: the column, and the row from the top.
fn point(rules: Rules, value: &str) -> Result<Cell, ParseError> {
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    match *value.as_bytes() {
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            points::cell_at(rules, index(column), index(row))
        }
        _ => Err(Damage::unexpected(value).of("SGF")),
    }
}

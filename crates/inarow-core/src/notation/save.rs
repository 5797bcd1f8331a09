//! A game as a file, or as a line of one. Either names the game, its size, length and rule.

use std::fmt::Write;

use super::write_moves;
use crate::{Cell, Position, Record, Rules, Side};

impl Record {
    /// The text of a file with this game: SGF for placed stones, and its [line](Record::line) for
    /// dropped ones. [`Record::read`] gets the game back from it, with its size and rule.
    ///
    /// ```
    /// use inarow_core::{Record, Rules};
    ///
    /// assert!(Record::parse(Rules::GOMOKU, "h8i9")?.save().ends_with(";B[hh];W[ig])\n"));
    /// # Ok::<(), inarow_core::notation::ParseError>(())
    /// ```
    pub fn save(&self) -> String {
        self.save_with(&[], None)
    }

    /// The same with `variations`, which are other games from the same start, and the page's note
    /// on who played what. That has only letters, digits and `=&.,:_-`.
    #[doc(hidden)]
    pub fn save_with(&self, variations: &[Self], seats: Option<&str>) -> String {
        if self.start().rules().gravity() {
            return line(self, variations, seats) + "\n";
        }
        let lines: Vec<_> = [self].into_iter().chain(variations).map(Self::moves).collect();
        let mut text = root(self.start());
        text.extend(seats.map(|seats| format!("SEATS[{seats}]")));
        text.push('\n');
        write_tree(&mut text, self.start(), &lines, 0);
        text + ")\n"
    }

    /// The game as one line of a file of games. One that begins at a board is written as the query
    /// of a link to the page. A comment may follow after ` # `.
    ///
    /// ```
    /// use inarow_core::{Record, Rules};
    ///
    /// let line = Record::parse(Rules::CONNECT4, "4453")?.line();
    /// assert_eq!(line, "4453 # connect4 7x6, 4 in a row, freestyle");
    /// # Ok::<(), inarow_core::notation::ParseError>(())
    /// ```
    pub fn line(&self) -> String {
        line(self, &[], None)
    }

    /// How the name of the file that holds [`Record::save`] ends: `sgf` or `txt`.
    pub fn file_extension(&self) -> &'static str {
        if self.start().rules().gravity() { "txt" } else { "sgf" }
    }
}

fn line(game: &Record, variations: &[Record], seats: Option<&str>) -> String {
    let (start, rules) = (game.start(), game.start().rules());
    let (name, width, height) = (rules.name(), rules.width(), rules.height());
    let (win, rule, moves) = (rules.win(), rules.rule(), write_moves(rules, game.moves()));
    let is_set_up = *start != Position::new(rules);
    if !is_set_up && variations.is_empty() {
        let moves = if moves.is_empty() { "start" } else { &moves };
        let seats = seats.map(|seats| format!(" # seats: {seats}")).unwrap_or_default();
        return format!("{moves} # {name} {width}x{height}, {win} in a row, {rule}{seats}");
    }
    let mut link = format!("?game={name}&size={width}x{height}&win={win}&rule={rule}");
    link.extend(is_set_up.then(|| format!("&start={}&turn={}", start.diagram(), start.to_move())));
    link.extend(start.is_composed().then_some("&composed=on"));
    link.extend(["&moves=", &moves]);
    for (index, variation) in variations.iter().map(Record::moves).enumerate() {
        let ply = game.moves().iter().zip(variation).take_while(|(a, b)| a == b).count();
        let names: Vec<_> = variation[ply..].iter().map(|cell| cell.move_name(rules)).collect();
        let _ =
            write!(link, "{}{ply}:{}", if index == 0 { "&lines=" } else { "," }, names.join("."));
    }
    link.extend(seats.map(|seats| format!("&seats={}", seats.replace('&', "%26"))));
    link
}

/// SGF has no property for the winning length, so `WIN` is our own.
fn root(start: &Position) -> String {
    let rules = start.rules();
    let mut text = format!("(;FF[4]GM[4]SZ[{}", rules.width());
    if rules.height() != rules.width() {
        let _ = write!(text, ":{}", rules.height());
    }
    let _ = write!(text, "]RU[{}]WIN[{}]", rules.rule(), rules.win());
    for side in [Side::X, Side::O] {
        let points: String = start.stones_of(side).map(|cell| point(rules, cell)).collect();
        if !points.is_empty() {
            let _ = write!(text, "A{}{points}", colour(side));
        }
    }
    if *start != Position::new(rules) {
        let _ = write!(text, "PL[{}]", colour(start.to_move()));
    }
    text
}

/// Writes what follows the first `ply` moves, which all `lines` share. A line that ends where
/// others go on ends in an empty node.
fn write_tree(text: &mut String, start: &Position, lines: &[&[Cell]], ply: usize) {
    let mut branches: Vec<Vec<&[Cell]>> = Vec::new();
    for &line in lines {
        match branches.iter_mut().find(|branch| branch[0].get(ply) == line.get(ply)) {
            Some(branch) => branch.push(line),
            None => branches.push(vec![line]),
        }
    }
    let side = if ply.is_multiple_of(2) { start.to_move() } else { !start.to_move() };
    let (open, close, end) = if branches.len() > 1 { ("\n(", ")", "\n(;)") } else { ("", "", "") };
    for branch in &branches {
        let Some(&cell) = branch[0].get(ply) else {
            text.push_str(end);
            continue;
        };
        let _ = write!(text, "{open};{}{}", colour(side), point(start.rules(), cell));
        write_tree(text, start, branch, ply + 1);
        text.push_str(close);
    }
}

fn colour(side: Side) -> char {
    if side == Side::X { 'B' } else { 'W' }
}

fn point(rules: Rules, cell: Cell) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    format!("[{}{}]", letter(cell.column()), letter(rules.height() - 1 - cell.row()))
}

//! A game as a file.

use std::fmt::Write;

use super::write_moves;
use crate::{Cell, Position, Record, Rule, Rules, Side};

impl Record {
    /// The text of a file with this game: SGF for placed stones, and the moves for dropped ones.
    /// [`Record::read`] gets the game back from it, with its size and rule.
    ///
    /// ```
    /// use inarow_core::{Record, Rules};
    ///
    /// assert_eq!(Record::parse(Rules::CONNECT4, "4453")?.save(), "4453\n");
    /// assert!(Record::parse(Rules::GOMOKU, "h8i9")?.save().ends_with(";B[hh];W[ig])\n"));
    /// # Ok::<(), inarow_core::notation::ParseError>(())
    /// ```
    pub fn save(&self) -> String {
        self.save_with(&[])
    }

    /// The same with `variations`, which are other games from the same start. Only SGF keeps them.
    #[doc(hidden)]
    pub fn save_with(&self, variations: &[Self]) -> String {
        if self.start().rules().gravity() {
            return dropped(self);
        }
        let lines: Vec<_> = [self].into_iter().chain(variations).map(Self::moves).collect();
        let mut text = root(self.start());
        write_tree(&mut text, self.start(), &lines, 0);
        text + ")\n"
    }

    /// How the name of the file that holds [`Record::save`] ends: `sgf` or `txt`.
    pub fn file_extension(&self) -> &'static str {
        if self.start().rules().gravity() { "txt" } else { "sgf" }
    }
}

/// Moves alone cannot begin at a board, so such a game is written as the page's links are.
fn dropped(game: &Record) -> String {
    let (start, rules) = (game.start(), game.start().rules());
    let moves = write_moves(rules, game.moves());
    if *start != Position::new(rules) {
        let (width, height, win) = (rules.width(), rules.height(), rules.win());
        let (board, turn) = (start.diagram(), start.to_move());
        let composed = if start.is_composed() { "&composed=on" } else { "" };
        return format!(
            "?game=connect4&size={width}x{height}&win={win}\
             &start={board}&turn={turn}{composed}&moves={moves}\n"
        );
    }
    let moves = if moves.is_empty() { "start" } else { &moves };
    if rules == Rules::CONNECT4 { format!("{moves}\n") } else { format!("{moves} # {rules}\n") }
}

/// SGF has no property for the winning length, so `WIN` is our own.
fn root(start: &Position) -> String {
    let rules = start.rules();
    let mut text = format!("(;FF[4]GM[4]SZ[{}", rules.width());
    if rules.height() != rules.width() {
        let _ = write!(text, ":{}", rules.height());
    }
    let _ = write!(text, "]RU[{}]", Rule::name(rules.rule()));
    if rules.win() != Rules::GOMOKU.win() || rules.win() > rules.width().max(rules.height()) {
        let _ = write!(text, "WIN[{}]", rules.win());
    }
    for side in [Side::X, Side::O] {
        let stones = rules.reading_order().filter(|&cell| start.at(cell) == Some(side));
        let points: String = stones.map(|cell| point(rules, cell)).collect();
        if !points.is_empty() {
            let _ = write!(text, "A{}{points}", colour(side));
        }
    }
    if *start != Position::new(rules) {
        let _ = write!(text, "PL[{}]", colour(start.to_move()));
    }
    text + "\n"
}

/// Writes what follows the first `ply` moves, which all `lines` share.
fn write_tree(text: &mut String, start: &Position, lines: &[&[Cell]], ply: usize) {
    let mut branches: Vec<Vec<&[Cell]>> = Vec::new();
    for &line in lines.iter().filter(|line| line.len() > ply) {
        match branches.iter_mut().find(|branch| branch[0][ply] == line[ply]) {
            Some(branch) => branch.push(line),
            None => branches.push(vec![line]),
        }
    }
    let side = if ply.is_multiple_of(2) { start.to_move() } else { !start.to_move() };
    let (open, close) = if branches.len() > 1 { ("\n(", ")") } else { ("", "") };
    for branch in &branches {
        let _ = write!(text, "{open};{}{}", colour(side), point(start.rules(), branch[0][ply]));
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

//! All that the page needs to draw a position without knowing the rules.

use inarow::{Cell, Foul, Game, Position, Rule, Rules, Side};
use serde::{Deserialize, Serialize};

use super::play::{Swap2Choice, Turn};
use crate::answers::names;
use crate::asked::Asked;
use crate::refusal::Refusal;
use crate::route::{Effort, Route};

/// Reads a position, and describes its board.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PositionRequest {
    /// For a game that opens with Swap2, whose `turns` are then given.
    pub swap2: Option<Swap2Choice>,
}

/// A game as it stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    rules: RulesView,
    /// A diagram of where the game began; null for the empty board.
    start: Option<String>,
    first: Side,
    moves: Vec<String>,
    to_move: Side,
    over: bool,
    winner: Option<Side>,
    /// Why the last move was forbidden, if the game ended in such a move.
    foul: Option<Foul>,
    /// The cells that x may not play now.
    forbidden: Vec<String>,
    /// The two ends of each winning line.
    lines: Vec<[Place; 2]>,
    /// In reading order.
    cells: Vec<BoardCell>,
    /// With `swap2`: the turn at the start, and after each move.
    turns: Option<Vec<Turn>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Rules"))]
struct RulesView {
    game: &'static str,
    width: usize,
    height: usize,
    win: usize,
    gravity: bool,
    rule: Rule,
    /// Whether a winning line fits on the board.
    winnable: bool,
    /// Whether a game can open with Swap2.
    swap2: bool,
}

/// A cell, counted from 0 at the bottom left.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Place {
    column: usize,
    row: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BoardCell {
    #[serde(flatten)]
    place: Place,
    r#move: String,
    stone: Option<Side>,
    legal: bool,
    /// Why x may not play it now.
    foul: Option<Foul>,
    last: bool,
}

impl Route for PositionRequest {
    type Answer = View;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(View)) -> Result<View, Refusal> {
        let game = asked.setup.record()?;
        let turns = self.swap2.map(|choice| choice.turns(&game)).transpose()?;
        let (start, position) = (game.start(), game.position());
        let rules = position.rules();
        let legal: Vec<Cell> = position.moves().collect();
        let (forbidden, fouls): (Vec<Cell>, Vec<Foul>) = position.forbidden().unzip();
        let last_by_x = game.steps().last().filter(|(before, _)| before.to_move() == Side::X);
        let describe = |cell: Cell| BoardCell {
            place: cell.into(),
            r#move: cell.move_name(rules),
            stone: position.at(cell),
            legal: legal.contains(&cell),
            foul: forbidden.iter().position(|&it| it == cell).map(|index| fouls[index]),
            last: game.moves().last() == Some(&cell),
        };
        Ok(View {
            rules: rules.into(),
            start: (*start != Position::new(rules)).then(|| start.diagram()),
            first: start.to_move(),
            moves: names(rules, game.moves()),
            to_move: position.to_move(),
            over: position.is_over(),
            winner: position.winner(),
            foul: last_by_x.and_then(|(before, cell)| before.foul(cell)),
            forbidden: names(rules, &forbidden),
            lines: winning_lines(position),
            cells: rules.reading_order().map(describe).collect(),
            turns,
        })
    }
}

impl From<Rules> for RulesView {
    fn from(rules: Rules) -> Self {
        let (width, height, win) = (rules.width(), rules.height(), rules.win());
        let (game, gravity, rule) = (rules.name(), rules.gravity(), rules.rule());
        let (winnable, swap2) = (win <= width.max(height), rules.allows_swap2());
        Self { game, width, height, win, gravity, rule, winnable, swap2 }
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { column: cell.column(), row: cell.row() }
    }
}

/// The two ends of each window that the winner's lines fill.
fn winning_lines(position: &Position) -> Vec<[Place; 2]> {
    let winning = position.winning_cells();
    let windows = position.rules().windows();
    windows
        .filter(|window| window.iter().all(|cell| winning.contains(cell)))
        .map(|window| [window[0].into(), window[window.len() - 1].into()])
        .collect()
}

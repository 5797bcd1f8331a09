//! A position with its moves.

use inarow::notation::ParseError;
use inarow::{Cell, Game, Position, Rules, Side};
use pyo3::prelude::*;

use crate::arguments::{Fields, Reading, RulesFields, rules_fields};
use crate::errors::{parse, refusal, refusal_for};

#[pyclass(frozen, module = "inarow._core")]
pub(crate) struct Record(pub(crate) inarow::Record);

#[pymethods]
impl Record {
    #[staticmethod]
    fn read(fields: &Fields, text: &str) -> PyResult<Self> {
        let Reading { rules, options, voice } = Reading::of(fields)?;
        inarow::Record::read(rules, text, &options).map(Self).map_err(refusal_for(voice))
    }

    #[staticmethod]
    fn from_cells(fields: &Fields, cells: &[u8]) -> PyResult<Self> {
        let reading = Reading::of(fields)?;
        Ok(Self(read_cells(cells, &reading).map_err(refusal_for(reading.voice))?.into()))
    }

    #[pyo3(name = "rules")]
    fn rules_fields(&self) -> RulesFields {
        rules_fields(self.rules())
    }

    /// A text that it shares with its mirror images alone.
    fn key(&self) -> String {
        format!("{} {}", self.0.position().canonical().0.diagram(), self.to_move())
    }

    fn save(&self) -> String {
        self.0.save()
    }

    /// Whether its text is refused unless it is read as composed.
    fn is_composed(&self) -> bool {
        *self.0.start() != Position::new(self.rules()) && self.0.position().is_composed()
    }

    fn write(&self, notation: &str) -> PyResult<String> {
        Ok(self.0.write(parse(notation)?))
    }

    fn picture(&self) -> String {
        self.0.position().to_string()
    }

    fn cells(&self) -> Vec<u8> {
        write_cells(self.0.position()).collect()
    }

    fn to_move(&self) -> String {
        self.0.position().to_move().to_string()
    }

    fn winner(&self) -> Option<String> {
        self.0.position().winner().map(|side| side.to_string())
    }

    fn is_over(&self) -> bool {
        self.0.position().is_over()
    }

    fn stones(&self) -> usize {
        self.0.position().stones()
    }

    fn start(&self) -> Self {
        Self((*self.0.start()).into())
    }

    fn history(&self) -> Vec<String> {
        self.names(self.0.moves().iter().copied())
    }

    fn legal_moves(&self) -> Vec<String> {
        self.names(self.0.position().moves())
    }

    fn forbidden(&self) -> Vec<String> {
        self.names(self.0.position().forbidden().map(|(cell, _)| cell))
    }

    fn winning_moves(&self, side: &str) -> PyResult<Vec<String>> {
        Ok(self.names(self.0.position().winning_moves(parse(side)?)))
    }

    /// The column and the row from the bottom of each stone of the winning line.
    fn winning_cells(&self) -> Vec<(usize, usize)> {
        self.0.position().winning_cells().iter().map(|cell| (cell.column(), cell.row())).collect()
    }

    fn play(&self, name: &str) -> PyResult<Self> {
        let cell = self.0.position().parse_move(name).map_err(refusal)?;
        self.play_cell(cell.column(), cell.row())
    }

    /// The row counts from the bottom.
    fn play_cell(&self, column: usize, row: usize) -> PyResult<Self> {
        let mut next = self.0.clone();
        next.play(Cell::new(column, row)).map_err(refusal)?;
        Ok(Self(next))
    }

    /// Plays the moves of a history, the last of which may be a forbidden one.
    fn replay(&self, moves: Vec<String>) -> PyResult<Self> {
        let mut next = self.0.clone();
        moves.iter().try_for_each(|name| next.play_text(name)).map_err(refusal)?;
        Ok(Self(next))
    }

    /// The game as it was with so many stones.
    fn back_to(&self, stones: usize) -> PyResult<Self> {
        let mut earlier = inarow::Record::from(*self.0.start());
        for &cell in self.0.moves().iter().take(stones.saturating_sub(self.0.start().stones())) {
            earlier.play_recorded(cell).map_err(refusal)?;
        }
        Ok(Self(earlier))
    }
}

impl Record {
    pub(crate) fn rules(&self) -> Rules {
        self.0.position().rules()
    }

    fn names(&self, cells: impl Iterator<Item = Cell>) -> Vec<String> {
        cells.map(|cell| cell.move_name(self.rules())).collect()
    }
}

/// `cells` are in reading order: 1 for x, 2 for o.
pub(crate) fn read_cells(cells: &[u8], reading: &Reading) -> Result<Position, ParseError> {
    let stone = |&cell: &u8| (cell != 0).then_some(if cell == 1 { Side::X } else { Side::O });
    let read = if reading.options.composed { Position::composed } else { Position::from_cells };
    read(reading.rules, cells.iter().map(stone), reading.options.to_move)
}

/// The cells as [`read_cells`] takes them.
pub(crate) fn write_cells(position: &Position) -> impl Iterator<Item = u8> {
    position.rules().reading_order().map(|cell| position.at(cell).map_or(0, |side| side as u8 + 1))
}

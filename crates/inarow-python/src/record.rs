//! A position with its moves.

use inarow::{Cell, Game, Position, Rules};
use inarow_api::answers::names;
use pyo3::prelude::*;

use crate::arguments::{ReadingArg, RulesArg, RulesFields, fields, read_cells, write_cells};
use crate::errors::{parse, refusal};

#[pyclass(frozen, module = "inarow._core")]
pub(crate) struct Record(pub(crate) inarow::Record);

#[pymethods]
impl Record {
    #[staticmethod]
    fn read(rules: RulesArg, text: &str, reading: ReadingArg) -> PyResult<Self> {
        inarow::Record::read(rules.get()?, text, &reading.get()?).map(Self).map_err(refusal)
    }

    #[staticmethod]
    fn from_cells(rules: RulesArg, cells: &[u8], reading: ReadingArg) -> PyResult<Self> {
        Ok(Self(read_cells(rules.get()?, cells, &reading.get()?).map_err(refusal)?.into()))
    }

    #[pyo3(name = "rules")]
    fn rules_fields(&self) -> RulesFields {
        fields(self.rules())
    }

    fn save(&self) -> String {
        self.0.save()
    }

    /// Whether its text is refused unless it is read as composed.
    fn is_composed(&self) -> bool {
        let (position, rules) = (self.0.position(), self.rules());
        let stones = rules.reading_order().map(|cell| position.at(cell));
        *self.0.start() != Position::new(rules)
            && Position::from_cells(rules, stones, Some(position.to_move())).is_err()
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
        names(self.rules(), self.0.moves())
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
        names(self.rules(), &cells.collect::<Vec<_>>())
    }
}

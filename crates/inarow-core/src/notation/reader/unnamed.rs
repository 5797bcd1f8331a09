//! Decides whether lines with several cells are a table whose columns are not known.

use super::columns::Shape;
use super::score;
use super::table::Table;
use crate::Rules;
use crate::notation::error::Fault;
use crate::notation::{ReadOptions, records};

/// What the lines so far have shown.
#[derive(Default)]
pub(super) struct Unnamed {
    /// The first line of such a table in a stream. All lines like it are refused.
    first: Option<Shape>,
    /// A line that ends in what can only be a score. Those like it are taken to do so too.
    scored: Option<Shape>,
}

/// Where a line stands.
pub(super) enum Place<'a> {
    /// Before the first position of a file, and above these lines.
    TopOfFile(&'a [String]),
    TopOfStream,
    Later,
}

impl Unnamed {
    /// The fault of a line of this `shape`, if it is a row of such a table. `is_read` says that it
    /// can be read as a position. An error refuses the whole file.
    pub(super) fn check(
        &mut self,
        rules: Rules,
        options: &ReadOptions,
        shape: Shape,
        is_read: bool,
        place: Place,
    ) -> Result<Option<Fault>, Fault> {
        if let Some(first) = self.first.as_ref().filter(|first| first.is_like(&shape)) {
            return Ok(Some(first.refusal()));
        }
        let below = if let Place::TopOfFile(lines) = place { lines } else { &[] };
        if self.scored.is_none() {
            let shapes = below.iter().filter_map(|line| Shape::of(rules, line));
            self.scored = shapes.chain([shape.clone()]).find(|it| it.has_sure_score(options));
        }
        let has_scores = self.scored.as_ref().is_some_and(|it| it.is_like(&shape));
        let has_game = shape.has_game_in_a_cell(rules, options, is_read, has_scores);
        let is_header = !is_read && shape.is_header();
        let row_has_game = |line: &str| {
            let row = Shape::of(rules, line).filter(|it| it.is_like(&shape))?;
            let game =
                score::strip(rules, line, options).and_then(|it| records::read(rules, it, options));
            Some((row.id(), row.has_game_in_a_cell(rules, options, game.is_ok(), has_scores)))
        };
        match place {
            Place::TopOfFile(_)
                if below.iter().all(|it| Table::from_header(it, None).is_none()) =>
            {
                let rows = below.iter().filter_map(|line| row_has_game(line));
                let rows: Vec<_> = [(shape.id(), has_game)].into_iter().chain(rows).collect();
                // One odd line among many scores is only a bad line.
                let is_table = is_header && rows.len() > 1 || have_games(&rows);
                if is_table && 2 * rows.len() > below.len() + 1 {
                    return Err(shape.refusal());
                }
            }
            Place::TopOfStream if is_header || has_game && !options.pons => {
                return Ok(Some(self.first.insert(shape).refusal()));
            }
            _ => {}
        }
        Ok(has_game.then(|| shape.refusal()))
    }
}

/// Whether many `rows` have a game in a cell, or some do and their ids count up.
fn have_games(rows: &[(Option<u64>, bool)]) -> bool {
    let games = rows.iter().filter(|row| row.1).count();
    let counts_up = rows.is_sorted_by(|a, b| a.0.is_some_and(|id| id.checked_add(1) == b.0));
    games > 0 && (counts_up || 4 * games >= rows.len())
}

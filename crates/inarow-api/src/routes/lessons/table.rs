//! Tables as text.

use inarow::words::{Voice, say};

/// Lines up the columns of a table: the first `words` to the left, the rest to the right.
pub(super) fn aligned(rows: &[Vec<String>], words: usize) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column < words { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        cells.collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The headings of the columns with these `names`.
pub(super) fn headings(names: &[&str], voice: Voice) -> Vec<String> {
    names.iter().map(|name| say!(voice, format!("heading-{name}"))).collect()
}

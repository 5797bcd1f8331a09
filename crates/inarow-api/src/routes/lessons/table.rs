//! Tables and numbers as text.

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

/// A number with a mark between its thousands.
pub(super) fn grouped(number: impl Into<u128>, voice: Voice) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => {
            let mark = say!(voice, "number-group");
            format!("{}{mark}{:03}", grouped(large / 1000, voice), large % 1000)
        }
    }
}

/// A number with so many `digits` after the reader's decimal mark.
pub(super) fn decimal(number: f64, digits: usize, voice: Voice) -> String {
    format!("{number:.digits$}").replace('.', &say!(voice, "number-point"))
}

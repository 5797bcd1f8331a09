//! Numbers as the reader's language writes them, with their intervals and in tables.

use inarow::words::{Voice, say};

/// A number with a mark between its thousands.
pub fn grouped(number: impl Into<u128>, voice: Voice) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => {
            let mark = say!(voice, "number-group");
            format!("{}{mark}{:03}", grouped(large / 1000, voice), large % 1000)
        }
    }
}

/// A number with so many `digits` after the reader's decimal mark.
pub fn decimal(number: f64, digits: usize, voice: Voice) -> String {
    with_point(&format!("{number:.digits$}"), voice)
}

/// A written `number` with the reader's decimal mark.
pub(crate) fn with_point(number: &str, voice: Voice) -> String {
    number.replace('.', &say!(voice, "number-point"))
}

/// Lines up the columns of a table: the first `words` to the left, the rest to the right.
pub(crate) fn aligned(rows: &[Vec<String>], words: usize) -> String {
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

/// The standard errors that hold 95% of a normal distribution.
pub(crate) const Z: f64 = 1.96;

/// Wilson's 95% interval for the share of `hits`. It stays within 0 and 1, and is never empty.
pub(crate) fn wilson(hits: f64, all: f64) -> [f64; 2] {
    let (centre, widened) = (hits + Z * Z / 2.0, all + Z * Z);
    let spread = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt();
    let low = if hits > 0.0 { (centre - spread) / widened } else { 0.0 };
    [low, if hits < all { (centre + spread) / widened } else { 1.0 }]
}

//! The drawing of one position.

use super::canvas::{Canvas, Font, Ink, Pen, width_of};
use crate::trace::{Figure, Labelled};

const LABEL: f64 = 15.0;
const LABEL_LINE: f64 = 18.0;
const TRIANGLE: [f64; 2] = [44.0, 36.0];

#[derive(Clone, Debug, Default)]
pub(in crate::trace) enum Art {
    #[default]
    None,
    Label(Vec<String>),
    /// The rows from the top, and the cell to mark.
    Board(Vec<String>, Option<(usize, usize)>),
    /// A node of a tree of numbers: its name, and whether it points up, as MAX does. Chance is a circle.
    Shape(String, Option<bool>),
}

impl Art {
    pub(in crate::trace) fn of<G: Labelled>(
        position: &G,
        last: Option<G::Move>,
        maximises: bool,
    ) -> Self {
        let lines = || position.label().lines().map(String::from).collect();
        match position.figure(last) {
            Figure::Label => Self::Label(lines()),
            Figure::Board { marked } => Self::Board(lines(), marked),
            Figure::Number { .. } if position.outcome().is_some() => Self::None,
            Figure::Number { .. } => {
                Self::Shape(position.label(), (!position.is_chance()).then_some(maximises))
            }
        }
    }

    pub(super) fn size(&self) -> [f64; 2] {
        match self {
            Self::None => [0.0; 2],
            Self::Label(lines) => {
                let width = lines.iter().map(|line| width_of(line, LABEL)).fold(0.0, f64::max);
                [width, LABEL_LINE * lines.len() as f64]
            }
            Self::Board(rows, _) => {
                let (cells, cell) = grid(rows);
                cells.map(|count| count as f64 * cell)
            }
            Self::Shape(name, _) if fits_inside(name) => TRIANGLE,
            Self::Shape(name, _) => {
                [TRIANGLE[0].max(1.1 * width_of(name, LABEL)), TRIANGLE[1] + LABEL_LINE]
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, [left, top]: [f64; 2], ink: Ink) {
        let middle = left + self.size()[0] / 2.0;
        match self {
            Self::None => {}
            Self::Label(lines) => {
                for (row, line) in lines.iter().enumerate() {
                    let baseline = top + LABEL_LINE * row as f64 + LABEL - 1.0;
                    canvas.text(middle, baseline, Font(LABEL, ink, false, "middle"), line);
                }
            }
            Self::Board(rows, marked) => board(canvas, rows, *marked, [left, top]),
            Self::Shape(name, is_up) => {
                let ([width, height], half) = (TRIANGLE, TRIANGLE[0] / 2.0);
                let (steps, baseline) = match is_up {
                    Some(true) => (format!("l{half} {height}h-{width}z"), 31.0),
                    Some(false) => (format!("h{half}l-{half} {height}l-{half} -{height}z"), 17.0),
                    None => ("a18 18 0 0 0 0 36a18 18 0 0 0 0 -36".to_owned(), 23.0),
                };
                canvas.path(
                    &format!("M{middle:.1} {top:.1}{steps}"),
                    Some(Ink::Card),
                    Pen(ink, 1.5, None),
                );
                let (size, baseline) = match name.chars().count() {
                    _ if !fits_inside(name) => (LABEL, height + LABEL),
                    1 => (16.0, baseline),
                    _ => (12.0, baseline),
                };
                canvas.text(middle, top + baseline, Font(size, ink, true, "middle"), name);
            }
        }
    }
}

/// A longer name stands below its shape.
fn fits_inside(name: &str) -> bool {
    name.chars().count() <= 2
}

/// The columns and rows of a board, and the side of a cell.
fn grid(rows: &[String]) -> ([usize; 2], f64) {
    let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    ([columns, rows.len()], (88 / columns.max(rows.len()).max(1)).clamp(7, 19) as f64)
}

/// Stones are crosses and rings, so that colour is not all that tells the sides apart.
fn board(
    canvas: &mut Canvas,
    rows: &[String],
    marked: Option<(usize, usize)>,
    [left, top]: [f64; 2],
) {
    let ([columns, count], cell) = grid(rows);
    let (width, height) = (cell * columns as f64, cell * count as f64);
    let corner = |column: usize, row: usize| (left + cell * column as f64, top + cell * row as f64);
    if let Some((x, y)) = marked.map(|(column, row)| corner(column, row)) {
        canvas.rect([x, y, cell, cell], 0.0, Ink::Wash, None);
    }
    let down = (0..=columns).map(|column| format!("M{:.1} {top:.1}v{height}", corner(column, 0).0));
    let across = (0..=count).map(|row| format!("M{left:.1} {:.1}h{width}", corner(0, row).1));
    canvas.path(&down.chain(across).collect::<String>(), None, Pen(Ink::Rule, 0.6, None));
    let (inset, size, radius) = (cell * 0.24, cell * 0.52, cell * 0.29);
    let (mut crosses, mut rings) = (String::new(), String::new());
    for (row, stones) in rows.iter().enumerate() {
        for (column, stone) in stones.chars().enumerate() {
            let (x, y) = corner(column, row);
            if stone == 'x' {
                let (x, y) = (x + inset, y + inset);
                crosses += &format!(
                    "M{x:.1} {y:.1}l{size:.1} {size:.1}m0 -{size:.1}l-{size:.1} {size:.1}"
                );
            } else if stone == 'o' {
                let (x, y, across) = (x + cell / 2.0 - radius, y + cell / 2.0, 2.0 * radius);
                let arc = format!("a{:.2} {:.2} 0 0 0", radius - 0.01, radius - 0.01);
                rings += &format!("M{x:.1} {y:.1}{arc} {across:.2} 0{arc} -{across:.2} 0");
            }
        }
    }
    canvas.path(&crosses, None, Pen(Ink::X, cell * 0.09 + 0.9, None));
    canvas.path(&rings, None, Pen(Ink::O, cell * 0.09 + 0.9, None));
}

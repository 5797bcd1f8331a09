//! The picture of a board, for notebooks and for paper. Shape tells the sides apart as well as colour.

use inarow::words::{Voice, say};
use inarow::{Cell, Position, Side};

const EMPTY: &str = r##"<circle r="15" fill="#fff"/>"##;
const X: &str = r##"<circle r="16" fill="#c8372d"/><path d="M-6-6 6 6M-6 6 6-6" stroke="#fff" stroke-width="3" stroke-linecap="round"/>"##;
const O: &str = r##"<circle r="16" fill="#f2c230"/><circle r="7" fill="none" stroke="#3b2f00" stroke-width="3"/>"##;
const WINNING: &str = r##"<circle r="17.5" fill="none" stroke="#14213d" stroke-width="3.5"/>"##;
const FORBIDDEN: &str = r##"<path d="M-8 0H8" stroke="#c8372d" stroke-width="4"/>"##;
const MARKED: &str =
    r##"<circle r="18" fill="none" stroke="#0a7d4f" stroke-width="3" stroke-dasharray="5 3"/>"##;
const DOUBTED: &str = r#"<text y="8" font-size="24" font-weight="bold">?</text>"#;
const CELL: usize = 40;
const MARGIN: usize = 26;
/// The most pixels that a side of the picture has.
const LARGEST: f64 = 480.0;

/// The board with its coordinates, its winning line and whose turn it is. The `marked` cells have
/// a ring, and the `doubted` one a question mark.
pub fn board_svg(
    position: &Position,
    marked: &[Cell],
    doubted: Option<Cell>,
    voice: Voice,
) -> String {
    let (rules, winner) = (position.rules(), position.winner());
    let state = winner.map_or(if position.is_over() { "draw" } else { "open" }, |_| "won");
    let caption = say!(voice, "board-caption", state, side = winner.unwrap_or(position.to_move()));
    let (width, height) =
        ((rules.width() * CELL + 2 * MARGIN).max(120), rules.height() * CELL + 2 * MARGIN);
    let scale = (LARGEST / width.max(height) as f64).min(1.0);
    let [shown_width, shown_height] = [width, height].map(|it| it as f64 * scale);
    let (diagram, middle) = (position.diagram(), width / 2);
    let content = stones(position, marked, doubted) + &coordinates(position);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" width="{shown_width:.0}" height="{shown_height:.0}" fill="#14213d" font-family="sans-serif" font-size="14" text-anchor="middle"><title>{diagram}, {caption}</title><rect width="{width}" height="{height}" rx="10" fill="#dfe6f0"/><text x="{middle}" y="19">{caption}</text>{content}</svg>"##
    )
}

fn centre(index: usize) -> usize {
    MARGIN + index * CELL + CELL / 2
}

fn stones(position: &Position, marked: &[Cell], doubted: Option<Cell>) -> String {
    let (rules, winning) = (position.rules(), position.winning_cells());
    let forbidden: Vec<Cell> = position.forbidden().map(|(cell, _)| cell).collect();
    let marks = [
        (&*winning, WINNING),
        (&forbidden, FORBIDDEN),
        (marked, MARKED),
        (doubted.as_slice(), DOUBTED),
    ];
    let stone = |cell: Cell| {
        let stone = position.at(cell).map_or(EMPTY, |side| if side == Side::X { X } else { O });
        let marks: String = marks.iter().filter(|it| it.0.contains(&cell)).map(|it| it.1).collect();
        let (x, y) = (centre(cell.column()), centre(rules.height() - 1 - cell.row()));
        format!(r#"<g transform="translate({x} {y})">{stone}{marks}</g>"#)
    };
    rules.reading_order().map(stone).collect()
}

fn coordinates(position: &Position) -> String {
    let rules = position.rules();
    let text = |x: usize, y: usize, name: &str| format!(r#"<text x="{x}" y="{y}">{name}</text>"#);
    let below = MARGIN + rules.height() * CELL + 17;
    let columns = rules.move_names().take(rules.width()).enumerate();
    let columns = columns.map(|(at, name)| {
        text(centre(at), below, if rules.gravity() { &name } else { &name[..1] })
    });
    let rows = (0..rules.height()).filter(|_| !rules.gravity());
    columns
        .chain(rows.map(|at| text(14, centre(at) + 5, &(rules.height() - at).to_string())))
        .collect()
}

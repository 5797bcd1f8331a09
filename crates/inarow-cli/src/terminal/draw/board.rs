//! The board: as large as it fits, and scrolled where even the smallest size does not.

use inarow::review::Values;
use inarow::{Cell, Position, Rules};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::notes::Notes;
use super::stone::{Mark, Stone, label};
use super::theme::{self, ink};
use crate::terminal::input::Input;
use crate::terminal::viewport::Viewport;

/// The size of a cell on the screen, and of the gap to the next.
#[derive(Clone, Copy)]
struct Zoom {
    width: u16,
    height: u16,
    gap: u16,
}

const SMALL: Zoom = Zoom { width: 3, height: 1, gap: 0 };
const MEDIUM: Zoom = Zoom { gap: 1, ..SMALL };
const LARGE_RACK: Zoom = Zoom { width: 7, height: 3, gap: 0 };
const LARGE_GRID: Zoom = Zoom { gap: 1, ..LARGE_RACK };

/// The room around the cells for coordinates, values, the cursor and the scrolling arrows.
struct Border {
    left: u16,
    right: u16,
    top: u16,
    bottom: u16,
}

const RACK_BORDER: Border = Border { left: 3, right: 1, top: 1, bottom: 2 };
const GRID_BORDER: Border = Border { left: 4, right: 1, top: 1, bottom: 1 };

/// A position and what is marked on it.
pub(super) struct Board<'a> {
    pub(super) position: &'a Position,
    /// The cell that has to be in view.
    pub(super) focus: Cell,
    pub(super) last: Option<Cell>,
    /// The row through which the last stone is still falling.
    pub(super) falling_row: Option<usize>,
    pub(super) cursor: Option<Cell>,
    pub(super) advised: Option<Cell>,
    pub(super) values: Option<&'a Values>,
    pub(super) notes: Notes,
}

/// Where the visible cells are on the screen.
struct Grid<'a> {
    area: Rect,
    zoom: Zoom,
    viewport: &'a Viewport,
}

/// The width that the whole board takes at its smallest.
pub(super) fn least_width(rules: Rules) -> u16 {
    let border = border(rules);
    border.left + SMALL.width * rules.width() as u16 + border.right
}

fn border(rules: Rules) -> Border {
    if rules.gravity() { RACK_BORDER } else { GRID_BORDER }
}

impl<'a> Board<'a> {
    /// The board with nothing marked.
    pub(super) fn new(position: &'a Position, focus: Cell) -> Self {
        let (last, falling_row, cursor, advised, values) = (None, None, None, None, None);
        Self {
            position,
            focus,
            last,
            falling_row,
            cursor,
            advised,
            values,
            notes: Notes::default(),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, viewport: &mut Viewport) {
        let rules = self.position.rules();
        let grid = Grid::fit(rules, area, viewport, self.focus);
        grid.draw_ground(canvas, rules);
        let winning = self.position.winning_cells();
        let forbidden: Vec<Cell> = self.position.forbidden().map(|(cell, _)| cell).collect();
        for cell in rules.reading_order().filter(|&cell| grid.viewport.shows(cell)) {
            let area = grid.cell(cell.column(), cell.row());
            self.stone(cell, &winning, &forbidden).draw(canvas, area, grid.zoom.gap > 0);
            let gap = if rules.gravity() { grid.zoom.gap } else { 0 };
            let with_gap = Rect { width: area.width + gap, height: area.height + gap, ..area };
            canvas.spots.add(with_gap, Input::Click(cell));
        }
        for column in grid.viewport.columns.clone() {
            self.draw_column_ends(canvas, &grid, column);
        }
        for row in grid.viewport.rows.clone() {
            let y = grid.cell(grid.viewport.columns.start, row).y + grid.zoom.height / 2;
            let has_cursor = self.cursor.is_some_and(|cursor| cursor.row() == row);
            let style = coordinate_style(has_cursor && !rules.gravity());
            canvas.write(grid.area.x - 3, y, &format!("{:>2}", row + 1), style);
        }
        grid.draw_arrows(canvas, rules);
    }

    fn stone(&self, cell: Cell, winning: &[Cell], forbidden: &[Cell]) -> Stone {
        let is_in_rack = self.position.rules().gravity();
        let is_lit = self.cursor.is_some_and(|cursor| {
            cursor.column() == cell.column() && (is_in_rack || cursor.row() == cell.row())
        });
        let is = |marked: Option<Cell>| marked == Some(cell);
        let marks = [
            (Mark::Winning, winning.contains(&cell) && self.falling_row.is_none()),
            (Mark::Last, is(self.last) && self.falling_row.is_none()),
            (Mark::Advised, is(self.advised)),
            (Mark::Cursor, is_lit && !is_in_rack),
        ];
        let side = match self.last.zip(self.falling_row) {
            Some((last, _)) if cell == last => None,
            Some((last, row)) if cell == Cell::new(last.column(), row) => self.position.at(last),
            _ => self.position.at(cell),
        };
        let mark = marks.into_iter().find_map(|(mark, applies)| applies.then_some(mark));
        let value = self.values.filter(|_| !is_in_rack).and_then(|values| values.of(cell));
        let foul = forbidden.contains(&cell).then(|| ("#".to_owned(), theme::BAD));
        let note = self.notes.get(cell).or(foul).filter(|_| side.is_none());
        let value = value.filter(|_| note.is_none());
        Stone {
            side,
            mark,
            value,
            note,
            is_lit,
            is_in_rack,
            is_among_values: self.values.is_some(),
        }
    }

    /// The name of a column, and for a rack the cursor or its letter above it and its value below.
    fn draw_column_ends(&self, canvas: &mut Canvas, grid: &Grid, column: usize) {
        let (rules, top_row) = (self.position.rules(), grid.viewport.rows.end - 1);
        let line = |y: u16| Rect { y, height: 1, ..grid.cell(column, top_row) };
        let (above, below) = (line(grid.area.y - 1), line(grid.area.bottom()));
        let has_cursor = self.cursor.is_some_and(|cursor| cursor.column() == column);
        let name = Cell::new(column, 0).move_name(rules);
        let name = if rules.gravity() { &name } else { &name[..1] };
        let style = coordinate_style(has_cursor);
        let style = if rules.gravity() && !has_cursor { ink(theme::ACCENT) } else { style };
        canvas.put(below, Span::styled(name, style).into_centered_line());
        if !rules.gravity() {
            return;
        }
        if has_cursor {
            let style = ink(theme::of_side(self.position.to_move()));
            canvas.put(above, Span::styled(" ▼ ", style).into_centered_line());
        } else {
            let letter = Cell::new(column, 0).to_string();
            canvas.put(above, Span::styled(&letter[..1], ink(theme::FAINT)).into_centered_line());
        }
        let landing = self.position.drop_in(column).ok();
        if let Some(value) = self.values.zip(landing).and_then(|(values, cell)| values.of(cell)) {
            let text =
                Line::styled(label(value, below.width, canvas.voice), theme::of_value(value));
            canvas.put(line(below.y + 1), text.centered());
        }
        canvas.spots.add(above, Input::Click(Cell::new(column, top_row)));
        let foot = Cell::new(column, grid.viewport.rows.start);
        canvas.spots.add(Rect { height: 2, ..below }, Input::Click(foot));
    }
}

fn coordinate_style(has_cursor: bool) -> Style {
    if has_cursor { ink(theme::TEXT).bold() } else { ink(theme::FAINT) }
}

impl<'a> Grid<'a> {
    /// Centres the board in `area` at the largest zoom that shows it all, or else a part of it.
    fn fit(rules: Rules, area: Rect, viewport: &'a mut Viewport, focus: Cell) -> Self {
        let border = border(rules);
        let width = area.width.saturating_sub(border.left + border.right);
        let height = area.height.saturating_sub(border.top + border.bottom);
        let room = |zoom: Zoom| {
            let count = |room: u16, size: u16| usize::from((room + zoom.gap) / (size + zoom.gap));
            let (columns, rows) = (count(width, zoom.width), count(height, zoom.height));
            (columns.clamp(1, rules.width()), rows.clamp(1, rules.height()))
        };
        let shows_all = |&zoom: &Zoom| {
            zoom.width <= width
                && zoom.height <= height
                && room(zoom) == (rules.width(), rules.height())
        };
        let large = if rules.gravity() { LARGE_RACK } else { LARGE_GRID };
        let zoom = [large, MEDIUM].into_iter().find(shows_all).unwrap_or(SMALL);
        let (columns, rows) = room(zoom);
        viewport.fit(rules, columns, rows, focus);
        let extent = |count: usize, size: u16| count as u16 * (size + zoom.gap) - zoom.gap;
        let (used_width, used_height) = (extent(columns, zoom.width), extent(rows, zoom.height));
        let x = area.x + border.left + width.saturating_sub(used_width) / 2;
        let y = area.y + border.top + height.saturating_sub(used_height) / 2;
        Self { area: Rect::new(x, y, used_width, used_height), zoom, viewport }
    }

    fn cell(&self, column: usize, row: usize) -> Rect {
        let Zoom { width, height, gap } = self.zoom;
        let across = (column - self.viewport.columns.start) as u16;
        let down = (self.viewport.rows.end - 1 - row) as u16;
        Rect::new(
            self.area.x + across * (width + gap),
            self.area.y + down * (height + gap),
            width,
            height,
        )
    }

    /// The rack, or the lines between the cells.
    fn draw_ground(&self, canvas: &mut Canvas, rules: Rules) {
        if rules.gravity() {
            let rack = Rect { height: self.area.height + 1, ..self.area.outer(Margin::new(1, 0)) };
            let rim = if canvas.has_colour { "▄" } else { " " }.repeat(rack.width.into());
            canvas.write(rack.x, rack.y - 1, &rim, ink(theme::RACK));
            return canvas.fill(rack, Style::new().bg(theme::RACK));
        }
        let Zoom { width, height, gap } = self.zoom;
        for place in self.area.positions().filter(|_| gap > 0) {
            let is_between = |offset: u16, size: u16| offset % (size + gap) == size;
            let (across, down) = (place.x - self.area.x, place.y - self.area.y);
            let line = match (is_between(across, width), is_between(down, height)) {
                (true, true) => "┼",
                (true, false) => "│",
                (false, true) => "─",
                (false, false) => continue,
            };
            canvas.write(place.x, place.y, line, ink(theme::FAINT).bg(theme::BAR));
        }
    }

    /// An arrow at each edge beyond which the board goes on. A click on it scrolls.
    fn draw_arrows(&self, canvas: &mut Canvas, rules: Rules) {
        const STEP: isize = 3;
        let (area, Viewport { columns, rows, .. }) = (self.area, self.viewport);
        let (left, middle) = (area.x - 1, area.y + area.height / 2);
        let arrows = [
            (columns.start > 0, "◂", left, middle, Input::Scroll(-STEP, 0)),
            (columns.end < rules.width(), "▸", area.right(), middle, Input::Scroll(STEP, 0)),
            (rows.end < rules.height(), "▴", area.right(), area.y - 1, Input::Scroll(0, STEP)),
            (rows.start > 0, "▾", area.right(), area.bottom(), Input::Scroll(0, -STEP)),
        ];
        for (_, arrow, x, y, input) in arrows.into_iter().filter(|arrow| arrow.0) {
            canvas.write(x, y, arrow, ink(theme::ACCENT).bold().reversed());
            canvas.spots.add(Rect::new(x, y, 1, 1), input);
        }
    }
}

//! Draws cards where a layout has put them, with their rows and edges.

use super::canvas::{Canvas, Font, Ink, Palette, Pen, width_of};
use super::card::{Card, DASHES, Look};
use super::layout::{EDGE, GUTTER, Layout, MARGIN};

/// How far above a card its edge turns straight down.
const STEM: f64 = 22.0;

impl Layout {
    pub(in crate::trace) fn draw(&self, cards: &[Card], palette: Palette) -> Canvas {
        let mut canvas = Canvas::new(palette);
        (0..self.bands.len()).for_each(|row| self.band(&mut canvas, cards, row));
        let seen = || (0..cards.len()).filter(|&id| cards[id].look != Look::Unseen);
        // The edges of the path lie on top.
        for on_path in [false, true] {
            let edges = seen().filter(|&id| is_on_path(&cards[id]) == on_path);
            edges.for_each(|id| self.edge(&mut canvas, cards, id));
        }
        seen().for_each(|id| self.edge_marks(&mut canvas, &cards[id], id));
        for (card, &area) in cards.iter().zip(&self.areas) {
            card.draw(&mut canvas, area, self.style.beside);
        }
        canvas
    }

    /// The background of a row, and its name if its cards agree on one.
    fn band(&self, canvas: &mut Canvas, cards: &[Card], row: usize) {
        let (top, height) = self.bands[row];
        let in_row = cards.iter().zip(&self.rows).filter(|&(_, &at)| at == row);
        let mut bands = in_row.map(|(card, _)| &card.band).filter(|band| !band.0.is_empty());
        let Some(band @ (name, detail, tint)) = bands.next() else { return };
        if bands.all(|other| other == band) {
            canvas.rect([2.0, top - 6.0, self.size[0] - 4.0, height + 12.0], 9.0, *tint, None);
            let (x, y) = ((GUTTER + MARGIN) / 2.0, top + height / 2.0);
            let drop = if detail.is_empty() { 6.0 } else { -3.0 };
            let size = 16_f64.min((GUTTER / width_of(name, 1.0)).floor());
            canvas.text(x, y + drop, Font(size, Ink::Text, true, "middle"), name);
            let size = 16_f64.min((GUTTER / width_of(detail, 1.0)).floor());
            canvas.text(x, y + 15.0, Font(size, Ink::Soft, false, "middle"), detail);
        }
    }

    fn edge(&self, canvas: &mut Canvas, cards: &[Card], id: usize) {
        let card = &cards[id];
        let Some([left, above, width, height]) = card.parent.map(|parent| self.areas[parent])
        else {
            return;
        };
        let pen = match card.look {
            _ if is_on_path(card) => Pen(Ink::Path, 3.2, None),
            Look::Skipped => Pen(Ink::Cut, 1.2, DASHES),
            Look::Ahead => Pen(Ink::Rule, 0.8, None),
            _ => Pen(Ink::Soft, 1.1, None),
        };
        let ((x, top), from, start) = (self.inlet(id), left + width / 2.0, above + height);
        let stem = if card.edge.is_empty() { STEM - 6.0 } else { STEM };
        let steps =
            format!("M{from:.1} {start:.1}V{:.1}L{x:.1} {:.1}V{top:.1}", top - EDGE, top - stem);
        canvas.path(&steps, None, pen);
    }

    /// The label of the edge to a card, its cut and its switch.
    fn edge_marks(&self, canvas: &mut Canvas, card: &Card, id: usize) {
        let (x, top) = self.inlet(id);
        // The label makes way for a cut or a switch on the edge, and for a tag at its right.
        let width = width_of(&card.edge, 14.0) + 8.0;
        let aside = card.is_cut_off || card.switch.is_some();
        let left = match &card.tag {
            _ if aside => x - width - 13.0,
            Some((tag, _)) => (x - width / 2.0)
                .min(x + self.areas[id][2] / 2.0 - width_of(tag, 12.0) - 8.0 - width),
            None => x - width / 2.0,
        };
        if !card.edge.is_empty() {
            let (pen, font) = (Pen(Ink::Rule, 0.7, None), Font(14.0, Ink::Text, true, "middle"));
            canvas.rect([left, top - 20.0, width, 17.0], 5.0, Ink::Card, Some(pen));
            canvas.text(left + width / 2.0, top - 6.5, font, &card.edge);
        }
        let strike = |canvas: &mut Canvas, ink| {
            let steps = format!("M{:.1} {:.1}l18 -6m-18 12l18 -6", x - 9.0, top - 12.0);
            canvas.path(if card.is_cut_off { &steps } else { "" }, None, Pen(ink, 2.4, None));
        };
        match &card.switch {
            Some((id, title, ink)) => canvas.group(id, title, |canvas| {
                let button = [x - 11.0, top - 23.0, 22.0, 22.0];
                canvas.rect(button, 11.0, Ink::Card, Some(Pen(*ink, 1.2, None)));
                strike(canvas, *ink);
            }),
            None => strike(canvas, Ink::Cut),
        }
    }

    /// The middle of a card's upper border.
    fn inlet(&self, id: usize) -> (f64, f64) {
        let [left, top, width, _] = self.areas[id];
        (left + width / 2.0, top)
    }
}

fn is_on_path(card: &Card) -> bool {
    matches!(card.look, Look::OnPath | Look::Current)
}

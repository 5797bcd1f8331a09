//! A tree with words above and below it, scaled to fit.

use super::canvas::{Area, Canvas, Font, Ink, PIXELS_PER_MM, Palette};

/// No tree is enlarged more than this.
const LARGEST: f64 = 1.5;
const NARROWEST: f64 = 640.0;

pub(in crate::trace) struct Sheet {
    pub(in crate::trace) palette: Palette,
    pub(in crate::trace) title: String,
    /// The paragraphs above the tree, and the small print below it.
    pub(in crate::trace) above: Vec<String>,
    pub(in crate::trace) below: Vec<String>,
    /// The most width and height in pixels; `None` for as much as the tree takes.
    pub(in crate::trace) size: Option<[f64; 2]>,
    pub(in crate::trace) ground: Ground,
}

/// What a sheet is shown on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::trace) enum Ground {
    Screen,
    /// It states its size in millimetres.
    Paper,
    /// Paper that keeps its height where the tree needs less.
    Page,
}

impl Sheet {
    /// The width and height that are left for the tree.
    pub(in crate::trace) fn room(&self) -> Option<[f64; 2]> {
        let [width, height] = self.size?;
        let mut scratch = Canvas::new(self.palette);
        let top = self.heading(&mut scratch, width);
        let taken = self.footing(&mut scratch, width, top);
        Some([width - 2.0 * self.margin(), height - taken].map(|length| length.max(40.0)))
    }

    /// The file, with a `tree` of this size, or only a `part` of it.
    pub(in crate::trace) fn svg(
        &self,
        tree: &Canvas,
        size: [f64; 2],
        part: Option<Area>,
    ) -> String {
        let area @ [_, _, wide, high] = part.unwrap_or([0.0, 0.0, size[0], size[1]]);
        let width =
            self.size.map_or((wide + 2.0 * self.margin()).max(NARROWEST), |[width, _]| width);
        let scale = self.room().map_or(1.0, |[x, y]| (x / wide).min(y / high).min(LARGEST));
        let mut canvas = Canvas::new(self.palette);
        let top = self.heading(&mut canvas, width);
        canvas.place(tree, area, [(width - wide * scale) / 2.0, top], scale, part.is_some());
        let end = self.footing(&mut canvas, width, top + high * scale);
        let height = self.size.filter(|_| self.ground == Ground::Page).map_or(end, |it| it[1]);
        canvas.finish([width, height], self.ground != Ground::Screen, &self.title)
    }

    /// Printers cannot reach the rim of the paper.
    fn margin(&self) -> f64 {
        if self.ground == Ground::Screen { 16.0 } else { 10.0 * PIXELS_PER_MM }
    }

    /// Writes the words above the tree, and returns where they end.
    fn heading(&self, canvas: &mut Canvas, width: f64) -> f64 {
        let (left, room) = (self.margin(), width - 2.0 * self.margin());
        let large = Font(21.0, Ink::Text, true, "start");
        let font = Font(15.0, Ink::Text, false, "start");
        let top = canvas.paragraph([left, left, room * 0.9], large, &self.title);
        let write = |top, text: &String| canvas.paragraph([left, top + 4.0, room], font, text);
        self.above.iter().fold(top, write) + 8.0
    }

    /// Writes the words below the tree, and returns where the sheet ends.
    fn footing(&self, canvas: &mut Canvas, width: f64, top: f64) -> f64 {
        let (left, room) = (self.margin(), width - 2.0 * self.margin());
        let font = Font(13.0, Ink::Soft, false, "start");
        let write = |top, text: &String| canvas.paragraph([left, top, room], font, text);
        self.below.iter().fold(top + 4.0, write) + left
    }
}

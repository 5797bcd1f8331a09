//! A card, which is what a picture shows of a node: its content, its size and its drawing.

use super::art::Art;
use super::canvas::{Area, Canvas, Font, Ink, Pen, width_of};

pub(super) const DASHES: Option<&str> = Some("5 4");
pub(super) const BIG: f64 = 19.0;
pub(super) const SMALL: f64 = 14.0;
const PADDING: f64 = 6.0;
/// A box to write in, and the room for the name before it.
const BLANK: [f64; 2] = [46.0, 26.0];
const BLANK_NAME: f64 = 14.0;

#[derive(Clone, Debug, Default)]
pub(in crate::trace) struct Card {
    /// The id of its element.
    pub(in crate::trace) id: String,
    /// All that it says, for a screen reader.
    pub(in crate::trace) title: String,
    /// The index of the card above it.
    pub(in crate::trace) parent: Option<usize>,
    pub(in crate::trace) art: Art,
    pub(in crate::trace) lines: Vec<Line>,
    /// The room for its lines, which is the same at every step so that nothing moves.
    pub(in crate::trace) text_width: f64,
    pub(in crate::trace) look: Look,
    /// The name of its row, in large and small print, and the row's tint.
    pub(in crate::trace) band: (String, String, Ink),
    /// The label of the edge that leads to it.
    pub(in crate::trace) edge: String,
    /// Whether that edge is struck through.
    pub(in crate::trace) is_cut_off: bool,
    /// A button on that edge: its id, its title and its ink.
    pub(in crate::trace) switch: Option<(String, String, Ink)>,
    /// Remarks on its upper and its lower border.
    pub(in crate::trace) tag: Option<(String, Ink)>,
    pub(in crate::trace) foot: Option<String>,
}

#[derive(Clone, Debug)]
pub(in crate::trace) enum Line {
    Big(String, Ink),
    Small(String, Ink),
    /// A box to write in: its id and title, the name before it, and what it holds.
    Blank {
        id: String,
        title: String,
        name: &'static str,
        text: String,
        ink: Ink,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::trace) enum Look {
    #[default]
    Plain,
    /// It only holds its place.
    Unseen,
    /// The search has not come here yet.
    Ahead,
    /// It will not come here, or go on from here.
    Skipped,
    OnPath,
    Current,
    /// The first visit that a table hit repeats.
    Marked,
}

impl Line {
    fn height(&self) -> f64 {
        match self {
            Self::Big(..) => BIG + 3.0,
            Self::Small(..) => SMALL + 2.0,
            Self::Blank { .. } => BLANK[1] + 3.0,
        }
    }

    pub(in crate::trace) fn width(&self) -> f64 {
        match self {
            Self::Big(text, _) => width_of(text, BIG),
            Self::Small(text, _) => width_of(text, SMALL),
            Self::Blank { text, .. } => BLANK_NAME + BLANK[0].max(width_of(text, 17.0) + 4.0),
        }
    }

    fn draw(&self, canvas: &mut Canvas, [left, top, width]: [f64; 3]) {
        let middle = left + width / 2.0;
        match self {
            Self::Big(text, ink) => {
                canvas.text(middle, top + BIG - 1.0, Font(BIG, *ink, true, "middle"), text)
            }
            Self::Small(text, ink) => {
                canvas.text(middle, top + SMALL - 1.0, Font(SMALL, *ink, false, "middle"), text)
            }
            Self::Blank { id, title, name, text, ink } => {
                canvas.text(left, top + 19.0, Font(16.0, Ink::Text, false, "start"), name);
                canvas.group(id, title, |canvas| {
                    let area = [left + BLANK_NAME, top + 1.5, width - BLANK_NAME, BLANK[1]];
                    let pen = Pen(*ink, if text.is_empty() { 1.0 } else { 1.6 }, None);
                    canvas.rect(area, 3.0, Ink::Card, Some(pen));
                    let font = Font(17.0, *ink, true, "middle");
                    canvas.text(middle + BLANK_NAME / 2.0, top + 20.5, font, text);
                });
            }
        }
    }
}

impl Card {
    /// A card that is just wide enough for its `lines`.
    pub(in crate::trace) fn with_lines(self, lines: Vec<Line>) -> Self {
        Self { text_width: lines.iter().map(Line::width).fold(20.0, f64::max), lines, ..self }
    }

    fn text_height(&self) -> f64 {
        self.lines.iter().map(Line::height).sum()
    }

    /// Its size with the text `beside` the position, which suits a wide frame, or else below it.
    pub(super) fn size(&self, beside: bool) -> [f64; 2] {
        let [width, height] = self.art.size();
        let gap = if width > 0.0 { PADDING } else { 0.0 };
        let inner = if beside {
            [width + gap + self.text_width, height.max(self.text_height())]
        } else {
            [width.max(self.text_width), height + gap / 2.0 + self.text_height()]
        };
        inner.map(|length| length + 2.0 * PADDING)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area, beside: bool) {
        let (fill, pen) = match self.look {
            Look::Unseen => return,
            Look::Plain => (Ink::Card, Pen(Ink::Soft, 1.0, None)),
            Look::Ahead => (Ink::Card, Pen(Ink::Rule, 0.7, None)),
            Look::Skipped => (Ink::Card, Pen(Ink::Cut, 1.3, DASHES)),
            Look::OnPath => (Ink::Card, Pen(Ink::Path, 2.6, None)),
            Look::Current => (Ink::Wash, Pen(Ink::Path, 4.0, None)),
            Look::Marked => (Ink::Card, Pen(Ink::Table, 4.0, None)),
        };
        let ([left, top, width, height], [art_width, art_height]) = (area, self.art.size());
        let (text_width, text_height) = (self.text_width, self.text_height());
        let (art, [text_left, mut text_top]) = if beside {
            let text = [left + width - PADDING - text_width, top + (height - text_height) / 2.0];
            ([left + PADDING, top + (height - art_height) / 2.0], text)
        } else {
            let text = [left + (width - text_width) / 2.0, top + height - PADDING - text_height];
            ([left + (width - art_width) / 2.0, top + PADDING], text)
        };
        canvas.group(&self.id, &self.title, |canvas| {
            canvas.rect(area, 7.0, fill, Some(pen));
            let is_faint = matches!(self.look, Look::Ahead | Look::Skipped);
            self.art.draw(canvas, art, if is_faint { Ink::Soft } else { Ink::Text });
            for line in &self.lines {
                line.draw(canvas, [text_left, text_top, text_width]);
                text_top += line.height();
            }
            if let Some((text, ink)) = &self.tag {
                pill(canvas, [left + width - pill_width(text) / 2.0 + 4.0, top - 3.0], text, *ink);
            }
        });
        if let Some(text) = &self.foot {
            let centre = [left + width / 2.0, top + height + 5.0];
            canvas.group(&format!("{}-foot", self.id), text, |canvas| {
                pill(canvas, centre, text, Ink::Soft)
            });
        }
    }
}

fn pill_width(text: &str) -> f64 {
    (width_of(text, 12.0) + 10.0).max(22.0)
}

fn pill(canvas: &mut Canvas, [x, y]: [f64; 2], text: &str, ink: Ink) {
    let width = pill_width(text);
    canvas.rect([x - width / 2.0, y - 8.0, width, 16.0], 8.0, Ink::Card, Some(Pen(ink, 1.0, None)));
    canvas.text(x, y + 4.2, Font(12.0, ink, true, "middle"), text);
}

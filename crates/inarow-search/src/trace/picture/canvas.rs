//! Shapes and text as SVG.
//!
//! It uses plain attributes and no style sheet, so that slide programs can show it.

use std::fmt::Write;

/// A place and size: left, top, width and height.
pub type Area = [f64; 4];

/// The colours of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// Colours on white.
    #[default]
    Colour,
    /// Black and grey, for a copier.
    Grey,
    /// CSS variables such as `--tree-text`, which a web page sets for its theme.
    Variables,
}

/// What a colour stands for.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Text,
    Soft,
    Rule,
    Card,
    Max,
    Min,
    Path,
    Wash,
    Cut,
    Table,
    Kept,
    X,
    O,
}

impl Ink {
    /// Its variable's name, its colour and its grey.
    fn entry(self) -> [&'static str; 3] {
        match self {
            Self::Text => ["text", "#1e2532", "#000"],
            Self::Soft => ["soft", "#575f6e", "#333"],
            Self::Rule => ["rule", "#9aa3b2", "#777"],
            Self::Card => ["card", "#fff", "#fff"],
            Self::Max => ["max", "#eef2f9", "#fff"],
            Self::Min => ["min", "#f8f3ea", "#f0f0f0"],
            Self::Path => ["path", "#2c4470", "#000"],
            Self::Wash => ["wash", "#d9e3f5", "#ddd"],
            Self::Cut => ["cut", "#962443", "#000"],
            Self::Table => ["table", "#7e22ce", "#000"],
            Self::Kept => ["kept", "#14633f", "#000"],
            Self::X => ["x", "#d1452a", "#000"],
            Self::O => ["o", "#a87400", "#000"],
        }
    }

    /// Its colour on white.
    pub(crate) fn colour(self) -> &'static str {
        self.entry()[1]
    }
}

/// The ink, thickness and dashes of a line.
#[derive(Clone, Copy, Debug)]
pub struct Pen(pub Ink, pub f64, pub Option<&'static str>);

/// The size, ink and boldness of a text, and which point of it is given.
#[derive(Clone, Copy, Debug)]
pub struct Font(pub f64, pub Ink, pub bool, pub &'static str);

/// A picture in the making.
#[derive(Debug)]
pub struct Canvas {
    palette: Palette,
    shapes: String,
}

impl Canvas {
    /// An empty one.
    pub fn new(palette: Palette) -> Self {
        Self { palette, shapes: String::new() }
    }

    /// A rectangle with corners of this `radius`.
    pub(crate) fn rect(
        &mut self,
        [x, y, width, height]: Area,
        radius: f64,
        fill: Ink,
        pen: Option<Pen>,
    ) {
        let (fill, pen) = (self.paint(fill), pen.map(|pen| self.stroke(pen)).unwrap_or_default());
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}" fill="{fill}"{pen}/>"#
        ));
    }

    /// The lines that SVG's path `steps` give.
    pub fn path(&mut self, steps: &str, fill: Option<Ink>, pen: Pen) {
        let (fill, pen) = (fill.map_or("none".to_owned(), |ink| self.paint(ink)), self.stroke(pen));
        if !steps.is_empty() {
            self.add(format_args!(
                r#"<path d="{steps}" fill="{fill}" stroke-linecap="round" stroke-linejoin="round"{pen}/>"#
            ));
        }
    }

    /// A line of any text, with its baseline at `y`.
    pub fn text(&mut self, x: f64, y: f64, Font(size, ink, is_bold, anchor): Font, words: &str) {
        let (fill, weight) = (self.paint(ink), if is_bold { r#" font-weight="700""# } else { "" });
        if !words.is_empty() {
            self.add(format_args!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}"{weight} text-anchor="{anchor}" fill="{fill}">{}</text>"#,
                escaped(words)
            ));
        }
    }

    /// Words in lines of at most `width`, from the `top` down. Returns where they end.
    pub fn paragraph(&mut self, [left, top, width]: [f64; 3], font: Font, words: &str) -> f64 {
        let mut lines: Vec<String> = Vec::new();
        for word in words.split(' ') {
            match lines.last_mut() {
                Some(line) if width_of(&format!("{line} {word}"), font.0) <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines.iter().fold(top, |top, line| {
            self.text(left, top + font.0, font, line);
            top + 1.35 * font.0
        })
    }

    /// What `draw` adds, as one element with an `id` and a `title`.
    pub(crate) fn group(&mut self, id: &str, title: &str, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g id="{}"><title>{}</title>"#, escaped(id), escaped(title)));
        draw(self);
        self.add(format_args!("</g>"));
    }

    /// The `part` of another picture, scaled, with its top left corner at `[x, y]`.
    pub(crate) fn place(
        &mut self,
        other: &Self,
        part: Area,
        [x, y]: [f64; 2],
        scale: f64,
        clip: bool,
    ) {
        let [left, top, width, height] = part;
        let (x, y) = (x - left * scale, y - top * scale);
        self.add(format_args!(r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.5})">"#));
        if clip {
            self.add(format_args!(
                r#"<clipPath id="part"><rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}"/></clipPath>"#
            ));
        }
        let clip = if clip { r#" clip-path="url(#part)""# } else { "" };
        self.add(format_args!("<g{clip}>{}</g></g>", other.shapes));
    }

    /// The file, for a picture of this size in pixels. On `paper` it states its size in millimetres.
    pub fn finish(&self, [width, height]: [f64; 2], paper: bool, title: &str) -> String {
        let length = |pixels: f64| {
            if paper { format!("{:.1}mm", pixels / PIXELS_PER_MM) } else { format!("{pixels:.0}") }
        };
        let ground = match self.palette {
            Palette::Variables => String::new(),
            _ => format!(r##"<rect width="{width:.0}" height="{height:.0}" fill="#fff"/>"##),
        };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0} {height:.0}" width="{}" height="{}" role="img" font-family="Helvetica, Arial, sans-serif">
<title>{}</title>{ground}
{}</svg>"#,
            length(width),
            length(height),
            escaped(title),
            self.shapes,
        )
    }

    fn add(&mut self, shape: std::fmt::Arguments) {
        writeln!(self.shapes, "{shape}").expect("a string takes any text");
    }

    fn paint(&self, ink: Ink) -> String {
        let [name, colour, grey] = ink.entry();
        match self.palette {
            Palette::Colour => colour.to_owned(),
            Palette::Grey => grey.to_owned(),
            Palette::Variables => format!("var(--tree-{name})"),
        }
    }

    fn stroke(&self, Pen(ink, thickness, dashes): Pen) -> String {
        let dashes = dashes.map(|it| format!(r#" stroke-dasharray="{it}""#)).unwrap_or_default();
        format!(r#" stroke="{}" stroke-width="{thickness:.1}"{dashes}"#, self.paint(ink))
    }
}

/// As in CSS.
pub(crate) const PIXELS_PER_MM: f64 = 96.0 / 25.4;

/// A generous guess at the width of `text` in a font of this `size`.
pub(crate) fn width_of(text: &str, size: f64) -> f64 {
    let share = |letter| match letter {
        ' ' | '.' | ',' | ':' | ';' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' | '-' | '(' | ')' => 0.33,
        'm' | 'w' | 'M' | 'W' | '▲' | '▼' | '∞' | '…' | '\u{2e80}'.. => 0.92,
        'A'..='Z' => 0.72,
        _ => 0.58,
    };
    size * text.chars().map(share).sum::<f64>()
}

/// Any text as XML, which has no way to write most control characters.
fn escaped(text: &str) -> String {
    let text =
        text.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

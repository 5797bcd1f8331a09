//! The chart of an experiment. Each line has its own marker, so that it reads without colour.

use inarow::classic::Algorithm;
use inarow::search::trace::Palette;
use inarow::search::trace::canvas::{Canvas, Font, Ink, Pen};
use inarow::words::{Voice, say};

use super::measure::Measure;
use crate::figures::grouped;

/// The width and height of a panel, and the left, top, width and height of the plot in it.
const PANEL: [f64; 2] = [380.0, 270.0];
const PLOT: [f64; 4] = [68.0, 40.0, 292.0, 186.0];
const SMALL: f64 = 13.0;
const CROSS: &str = "m-4-4l8 8m0-8l-8 8";
/// The ink and the marker of each of [`Algorithm::ALL`]. Further ones begin again.
const LOOKS: [(Ink, &str); 6] = [
    (Ink::X, "m-3.5-3.5h7v7h-7z"),
    (Ink::Path, "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
    (Ink::Table, "m0-5l5 5l-5 5l-5-5z"),
    (Ink::Kept, "m0-5l4.5 8h-9z"),
    (Ink::O, "m0 5l4.5-8h-9z"),
    (Ink::Cut, "m-5 0h10m-5-5v10"),
];

pub(super) struct Chart<'a> {
    pub(super) rows: &'a [Measure],
    /// The depth that was to be measured, where the axes end.
    pub(super) deepest: u32,
    pub(super) voice: Voice,
    pub(super) caption: &'a str,
    /// Why lines end before that depth.
    pub(super) note: &'a str,
}

/// The points of one algorithm, each a depth, a value and the ends of its interval.
struct Series {
    name: String,
    pen: Pen,
    marker: &'static str,
    points: Vec<(f64, [f64; 3])>,
}

/// Axes at a corner of the picture, for the depths up to `deepest` and the values from `low` to `high`.
struct Panel {
    corner: [f64; 2],
    deepest: u32,
    low: f64,
    high: f64,
}

impl Chart<'_> {
    /// The nodes and the perfect moves by depth, side by side unless it `is_narrow`.
    pub(super) fn svg(&self, palette: Palette, is_narrow: bool) -> String {
        let (mut canvas, &Self { deepest, voice, .. }) = (Canvas::new(palette), self);
        let second = if is_narrow { [0.0, PANEL[1]] } else { [PANEL[0], 0.0] };
        let across = say!(voice, "sweep-chart-depth");

        let high = self.rows.iter().map(|row| row.nodes.log10()).fold(1.0, f64::max).ceil();
        let panel = Panel { corner: [0.0; 2], deepest, low: 0.0, high };
        let powers = (0..=high as u32).map(|it| (it.into(), grouped(10_u128.pow(it), voice)));
        panel.axes(&mut canvas, [&say!(voice, "sweep-chart-nodes"), &across], powers.collect());
        panel.plot(&mut canvas, &self.series(|row| [row.nodes.log10(); 3]));

        let mut series =
            self.series(|row| [row.perfect.percent, row.perfect.low, row.perfect.high]);
        series.extend(self.default_weights());
        let lowest = series.iter().flat_map(|it| &it.points).map(|it| it.1[1]).fold(90.0, f64::min);
        let tens = (lowest / 10.0).floor() as u32;
        let panel = Panel { corner: second, deepest, low: f64::from(10 * tens), high: 100.0 };
        let ticks = (tens..=10).map(|it| (f64::from(10 * it), format!("{} %", 10 * it)));
        panel.axes(&mut canvas, [&say!(voice, "sweep-chart-perfect"), &across], ticks.collect());
        panel.plot(&mut canvas, &series);

        let (width, columns) = (second[0] + PANEL[0], if is_narrow { 2 } else { 3 });
        let mut top = legend(&mut canvas, &series, second[1] + PANEL[1], columns, width);
        // Bold print and fallback fonts run wider than the canvas reckons.
        let room = width - 32.0;
        if !self.note.is_empty() {
            let font = Font(SMALL, Ink::Cut, true, "start");
            top = canvas.paragraph([16.0, top, 0.8 * room], font, self.note);
        }
        let caption = format!("{} {}", self.caption, say!(voice, "sweep-chart-bars"));
        let font = Font(SMALL, Ink::Soft, false, "start");
        let end = canvas.paragraph([16.0, top, 0.9 * room], font, &caption);
        canvas.finish([width, end + 12.0], false, format!("{caption} {}", self.note).trim_end())
    }

    fn series(&self, value: impl Fn(&Measure) -> [f64; 3]) -> Vec<Series> {
        let of = |(algorithm, (ink, marker)): (&Algorithm, (Ink, &'static str))| {
            let rows = self.rows.iter().filter(|row| row.algorithm == algorithm.name());
            let points = rows.map(|row| (row.depth.into(), value(row))).collect();
            Series { name: algorithm.to_string(), pen: Pen(ink, 1.8, None), marker, points }
        };
        Algorithm::ALL.iter().zip(LOOKS.into_iter().cycle()).map(of).collect()
    }

    /// What alpha-beta achieves on the same positions, if the weights were changed.
    fn default_weights(&self) -> Option<Series> {
        let rows = self.rows.iter().filter(|row| row.algorithm == Algorithm::AlphaBeta.name());
        let point =
            |row: &Measure| Some((row.depth.into(), [row.perfect.percent - row.gain?.percent; 3]));
        let points: Vec<_> = rows.filter_map(point).collect();
        let name = say!(self.voice, "sweep-chart-default");
        let pen = Pen(Ink::Text, 1.4, Some("5 4"));
        (!points.is_empty()).then_some(Series { name, pen, marker: CROSS, points })
    }
}

impl Panel {
    fn at(&self, depth: f64, value: f64) -> (f64, f64) {
        let [left, top, width, height] = PLOT;
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        let x = left + width * (depth - 0.5) / f64::from(self.deepest);
        (self.corner[0] + x, self.corner[1] + top + height * (1.0 - share))
    }

    fn axes(&self, canvas: &mut Canvas, [title, across]: [&str; 2], ticks: Vec<(f64, String)>) {
        let (left, bottom) = self.at(0.5, self.low);
        let font = |anchor| Font(SMALL, Ink::Text, false, anchor);
        canvas.text(left, self.corner[1] + 24.0, Font(16.0, Ink::Text, true, "start"), title);
        for (value, label) in ticks {
            let y = self.at(0.5, value).1;
            canvas.path(&format!("M{left} {y:.1}h{}", PLOT[2]), None, Pen(Ink::Rule, 0.6, None));
            canvas.text(left - 6.0, y + 4.5, font("end"), &label);
        }
        for depth in (1..=self.deepest).step_by(self.deepest.div_ceil(12) as usize) {
            let (x, _) = self.at(depth.into(), 0.0);
            canvas.text(x, bottom + 17.0, font("middle"), &depth.to_string());
        }
        canvas.text(left + PLOT[2] / 2.0, bottom + 34.0, font("middle"), across);
    }

    fn plot(&self, canvas: &mut Canvas, all: &[Series]) {
        for (index, series) in all.iter().enumerate() {
            // The exact searches choose alike, so each stands a little aside.
            let aside = if series.marker == CROSS { -0.15 } else { (index as f64 - 2.5) * 0.1 };
            let spot = |depth: f64, value: f64| {
                let (x, y) = self.at(depth + aside, value);
                format!("{x:.1} {y:.1}")
            };
            let corners: Vec<_> = series.points.iter().map(|it| spot(it.0, it.1[0])).collect();
            if corners.len() > 1 {
                canvas.path(&format!("M{}", corners.join("L")), None, series.pen);
            }
            for &(depth, [value, low, high]) in &series.points {
                let bar = format!("M{}L{}", spot(depth, low), spot(depth, high));
                canvas.path(&bar, None, Pen(series.pen.0, 1.0, None));
                series.mark(canvas, &spot(depth, value));
            }
        }
    }
}

impl Series {
    fn mark(&self, canvas: &mut Canvas, spot: &str) {
        let steps = format!("M{spot}{}", self.marker);
        canvas.path(&steps, Some(Ink::Card), Pen(self.pen.0, 1.6, None));
    }
}

/// Names each line in so many `columns`, and returns where that ends.
fn legend(canvas: &mut Canvas, all: &[Series], top: f64, columns: usize, width: f64) -> f64 {
    for (index, series) in all.iter().enumerate() {
        let x = 16.0 + (index % columns) as f64 * (width - 32.0) / columns as f64;
        let y = top + 10.0 + 20.0 * (index / columns) as f64;
        canvas.path(&format!("M{x:.1} {y}h30"), None, series.pen);
        series.mark(canvas, &format!("{:.1} {y}", x + 15.0));
        canvas.text(x + 38.0, y + 4.5, Font(SMALL, Ink::Text, false, "start"), &series.name);
    }
    top + 6.0 + 20.0 * all.len().div_ceil(columns) as f64
}

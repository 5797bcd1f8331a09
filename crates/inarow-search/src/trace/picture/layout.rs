//! Where the cards of a picture stand.

use super::canvas::Area;
use super::card::Card;
use crate::trace::{Figure, Labelled, Trace};

/// The room at the left for whose turn it is, around the cards, between neighbours and between rows.
pub(super) const GUTTER: f64 = 54.0;
pub(super) const MARGIN: f64 = 12.0;
const GAP: f64 = 9.0;
pub(super) const EDGE: f64 = 40.0;

/// How the cards are arranged.
#[derive(Clone, Copy, Debug)]
pub(in crate::trace) struct Style {
    /// Whether a card has its text beside the position.
    pub(in crate::trace) beside: bool,
    /// Whether each row is closed up and centred, which is narrowest. Else parents stand over their children.
    pub(in crate::trace) packed: bool,
    /// Whether the first child stands at the right.
    pub(in crate::trace) mirrored: bool,
}

impl Style {
    /// The plainest style, with the branches on the side where the game has them.
    pub(in crate::trace) fn of<G: Labelled>(trace: &Trace<G>) -> Self {
        let mirrored = trace.nodes[0].position.figure(None) == Figure::Number { from_right: true };
        Self { beside: false, packed: false, mirrored }
    }
}

pub(in crate::trace) struct Layout {
    pub(in crate::trace) style: Style,
    /// By card.
    pub(in crate::trace) areas: Vec<Area>,
    pub(super) rows: Vec<usize>,
    /// The top and the height of each row.
    pub(super) bands: Vec<(f64, f64)>,
    pub(in crate::trace) size: [f64; 2],
}

/// The left and right ends of a subtree at each level, counted from the middle of its root.
type Outline = Vec<(f64, f64)>;

impl Layout {
    /// Each card comes after its parent and its elder siblings.
    pub(in crate::trace) fn of(cards: &[Card], style: Style) -> Self {
        let sizes: Vec<_> = cards.iter().map(|card| card.size(style.beside)).collect();
        let (mut rows, mut bands) = (Vec::<usize>::new(), Vec::<(f64, f64)>::new());
        for (card, [_, height]) in cards.iter().zip(&sizes) {
            let row = card.parent.map_or(0, |parent| rows[parent] + 1);
            bands.resize(bands.len().max(row + 1), (0.0, 0.0));
            bands[row].1 = bands[row].1.max(*height);
            rows.push(row);
        }
        let end = bands.iter_mut().fold(MARGIN, |top, band| {
            band.0 = top;
            top + band.1 + EDGE
        });
        let widths: Vec<f64> = sizes.iter().map(|[width, _]| *width).collect();
        let mut middles = if style.packed { packed(&widths, &rows) } else { tidy(cards, &widths) };
        middles.iter_mut().for_each(|x| *x *= if style.mirrored { -1.0 } else { 1.0 });
        let ends =
            |side: f64| middles.iter().zip(&widths).map(move |(x, width)| x + side * width / 2.0);
        let (left, right) =
            (ends(-1.0).fold(f64::MAX, f64::min), ends(1.0).fold(f64::MIN, f64::max));
        let area = |(id, x): (usize, f64)| {
            [x - left + GUTTER + MARGIN, bands[rows[id]].0, sizes[id][0], sizes[id][1]]
        };
        let areas = ends(-1.0).enumerate().map(area).collect();
        let size = [right - left + GUTTER + 2.0 * MARGIN, end - EDGE + MARGIN + 4.0];
        Self { style, areas, rows, bands, size }
    }

    /// The layout with whichever shape of card comes out larger in `frame`.
    pub(in crate::trace) fn largest(cards: &[Card], style: Style, frame: [f64; 2]) -> Self {
        let [below, beside] =
            [false, true].map(|beside| Self::of(cards, Style { beside, ..style }));
        if beside.scale(frame) > below.scale(frame) { beside } else { below }
    }

    /// The scale at which it fits into `frame`.
    pub(super) fn scale(&self, [width, height]: [f64; 2]) -> f64 {
        (width / self.size[0]).min(height / self.size[1])
    }
}

fn packed(widths: &[f64], rows: &[usize]) -> Vec<f64> {
    let mut ends = vec![0.0; rows.len()];
    let place = |(width, &row): (&f64, &usize)| {
        ends[row] += width + GAP;
        ends[row] - (width + GAP) / 2.0
    };
    let middles: Vec<f64> = widths.iter().zip(rows).map(place).collect();
    middles.iter().zip(rows).map(|(x, &row)| x - ends[row] / 2.0).collect()
}

/// Reingold and Tilford's layout: subtrees as close as their outlines allow, each parent centred.
fn tidy(cards: &[Card], widths: &[f64]) -> Vec<f64> {
    let mut children = vec![Vec::new(); cards.len()];
    for (id, card) in cards.iter().enumerate() {
        card.parent.into_iter().for_each(|parent| children[parent].push(id));
    }
    let (mut middles, mut outlines) = (vec![0.0; cards.len()], vec![Outline::new(); cards.len()]);
    // Going backwards finds the outlines of the children ready.
    for id in (0..cards.len()).rev() {
        let mut below = Outline::new();
        for &child in &children[id] {
            middles[child] = append(&mut below, &std::mem::take(&mut outlines[child]));
        }
        let centre = children[id].last().map_or(0.0, |&last| middles[last] / 2.0);
        children[id].iter().for_each(|&child| middles[child] -= centre);
        let centred = below.iter().map(|(left, right)| (left - centre, right - centre));
        outlines[id] = [(-widths[id] / 2.0, widths[id] / 2.0)].into_iter().chain(centred).collect();
    }
    for (id, card) in cards.iter().enumerate() {
        middles[id] += card.parent.map_or(0.0, |parent| middles[parent]);
    }
    middles
}

/// Puts a subtree to the right of its `siblings`, and returns the middle of its root.
fn append(siblings: &mut Outline, subtree: &[(f64, f64)]) -> f64 {
    // Cousins stand further apart than siblings.
    let gap = |level: usize| if level == 0 { GAP } else { 2.0 * GAP };
    let pairs = siblings.iter().zip(subtree).enumerate();
    let middle =
        pairs.map(|(level, ((_, taken), (left, _)))| taken - left + gap(level)).fold(0.0, f64::max);
    for (level, (left, right)) in subtree.iter().enumerate() {
        match siblings.get_mut(level) {
            Some((_, taken)) => *taken = right + middle,
            None => siblings.push((left + middle, right + middle)),
        }
    }
    middle
}

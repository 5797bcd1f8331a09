//! How much of a tree to unfold for a frame, and how to arrange it.

use super::content::Content;
use super::layout::{Layout, Style};
use super::scene::{Folding, Scene};
use super::view::Viewpoint;
use crate::trace::Labelled;
use crate::trace::words::Words;

/// The least scale at which a whole tree is still preferred to a part of it.
const LEGIBLE: f64 = 0.55;
/// The scale that a part should have.
const COMFORTABLE: f64 = 0.8;

/// The finished tree decides, so that stepping changes neither.
pub(super) fn plan<G: Labelled>(
    words: &Words<G>,
    frame: Option<[f64; 2]>,
    is_unfolded: bool,
) -> (Folding, Style) {
    let plain = Style::of(words.trace);
    let Some(frame) = frame else { return (Folding::NONE, plain) };
    let (content, view) = (Content::new(words, None, None), Viewpoint::default());
    // A tall tree can be followed downwards, so the width alone says whether it is legible.
    let attempt = |folding: Folding, least: f64| {
        let (cards, packed) =
            (Scene::new(&content, &view, folding).cards, folding != Folding::NONE);
        let shapes =
            [true, false].map(|beside| Layout::of(&cards, Style { packed, beside, ..plain }));
        let legible = shapes.into_iter().filter(|layout| frame[0] / layout.size[0] >= least);
        legible.map(|layout| (folding, layout.style, layout.scale(frame))).reduce(larger)
    };
    let is_lines = content.is_beam() && !words.is_numbers && !is_unfolded;
    let whole =
        attempt(Folding::NONE, if is_unfolded { 0.0 } else { LEGIBLE }).filter(|_| !is_lines);
    let top_plies = || {
        let each = |plies| attempt(Folding { plies, siblings: usize::MAX }, COMFORTABLE);
        (2..8).map_while(each).filter(|it| it.2 >= COMFORTABLE && !content.is_beam()).last()
    };
    let along_line = |siblings| Folding { plies: 0, siblings };
    let one_line = || {
        let all =
            [12, 9, 7, 5, 4, 3].into_iter().filter_map(|it| attempt(along_line(it), COMFORTABLE));
        all.map(|(folding, style, scale)| (folding, style, scale.min(COMFORTABLE))).reduce(larger)
    };
    let narrowest = (along_line(2), Style { packed: true, ..plain });
    whole.or_else(top_plies).or_else(one_line).map_or(narrowest, |it| (it.0, it.1))
}

/// The plan with the larger scale; of equal ones the first.
fn larger(one: (Folding, Style, f64), other: (Folding, Style, f64)) -> (Folding, Style, f64) {
    if other.2 > one.2 { other } else { one }
}

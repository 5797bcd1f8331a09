//! A trace as a picture. One layout serves the screen, the export and the worksheets.
//!
//! A `Scene` chooses the cards, `Content` fills them in, a `Layout` places and draws them, and a
//! `Sheet` adds the words and scales the whole.

pub(super) mod art;
#[doc(hidden)]
pub mod canvas;
pub(super) mod card;
mod content;
mod draw;
pub(super) mod layout;
mod scene;
pub(super) mod sheet;
mod view;

use super::words::{Words, say};
use super::{Figure, Labelled, Origin, Trace};
use canvas::PIXELS_PER_MM;
pub use canvas::Palette;
use card::Look;
use content::Content;
use layout::{Layout, Style};
use scene::{Folding, Scene};
use sheet::Sheet;
pub use view::{Picture, Spot, SpotKind, View};

/// The least scale at which a whole tree is still preferred to a part of it.
const LEGIBLE: f64 = 0.55;
/// The scale that a part should have.
const COMFORTABLE: f64 = 0.8;

impl<G: Labelled> Trace<G> {
    /// The finished tree as a picture in SVG.
    pub fn svg(&self) -> String {
        self.picture(&View::default()).svg
    }

    /// The tree as `view` shows it.
    pub fn picture(&self, view: &View) -> Picture {
        let words = Words::new(self, view.language);
        let legend = legend(&words);
        let step = view.step.filter(|&step| step < self.steps.len());
        let place = step.map(|step| (step + 1, self.steps.len()));
        let place =
            place.map(|(at, all)| say!(words, "Step {at} of {all}. ", "Schritt {at} von {all}. "));
        let paper = view.paper.map(|size| size.map(|length| length * PIXELS_PER_MM));
        let sheet = Sheet {
            palette: view.palette,
            title: words.title(),
            above: vec![place.unwrap_or_default() + &words.step(step)],
            below: [words.summary(), vec![legend.clone()]].concat(),
            size: paper.or(view.frame),
            is_paper: paper.is_some(),
            is_whole_page: false,
        };
        let frame = view.frame.filter(|_| view.is_bare || paper.is_some()).or(sheet.room());
        let (folding, style) = plan(&words, frame, view.is_unfolded);
        let content = Content::new(&words, step, view.marked);
        let scene = Scene::new(&content, view, folding);
        let layout = Layout::of(&scene.cards, style);
        let (tree, size) = (layout.draw(&scene.cards, view.palette), layout.size);
        let svg = if view.is_bare {
            tree.finish(size, false, &sheet.title)
        } else {
            sheet.svg(&tree, view.part.unwrap_or([0.0, 0.0, size[0], size[1]]), view.part.is_some())
        };
        Picture { svg, size, spots: visible(scene, &layout), legend }
    }
}

/// How much to unfold and how to arrange it. The finished tree decides, so that stepping changes neither.
fn plan<G: Labelled>(
    words: &Words<G>,
    frame: Option<[f64; 2]>,
    is_unfolded: bool,
) -> (Folding, Style) {
    let mirrored =
        words.trace.nodes[0].position.figure(None) == Figure::Number { from_right: true };
    let Some(frame) = frame else { return (Folding::NONE, Style { mirrored, ..Style::default() }) };
    let (content, view) = (Content::new(words, None, None), View::default());
    // A tall tree can be followed downwards, so the width alone says whether it is legible.
    let attempt = |folding: Folding, least: f64| {
        let style = Style { mirrored, packed: folding != Folding::NONE, beside: false };
        let layout = Layout::largest(&Scene::new(&content, &view, folding).cards, style, frame);
        let is_legible = frame[0] / layout.size[0] >= least;
        let beside = layout.style.beside && is_legible;
        let is_legible = is_legible
            || layout.style.beside && {
                frame[0] / Layout::of(&Scene::new(&content, &view, folding).cards, style).size[0]
                    >= least
            };
        is_legible.then_some((folding, Style { beside, ..style }))
    };
    let along_line = |siblings| Folding { plies: 0, siblings };
    let whole = attempt(Folding::NONE, if is_unfolded { 0.0 } else { LEGIBLE });
    let top_plies = || {
        (2..8)
            .map_while(|plies| attempt(Folding { plies, siblings: usize::MAX }, COMFORTABLE))
            .last()
    };
    whole
        .filter(|_| is_unfolded || !content.is_beam() || words.is_numbers)
        .or_else(|| top_plies().filter(|_| !content.is_beam()))
        .or_else(|| {
            [12, 9, 7, 5, 4, 3].into_iter().find_map(|most| attempt(along_line(most), COMFORTABLE))
        })
        .unwrap_or((along_line(2), Style { mirrored, packed: true, beside: false }))
}

/// The spots of the cards that can be seen.
fn visible<G: Labelled>(scene: Scene<G>, layout: &Layout) -> Vec<Spot> {
    let (mut spots, mut places) = (Vec::new(), Vec::new());
    for ((spot, card), &area) in scene.spots.into_iter().zip(&scene.cards).zip(&layout.areas) {
        places.push(spots.len());
        if card.look != Look::Unseen {
            spots.push(Spot { area, parent: spot.parent.map(|parent| places[parent]), ..spot });
        }
    }
    spots
}

fn legend<G: Labelled>(words: &Words<G>) -> String {
    let (nodes, [max, min]) = (&words.trace.nodes, &words.players);
    let wins =
        || nodes.iter().filter_map(|node| node.value).filter(|it| words.winner(it.1).is_some());
    let entries = [
        (
            true,
            say!(
                words,
                "Bold: the current or chosen line.",
                "Fett: die aktuelle oder gewählte Zugfolge."
            ),
        ),
        (
            nodes.iter().any(|node| node.cut.is_some()),
            say!(
                words,
                "Struck through: not searched, since α ≥ β.",
                "Durchgestrichen: nicht durchsucht, weil α ≥ β."
            ),
        ),
        (
            nodes.iter().any(|node| matches!(node.origin, Origin::Table(_))),
            say!(
                words,
                "= #3: the table knows it from position #3.",
                "= #3: Die Tabelle kennt sie von Stellung #3."
            ),
        ),
        (
            nodes.iter().any(|node| node.fate.is_some()),
            say!(
                words,
                "No. 1: the best line that its round keeps.",
                "Nr. 1: die beste Zugfolge, die ihre Runde behält."
            ),
        ),
        (
            nodes[0].window.is_some() && wins().next().is_some(),
            say!(words, "▲: {max} wins, ▼: {min} wins.", "▲: {max} gewinnt, ▼: {min} gewinnt."),
        ),
        (
            wins().any(|(_, value)| value.score.plies().is_some()),
            say!(words, "Moves are counted from the top.", "Züge werden von oben gezählt."),
        ),
    ];
    entries.into_iter().filter(|entry| entry.0).map(|entry| entry.1).collect::<Vec<_>>().join(" ")
}

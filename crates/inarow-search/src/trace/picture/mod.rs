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
mod plan;
mod scene;
pub(super) mod sheet;
mod view;

use inarow_words::say;

use super::words::{Words, joined};
use super::{Labelled, Node, Trace};
use crate::Bound;
use canvas::PIXELS_PER_MM;
pub use canvas::Palette;
use card::Look;
use content::Content;
use layout::Layout;
use plan::plan;
use scene::Scene;
use sheet::{Ground, Sheet};
pub use view::{Picture, Spot, SpotKind, Viewpoint};

impl<G: Labelled> Trace<G> {
    /// The finished tree as a picture in SVG.
    pub fn svg(&self) -> String {
        self.picture(&Viewpoint::default()).svg
    }

    /// The tree as `view` shows it.
    pub fn picture(&self, view: &Viewpoint) -> Picture {
        let words = Words::new(self, view.language);
        let legend = legend(&words, false);
        let step = view.step.filter(|&step| step < self.steps.len());
        let all = self.steps.len();
        let place = step.map(|step| say!(&words, "picture-step", at = step + 1, all));
        let paper = view.paper.map(|size| size.map(|length| length * PIXELS_PER_MM));
        let sheet = Sheet {
            palette: view.palette,
            title: words.title(),
            above: vec![joined([place, Some(words.step(step))])],
            below: [words.summary(), vec![legend.clone()]].concat(),
            size: paper.or(view.frame),
            ground: if paper.is_some() { Ground::Paper } else { Ground::Screen },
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
            sheet.svg(&tree, size, view.part)
        };
        let legend = if view.is_bare { self::legend(&words, true) } else { legend };
        Picture { svg, size, spots: visible(scene, &layout), legend }
    }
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

/// What the marks mean. A picture that `is_bare` has no other words around it, and may be stepped.
fn legend<G: Labelled>(words: &Words<G>, is_bare: bool) -> String {
    let (nodes, [max, min]) = (&words.trace.nodes, &words.players);
    let wins =
        || nodes.iter().filter_map(|node| node.value).filter(|it| words.winner(it.1).is_some());
    let entries = [
        ("picture-roles", is_bare && !words.is_numbers),
        ("picture-shapes", is_bare && words.is_numbers),
        ("picture-chance", nodes.iter().any(|node| node.position.is_chance())),
        ("picture-bold", true),
        ("picture-means", nodes[0].visits.is_some()),
        ("picture-estimates", is_bare && words.has_estimates),
        ("picture-window", nodes[0].window.is_some()),
        ("picture-arrows", is_bare && nodes[0].window.is_some()),
        (
            "picture-bounds",
            nodes.iter().any(|node| node.value.is_some_and(|it| it.0 != Bound::Exact)),
        ),
        ("picture-folded", is_bare && (nodes.len() > 20 || words.trace.omitted > 0)),
        ("picture-struck", nodes.iter().any(|node| node.cut.is_some())),
        ("picture-hits", nodes.iter().any(Node::is_hit)),
        ("picture-ranks", nodes.iter().any(|node| node.fate.is_some())),
        ("picture-wins", nodes[0].window.is_some() && wins().next().is_some()),
        ("picture-distances", wins().any(|(_, value)| value.score().plies().is_some())),
    ];
    joined(
        entries.map(|(id, applies)| {
            applies.then(|| say!(words, id, max, min, sign = words.cut_sign()))
        }),
    )
}

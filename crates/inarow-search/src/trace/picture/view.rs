//! What is asked of a picture, and what comes with it.

use super::canvas::Palette;
use crate::trace::Language;

/// What a picture shows of a trace, and how. By default: all of the finished tree, with a heading.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Viewpoint {
    /// The index of the step to show; `None` for the end.
    pub step: Option<usize>,
    /// The language of the words.
    pub language: Language,
    /// The colours.
    pub palette: Palette,
    /// The width and height in pixels that it has to fit. What would not be legible there is folded away.
    pub frame: Option<[f64; 2]>,
    /// The same in millimetres, for a picture on paper. With both, `frame` decides what is folded.
    pub paper: Option<[f64; 2]>,
    /// Whether nothing is folded away, however small the rest gets.
    pub is_unfolded: bool,
    /// The nodes that are unfolded where they would be folded, or the reverse.
    pub flipped: Vec<usize>,
    /// The nodes that show all their children, however many.
    pub spread: Vec<usize>,
    /// A node to mark and keep in sight. By default it is the first visit, at the step of a table hit.
    pub marked: Option<usize>,
    /// The part of the bare picture to show: left, top, width and height.
    pub part: Option<[f64; 4]>,
    /// Whether to give the tree alone, without heading and legend and at its natural size.
    pub is_bare: bool,
}

/// A picture of a trace.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// The file.
    pub svg: String,
    /// The width and height of the bare tree.
    pub size: [f64; 2],
    /// The cards that can be seen, parents first.
    pub spots: Vec<Spot>,
    /// What the marks in it mean.
    pub legend: String,
}

/// A card of a picture, for a program that lets people point at it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// The id of its element.
    pub id: String,
    /// What it stands for.
    pub kind: SpotKind,
    /// Its node, or the node whose moves it stands in for.
    pub node: Option<usize>,
    /// The index of the spot above it.
    pub parent: Option<usize>,
    /// The label of the move that leads to it.
    pub mv: Option<String>,
    /// The place of that move among the legal ones, from 0.
    pub place: Option<usize>,
    /// Whether it is unfolded, if it has anything to fold.
    pub is_open: Option<bool>,
    /// Its left, top, width and height in the bare tree.
    pub area: [f64; 4],
}

/// What a card stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum SpotKind {
    /// A node of the trace.
    Node,
    /// The moves that were cut.
    Cut,
    /// Children for which there is no room.
    More,
    /// A node of a tree of numbers that the search never visits.
    Skipped,
}

//! How a position appears in the picture of a search.

use inarow_search::trace::{Figure, Labelled};
use inarow_words::{Language, Say, say};

use crate::symmetry::Symmetry;
use crate::{Cell, Position, Side};

impl Labelled for Position {
    fn label(&self) -> String {
        self.diagram().replace('/', "\n")
    }

    fn move_label(&self, cell: Cell) -> String {
        cell.move_name(self.rules())
    }

    fn players(&self) -> [String; 2] {
        [self.to_move(), !self.to_move()].map(|side: Side| side.to_string())
    }

    fn game_label(&self, language: Language) -> Option<String> {
        Some(self.rules().say(language.into()))
    }

    fn figure(&self, last: Option<Cell>) -> Figure {
        let from_top = |cell: Cell| (cell.column(), self.rules().height() - 1 - cell.row());
        Figure::Board { marked: last.map(from_top) }
    }

    fn likeness(&self, first: &Self, language: Language) -> Option<String> {
        let index = Symmetry::all(self.rules()).position(|it| it.position(first) == *self)?;
        Some(say!(language, "likeness", symmetry = index))
    }
}

#[test]
fn each_image_is_named_by_what_was_done_to_it() {
    let at = |text| *crate::Record::parse(crate::Rules::TICTACTOE, text).unwrap().position();
    let first = at("xo./.../...");
    for (image, name) in [
        ("xo./.../...", "the same, by another order of moves"),
        (".ox/.../...", "mirrored left to right"),
        (".../.../xo.", "mirrored top to bottom"),
        (".../.../.ox", "turned by 180°"),
        (".../..o/..x", "mirrored at the rising diagonal"),
        ("..x/..o/...", "turned by 90° clockwise"),
        (".../o../x..", "turned by 90° anticlockwise"),
        ("x../o../...", "mirrored at the falling diagonal"),
    ] {
        assert_eq!(at(image).likeness(&first, Language::ENGLISH).unwrap(), name);
    }
}

//! How a position appears in the picture of a search.

use inarow_search::trace::{Figure, Labelled, Language};

use crate::symmetry::Symmetry;
use crate::{Cell, Position, Rule, Side};

/// What each symmetry does to a board, in the order of [`Symmetry::all`].
const LIKENESSES: [(&str, &str); 8] = [
    ("the same, by another order of moves", "dieselbe, nach anderer Zugreihenfolge"),
    ("mirrored left to right", "links-rechts gespiegelt"),
    ("mirrored top to bottom", "oben-unten gespiegelt"),
    ("turned by 180°", "um 180° gedreht"),
    ("mirrored at the rising diagonal", "an der steigenden Diagonale gespiegelt"),
    ("turned by 90° clockwise", "um 90° im Uhrzeigersinn gedreht"),
    ("turned by 90° anticlockwise", "um 90° gegen den Uhrzeigersinn gedreht"),
    ("mirrored at the falling diagonal", "an der fallenden Diagonale gespiegelt"),
];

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
        let rules = self.rules();
        let name = match rules.name() {
            "connect4" => language.pick("Connect Four", "Vier gewinnt"),
            "gomoku" => "Gomoku",
            _ => language.pick("tic-tac-toe", "Tic-Tac-Toe"),
        };
        let (width, height, win) = (rules.width(), rules.height(), rules.win());
        let in_a_row = language.pick("in a row", "in einer Reihe");
        let rule = (rules.rule() != Rule::Freestyle).then(|| format!(", {}", rules.rule()));
        Some(format!("{name} {width}×{height}, {win} {in_a_row}{}", rule.unwrap_or_default()))
    }

    fn figure(&self, last: Option<Cell>) -> Figure {
        let from_top = |cell: Cell| (cell.column(), self.rules().height() - 1 - cell.row());
        Figure::Board { marked: last.map(from_top) }
    }

    fn likeness(&self, first: &Self, language: Language) -> Option<String> {
        let index = Symmetry::all(self.rules()).position(|it| it.position(first) == *self)?;
        let (english, german) = LIKENESSES[index];
        Some(language.pick(english, german).to_owned())
    }
}

#[test]
fn each_image_is_named_by_what_was_done_to_it() {
    let at = |text| *crate::Record::parse(crate::Rules::TICTACTOE, text).unwrap().position();
    let images = [
        "xo./.../...",
        ".ox/.../...",
        ".../.../xo.",
        ".../.../.ox",
        ".../..o/..x",
        "..x/..o/...",
        ".../o../x..",
        "x../o../...",
    ];
    for (image, (expected, _)) in images.into_iter().zip(LIKENESSES) {
        assert_eq!(at(image).likeness(&at(images[0]), Language::English).unwrap(), expected);
    }
}

//! What the reader of a text is told, and what a record says of its own game.

use super::error::{ParseError, RecordFault};
use super::name::Notation;
use crate::{Rule, Rules, Side};

/// How to read positions and games.
///
/// A record may name its own size, winning length and rule. By default it is refused unless they
/// are those of the rules that it is read under.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the positions are written.
    pub notation: Notation,
    /// Whose turn it is on a board whose stones do not tell.
    pub to_move: Option<Side>,
    /// Takes a board with any stone counts and any order of stacking, as in a composed puzzle.
    pub composed: bool,
    /// The table's column with the positions, by name or by number from 1, if that is not
    /// `moves`, `position` or `board`.
    pub column: Option<String>,
    /// Reads as Pascal Pons's solver does: `4 1` is a move and a score, and in a
    /// [stream](super::Reader::new) each line stands alone, and a blank one is the empty board.
    pub pons: bool,
    /// Lets a record's own size apply.
    pub any_size: bool,
    /// Lets a record's own winning length apply.
    pub any_win: bool,
    /// Lets a record's own rule apply.
    pub any_rule: bool,
    /// Lets a record be of another game altogether.
    pub any_game: bool,
    /// Gives a record's [variations](super::Entry::variations) too.
    pub variations: bool,
}

/// What a record says of its game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Claim {
    /// The named game that it is, or is a variant of.
    pub(super) game: Option<Rules>,
    pub(super) size: Option<(usize, usize)>,
    pub(super) win: Option<usize>,
    pub(super) rule: Option<Rule>,
}

impl Claim {
    /// A record of `game`, whose size and rule are still to be seen.
    pub(super) fn of_game(game: Rules) -> Self {
        Self { game: Some(game), ..Self::default() }
    }

    /// What the fields of a link or an object say. Those of other programs may mean something else.
    pub(super) fn of_fields<'a>(
        field: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Self, ParseError> {
        let field = |name| field(name).filter(|it| !it.is_empty());
        let sized = field("size").filter(|it| it.contains(['x', 'X', '×']));
        let sized = sized.map(|it| Rules::GOMOKU.with_size_text(it)).transpose()?;
        let game = field("game").and_then(|it| it.parse().ok());
        Ok(Self {
            game,
            size: sized.map(|it| (it.width(), it.height())),
            win: field("win").filter(|_| game.or(sized).is_some()).and_then(|it| it.parse().ok()),
            rule: field("rule").and_then(|it| it.parse().ok()),
        })
    }

    /// The same for a link, which leaves out what is usual for its game.
    pub(super) fn with_defaults(self) -> Self {
        let Some(game) = self.game else { return self };
        let size = self.size.or(Some((game.width(), game.height())));
        Self {
            size,
            win: self.win.or(Some(game.win())),
            rule: self.rule.or(Some(game.rule())),
            ..self
        }
    }

    /// The rules that the record is read under, where the reader has `asked` for these.
    pub(super) fn settle(self, asked: Rules, options: &ReadOptions) -> Result<Rules, ParseError> {
        let base = self.base(asked, options)?;
        let size = (base.width(), base.height());
        let as_text = |&(width, height): &(usize, usize)| format!("{width}x{height}");
        let (width, height) = choose("size", self.size, size, options.any_size, as_text)?;
        let win = choose("win", self.win, base.win(), options.any_win, usize::to_string)?;
        let rule = choose("rule", self.rule, base.rule(), options.any_rule, Rule::to_string)?;
        Ok(Rules::new(width, height, win, base.gravity())?.with_rule(rule)?)
    }

    fn base(self, asked: Rules, options: &ReadOptions) -> Result<Rules, RecordFault> {
        let Some(game) = self.game else { return Ok(asked) };
        // With placed stones, a game's name stands for a winning length, unless one is named.
        let is_win_named = self.win.is_some() || !options.any_win;
        if game.name() == asked.name() || game.gravity() == asked.gravity() && is_win_named {
            Ok(asked)
        } else if options.any_game {
            Ok(game)
        } else {
            Err(RecordFault::OtherGame { found: game.name(), asked: asked.name() })
        }
    }
}

/// The rule that a record means by a name or by Gomocup's number; `None` if that tells none.
pub(super) fn rule_named(name: &str, options: &ReadOptions) -> Result<Option<Rule>, RecordFault> {
    const RENJU: [&str; 6] = ["renju", "rif", "soosyrv", "taraguchi", "yamaguchi", "sakata"];
    let lower = name.to_lowercase();
    let is = |numbers: &[&str], words: &[&str]| {
        numbers.contains(&lower.as_str()) || words.iter().any(|word| lower.contains(word))
    };
    Ok(if is(&["8", "9"], &["caro"]) && options.any_rule {
        return Err(RecordFault::UnknownRule { name: name.into() });
    } else if is(&["0"], &["free", "fastgame"]) {
        Some(Rule::Freestyle)
    } else if is(&["2", "4"], &RENJU) {
        Some(Rule::Renju)
    } else {
        is(&["1"], &["standard", "exact"]).then_some(Rule::Standard)
    })
}

/// The record's `own` value of an option, if it may differ from the one that was `asked` for.
fn choose<T: PartialEq>(
    option: &'static str,
    own: Option<T>,
    asked: T,
    may_differ: bool,
    as_text: impl Fn(&T) -> String,
) -> Result<T, RecordFault> {
    match own {
        Some(own) if own != asked && !may_differ => {
            Err(RecordFault::Clash { option, found: as_text(&own), asked: as_text(&asked) })
        }
        own => Ok(own.unwrap_or(asked)),
    }
}

//! What an input says of its game. It is heeded or refused, and never passed over.

use super::error::{Fault, ParseError};
use super::options::{Notation, ReadOptions};
use super::{fields, spelling};
use crate::excerpt::excerpt;
use crate::{Rule, Rules};

/// The most words that name a game, as in "Connect Four 7x6, 4 in a row, freestyle".
const MOST_WORDS: usize = 8;

/// What a record says of its game.
#[derive(Clone, Debug, Default)]
pub(super) struct Claim {
    /// The named game that it is, or is a variant of.
    pub(super) game: Option<Rules>,
    pub(super) size: Option<(usize, usize)>,
    pub(super) win: Option<usize>,
    /// A fault here stands unless an option names the rule.
    pub(super) rule: Option<Result<Rule, Fault>>,
}

/// The fields in which our own answers say what game a position is of, and how to take it.
pub(super) const FIELDS: [&str; 6] = ["game", "size", "win", "rule", "to_move", "composed"];

/// Looks up a field of an object, a row or a link by its name in lower case.
pub(super) type Fields<'f> = &'f dyn Fn(&str) -> Option<String>;

impl Claim {
    /// A record of Gomoku on a board of this size.
    pub(super) fn of_gomoku(width: usize, height: usize) -> Self {
        Self { game: Some(Rules::GOMOKU), size: Some((width, height)), ..Self::default() }
    }

    /// A record of a variant of `game`, under that game's rule.
    pub(super) fn of_game(game: Rules, size: (usize, usize), win: usize) -> Self {
        Self { game: Some(game), size: Some(size), win: Some(win), rule: Some(Ok(game.rule())) }
    }

    /// What the `fields` say, under our names or those of other programs.
    pub(super) fn of_fields(asked: Rules, fields: Fields) -> Result<Self, ParseError> {
        let field = |names: &[&str]| names.iter().find_map(|name| filled(fields, name));
        let name = field(&["game"]);
        let game = name.as_deref().map(spelling::game).transpose()?.flatten();
        let usual = game.unwrap_or(asked);
        let size = field(&["size", "board_size", "boardsize"]);
        let size = size.map(|it| spelling::size(&it, usual)).transpose()?;
        let number =
            |name, text: Option<String>| text.map(|it| spelling::number(name, &it)).transpose();
        let width = number("width", field(&["width", "columns", "cols"]))?;
        let height = number("height", field(&["height", "rows"]))?;
        let size = match (size, width, height) {
            (Some(size), Some(width), Some(height)) => {
                Some(choose("size", Some((width, height)), size, false, size_text)?)
            }
            (None, None, None) | (Some(_), ..) => size,
            _ => Some((width.unwrap_or(usual.width()), height.unwrap_or(usual.height()))),
        };
        // On its own, `win` may also be the label of a data set.
        let win = field(&["win"]).filter(|it| size.is_some() || !spelling::is_result(it));
        let win = win.or_else(|| field(&["inarow", "x_in_row", "n_in_row", "win_length"]));
        let rule = field(&["rule"]).or(name.filter(|it| it.eq_ignore_ascii_case("renju")));
        let (win, rule) = (number("win", win)?, rule.and_then(|it| spelling::rule(&it)));
        Ok(Self { game, size, win, rule })
    }

    /// What `text` says if it names a game as our files and headings do: `connect4 8x7, 4 in a row`.
    pub(super) fn of_name(text: &str) -> Option<Result<Self, ParseError>> {
        let words: Vec<_> = fields(text).take(MOST_WORDS).collect();
        let size = words
            .iter()
            .position(|it| it.starts_with(char::is_numeric) && it.contains(['x', 'X', '×']))?;
        let game = words[..size].join(" ");
        let (win, rule) = match words[size + 1..] {
            [win, "in" | "In" | "IN", _, _, ref rest @ ..] => {
                (win, *rest.first().unwrap_or(&"freestyle"))
            }
            ref rest => ("", *rest.iter().find(|it| it.parse::<Rule>().is_ok()).unwrap_or(&"")),
        };
        let fields = [("game", &*game), ("size", words[size]), ("win", win), ("rule", rule)];
        let field = |name: &str| fields.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        Some(Self::of_fields(spelling::game(&game).ok()??, &field))
    }

    /// What this says, and else what is `usual`.
    pub(super) fn or(self, usual: Self) -> Self {
        Self {
            game: self.game.or(usual.game),
            size: self.size.or(usual.size),
            win: self.win.or(usual.win),
            rule: self.rule.or(usual.rule),
        }
    }

    /// The same for a link, which leaves out what is usual for its game.
    pub(super) fn with_defaults(self) -> Self {
        let Some(game) = self.game else { return self };
        self.or(Self::of_game(game, sides(game), game.win()))
    }

    /// The rules that the record is read under, where the reader has `asked` for these.
    pub(super) fn settle(&self, asked: Rules, options: &ReadOptions) -> Result<Rules, ParseError> {
        let base = self.base(asked, options)?;
        let usual = |may_differ| if may_differ { base } else { asked };
        let ReadOptions { any_size, any_win, any_rule, .. } = *options;
        let rule = self.rule.clone().filter(|rule| rule.is_ok() || any_rule).transpose()?;
        let (width, height) =
            choose("size", self.size, sides(usual(any_size)), any_size, size_text)?;
        let win = choose("win", self.win, usual(any_win).win(), any_win, usize::to_string)?;
        let rule = choose("rule", rule, usual(any_rule).rule(), any_rule, Rule::to_string)?;
        Ok(Rules::new(width, height, win, base.gravity())?.with_rule(rule)?)
    }

    /// The same for a format that leaves no choice of where and how its moves are written.
    pub(super) fn settle_record(
        &self,
        asked: Rules,
        options: &ReadOptions,
    ) -> Result<Rules, ParseError> {
        match (options.notation, &options.column) {
            (Notation::Auto | Notation::Moves, None) => self.settle(asked, options),
            (_, None) => Err(Fault::NotForRecords { option: "notation" }.into()),
            (_, Some(_)) => Err(Fault::NotForRecords { option: "column" }.into()),
        }
    }

    /// The rules and options for a text inside the record, which must not contradict it.
    pub(super) fn narrow(
        &self,
        asked: Rules,
        options: &ReadOptions,
    ) -> Result<(Rules, ReadOptions), ParseError> {
        let inside = ReadOptions {
            any_game: options.any_game && self.game.is_none(),
            any_size: options.any_size && self.size.is_none(),
            any_win: options.any_win && self.win.is_none(),
            any_rule: options.any_rule && self.rule.is_none(),
            ..options.clone()
        };
        Ok((self.settle(asked, options)?, inside))
    }

    /// The game that gives what neither the record nor an option names.
    fn base(&self, asked: Rules, options: &ReadOptions) -> Result<Rules, Fault> {
        let Some(game) = self.game else { return Ok(asked) };
        // With placed stones, a game's name stands for a winning length, unless one is named.
        let is_related = game.gravity() == asked.gravity();
        if game.name() == asked.name() || is_related && !options.any_win {
            Ok(asked)
        } else if options.any_game || is_related && self.win.is_some() {
            Ok(game)
        } else {
            Err(Fault::OtherGame { found: game.name(), asked: asked.name() })
        }
    }
}

/// The rules and options for the position of an object or a row, as its other `fields` have them.
pub(super) fn heed(
    asked: Rules,
    options: &ReadOptions,
    fields: Fields,
) -> Result<(Rules, ReadOptions), ParseError> {
    let (rules, mut options) = Claim::of_fields(asked, fields)?.narrow(asked, options)?;
    if let Some(name) = filled(fields, "to_move") {
        let own = spelling::side(&name)?;
        let asked = options.to_move.unwrap_or(own);
        options.to_move = Some(choose("to_move", Some(own), asked, false, ToString::to_string)?);
    }
    if let Some(text) = filled(fields, "composed") {
        let bad = || Fault::BadField { name: "composed", text: excerpt(&text) };
        options.composed |= spelling::switch(&text).ok_or_else(bad)?;
    }
    Ok((rules, ReadOptions { column: None, ..options }))
}

/// The text of a field, unless that stands for a missing value.
fn filled(fields: Fields, name: &str) -> Option<String> {
    let text = fields(name)?.trim().to_owned();
    let is_missing = ["", "-", "null", "none", "nan", "na", "n/a"].contains(&&*text.to_lowercase());
    (!is_missing).then_some(text)
}

fn sides(rules: Rules) -> (usize, usize) {
    (rules.width(), rules.height())
}

fn size_text((width, height): &(usize, usize)) -> String {
    format!("{width}x{height}")
}

/// The record's `own` value of an option, if it may differ from the one that was `asked` for.
fn choose<T: PartialEq>(
    option: &'static str,
    own: Option<T>,
    asked: T,
    may_differ: bool,
    as_text: impl Fn(&T) -> String,
) -> Result<T, Fault> {
    match own {
        Some(own) if own != asked && !may_differ => {
            Err(Fault::Clash { option, found: as_text(&own), asked: as_text(&asked) })
        }
        own => Ok(own.unwrap_or(asked)),
    }
}

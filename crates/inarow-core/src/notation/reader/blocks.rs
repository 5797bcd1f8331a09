//! Reads what is not a position on a line: records, drawn boards, and collections of them.

use std::io;

use serde_json::Value;

use super::extent;
use super::source::{Mark, Source, fatal};
use crate::Rules;
use crate::notation::error::{Damage, ParseError, RecordFault};
use crate::notation::records::{self, Found, piskvork, playok, rif, sgf, yixin};
use crate::notation::{Notation, ReadOptions, grid, is_padding, literal, numbered};

/// Enough of a line to tell what it begins.
const GLANCE: usize = 256;

/// A game or its fault, and the line where it begins.
pub(super) type Block = (u64, Result<Found, ParseError>);

/// The collection that is being read game by game.
#[derive(Default)]
pub(super) enum Inside {
    #[default]
    Nothing,
    List,
    Database {
        database: rif::Database,
        has_games: bool,
    },
}

pub(super) struct Blocks<'r, 'a> {
    pub(super) source: &'r mut Source<'a>,
    pub(super) inside: &'r mut Inside,
    pub(super) rules: Rules,
    pub(super) options: &'r ReadOptions,
    pub(super) is_stream: bool,
}

impl Blocks<'_, '_> {
    /// The next block; `None` if a plain line or the end comes next.
    pub(super) fn next(&mut self) -> io::Result<Option<Block>> {
        loop {
            self.source.forget();
            let block = match self.inside {
                Inside::Nothing => self.begin()?,
                Inside::List => self.next_item()?,
                Inside::Database { .. } => self.next_of_database()?,
            };
            if block.is_some() || matches!(self.inside, Inside::Nothing) {
                return Ok(block);
            }
        }
    }

    fn begin(&mut self) -> io::Result<Option<Block>> {
        let start = self.source.mark();
        let glance = self.source.ahead(GLANCE)?.trim_start_matches(is_padding).to_owned();
        let (rules, options) = (self.rules, self.options);
        let mut read: fn(Rules, &str, &ReadOptions) -> _ = records::read;
        if literal::fits(&glance) && !playok::fits(&glance) && self.takes_value(start)? {
            if matches!(self.inside, Inside::List) {
                return Ok(None);
            }
        } else if options.column.is_some() || glance.starts_with('#') {
            return Ok(None);
        } else if sgf::fits(&glance) {
            extent::sgf(self.source)?;
        } else if rif::fits(&glance) {
            *self.inside = Inside::Database { database: Default::default(), has_games: false };
            return Ok(None);
        } else if playok::fits(&glance)
            || numbered::fits(&glance) && !self.takes_grid(start, true)?
        {
            extent::numbered(self.source)?;
        } else if piskvork::fits(&glance) {
            extent::piskvork(self.source)?;
            read = piskvork::read;
        } else if self.takes_save(start)? {
            read = yixin::read_sav;
        } else if self.takes_grid(start, false)? {
            read = |rules, text, options| {
                Ok(crate::Record::from(grid::read(rules, text, options)?).into())
            };
        } else {
            return Ok(None);
        }
        Ok(Some((start.line, read(rules, self.source.since(start), options))))
    }

    /// Takes a value that is more than a line, or else enters it if it is a list of games.
    fn takes_value(&mut self, start: Mark) -> io::Result<bool> {
        self.source.skip_while(|it| !matches!(it, '[' | '{' | '(' | '\n'))?;
        if matches!(self.source.take()?, Some('[')) && self.lists_games()? {
            *self.inside = Inside::List;
            return Ok(true);
        }
        self.source.rewind(start);
        let is_long = matches!(self.source.peek_line()?, Some(Err(_)));
        extent::value(self.source)?;
        let is_block = self.source.mark().line > start.line
            || is_long && self.source.since(start).ends_with([']', '}']);
        if !is_block {
            self.source.rewind(start);
        }
        Ok(is_block)
    }

    /// Whether the item that comes next is a game or a board, and not a row, a cell or a move.
    fn lists_games(&mut self) -> io::Result<bool> {
        self.source.skip_while(char::is_whitespace)?;
        let first = self.source.mark();
        if !matches!(self.source.peek()?, Some('[' | '{' | '"' | '\'' | 'a')) {
            return Ok(false);
        }
        extent::value(self.source)?;
        let item = literal::parse(self.source.since(first));
        self.source.rewind(first);
        let rules = self.rules;
        let are_moves = matches!(self.options.notation, Notation::Moves | Notation::Moves0);
        Ok(match item {
            Ok(Value::Object(_)) => true,
            Ok(Value::Array(items)) => {
                let is_nested = items.iter().any(|it| !it.is_string());
                let is_board = items.len() == rules.cells() && rules.height() > 1;
                let is_move =
                    |it: &Value| literal::number(it).is_some_and(|it| it > 2) && rules.gravity();
                are_moves || is_nested || is_board || items.iter().any(is_move)
            }
            Ok(Value::String(text)) => {
                let line = grid::Line::new(&text, rules.width());
                let game = records::read(rules, &text, self.options);
                let is_game =
                    game.is_ok_and(|it| it.record.position().stones() > 1 || text.contains('/'));
                is_game && (are_moves || !line.may_be_first(rules))
            }
            _ => false,
        })
    }

    fn next_item(&mut self) -> io::Result<Option<Block>> {
        self.source.skip_while(|it| it.is_whitespace() || it == ',')?;
        let start = self.source.mark();
        extent::value(self.source)?;
        if !self.source.since(start).is_empty() {
            let found = records::read(self.rules, self.source.since(start), self.options);
            return Ok(Some((start.line, found)));
        }
        if self.source.peek()? != Some(']') {
            return Err(fatal(Damage::CutOff.of("JSON").at_line(start.line)));
        }
        *self.inside = Inside::Nothing;
        self.source.drop_line()?;
        self.begin()
    }

    fn next_of_database(&mut self) -> io::Result<Option<Block>> {
        let Inside::Database { database, has_games } = &mut *self.inside else { return Ok(None) };
        let (source, mut line) = (&mut *self.source, 0);
        loop {
            source.forget();
            let Some((text, tag)) = next_tag(source)? else {
                let cause =
                    if *has_games { Damage::CutOff.of("XML") } else { RecordFault::NoGame.into() };
                return Err(fatal(cause));
            };
            match rif::name(&tag).as_str() {
                "game" if database.is_in_game() => {
                    return Err(fatal(Damage::unexpected("<game").of("XML").at_line(line)));
                }
                "game" => line = source.mark().line,
                "/database" | "/games" if *has_games => break,
                _ => {}
            }
            if database.take(&text, &tag) {
                *has_games = true;
                return Ok(Some((line, database.game(self.rules, self.options))));
            }
        }
        // Nothing after the games is of use, unless another database begins.
        while source.peek()?.is_some() && !rif::fits(source.ahead(GLANCE)?.trim_start()) {
            source.drop_line()?;
        }
        *self.inside = Inside::Nothing;
        self.begin()
    }

    /// A line of one number is a move where stones drop, and on a pipe may be a client's mistake.
    fn takes_save(&mut self, start: Mark) -> io::Result<bool> {
        let is_gomoku = self.rules.name() == Rules::GOMOKU.name();
        let may_be =
            is_gomoku && !self.is_stream || (is_gomoku || self.options.any_game) && start.line == 1;
        let is_save = may_be && extent::yixin(self.source)?;
        if !is_save {
            self.source.rewind(start);
        }
        Ok(is_save)
    }

    /// With `only_look`, nothing is taken.
    fn takes_grid(&mut self, start: Mark, only_look: bool) -> io::Result<bool> {
        let may_be =
            matches!(self.options.notation, Notation::Auto | Notation::Diagram | Notation::Kaggle);
        let is_grid = may_be
            && self.rules.height() > 1
            && extent::grid(self.source, self.rules, self.is_stream)?;
        if !is_grid || only_look {
            self.source.rewind(start);
        }
        Ok(is_grid)
    }
}

/// The text up to the next tag, and the tag without its brackets. A comment is a tag.
fn next_tag(source: &mut Source) -> io::Result<Option<(String, String)>> {
    let start = source.mark();
    source.skip_while(|it| it != '<')?;
    let text = source.since(start).to_owned();
    source.take()?;
    let start = source.mark();
    while let Some(letter) = source.take()? {
        let tag = source.since(start);
        let is_open = |begin, end| tag.starts_with(begin) && !tag.ends_with(end);
        if letter == '>' && !is_open("!--", "-->") && !is_open("![CDATA[", "]]>") {
            return Ok(Some((text, tag[..tag.len() - 1].to_owned())));
        }
    }
    Ok(None)
}

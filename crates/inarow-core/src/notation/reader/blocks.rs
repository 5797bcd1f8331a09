//! Reads what is not a position on a line: records, drawn boards, and collections of them.

use std::io;

use serde_json::Value;

use super::source::{Mark, Source, fatal};
use super::{drawing, extent, rif};
use crate::notation::error::{Damage, ParseError};
use crate::notation::records::{self, Found, piskvork, playok, sgf, yixin};
use crate::notation::{Notation, ReadOptions, grid, is_padding, literal, numbered};
use crate::{Record, Rules};

/// Enough of a line to tell what it begins.
const HEAD_BYTES: usize = 256;

/// A game or its fault, and the line where it begins.
pub(super) type Block = (u64, Result<Found, ParseError>);

type Read = fn(Rules, &str, &ReadOptions) -> Result<Found, ParseError>;

/// The collection that is being read game by game.
pub(super) enum Inside {
    Nothing,
    List,
    Database(rif::Database),
}

fn read_drawn(rules: Rules, text: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    Ok(Record::from(grid::read(rules, text, options)?).into())
}

fn read_quoted(rules: Rules, text: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    let rows: Vec<_> = text.lines().filter_map(drawing::unquoted).collect();
    read_drawn(rules, &rows.join("\n"), options)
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
                Inside::Database(_) => self.next_of_database()?,
            };
            if block.is_some() || matches!(self.inside, Inside::Nothing) {
                return Ok(block);
            }
        }
    }

    fn begin(&mut self) -> io::Result<Option<Block>> {
        let start = self.source.mark();
        let head = self.source.ahead(HEAD_BYTES)?.trim_start_matches(is_padding).to_owned();
        let is_value = literal::fits(&head) && !playok::fits(&head);
        if is_value && self.enters_list(start)? {
            *self.inside = Inside::List;
            return Ok(None);
        }
        if is_value && self.takes_value(start, &head)? {
            let found = records::read(self.rules, self.source.since(start), self.options);
            // What is left of the line is a score or a comment, unless it is the next value.
            if !self.source.since(start).ends_with('\n') {
                self.source.skip_while(|it| !matches!(it, '[' | '{' | '\n'))?;
            }
            return Ok(Some((start.line, found)));
        }
        if rif::fits(&head) {
            *self.inside = Inside::Database(rif::Database::default());
            return Ok(None);
        }
        // A first line that is no text is not taken, and gets its fault as a line.
        let read = self.take_record(start, &head)?.filter(|_| !self.source.since(start).is_empty());
        Ok(read.map(|read| (start.line, read(self.rules, self.source.since(start), self.options))))
    }

    /// Takes a record or a drawn board, and tells how to read it.
    fn take_record(&mut self, start: Mark, head: &str) -> io::Result<Option<Read>> {
        Ok(Some(if self.options.column.is_some() {
            return Ok(None);
        } else if head.starts_with(drawing::QUOTES) {
            return Ok(self.takes_drawing(start, true)?.then_some(read_quoted));
        } else if head.starts_with("?game=") {
            // With its variations, a saved game may be longer than a line may be.
            self.source.skip_while(|it| it != '\n')?;
            records::read
        } else if sgf::fits(head) {
            extent::sgf(self.source)?;
            records::read
        } else if playok::fits(head) || numbered::fits(head) {
            extent::numbered(self.source)?;
            records::read
        } else if piskvork::fits(head) {
            extent::piskvork(self.source)?;
            piskvork::read
        } else if self.takes_save(start)? {
            yixin::read_sav
        } else if self.takes_drawing(start, false)? {
            read_drawn
        } else {
            return Ok(None);
        }))
    }

    /// Takes the bracket of a list of games.
    fn enters_list(&mut self, start: Mark) -> io::Result<bool> {
        self.source.skip_while(|it| !matches!(it, '[' | '{' | '\n'))?;
        let is_list = self.source.take()? == Some('[') && self.lists_games()?;
        Ok(self.keep_if(is_list, start))
    }

    /// Takes a value that is more than a line, or longer than one may be.
    fn takes_value(&mut self, start: Mark, head: &str) -> io::Result<bool> {
        let is_long = matches!(self.source.peek_line()?, Some(Err(_)));
        // The brackets in `int board[3][3] = {` are no part of the value.
        if literal::without_assignment(head).starts_with('{') {
            self.source.skip_while(|it| it != '{')?;
        }
        extent::value(self.source)?;
        let is_closed = self.source.since(start).ends_with([']', '}']);
        Ok(self.keep_if(self.source.mark().line > start.line || is_long && is_closed, start))
    }

    fn keep_if(&mut self, is_kept: bool, start: Mark) -> bool {
        if !is_kept {
            self.source.rewind(start);
        }
        is_kept
    }

    /// Whether the item that comes next is a game or a board, and not a row, a cell or a move.
    fn lists_games(&mut self) -> io::Result<bool> {
        self.source.skip_while(char::is_whitespace)?;
        let first = self.source.mark();
        if !matches!(self.source.peek()?, Some('[' | '{' | '"' | '\'' | 'a'..='z')) {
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
        if let Inside::Database(games) = &mut *self.inside
            && let Some(game) = games.next_game(self.source)?
        {
            return Ok(Some((game.line, games.read(self.rules, &game, self.options))));
        }
        *self.inside = Inside::Nothing;
        self.begin()
    }

    /// A line of one number is a move where stones drop, and on a pipe may be a client's mistake.
    fn takes_save(&mut self, start: Mark) -> io::Result<bool> {
        let is_gomoku = self.rules.name() == Rules::GOMOKU.name();
        let may_be = if start.line == 1 {
            is_gomoku || self.options.any_game
        } else {
            is_gomoku && !self.is_stream
        };
        let is_save = may_be && extent::yixin(self.source)?;
        Ok(self.keep_if(is_save, start))
    }

    fn takes_drawing(&mut self, start: Mark, is_quoted: bool) -> io::Result<bool> {
        let may_be =
            !matches!(self.options.notation, Notation::Moves | Notation::Moves0 | Notation::Uci);
        let is_board = may_be
            && self.rules.height() > 1
            && drawing::take(self.source, self.rules, self.is_stream, is_quoted)?;
        Ok(self.keep_if(is_board, start))
    }
}

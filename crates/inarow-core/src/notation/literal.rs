//! Lists and objects as JSON, Python, JavaScript and NumPy print them.

use serde_json::{Map, Value};

use super::error::{Damage, Fault, ParseError};
use super::{find_unescaped, is_padding};

const MOST_LEVELS: usize = 64;
/// The values that are kept of one text, in about 30 MB. An object counts as [`OBJECT_VALUES`].
const MOST_VALUES: usize = 500_000;
const OBJECT_VALUES: usize = 10;
const FORMAT: &str = "JSON";

/// The value that `text` spells, with keys in lower case and every scalar as a string. A field of
/// the outermost object that is too large to keep is `false`, as it may well not be needed.
pub(super) fn parse(text: &str) -> Result<Value, ParseError> {
    let mut parser = Parser { rest: without_assignment(text), room: MOST_VALUES };
    let mut values = vec![parser.value(0)?];
    // The rows of an array may come without the brackets around them all.
    while values[0].is_array() && parser.eat(',') && fits(parser.rest) && parser.room > 0 {
        values.push(parser.value(1)?);
    }
    match parser.rest.trim().trim_end_matches([';', ',']) {
        _ if parser.room == 0 => Err(too_large()),
        "" if values.len() == 1 => Ok(values.remove(0)),
        "" => Ok(values.into()),
        rest => Err(Damage::unexpected(rest).of(FORMAT)),
    }
}

pub(super) fn too_large() -> ParseError {
    Fault::TooManyValues { values: MOST_VALUES }.into()
}

/// Whether `text` begins like a list or an object, be it in `array(` or after `board =`.
pub(super) fn fits(text: &str) -> bool {
    let text = without_assignment(text);
    let call = text.trim_start_matches(is_name).strip_prefix('(');
    call.unwrap_or(text).trim_start().starts_with(['[', '{']) || text.starts_with("((")
}

/// The whole number that a scalar spells.
pub(super) fn number(value: &Value) -> Option<i32> {
    let number: f64 = value.as_str()?.trim().parse().ok()?;
    (number.fract() == 0.0).then_some(number as i32)
}

/// Whether `value` is how one of these languages says that there is none.
pub(super) fn is_null(value: &Value) -> bool {
    matches!(value.as_str(), Some("null" | "None" | "undefined" | "NaN" | "nan"))
}

/// What follows `board =`, or a declaration such as `int[][] board = new int[][]`.
pub(super) fn without_assignment(text: &str) -> &str {
    let is_words = |letter| is_name(letter) || is_padding(letter);
    let array = text.trim_start_matches(|letter| is_words(letter) || "[]<>:=,".contains(letter));
    let declaration = &text[..text.len() - array.len()];
    if array.starts_with('{') && declaration.contains('=') && !declaration.trim_end().ends_with('[')
    {
        return array;
    }
    text.trim_start_matches(is_words).strip_prefix(['=', ':']).unwrap_or(text).trim_start()
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.')
}

struct Parser<'a> {
    rest: &'a str,
    /// How many more values may be kept. Without room they are read and dropped.
    room: usize,
}

impl Parser<'_> {
    fn value(&mut self, level: usize) -> Result<Value, ParseError> {
        if level > MOST_LEVELS {
            return Err(Fault::TooDeep { levels: MOST_LEVELS }.into());
        }
        self.room = self.room.saturating_sub(1);
        if self.eat('[') {
            self.list(']', level)
        } else if self.eat('(') {
            self.list(')', level)
        } else if self.eat('{') {
            if self.has_key() { self.object(level) } else { self.list('}', level) }
        } else {
            let scalar = self.scalar()?;
            // In `array([…], dtype=int8)` and `np.int64(1)`, the first argument is the value.
            let Some(arguments) = self.rest.strip_prefix('(') else { return Ok(scalar.into()) };
            self.rest = arguments;
            Ok(self.list(')', level)?.get_mut(0).map(Value::take).unwrap_or_default())
        }
    }

    /// NumPy has no commas, and JavaScript may have nothing between two.
    fn list(&mut self, end: char, level: usize) -> Result<Value, ParseError> {
        let mut items = Vec::new();
        while !self.eat(end) {
            if level == 0 && self.room == 0 {
                return Err(too_large());
            }
            let item = if self.rest.starts_with(',') { self.gap() } else { self.value(level + 1)? };
            items.extend((self.room > 0).then_some(item));
            let _ = self.eat(',') || self.eat(';');
        }
        Ok(items.into())
    }

    fn gap(&mut self) -> Value {
        self.room = self.room.saturating_sub(1);
        "".into()
    }

    /// Whether braces hold an object, and not an array as C and Java write it.
    fn has_key(&self) -> bool {
        let mut ahead = Parser { rest: self.rest, room: 0 };
        let is_array =
            ahead.eat('{') || ahead.scalar().is_ok() && (ahead.eat(',') || ahead.eat('}'));
        !is_array
    }

    fn object(&mut self, level: usize) -> Result<Value, ParseError> {
        self.room = self.room.saturating_sub(OBJECT_VALUES);
        let mut fields = Map::new();
        while !self.eat('}') {
            let key = self.scalar()?.to_lowercase();
            if !self.eat(':') {
                return Err(self.unexpected());
            }
            self.room = self.room.saturating_sub(1);
            let (room, mut value) = (self.room, self.value(level + 1)?);
            if level == 0 && self.room == 0 && !value.is_string() {
                (self.room, value) = (room, false.into());
            }
            fields.extend((self.room > 0).then_some((key, value)));
            self.eat(',');
        }
        Ok(fields.into())
    }

    fn scalar(&mut self) -> Result<String, ParseError> {
        for (open, close) in [('"', '"'), ('\'', '\''), ('‘', '’'), ('“', '”')] {
            if self.eat(open) {
                return self.string(close);
            }
        }
        let is_end = |letter: char| letter.is_whitespace() || "[](){},;:".contains(letter);
        let (word, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(self.unexpected());
        }
        self.rest = rest;
        Ok(word.to_owned())
    }

    fn string(&mut self, quote: char) -> Result<String, ParseError> {
        let end = find_unescaped(self.rest, quote).ok_or_else(|| Damage::CutOff.of(FORMAT))?;
        let raw = &self.rest[..end];
        self.rest = &self.rest[raw.len() + quote.len_utf8()..];
        let unescaped =
            raw.contains('\\').then(|| serde_json::from_str(&format!("\"{raw}\"")).ok());
        Ok(unescaped.flatten().unwrap_or_else(|| raw.to_owned()))
    }

    fn eat(&mut self, letter: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(letter).map(|rest| self.rest = rest).is_some()
    }

    fn unexpected(&self) -> ParseError {
        Damage::unexpected(self.rest).of(FORMAT)
    }
}

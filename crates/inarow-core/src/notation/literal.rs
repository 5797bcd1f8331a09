//! Lists and objects as JSON, Python, JavaScript and NumPy print them.

use serde_json::{Map, Value};

use super::error::{Damage, FileFault, ParseError};
use super::is_padding;

const MOST_LEVELS: usize = 64;
const FORMAT: &str = "JSON";

/// The value that `text` spells, with keys in lower case and every scalar as a string.
pub(super) fn parse(text: &str) -> Result<Value, ParseError> {
    let mut parser = Parser { rest: without_assignment(text) };
    let value = parser.value(0)?;
    match parser.rest.trim().trim_end_matches([';', ',']) {
        "" => Ok(value),
        rest => Err(Damage::unexpected(rest).of(FORMAT)),
    }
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

fn without_assignment(text: &str) -> &str {
    let after_names = text.trim_start_matches(|letter| is_name(letter) || is_padding(letter));
    after_names.strip_prefix(['=', ':']).unwrap_or(text).trim_start()
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.')
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn value(&mut self, level: usize) -> Result<Value, ParseError> {
        if level > MOST_LEVELS {
            return Err(FileFault::TooDeep { levels: MOST_LEVELS }.into());
        }
        if self.eat('[') {
            self.list(']', level).map(Value::Array)
        } else if self.eat('(') {
            self.list(')', level).map(Value::Array)
        } else if self.eat('{') {
            self.object(level)
        } else {
            let scalar = self.scalar()?;
            // In `array([…], dtype=int8)` and `np.int64(1)`, the first argument is the value.
            let Some(arguments) = self.rest.strip_prefix('(') else { return Ok(scalar.into()) };
            self.rest = arguments;
            Ok(self.list(')', level)?.into_iter().next().unwrap_or_default())
        }
    }

    /// NumPy has no commas, and JavaScript may have nothing between two.
    fn list(&mut self, end: char, level: usize) -> Result<Vec<Value>, ParseError> {
        let mut items = Vec::new();
        while !self.eat(end) {
            if self.eat(',') {
                items.push("".into());
            } else {
                items.push(self.value(level + 1)?);
                let _ = self.eat(',') || self.eat(';');
            }
        }
        Ok(items)
    }

    fn object(&mut self, level: usize) -> Result<Value, ParseError> {
        let mut fields = Map::new();
        while !self.eat('}') {
            let key = self.scalar()?.to_lowercase();
            if !self.eat(':') {
                return Err(self.unexpected());
            }
            fields.insert(key, self.value(level + 1)?);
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
        let mut is_escaped = false;
        let end = self.rest.find(|letter| {
            let is_end = letter == quote && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            is_end
        });
        let raw = &self.rest[..end.ok_or_else(|| Damage::CutOff.of(FORMAT))?];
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

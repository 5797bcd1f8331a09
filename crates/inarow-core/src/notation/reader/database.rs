//! Goes through RenjuNet's XML tag by tag.

use std::io;

use super::source::{Source, fatal};
use crate::notation::error::{Damage, Fault};
use crate::notation::records::rif::{self, Database};

/// Reads to the end of the next game, and gives the line where it began. `None` after the last.
pub(super) fn next_game(source: &mut Source, database: &mut Database) -> io::Result<Option<u64>> {
    let mut line = 0;
    while let Some((text, tag)) = next_tag(source)? {
        match rif::name(&tag).as_str() {
            "game" if database.is_in_game() => {
                return Err(fatal(Damage::unexpected("<game").of("XML").at_line(line)));
            }
            "game" => line = source.mark().line,
            "/database" if database.has_games() => return Ok(None),
            _ => {}
        }
        if database.take(&text, &tag) {
            return Ok(Some(line));
        }
        source.forget();
    }
    match (database.has_games(), database.is_open()) {
        (false, _) if !database.is_in_game() => Err(fatal(Fault::NoGame)),
        (true, false) => Ok(None),
        _ => Err(fatal(Damage::CutOff.of("XML"))),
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

//! The syntax of SGF: a tree of nodes whose properties have values, as in `(;SZ[15];B[hh](;W[ig]))`.

use crate::notation::error::{Damage, Fault, ParseError};
use crate::notation::find_unescaped;

/// More than the moves of any game, since some programs open a variation for each.
const MOST_LEVELS: usize = 1000;
/// More values than a line of play can need, with all of its stones set up and played.
const MOST_VALUES: usize = 4000;

/// One value of a property.
pub(super) type Property<'a> = (&'static str, &'a str);

/// Calls `visit` with the `wanted` properties from the root to each leaf, the main line first.
pub(super) fn walk<'a>(
    text: &'a str,
    wanted: &[&'static str],
    visit: &mut dyn FnMut(&[Property<'a>]) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let (mut line, mut forks) = (Vec::new(), Vec::new());
    let (mut rest, mut name, mut is_leaf) = (text.trim(), None, false);
    while let Some(letter) = rest.chars().next() {
        let mut length = 1;
        match letter {
            '(' if forks.len() == MOST_LEVELS => {
                return Err(Fault::TooDeep { levels: MOST_LEVELS }.into());
            }
            '(' => {
                forks.push(line.len());
                is_leaf = true;
            }
            ')' => {
                if std::mem::take(&mut is_leaf) {
                    visit(&line)?;
                }
                line.truncate(forks.pop().unwrap_or_default());
                if forks.is_empty() {
                    let after = rest[1..].trim();
                    return if after.is_empty() { Ok(()) } else { Err(unexpected(after)) };
                }
            }
            ';' => name = None,
            '[' if name.is_some() && line.len() < MOST_VALUES => {
                length = 1 + find_unescaped(rest, ']').ok_or_else(|| Damage::CutOff.of("SGF"))?;
                line.extend(name.flatten().map(|name| (name, rest[1..length - 1].trim())));
            }
            // Servers for Renju list the fifth moves that were offered as `5A`.
            _ if letter.is_ascii_alphanumeric() => {
                length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                let short = short_name(&rest[..length]);
                name = Some(wanted.iter().copied().find(|&it| it == short));
                if !rest[length..].trim_start().starts_with('[') {
                    return Err(unexpected(rest));
                }
            }
            _ => return Err(unexpected(rest)),
        }
        rest = rest[length..].trim_start();
    }
    Err(Damage::CutOff.of("SGF"))
}

fn unexpected(text: &str) -> ParseError {
    Damage::unexpected(text).of("SGF")
}

/// Old files spell names out, as in `AddBlack`. Only the capitals count there.
fn short_name(name: &str) -> String {
    let capitals = name.replace(|it: char| it.is_ascii_lowercase(), "");
    if capitals.is_empty() { name.to_uppercase() } else { capitals }
}

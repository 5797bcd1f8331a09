//! Amounts of memory as people write them.

use bytesize::ByteSize;

use super::error::{Fault, ParseError};
use crate::excerpt::excerpt;

/// Reads a number of bytes. As in the GNU tools, `M` and `MiB` are 2²⁰ bytes and `MB` is 10⁶.
///
/// ```
/// assert_eq!(inarow_core::notation::parse_memory("64M"), Ok(64 << 20));
/// assert_eq!(inarow_core::notation::parse_memory("1.5 GB"), Ok(1_500_000_000));
/// ```
///
/// # Errors
/// If the text is not a number with a known unit.
pub fn parse_memory(text: &str) -> Result<u64, ParseError> {
    let text = text.trim();
    let is_bare_prefix =
        text.ends_with(|letter: char| "kmgtp".contains(letter.to_ascii_lowercase()));
    let bytes = format!("{text}{}", if is_bare_prefix { "iB" } else { "" }).parse::<ByteSize>();
    bytes.map(|bytes| bytes.0).map_err(|_| Fault::NotMemory { text: excerpt(text) }.into())
}

//! One position from a text of any form.

use super::error::{Fault, ParseError};
use super::{ReadOptions, Reader, is_padding, records};
use crate::{Record, Rules};

impl Record {
    /// Reads one position or game, in any form that a [`Reader`] takes. Its rules are a record's
    /// own, where the `options` allow that.
    ///
    /// ```
    /// use inarow_core::{Record, Rules, notation::ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// options.any_size = true;
    /// let game = Record::read(Rules::GOMOKU, "(;GM[4]SZ[9];B[ee];W[fd])", &options)?;
    /// assert_eq!((game.position().rules().width(), game.to_string().as_str()), (9, "e5f6"));
    /// # Ok::<(), inarow_core::notation::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is unreadable or holds several games, or no game can reach the position.
    pub fn read(rules: Rules, text: &str, options: &ReadOptions) -> Result<Self, ParseError> {
        let as_one = records::read(rules, text, options).map(|found| found.record);
        let trimmed = text.trim_matches(is_padding);
        let is_line = !trimmed.contains(['\n', '\r']) && !trimmed.starts_with('<');
        if is_line && (as_one.is_ok() || !trimmed.starts_with(['[', '('])) {
            return as_one;
        }
        let entries = Reader::whole(rules, text.as_bytes(), options.clone()).take(2);
        let records: Result<Vec<_>, _> = entries.map(|entry| entry.map(|it| it.record)).collect();
        match (records.as_deref(), &as_one) {
            (Ok([one @ Ok(_)]), _) | (Ok([one]), Err(_)) if !is_line => one.clone(),
            (Ok([Ok(_), Ok(_)]), Err(_)) => Err(Fault::SeveralGames.into()),
            (Err(error), Err(_)) if !is_line => {
                error.get_ref().and_then(|it| it.downcast_ref()).cloned().map_or(as_one, Err)
            }
            // Moves and diagrams may have line breaks anywhere.
            _ => as_one,
        }
    }
}

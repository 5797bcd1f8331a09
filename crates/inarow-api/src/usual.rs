//! How long a search takes where the request sets neither a time nor nodes.

use std::time::Duration;

/// The usual time of one kind of request.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Usual {
    /// On the command line and in Python, where the asker has the machine.
    pub(crate) own: Duration,
    /// On the server, the site and in the npm package, where somebody waits at a page.
    pub(crate) shared: Duration,
}

/// No limit but the engine's.
pub(crate) const UNLIMITED: Usual = Usual { own: Duration::MAX, shared: Duration::MAX };
pub(crate) const EXPLAIN: Usual = milliseconds(30_000, 4000);
pub(crate) const ANALYZE: Usual = milliseconds(4000, 4000);
/// For each position of the game.
pub(crate) const REVIEW: Usual = milliseconds(1000, 500);
pub(crate) const HINT: Usual = milliseconds(1500, 1500);
/// Four times that of a review, so that both look equally far.
pub(crate) const RETRY: Usual = milliseconds(4000, 2000);
/// Until the search for one puzzle gives up.
pub(crate) const PUZZLE: Usual = milliseconds(60_000, 5000);
pub(crate) const ATTEMPT: Usual = milliseconds(4000, 4000);
pub(crate) const MOVE: Usual = milliseconds(1000, 1000);

const fn milliseconds(own: u64, shared: u64) -> Usual {
    Usual { own: Duration::from_millis(own), shared: Duration::from_millis(shared) }
}

//! The one source of chance.

/// A seed that differs from call to call, and is short enough to type and for JavaScript to hold.
pub fn any_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // WebAssembly has no random state, and a browser's clock is coarse, so each helps the other.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000_000
}

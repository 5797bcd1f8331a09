//! Checks a certificate of inarow, and believes nothing in it.
//!
//! Read from the bottom up: `cells` are sets, `board` and `renju` are the rules, `read` is the
//! format, and `check` and `plan` play the strategy against every defence.
#![forbid(unsafe_code)]

mod board;
mod cells;
mod check;
mod fault;
mod plan;
mod read;
mod renju;

use std::io::Read;
use std::path::Path;

pub use fault::{Cause, Fault};
pub use read::Claim;

/// The largest file.
pub const MOST_BYTES: u64 = 2 << 30;

/// What the certificate in `bytes` proves.
///
/// # Errors
/// If it is damaged, or a defence beats its strategy.
pub fn verify(bytes: &[u8]) -> Result<Claim, Fault> {
    verify_while(bytes, &|| true)
}

/// The same, as long as `goes_on` says so.
///
/// # Errors
/// Also if it does not.
pub fn verify_while(bytes: &[u8], goes_on: &dyn Fn() -> bool) -> Result<Claim, Fault> {
    let certificate = read::read(bytes)?;
    // The fewest words that hold the cells are the quickest.
    match certificate.claim.width * certificate.claim.height {
        ..=64 => check::check::<1>(&certificate, goes_on),
        65..=256 => check::check::<4>(&certificate, goes_on),
        _ => check::check::<11>(&certificate, goes_on),
    }?;
    Ok(certificate.claim)
}

/// What the certificate at `path` proves.
///
/// # Errors
/// The outer one if the file cannot be read.
pub fn verify_file(
    path: &Path,
    goes_on: &dyn Fn() -> bool,
) -> std::io::Result<Result<Claim, Fault>> {
    let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
    if file.metadata()?.len() > MOST_BYTES {
        return Ok(Err(Cause::TooLarge.into()));
    }
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(verify_while(&bytes, goes_on))
}

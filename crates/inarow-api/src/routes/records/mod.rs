//! Games as people have them: reading a text or a file, and saving one.

mod read;
mod save;
#[cfg(test)]
mod tests;

pub use read::ReadRequest;
pub use save::SaveRequest;

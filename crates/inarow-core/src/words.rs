//! Turns facts into sentences, for one reader.

pub use inarow_words::*;

#[doc(hidden)]
#[macro_export]
macro_rules! sentence {
    ($voice:expr, $english:literal, $german:literal) => {
        if $voice.pick(true, false) { format!($english) } else { format!($german) }
    };
}
#[doc(hidden)]
pub use sentence;

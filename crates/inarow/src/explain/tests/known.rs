//! Positions whose reasons are known.

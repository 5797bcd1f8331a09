//! Puzzles are checked against plain minimax.

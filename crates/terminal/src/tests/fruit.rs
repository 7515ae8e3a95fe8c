//! Fruit's puzzles and versus.

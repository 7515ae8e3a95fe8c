//! Cubes' pit, puzzles and versus.

//! Snake's levels, twists and party.

//! What screens and views draw with. They all draw in full colour; `Colours::apply` then makes of
//! the frame what the terminal can show.

pub(crate) mod canvas;
pub(crate) mod colour;
pub(crate) mod marks;
pub(crate) mod pen;
mod portrait;
pub(crate) mod tiles;
pub(crate) mod wrap;

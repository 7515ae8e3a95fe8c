//! Pentacade's server: the page, the rooms and the database, on one port.

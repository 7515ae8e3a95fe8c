//! Links to the page.

use pentacade_core::Seed;
use pentacade_front::{Launch, LinkError};

use crate::sitting::{Sitting, english};

fn read(query: &str) -> Result<Option<Launch>, LinkError> {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
    Sitting::new().front.read_link(&pairs)
}

#[test]
fn a_link_is_read_in_any_case_and_past_what_other_sites_add() {
    let launch =
        read("Game=BLOCKS&mode=Sprint&seed=18446744073709551615&utm_source=x").unwrap().unwrap();
    assert_eq!((launch.seed, launch.continues), (Some(Seed(u64::MAX)), true));
    Sitting::new().front.launch(launch).unwrap();
    assert!(read("fbclid=1").unwrap().is_none());
}

#[test]
fn a_wrong_link_is_told_its_own_fault() {
    for (query, text) in [
        ("mode=sprint", "names no game"),
        ("game=blocks&mod=sprint", "“mod”, which is not one of game, mode, seed"),
        ("game=x.replay", "“x.replay”, which is not one of blocks, cubes"),
        ("game=snake&mode=sprint", "“sprint”, which is not one of arcade,"),
        ("game=snake&seed=18446744073709551616", "from 0 to 18446744073709551615"),
    ] {
        let said = read(query).unwrap_err().text(&english());
        assert!(said.contains(text), "{said}");
    }
}

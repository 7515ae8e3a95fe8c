//! Values that every stored replay depends on. If one of these fails, mend the code, not the test.
//!
//! They were worked out from the descriptions in `docs/replays.md` by a separate program.

use std::array::from_fn;
use std::collections::BTreeSet;

use pentacade_core::{Digest, Hasher, Player, Rng, Seed, Setup};

use crate::walk::Walk;

fn rng() -> Rng {
    Rng::new(Seed(7), "test", Player::ONE)
}

#[test]
fn each_seed_purpose_and_player_has_its_own_stream() {
    let cases = [
        (0, "food", 0, [0xe10e_c41b, 0x886e_0500, 0x52e4_ce8c]),
        (u64::MAX, "food", 0, [0x978f_9a13, 0xf6c4_b6b2, 0xc982_3df2]),
        (0, "food", 1, [0x3618_7a9d, 0xd063_f843, 0xf743_e3e1]),
        (0, "pieces", 0, [0x85f5_8802, 0x9f43_48ba, 0x8dc1_371b]),
    ];
    for (seed, purpose, player, draws) in cases {
        let mut rng = Rng::new(Seed(seed), purpose, Player(player));
        assert_eq!(from_fn(|_| rng.next_u32()), draws);
    }
}

#[test]
fn every_bit_of_a_seed_counts() {
    let draws = (0..64).map(|bit| 1 << bit).chain([0]);
    let draws = draws.map(|seed| Rng::new(Seed(seed), "test", Player::ONE).next_u32());
    assert_eq!(draws.collect::<BTreeSet<_>>().len(), 65);
}

#[test]
fn ranges() {
    let (mut small, mut large) = (rng(), rng());
    assert_eq!(from_fn(|_| small.below(10)), [6, 5, 7, 6, 9, 1, 0, 4]);
    // This bound rejects nearly half of all draws.
    let draws = [957_673_280, 1_480_136_271, 157_218_514, 1_883_160_347];
    assert_eq!(from_fn(|_| large.below(0x8000_0001)), draws);
}

#[test]
fn fractions() {
    let mut rng = rng();
    assert_eq!(from_fn(|_| rng.unit() * 16_777_216.0), [7_816_835.0, 2_368_084.0, 2_019_959.0]);
}

#[test]
fn shuffles_and_picks() {
    let mut items = [0, 1, 2, 3, 4, 5, 6];
    rng().shuffle(&mut items);
    assert_eq!(items, [6, 1, 4, 0, 2, 3, 5]);
    assert_eq!(rng().pick(b"0123456789"), Some(&b'6'));
    assert_eq!(rng().pick(b""), None);
}

#[test]
fn the_hash_is_fnv_1a() {
    let hash = |text: &str| Hasher::default().bytes(text.as_bytes()).finish().to_string();
    assert_eq!(hash(""), "cbf29ce484222325");
    assert_eq!(hash("a"), "af63dc4c8601ec8c");
    assert_eq!(hash("foobar"), "85944171f73967e8");
    assert_eq!(Digest(0xab).to_string(), "00000000000000ab");
}

#[test]
fn values_are_hashed_little_endian() {
    let values = Hasher::default().u16(0x0102).i32(-2).f32(1.0).bool(true).count(3).finish();
    let bytes = [2, 1, 0xfe, 0xff, 0xff, 0xff, 0, 0, 0x80, 0x3f, 1, 3, 0, 0, 0];
    assert_eq!(values, Hasher::default().bytes(&bytes).finish());
    assert_eq!(Hasher::default().rng(&rng()).finish(), Digest(0x393f_192c_e290_ed92));
}

#[test]
fn the_id_of_rules_is_the_hash_of_their_values() {
    // {"drift":0.1,"goal":1000000,"rivals":0,"stops":[]}
    assert_eq!(Setup::<Walk>::parse("far", "").unwrap().rules_id(), Digest(0x57f0_6bc6_f61a_6b61));
}

//! The music loop: sixteen easy-going bars for marimba, bass and woodblock.

use super::clip::{Clip, Track};
use super::voices::note;

const BEAT: f32 = 60.0 / 104.0;
/// A rest.
const R: i32 = i32::MIN;

/// Each bar's bass note, and its eight melody notes, as degrees of the pentatonic scale.
const BARS: [(i32, [i32; 8]); 16] = [
    (-5, [2, R, 3, 4, R, 3, 2, R]),
    (-6, [0, R, R, 2, 0, R, -1, R]),
    (-4, [1, R, 2, 4, R, 2, 1, R]),
    (-7, [3, R, R, 1, R, R, R, R]),
    (-5, [2, R, 3, 4, R, 5, 6, R]),
    (-6, [7, R, R, 5, 4, R, 2, R]),
    (-7, [3, R, 4, 3, R, 1, 2, R]),
    (-5, [0, R, R, R, R, R, R, R]),
    (-6, [R, 4, 5, R, 7, R, 5, 4]),
    (-8, [3, R, R, 2, R, R, R, R]),
    (-4, [R, 1, 2, R, 4, R, 6, 5]),
    (-7, [6, R, R, 3, R, R, R, R]),
    (-6, [R, 4, 5, R, 7, R, 8, 7]),
    (-5, [5, R, 3, R, 2, R, 3, R]),
    (-4, [4, R, R, 2, 1, R, 2, R]),
    (-7, [1, R, R, -1, -2, R, R, R]),
];

pub(super) fn clip() -> Clip {
    let mut track = Track::silence(BARS.len() as f32 * 4.0 * BEAT);
    for (bar, (bass, melody)) in BARS.into_iter().enumerate() {
        // Off-beats come a little late, which gives the swing.
        let time = |eighth: usize| (bar * 8 + eighth) as f32 * BEAT / 2.0 + [0.0, 0.05][eighth % 2];
        for (eighth, degree) in melody.into_iter().enumerate().filter(|&(_, degree)| degree != R) {
            track.marimba(time(eighth), note(degree), [0.17, 0.13][eighth % 2]);
        }
        for (eighth, degree) in [(0, bass), (3, bass), (4, bass + 5)] {
            track.ring(time(eighth), 0.9, [note(degree); 2], 0.17);
        }
        for eighth in [2, 6] {
            track.woodblock(time(eighth), 1180.0, 0.03);
            track.brush(time(eighth + 1), 0.05, 0.7, 0.02);
        }
    }
    track.into_clip()
}

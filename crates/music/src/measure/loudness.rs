//! Integrated loudness, by ITU-R BS.1770-4.

use super::RATE;

/// The two stages of the K-weighting at 48 kHz, each as b0, b1, b2, a1 and a2.
const STAGES: [[f64; 5]; 2] = [
    [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
    [1.0, -2.0, 1.0, -1.99004745483398, 0.99007225036621],
];
/// A block is four of these, so it lasts 400 ms and shares three quarters with the next.
const HOP: usize = RATE as usize / 10;
const ABSOLUTE_GATE: f64 = -70.0;
const RELATIVE_GATE: f64 = -10.0;

/// The loudness of one channel at [`RATE`], in LUFS. That of silence is minus infinity.
pub fn loudness(samples: &[f32]) -> f32 {
    let mut states = [[0.0; 2]; 2];
    let mut power = |&sample: &f32| {
        let mut value = f64::from(sample);
        for ([b0, b1, b2, a1, a2], state) in STAGES.into_iter().zip(&mut states) {
            let output = b0 * value + state[0];
            *state = [b1 * value - a1 * output + state[1], b2 * value - a2 * output];
            value = output;
        }
        value * value
    };
    let hops: Vec<f64> =
        samples.chunks_exact(HOP).map(|hop| hop.iter().map(&mut power).sum()).collect();
    let blocks = hops.windows(4).map(|hops| hops.iter().sum::<f64>() / (4 * HOP) as f64);
    let above = |gate: f64| {
        let kept: Vec<_> = blocks.clone().filter(|&power| lufs(power) > gate).collect();
        lufs(kept.iter().sum::<f64>() / kept.len().max(1) as f64)
    };
    above((above(ABSOLUTE_GATE) + RELATIVE_GATE).max(ABSOLUTE_GATE)) as f32
}

fn lufs(power: f64) -> f64 {
    -0.691 + 10.0 * power.log10()
}

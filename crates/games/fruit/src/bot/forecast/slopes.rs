//! The network run backwards, for fitting it.

use super::network::{HALVES, HEARD, HORIZONS, Network, TO_NEIGHBOURS, TO_PILE, Thoughts, block};
use super::row::{Row, UNITS};
use super::survey::{INPUTS, Scene};

impl Network {
    /// Adds to `slopes` how the forecasts, each times its error, grow with each weight. `thoughts` are
    /// those of the [forecast](Self::forecast) of `scene`.
    pub fn add_slopes(
        &self,
        scene: &Scene,
        thoughts: &Thoughts,
        errors: [f32; HORIZONS],
        slopes: &mut Self,
    ) {
        // What each unit is to blame for: of the second layer, and of what that heard.
        let (mut seconds, mut heard) = (Vec::new(), Vec::new());
        for (fruit, thought) in scene.fruit.iter().zip(&thoughts.fruit) {
            let [mut first, mut second] = [Row::default(); 2];
            for (horizon, error) in errors.into_iter().enumerate() {
                let outputs = block::outputs(fruit.tier, horizon);
                first += self.row(outputs) * error;
                second += self.row(outputs + 1) * error;
                slopes.add(outputs, thought.heard[TO_PILE] * error);
                slopes.add(outputs + 1, thought.second * error);
            }
            let second = second.where_active(thought.second);
            slopes.add(block::BIASES + fruit.tier, second);
            let mut blame: [Row; HEARD] =
                std::array::from_fn(|part| self.back(block::SECOND + part * UNITS, second));
            blame[TO_PILE] += first;
            seconds.push(second);
            heard.push(blame);
        }
        for part in 0..HEARD {
            let inputs: Vec<_> = thoughts.fruit.iter().map(|it| it.heard[part].numbers()).collect();
            slopes.add_products(block::SECOND + part * UNITS, &inputs, &seconds);
        }
        let context = seconds.iter().fold(Row::default(), |sum, &second| sum + second);
        slopes.add_products(block::PILE, &[thoughts.pile.numbers()], &[context]);
        let pile = self.back(block::PILE, context);

        for touch in &scene.touches {
            for (hearer, teller, loudness) in touch.both_ways() {
                for (way, loudness) in loudness.into_iter().enumerate() {
                    let blame = heard[hearer][HALVES + way] * loudness;
                    heard[teller][TO_NEIGHBOURS] += blame;
                }
            }
        }
        let inputs: Vec<_> = scene.fruit.iter().map(|fruit| fruit.inputs).collect();
        for half in 0..HALVES {
            let mut firsts = Vec::new();
            for ((fruit, thought), blame) in scene.fruit.iter().zip(&thoughts.fruit).zip(&heard) {
                let voice = if half == TO_PILE { fruit.voice() } else { 0.0 };
                let first = (blame[half] + pile * voice).where_active(thought.heard[half]);
                slopes.add(block::first(half) + INPUTS + fruit.tier, first);
                firsts.push(first);
            }
            slopes.add_products(block::first(half), &inputs, &firsts);
        }
    }

    /// The blame of the units that feed the rows from `first` on, given that of the units fed.
    #[inline]
    fn back(&self, first: usize, blame: Row) -> Row {
        Row::new(&std::array::from_fn(|unit| (self.row(first + unit) * blame).sum()))
    }

    /// Adds to the rows from `first` on each of a fruit's `inputs` times that fruit's `blame`.
    fn add_products<const N: usize>(&mut self, first: usize, inputs: &[[f32; N]], blame: &[Row]) {
        for row in 0..N {
            let products = inputs.iter().zip(blame).map(|(inputs, &blame)| blame * inputs[row]);
            self.add(first + row, products.fold(Row::default(), |sum, product| sum + product));
        }
    }

    #[inline]
    fn add(&mut self, row: usize, slope: Row) {
        self.0[row] = (self.row(row) + slope).numbers();
    }
}

//! A section: its chords, and what each layer plays over them.

use pentacade_core::InputError;

use super::head::Head;
use super::marks::{Mark, bars};
use super::words::{at_most, expected, missing, taken, unknown};

const MAX_BARS: usize = 64;

/// Says what is wrong with a bar, given the metre.
type BarCheck = fn(&[Mark], &[usize]) -> Result<(), String>;

#[derive(Clone, Default)]
pub(super) struct Section {
    name: String,
    line: usize,
    chords: Part,
    /// In the order of the layers, up to the last that has one.
    parts: Vec<Part>,
}

#[derive(Clone, Default)]
struct Part {
    /// The last line that added to it.
    line: usize,
    bars: Vec<Vec<Mark>>,
}

pub(super) fn find<'a>(sections: &'a [Section], name: &str) -> Result<&'a Section, InputError> {
    let found = sections.iter().find(|section| section.name == name);
    found.ok_or_else(|| InputError::new(format!("there is no `section {name}`")))
}

impl Section {
    pub(super) fn begin(earlier: &[Self], line: usize, words: &[&str]) -> Result<Self, InputError> {
        let (name, like) = match *words {
            [name] => (name, Self::default()),
            [name, "like", other] => (name, find(earlier, other)?.clone()),
            _ => return Err(expected("section B like A")),
        };
        match find(earlier, name) {
            Ok(_) => Err(taken(name)),
            Err(_) => Ok(Self { name: name.into(), line, ..like }),
        }
    }

    pub(super) fn read(
        &mut self,
        head: &Head,
        line: usize,
        first: &str,
        rest: &[&str],
    ) -> Result<(), InputError> {
        let beats = head.metre.as_ref().ok_or_else(|| missing("metre"))?;
        self.parts.resize_with(head.layers.len(), Part::default);
        let (part, check): (_, BarCheck) = match head.layer(first) {
            Some(layer) => (&mut self.parts[layer], check_steps),
            None if first == "chords" => (&mut self.chords, check_chords),
            None => {
                let layers = head.layers.iter().map(|layer| layer.name.as_str());
                return Err(unknown(first, ["section", "chords"].into_iter().chain(layers)));
            }
        };
        // What came from the section that this one is like gives way.
        if part.line < self.line {
            part.bars.clear();
        }
        part.line = line;
        for (index, bar) in bars(rest)?.into_iter().enumerate() {
            check(&bar, beats)
                .map_err(|cause| InputError::new(format!("bar {} {cause}", index + 1)))?;
            if part.bars.is_empty() && bar[0] == Mark::Hold {
                return Err(InputError::new("`-` has no note to hold"));
            }
            part.bars.push(bar);
            at_most(part.bars.len(), MAX_BARS, "bars")?;
        }
        Ok(())
    }

    pub(super) fn check(&self, head: &Head) -> Result<(), InputError> {
        let length = self.length();
        if length == 0 {
            return Err(InputError::at_key("section", "needs a `chords` line").on_line(self.line));
        }
        for (part, layer) in self.parts.iter().zip(&head.layers) {
            let own = part.bars.len();
            if own > 0 && !length.is_multiple_of(own) {
                let cause = format!("its {own} bars do not divide the section's {length}");
                return Err(
                    InputError::at_key(&layer.name, cause).on_line(part.line.max(self.line))
                );
            }
        }
        Ok(())
    }

    /// In bars.
    pub(super) fn length(&self) -> usize {
        self.chords.bars.len()
    }

    /// The root of the chord at a step of a bar that has `steps`.
    pub(super) fn root(&self, step: usize, steps: usize) -> i32 {
        let chords = &self.chords.bars[step / steps];
        match chords[step % steps * chords.len() / steps] {
            Mark::Degree(root) => root,
            _ => unreachable!("chords are checked as they are read"),
        }
    }

    /// A layer's mark at every step of the section, or none if it is silent.
    pub(super) fn marks(&self, layer: usize) -> Vec<Mark> {
        let bars = self.parts.get(layer).into_iter().flat_map(|part| &part.bars);
        bars.cycle().take(self.length()).flatten().copied().collect()
    }
}

fn check_steps(bar: &[Mark], beats: &[usize]) -> Result<(), String> {
    let (has, needs) = (bar.len(), beats.iter().sum::<usize>());
    if has == needs { Ok(()) } else { Err(format!("needs {needs} steps, not {has}")) }
}

fn check_chords(bar: &[Mark], beats: &[usize]) -> Result<(), String> {
    if !bar.iter().all(|mark| matches!(mark, Mark::Degree(_))) {
        Err("has a chord that is not a degree from 1 to 7".into())
    } else if bar.len() > beats.len() {
        Err("has more chords than beats; put `|` between bars".into())
    } else {
        Ok(())
    }
}

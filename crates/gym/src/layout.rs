//! The shapes of an agent's observations and actions.

/// No float of an observation is further from zero.
pub const MOST_FLOAT: f32 = 1e6;

/// What an array holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Bytes from 0 to this.
    Bytes(u8),
    /// A byte for each action: 1 if it can be played.
    Mask,
    /// Floats.
    Floats,
}

/// One array of an observation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its key.
    pub name: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// Its sides, outermost first.
    pub shape: Vec<usize>,
}

/// An observation is a run of bytes and a run of floats, each with its fields in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The arrays.
    pub fields: Vec<Field>,
    /// An action is a number for each of these, below it, read as the digits of one number.
    pub choices: Vec<usize>,
}

impl Layout {
    pub(crate) fn choosing(choices: &[usize]) -> Self {
        Self { fields: Vec::new(), choices: choices.into() }
    }

    pub(crate) fn with(mut self, name: &'static str, kind: Kind, shape: &[usize]) -> Self {
        self.fields.push(Field { name, kind, shape: shape.into() });
        self
    }

    pub(crate) fn with_mask(self) -> Self {
        let actions = self.actions();
        self.with("action_mask", Kind::Mask, &[actions])
    }

    /// How many actions there are.
    pub fn actions(&self) -> usize {
        self.choices.iter().product()
    }

    /// How many bytes an observation has.
    pub fn bytes(&self) -> usize {
        self.size(|kind| kind != Kind::Floats)
    }

    /// How many floats it has.
    pub fn floats(&self) -> usize {
        self.size(|kind| kind == Kind::Floats)
    }

    fn size(&self, counts: impl Fn(Kind) -> bool) -> usize {
        let fields = self.fields.iter().filter(|field| counts(field.kind));
        fields.map(|field| field.shape.iter().product::<usize>()).sum()
    }
}

/// What is left to write of one observation, which starts as zeros.
pub(crate) struct Frame<'a> {
    pub(crate) bytes: &'a mut [u8],
    pub(crate) floats: &'a mut [f32],
}

impl<'a> Frame<'a> {
    /// The next field of bytes.
    #[inline(always)]
    pub(crate) fn bytes(&mut self, length: usize) -> &'a mut [u8] {
        self.bytes.split_off_mut(..length).expect("the layout has the field")
    }

    /// Writes the next field of bytes, with 255 for anything more.
    pub(crate) fn counts<const N: usize>(&mut self, counts: [u32; N]) {
        self.bytes(N).copy_from_slice(&counts.map(|count| count.min(255) as u8));
    }

    /// Writes the next field of floats, which has `height` rows. Those past `rows` stay zeros.
    pub(crate) fn table<const N: usize>(
        &mut self,
        height: usize,
        rows: impl IntoIterator<Item = [f32; N]>,
    ) {
        let field = self.floats.split_off_mut(..height * N).expect("the layout has the field");
        for (place, row) in field.as_chunks_mut().0.iter_mut().zip(rows) {
            *place = row.map(|it| it.clamp(-MOST_FLOAT, MOST_FLOAT));
        }
    }

    /// Writes the mask. Whoever has nothing to place may still play the first action.
    pub(crate) fn mask(&mut self, legal: impl ExactSizeIterator<Item = bool>) {
        let (mask, mut any) = (self.bytes(legal.len()), false);
        for (place, is_legal) in mask.iter_mut().zip(legal) {
            (*place, any) = (is_legal.into(), any | is_legal);
        }
        mask[0] |= u8::from(!any);
    }
}

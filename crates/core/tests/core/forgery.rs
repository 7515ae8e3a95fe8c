//! Replay files put together from `docs/replays.md`, without the core's own writer.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use pentacade_core::{Replay, ReplayError};
use serde_json::Value;

use crate::walk::Walk;

/// A file's parts, to be changed and packed again under correct checksums.
#[derive(Clone)]
pub(crate) struct Parts {
    pub(crate) version: u16,
    pub(crate) header: Value,
    pub(crate) setup: Value,
    /// The count of inputs, the inputs and the checkpoints.
    pub(crate) rest: Vec<u8>,
    /// The size to state for the body, if not its true one.
    pub(crate) stated_size: Option<u32>,
}

impl Parts {
    pub(crate) fn of(replay: &Replay) -> Self {
        let file = replay.to_bytes().unwrap();
        assert_eq!(&file[..10], b"PENTACADE\x1a");
        let header_end = 16 + u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize;
        let mut body = Vec::new();
        DeflateDecoder::new(&file[header_end + 12..file.len() - 4]).read_to_end(&mut body).unwrap();
        let (start, length) = match body[0] {
            0..0x80 => (1, usize::from(body[0])),
            low => (2, usize::from(low & 0x7f) | usize::from(body[1]) << 7),
        };
        Self {
            version: u16::from_le_bytes([file[10], file[11]]),
            header: serde_json::from_slice(&file[16..header_end]).unwrap(),
            setup: serde_json::from_slice(&body[start..start + length]).unwrap(),
            rest: body[start + length..].to_vec(),
            stated_size: None,
        }
    }

    pub(crate) fn pack(&self) -> Vec<u8> {
        let (header, setup) = (self.header.to_string(), self.setup.to_string());
        let body = [&number(setup.len()), setup.as_bytes(), &self.rest].concat();
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(&body).unwrap();
        let packed = packer.finish().unwrap();

        let mut file = b"PENTACADE\x1a".to_vec();
        file.extend(self.version.to_le_bytes());
        file.extend((header.len() as u32).to_le_bytes());
        file.extend(header.as_bytes());
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file.extend(self.stated_size.unwrap_or(body.len() as u32).to_le_bytes());
        file.extend((packed.len() as u32).to_le_bytes());
        file.extend(packed);
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    pub(crate) fn verify(&self) -> Result<(), ReplayError> {
        Replay::from_bytes(&self.pack())?.verify::<Walk>().map(drop)
    }
}

/// In four bytes, which is more than most need.
pub(crate) fn number(value: usize) -> Vec<u8> {
    [0, 7, 14]
        .map(|shift| (value >> shift) as u8 | 0x80)
        .into_iter()
        .chain([(value >> 21) as u8])
        .collect()
}

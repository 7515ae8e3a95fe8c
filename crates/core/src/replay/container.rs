//! The outer layout of a replay: magic, version, and two checksummed parts.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::{Header, ReplayError};

const MAGIC: &[u8; 10] = b"PENTACADE\x1a";

/// A replay is written in the oldest format that can hold it, so that older programs open it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    /// One world.
    One = 1,
    /// Also a match, or a world that takes attacks.
    Two = 2,
}

/// The size of the largest replay file.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The size of the largest recording, unpacked.
pub const MAX_UNPACKED_BYTES: usize = 32 << 20;
const MAX_HEADER_BYTES: usize = 16 << 10;

const FILE_TOO_LARGE: ReplayError = ReplayError::TooLarge("16 MB for a replay file");
const BODY_TOO_LARGE: ReplayError = ReplayError::TooLarge("32 MB for an unpacked replay");
const HEADER_TOO_LARGE: ReplayError = ReplayError::TooLarge("16 KB for a replay's header");

pub(super) fn write(header: &Header, format: Format, body: &[u8]) -> Result<Vec<u8>, ReplayError> {
    header.check()?;
    let header = serde_json::to_vec(header).expect("a header is plain data");
    let mut file = [MAGIC.as_slice(), &(format as u16).to_le_bytes()].concat();
    file.extend(length(header.len(), MAX_HEADER_BYTES, HEADER_TOO_LARGE)?);
    file.extend(header);
    file.extend(crc32fast::hash(&file).to_le_bytes());

    file.extend(length(body.len(), MAX_UNPACKED_BYTES, BODY_TOO_LARGE)?);
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(body).and_then(|()| packer.finish());
    let packed = packed.expect("writing to memory cannot fail");
    let room = MAX_FILE_BYTES - file.len() - 2 * size_of::<u32>();
    file.extend(length(packed.len(), room, FILE_TOO_LARGE)?);
    file.extend(packed);
    file.extend(crc32fast::hash(&file).to_le_bytes());
    Ok(file)
}

fn length(length: usize, limit: usize, error: ReplayError) -> Result<[u8; 4], ReplayError> {
    if length <= limit { Ok((length as u32).to_le_bytes()) } else { Err(error) }
}

pub(super) fn read_header(reader: impl Read) -> Result<Header, ReplayError> {
    Source::new(reader).header().map(|(header, _)| header)
}

pub(super) fn read(file: &[u8]) -> Result<(Header, Format, Vec<u8>), ReplayError> {
    let mut source = Source::new(file);
    let (header, format) = source.header()?;
    length(file.len(), MAX_FILE_BYTES, FILE_TOO_LARGE)?;
    let unpacked_length = source.length(MAX_UNPACKED_BYTES, BODY_TOO_LARGE)?;
    let packed_length = source.length(MAX_FILE_BYTES, FILE_TOO_LARGE)?;
    let packed = source.take(packed_length)?;
    source.checksum()?;
    if !source.reader.is_empty() {
        return Err(ReplayError::malformed("there are bytes after its end"));
    }

    let mut body = Vec::new();
    let mut unpacker = DeflateDecoder::new(packed.as_slice()).take(unpacked_length as u64 + 1);
    unpacker.read_to_end(&mut body).map_err(ReplayError::malformed)?;
    if body.len() != unpacked_length {
        return Err(ReplayError::malformed("it does not unpack to its stated size"));
    }
    Ok((header, format, body))
}

/// A reader that keeps the checksum of what has been read.
struct Source<R> {
    reader: R,
    crc: crc32fast::Hasher,
}

impl<R: Read> Source<R> {
    fn new(reader: R) -> Self {
        Self { reader, crc: crc32fast::Hasher::new() }
    }

    fn header(&mut self) -> Result<(Header, Format), ReplayError> {
        let magic = self.take_up_to(MAGIC.len())?;
        if !MAGIC.starts_with(&magic) {
            return Err(ReplayError::NotAReplay);
        }
        let format = match u16::from_le_bytes(self.array()?) {
            0 => return Err(ReplayError::malformed("its format version is 0")),
            1 => Format::One,
            2 => Format::Two,
            found => return Err(ReplayError::NewerFormat { found, known: Format::Two as u16 }),
        };
        let length = self.length(MAX_HEADER_BYTES, HEADER_TOO_LARGE)?;
        let json = self.take(length)?;
        self.checksum()?;
        let header: Header = serde_json::from_slice(&json).map_err(ReplayError::malformed)?;
        header.check()?;
        if format == Format::One && header.contest.is_some() {
            return Err(ReplayError::malformed("it is a match, which format 1 cannot hold"));
        }
        Ok((header, format))
    }

    fn length(&mut self, limit: usize, error: ReplayError) -> Result<usize, ReplayError> {
        let length = u32::from_le_bytes(self.array()?) as usize;
        if length <= limit { Ok(length) } else { Err(error) }
    }

    fn checksum(&mut self) -> Result<(), ReplayError> {
        let expected = self.crc.clone().finalize().to_le_bytes();
        if self.array()? == expected { Ok(()) } else { Err(ReplayError::Checksum) }
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayError> {
        self.take_up_to(N)?.try_into().map_err(|_| ReplayError::Truncated)
    }

    fn take(&mut self, length: usize) -> Result<Vec<u8>, ReplayError> {
        let bytes = self.take_up_to(length)?;
        if bytes.len() == length { Ok(bytes) } else { Err(ReplayError::Truncated) }
    }

    fn take_up_to(&mut self, length: usize) -> Result<Vec<u8>, ReplayError> {
        let mut bytes = Vec::new();
        let mut part = self.reader.by_ref().take(length as u64);
        part.read_to_end(&mut bytes).map_err(ReplayError::malformed)?;
        self.crc.update(&bytes);
        Ok(bytes)
    }
}

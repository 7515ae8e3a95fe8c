//! Unpacks the page's program as it arrives.
//!
//! Brotli makes the program a quarter smaller than gzip does. But a browser unpacks it only when
//! the host says so in a header, and over HTTPS, while the page must work from any host.
#![cfg(target_family = "wasm")]

use std::io::Write;

use brotli_decompressor::DecompressorWriter;
use wasm_bindgen::prelude::*;

const BUFFER_BYTES: usize = 1 << 16;

/// One Brotli stream.
#[wasm_bindgen]
pub struct Unpacker(DecompressorWriter<Vec<u8>>);

#[wasm_bindgen]
impl Unpacker {
    /// Starts at the stream's first byte.
    pub fn start() -> Self {
        Self(DecompressorWriter::new(Vec::new(), BUFFER_BYTES))
    }

    /// Takes the next bytes, and gives what they unpack to.
    pub fn push(&mut self, packed: &[u8]) -> Result<Vec<u8>, JsError> {
        self.0.write_all(packed)?;
        Ok(std::mem::take(self.0.get_mut()))
    }

    /// Gives what is left, or fails if the stream was cut short.
    pub fn finish(mut self) -> Result<Vec<u8>, JsError> {
        self.0.close()?;
        Ok(std::mem::take(self.0.get_mut()))
    }
}

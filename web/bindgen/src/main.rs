//! Writes the page's two WebAssembly modules, and the JavaScript that loads each, to a folder.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use brotli::enc::BrotliEncoderParams;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, modules, folder] = &std::env::args_os().map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        return Err("usage: pentacade-bindgen MODULES FOLDER".into());
    };
    let unpacker = bind(&modules.join("pentacade_unpack.wasm"), "unpack", folder)?;
    fs::rename(unpacker, folder.join("unpack.wasm"))?;

    let program = bind(&modules.join("pentacade.wasm"), "pentacade", folder)?;
    let smallest = BrotliEncoderParams { quality: 11, lgwin: 24, ..Default::default() };
    let mut packed = File::create(folder.join("pentacade.bin"))?;
    brotli::BrotliCompress(&mut File::open(&program)?, &mut packed, &smallest)?;
    Ok(fs::remove_file(program)?)
}

/// Writes `name`.js, and gives the path of the module that goes with it.
fn bind(module: &Path, name: &str, folder: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    Ok(folder.join(format!("{name}_bg.wasm")))
}

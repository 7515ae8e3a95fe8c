//! Renders pieces to WAV files, and prints what can be measured of them.
//!
//! `cargo run -p pentacade-music --example render_music -- FOLDER [FILE.tune]...`

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use pentacade_core::{InputError, TextFile, printable};
use pentacade_music::measure::{self, RATE};
use pentacade_music::{Ending, Piece};

const USAGE: &str = "usage: render_music FOLDER [FILE.tune]...";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::from(2)
}

fn run(arguments: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    let is_folder = |(folder, _): &(&PathBuf, _)| {
        !folder.to_string_lossy().starts_with('-') && !folder.is_file()
    };
    let (folder, files) = arguments.split_first().filter(is_folder).ok_or(USAGE)?;
    let pieces: Vec<_> = match files {
        [] => Piece::names().map(|name| (name.into(), Piece::built_in(name))).collect(),
        _ => files.iter().map(|path| read(path)).collect::<Result<_, _>>()?,
    };
    fs::create_dir_all(folder).map_err(at(folder))?;
    println!("| Piece | Key | Seconds | Calm | Full danger | Won | Lost | Peak | Seam | In key |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    pieces.iter().try_for_each(|(name, piece)| Ok(render(folder, name, piece)?))
}

fn at(path: &Path) -> impl Fn(std::io::Error) -> InputError {
    move |error| InputError::new(error).in_file(path.display())
}

fn read(path: &Path) -> Result<(String, Piece), InputError> {
    let file = TextFile::new(path.to_string_lossy(), fs::read(path).map_err(at(path))?)?;
    Ok((path.file_stem().unwrap_or_default().to_string_lossy().into(), Piece::parse(&file)?))
}

fn render(folder: &Path, name: &str, piece: &Piece) -> Result<(), InputError> {
    let rounds = [0.0, 1.0].map(|danger| measure::round(piece, danger));
    let stings = [Ending::Won, Ending::Lost].map(|ending| measure::sting(piece, ending));
    print!("| `{}` | {} | {:.0} |", printable(name), piece.key(), piece.seconds());
    let mut peak = f32::NEG_INFINITY;
    for (part, samples) in ["calm", "full", "won", "lost"].iter().zip(rounds.iter().chain(&stings))
    {
        let path = folder.join(format!("{name}-{part}.wav"));
        fs::write(&path, wav(samples)).map_err(at(&path))?;
        print!(" {:.1} |", measure::loudness(samples));
        peak = peak.max(measure::peak(samples));
    }
    let seam = measure::seam(&rounds[0]).max(measure::seam(&rounds[1]));
    let [calm, full] = rounds.map(|it| measure::in_key(&measure::pitch_classes(&it), piece.key()));
    println!(" {peak:.1} | {seam:.0} | {:.1}% |", 100.0 * calm.min(full));
    Ok(())
}

/// One channel of 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let size = 2 * samples.len() as u32;
    let [whole, format, rate, bytes_a_second, size] =
        [36 + size, 16, RATE, 2 * RATE, size].map(u32::to_le_bytes);
    let (pcm_and_channels, bytes_and_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let mut bytes = [*b"RIFF", whole, *b"WAVE", *b"fmt ", format, pcm_and_channels].concat();
    bytes.extend([rate, bytes_a_second, bytes_and_bits, *b"data", size].concat());
    for sample in samples {
        bytes.extend_from_slice(&((sample * 32_767.0).round() as i16).to_le_bytes());
    }
    bytes
}

#[test]
fn a_file_of_ones_own_is_rendered_and_a_missing_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [folder.path().join("out"), folder.path().join("own.tune")];
    assert!(run(&arguments).unwrap_err().to_string().contains("own.tune: "));

    let head = "key C major\ntempo 60\nmetre 1\nlayer tune log\nform won\n";
    let sections = "section won\nchords 1\ntune 1\nsection lost like won";
    fs::write(&arguments[1], [head, sections].concat()).unwrap();
    run(&arguments).unwrap();
    let bytes = fs::read(arguments[0].join("own-calm.wav")).unwrap();
    assert_eq!((&bytes[8..12], bytes.len()), (&b"WAVE"[..], 44 + 2 * RATE as usize));
    assert!(bytes[44..].iter().any(|&byte| byte != 0));
}

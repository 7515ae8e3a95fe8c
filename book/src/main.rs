//! The command line, which `scripts/book` runs.

use std::process::ExitCode;
use std::{env, thread};

use anyhow::Result;
use pentacade_book::lesson::{self, Lesson, Libraries};
use pentacade_book::{Checkout, Faults, site, translation};

const USAGE: &str = "\
usage: scripts/book COMMAND

  build FOLDER [WASM]               Writes the book. WASM is the folder of the lessons' programs
  links                             Checks the book's links, anchors, quotes and excerpts
  lessons [--built PATH] [LESSON…]  Builds each step, mistake and solution. For Bevy, PATH is a
                                    file of cargo's JSON messages, or a build's deps folder
  write LESSON VERSION FOLDER       Writes steps/N, mistakes/NAME or exercises/NAME as a crate
  save LESSON VERSION FOLDER        Makes patches of that crate again, after you have edited it
  translations                      Lists those that are missing or have fallen behind
  draft PAGE                        Prints the text to translate, for a PAGE such as learn/ecs.md
  mark LANGUAGE PAGE…               Checks a translation's shape, and notes that it is current";

fn main() -> Result<ExitCode> {
    let words: Vec<_> = env::args().skip(1).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let checkout = &Checkout::own();
    let mut faults = Faults::new();
    match words[..] {
        ["build", folder] => faults = site::build(checkout, folder.as_ref(), None)?,
        ["build", folder, wasm] => {
            faults = site::build(checkout, folder.as_ref(), Some(wasm.as_ref()))?
        }
        ["links"] => faults = site::check(checkout)?,
        ["lessons", "--built", path, ref names @ ..] => {
            faults = check_lessons(checkout, names, &Libraries::read(path.as_ref())?)?;
        }
        ["lessons", ref names @ ..] => {
            faults = check_lessons(checkout, names, &Libraries::default())?
        }
        ["write", name, version, folder] => {
            let lesson = Lesson::open(checkout, name)?;
            lesson::write(&lesson, &lesson.version(version)?, folder.as_ref())?;
        }
        ["save", name, version, folder] => {
            let lesson = Lesson::open(checkout, name)?;
            for file in lesson::save(&lesson, &lesson.version(version)?, folder.as_ref())? {
                eprintln!("{file} changes the same lines, and is left as it was.");
            }
        }
        ["translations"] => faults = translation::check(checkout),
        ["draft", page] => print!("{}", translation::draft(checkout, page)?),
        ["mark", language, ref pages @ ..] if !pages.is_empty() => {
            for page in pages {
                translation::mark(checkout, language.parse()?, page)?;
            }
        }
        ["--help" | "-h"] => println!("{USAGE}"),
        _ => {
            eprintln!("{USAGE}");
            return Ok(ExitCode::from(2));
        }
    }
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_lessons(checkout: &Checkout, names: &[&str], libraries: &Libraries) -> Result<Faults> {
    let all = Lesson::names(checkout);
    let names =
        if names.is_empty() { all.iter().map(String::as_str).collect() } else { names.to_vec() };
    let lessons = names.iter().map(|name| Lesson::open(checkout, name));
    let lessons = lessons.collect::<Result<Vec<_>>>()?;
    // Beside this program, which is in the target folder.
    let work = &env::current_exe()?.with_file_name("lessons");
    let check = |lesson: &Lesson| {
        let faults = lesson::check(lesson, libraries, work);
        eprintln!("{}: {}", lesson.name, if faults.is_empty() { "ok" } else { "FAILED" });
        faults
    };
    Ok(thread::scope(|scope| {
        let threads: Vec<_> = lessons.iter().map(|it| scope.spawn(move || check(it))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a check panicked")).collect()
    }))
}

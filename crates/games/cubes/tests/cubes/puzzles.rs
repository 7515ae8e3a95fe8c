use pentacade_core::*;
use pentacade_cubes::*;
#[test]
fn explore() {
    for n in 1..=20 {
        let text =
            std::fs::read_to_string(format!("{}/puzzles/{n:02}.toml", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        let t = std::time::Instant::now();
        if let Err(e) = puzzles::Puzzle::read(&TextFile::new(format!("{n}"), text).unwrap()) {
            println!("{e}");
        }
        println!("{n} {:?}", t.elapsed());
    }
    for n in 1..=20 {
        let mut s = Session::<Cubes>::with_seats(
            &Setup::parse("puzzles", &format!("puzzle={n}")).unwrap(),
            Seed(0),
            |_, _| Seat::Bot,
        )
        .unwrap();
        while !s.is_over() && s.tick().0 < 6000 {
            s.step();
        }
        let keys: Vec<_> = s
            .recording()
            .inputs()
            .iter()
            .filter_map(|i| match i.1.control {
                Control::Press(a) => Some(pentacade_core::Action::name(a)),
                _ => None,
            })
            .collect();
        println!(
            "{n} {:?} {} {} {}",
            s.game().status(),
            s.game().score(),
            s.tick().0 / 60,
            keys.join(" ")
        );
    }
}

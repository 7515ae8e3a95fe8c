//! What each kind of terminal is sent.

use ratatui::style::{Color, Modifier};

use super::harness::Desk;
use crate::draw::colour::Colours;

#[test]
fn the_environment_chooses() {
    let of = |no_color: Option<&str>, colorterm: Option<&str>| {
        Colours::of(|name| if name == "NO_COLOR" { no_color } else { colorterm }.map(str::to_owned))
    };
    assert_eq!(of(None, Some("truecolor")), Colours::True);
    assert_eq!(of(Some(""), Some("24bit")), Colours::True);
    assert_eq!(of(None, None), Colours::Indexed);
    assert_eq!(of(Some("1"), Some("truecolor")), Colours::None);
}

#[test]
fn a_frame_has_only_colours_that_the_terminal_has() {
    let mut desk = Desk::playing("fruit", "orchard", "");
    let mut frame = |colours| {
        desk.app.colours = colours;
        desk.frame().content
    };
    assert_eq!(frame(Colours::True)[0].bg, Color::Rgb(0xFF, 0xB6, 0x3D));
    let (indexed, plain) = (frame(Colours::Indexed), frame(Colours::None));
    assert_eq!((indexed[0].bg, indexed[80].bg), (Color::Indexed(215), Color::Indexed(235)));
    assert!(
        indexed
            .iter()
            .all(|cell| matches!((cell.fg, cell.bg), (Color::Indexed(_), Color::Indexed(_))))
    );
    assert!(plain.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert_eq!(
        [0, 80].map(|index| plain[index].modifier.contains(Modifier::REVERSED)),
        [true, false]
    );
}

//! Snake's levels, twists and party.

use pentacade_core::{Bot, Control, Player, Seed, Setup};
use pentacade_front::Phase;
use pentacade_snake::{Direction, Snake, SnakeBot};

use super::harness::{COUNTDOWN, Desk};

const TO_MAZE: &str = "Right Right Down Down";
const TO_TWISTS: &str = "Right Right Down Down Down Down";

impl Desk {
    /// Presses the arrows that the bot would, until the run is over.
    fn steer_by_bot(&mut self) -> &mut Self {
        let rules = Setup::<Snake>::parse("maze", "").unwrap().rules;
        let mut bot = SnakeBot::new(&rules, Player::ONE, Seed(0));
        self.keys("Right 10");
        while self.app.front.phase() == Some(Phase::Playing) {
            let mut controls = Vec::new();
            bot.act(self.app.front.main_sight().unwrap().run.game().unwrap(), &mut controls);
            for control in controls {
                if let Control::Press(way) = control {
                    self.keys(&format!("{way:?}"));
                }
            }
            self.wait(10);
        }
        self
    }
}

#[test]
fn a_level_shows_its_things_tip_and_par() {
    let mut desk = Desk::playing("snake", "maze", "level = 26");
    desk.keys("Right 10").looks_in_every_language_like("snake-level").fits_every_terminal();
    Desk::playing("snake", "maze", "level = 15").keys("Up 10").looks_like("snake-portal-food");
}

#[test]
fn a_lone_snake_asks_for_a_first_key_and_covers_nothing_meanwhile() {
    let mut desk = Desk::playing("snake", "maze", "level = 26");
    desk.wait(5000).looks_in_every_language_like("snake-waiting").fits_every_terminal();
    desk.keys("Up 100").lacks("to start").shows("Time 0:00.1");

    let mut tallest = Desk::playing("snake", "arcade", "width = 40\nheight = 20");
    let (waiting, started) = (tallest.shows("Steer to start").text(), tallest.set_off().text());
    assert_eq!(
        waiting.lines().take(23).collect::<Vec<_>>(),
        started.lines().take(23).collect::<Vec<_>>()
    );
    assert_ne!(waiting, started);
}

#[test]
fn a_won_level_has_its_stars_in_the_results_and_the_list_and_leads_to_the_next() {
    let mut desk = Desk::new();
    desk.keys(TO_MAZE).shows("B Levels").keys("b Down Down Right Right Right Enter");
    desk.wait(COUNTDOWN).shows("21 · Dead ends").steer_by_bot().wait_for("Level cleared!");
    desk.looks_like("results-snake-level").keys("Enter").wait(COUNTDOWN).shows("22 · Lantern");
    desk.keys("Esc Up Up Enter b Left").looks_in_every_language_like("snake-levels");
    desk.fits_every_terminal().keys("Right Right Right Down").shows("▸30");
}

#[test]
fn the_menu_says_what_a_twist_does_and_the_run_has_the_mix() {
    let mut desk = Desk::new();
    desk.keys(TO_TWISTS).keys("Tab Down Right Up Up Right Up Up Right");
    desk.looks_in_every_language_like("menu-twists").keys("Enter").wait(COUNTDOWN);
    desk.shows("Rush  Each meal brings").shows("Rewind  A crash spends").lacks("Poison");
    desk.keys("Up 10").shows("Rewinds 1").wait_for("Rewound!").shows("Rewinds 0");
    desk.wait_for("Into the fence!");
}

#[test]
fn the_dark_hides_what_is_far_and_a_twin_is_drawn() {
    let setup = "twists = ['dark', 'twin', 'wings']\nfood = [[21, 10]]";
    let mut desk = Desk::playing("snake", "twists", setup);
    desk.keys("Right 1200").looks_in_every_language_like("snake-twists").fits_every_terminal();
    Desk::playing("snake", "twists", "twists = ['twin']").shows("OO++++++");
    let all = "twists = ['walls', 'portals', 'wings', 'poison', 'keys', 'crates', 'swap', 'twin', \
               'dark', 'skin', 'peace', 'rewind', 'feast', 'rush']";
    Desk::playing("snake", "twists", all).shows("Hedges").shows("Rush").fits_every_terminal();
}

#[test]
fn a_long_snake_fades_towards_its_tail_without_colour_too() {
    let body: Vec<_> = (0..12).rev().map(|x| [x, 5]).collect();
    let mut desk = Desk::playing("snake", "arcade", &format!("body = {body:?}"));
    desk.shows("▒▒▒▒▒▒▒▒▓▓▓▓▓▓▓▓██████>>");
}

#[test]
fn a_party_of_eight_has_patterns_a_scoreboard_and_closing_walls() {
    let mut desk = Desk::new();
    desk.begin("snake", "party", "snakes = 8\nfirst_to = 1\nclose_after = 20\nclose_every = 20");
    desk.wait(COUNTDOWN).looks_in_every_language_like("snake-party").fits_every_terminal();
    desk.wait_for("The walls close in!").shows("░░░░░░").wait_for("######");
    desk.wait_for("wins!").looks_in_every_language_like("results-snake-party");
}

#[test]
fn four_people_steer_at_one_keyboard() {
    let bodies =
        "bodies = [[[3, 3], [2, 3]], [[3, 6], [2, 6]], [[3, 9], [2, 9]], [[3, 12], [2, 12]]]";
    let mut desk = Desk::playing("snake", "party", &format!("people = 4\n{bodies}"));
    desk.shows("I J K L Red").shows("8 4 5 6 Purple").keys("Down s i 8 200");
    let game: Snake = desk.last_state();
    let headings: Vec<_> = game.serpents().iter().map(|serpent| serpent.heading()).collect();
    assert_eq!(headings, [Direction::Down, Direction::Down, Direction::Up, Direction::Up]);
}

//! The review of a run in each game, its way out, and tries from it.

use pentacade_front::Phase;

use super::harness::Desk;

impl Desk {
    /// At the results of a snake that has run into the fence.
    pub(super) fn crashed() -> Self {
        let mut desk = Self::playing("snake", "arcade", "");
        desk.set_off().wait_for("Into the fence!");
        desk
    }

    /// Presses `keys` over and over until the results.
    pub(super) fn repeat(&mut self, keys: &str) -> &mut Self {
        while matches!(self.app.front.phase(), Some(Phase::Countdown | Phase::Playing)) {
            self.keys(keys);
        }
        self.wait(2000)
    }

    /// Keeps the snake on a small square, from a heading to the right, until the results.
    pub(super) fn circle(&mut self) -> &mut Self {
        self.settle().wait(410).keys("Up 300").repeat("Left 300 Down 300 Right 300 Up 300")
    }

    fn review(&mut self) -> &mut Self {
        self.keys("c").settle()
    }

    /// Goes back through the moments to the latest that has a better move.
    #[track_caller]
    fn at_a_slip(&mut self) -> &mut Self {
        self.keys("e e e e e").settle();
        for _ in 0..5 {
            if !self.text().contains("<> Better") {
                self.keys("q").settle();
            }
        }
        self.shows("<> Better")
    }

    /// The screen left of the panel, which begins where the graph's border does.
    fn board(&mut self) -> String {
        let text = self.text();
        let graph = text.lines().find(|line| line.contains("How safe")).unwrap();
        let edge = graph[..graph.rfind('╭').unwrap()].chars().count();
        text.lines().skip(1).flat_map(|line| line.chars().take(edge).chain(['\n'])).collect()
    }

    #[track_caller]
    fn marks(&mut self, signs: &[&str]) -> &mut Self {
        let board = self.board();
        assert!(signs.iter().all(|sign| board.contains(sign)), "{signs:?}:\n{}", self.text());
        self
    }
}

#[test]
fn blocks() {
    let mut desk = Desk::playing("blocks", "marathon", "");
    desk.repeat("Space 500").review().fits_every_terminal().keys("q q q q q").settle();
    desk.marks(&["[]", "<>", "××"]).looks_in_every_language_like("review-blocks");
    let mut unseen = Desk::playing("blocks", "marathon", "stack = 'invisible'");
    unseen.repeat("Space 500").review().at_a_slip().marks(&["[]", "IIIIIIII"]);
}

#[test]
fn cubes() {
    let mut desk = Desk::playing("cubes", "classic", "");
    desk.repeat("Space 500").review().at_a_slip().marks(&["[]", "<>"]).looks_like("review-cubes");
    desk.fits_every_terminal();
    let mut largest = Desk::playing("cubes", "custom", "size = [10, 10, 20]");
    largest.keys("Space 100 Space 100 Space 100 Esc Down Down Enter").review();
    largest.at_a_slip().marks(&["[", "<"]).fits_every_terminal();
}

#[test]
fn snake() {
    let mut desk = Desk::crashed();
    desk.review().marks(&["<>"]).looks_in_every_language_like("review-snake").fits_every_terminal();
    let mut large = Desk::playing("snake", "arcade", "width = 60\nheight = 40");
    large
        .set_off()
        .repeat("100")
        .review()
        .marks(&["<>"])
        .looks_like("review-snake-large")
        .fits_every_terminal();
}

#[test]
fn fruit() {
    let mut desk = Desk::playing("fruit", "orchard", "");
    desk.keys(&"Space 900 ".repeat(16)).keys("Esc Down Down Enter").review();
    desk.at_a_slip().marks(&["[]", "<>"]).looks_like("review-fruit").fits_every_terminal();
}

#[test]
fn sword() {
    let mut desk = Desk::playing("sword", "arena", "");
    desk.repeat("100").review().marks(&["[]", "××", "@"]).looks_like("review-sword");
    desk.fits_every_terminal();
}

#[test]
fn the_keys_step_through_moments_and_moves_and_esc_goes_back() {
    let mut desk = Desk::playing("blocks", "marathon", "");
    desk.repeat("Space 500").review().keys("q q q q q").shows("Moment 1 of");
    desk.keys("e").shows("Moment 2 of").keys(&"Left ".repeat(30)).shows("Move 1\n");
    desk.keys("Right Right").shows("Move 3\n").keys("Esc").shows("Topped out!");
    desk.keys("Down Enter").shows("C Review").review().shows("Accuracy");
    desk.keys("Esc").shows("T Take over");
}

#[test]
fn the_way_out_fills_the_screen_until_it_is_stopped() {
    let mut desk = Desk::crashed();
    desk.review().keys("v").wait_for("The way out").wait(3000).shows("V Stop").shows("Length");
    desk.lacks("XX").fits_every_terminal().keys("v").shows("Point of no return");
}

#[test]
fn a_try_is_missed_tried_again_solved_and_played_on() {
    let mut desk = Desk::crashed();
    desk.review().keys("t").settle().shows("Get clear").wait_for("Not this time");
    desk.lacks("Play on").looks_in_every_language_like("try-missed");
    desk.keys("Enter").circle().shows("Solved!").looks_like("try-solved");
    desk.keys("Down Enter").lacks("Get clear").wait_for("Taken over from a replay");
    assert_eq!(desk.restart().runs().len(), 2);
}

#[test]
fn a_try_leads_back_to_its_review_from_the_pause_and_the_results() {
    let mut desk = Desk::crashed();
    desk.review().keys("t").settle().keys("Esc").shows("Paused").lacks("Rewind");
    desk.keys("c").shows("Point of no return").keys("t").settle().wait_for("Not this time");
    desk.keys("Esc").shows("Point of no return");
    assert_eq!(desk.restart().runs().len(), 1);
}

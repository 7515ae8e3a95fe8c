//! The daily run's card.

use super::harness::{COUNTDOWN, Desk};

#[test]
fn the_card_follows_the_attempt_and_the_date() {
    let mut desk = Desk::new();
    desk.keys("Up").looks_like("menu-daily");
    desk.keys("Enter").shows("Blocks · Daily").wait(COUNTDOWN).keys("Space 100 Esc Up Up Enter");
    desk.shows("under way").shows("Enter Continue").keys("Enter").wait(COUNTDOWN + 100);
    desk.keys(&"Space 40 ".repeat(30)).wait_for("Daily 2026-01-01 · 1-day streak");
    desk.keys("Esc").looks_like("menu-daily-played");
    for language in ["ja", "zh-CN"] {
        desk.keys("l").looks_like(&format!("{language}/menu-daily-played"));
    }
    desk.now.0 += 86_400;
    desk.keys("l 10").shows("2026-01-02").shows("Your first attempt");
}

//! The list of a room's members.

use pentacade_front::Online;
use pentacade_net::{Member, Role};

use super::room::{Spot, takes_a_handicap};
use super::spoken;
use crate::kit::*;
use crate::screens::bars;

/// A member has two rows while everyone can, and then one.
pub(super) fn draw(online: Online, chosen: Spot, accent: Color, pen: &mut Pen, area: Rect) {
    let Some(members) = online.room().map(|room| &room.members) else { return };
    let words = pen.words;
    pen.border(area, if online.is_connected() { accent } else { ALARM }, &online.readiness(words));
    let pitch = if 2 * members.len() <= area.height.into() { 2 } else { 1 };
    let place = members.iter().position(|member| Spot::Member(member.id) == chosen);
    let first = bars::first_in_view(place, area.height / pitch);
    for (y, member) in (0..area.height).step_by(pitch.into()).zip(&members[first..]) {
        let tick = match online.is_ready(member) {
            _ if !member.plays() => ' ',
            true => '✓',
            false => '·',
        };
        let mut name = format!("{tick} {}", words.name(&member.profile.name));
        let (mut figures, about) = (figures(member, online, words), online.about(member, words));
        let is_away = member.away_since.is_some();
        match pitch {
            1 if is_away => figures = about,
            1 if !about.is_empty() => name += &format!(" · {about}"),
            1 => {}
            _ => pen.text(
                row(area, y + 1),
                format!("    {about}").fg(if is_away { ALARM } else { DIM }),
            ),
        }
        let color = (Spot::Member(member.id) == chosen).then_some(accent);
        bars::item(pen, row(area, y), [&name, &figures], color);
    }
    let unseen = members.len().saturating_sub(first + usize::from(area.height / pitch));
    if unseen > 0 {
        let edge = Rect { y: area.bottom(), height: 1, ..area };
        pen.text(edge, format!(" ↓ {unseen} ").fg(CREAM).into_centered_line());
    }
}

/// The handicap and the round trip, which an emote hides while it lasts.
fn figures(member: &Member, online: Online, words: &Words) -> String {
    if let Some(emote) = online.emote_of(member.id) {
        return spoken(emote, words);
    }
    let client = online.client();
    let steps = Some(member.profile.handicap)
        .filter(|&steps| steps > 0 && takes_a_handicap(member, online));
    let handicap = steps.map(|steps| online.handicap(steps, words));
    let is_heard = member.role != Role::HouseBot && member.away_since.is_none();
    let ping = client.filter(|_| is_heard).and_then(|client| client.ping_of(member.id));
    let figures: Vec<_> = handicap.into_iter().chain(ping.map(|ping| words.ping(ping))).collect();
    figures.join("  ")
}

//! How the players stand, a row for each.

use pentacade_core::{EntrantId, MatchKind};
use pentacade_front::{Bout, Contender, Front};

use crate::kit::*;
use crate::screens::{bars, online};

const TARGET: char = '»';
const ATTACKER: char = '!';
/// From this width a row has room for a state or a count of knock-outs beside its figure.
const ROOMY: u16 = 34;

/// `seat_name` gives the name of a message.
pub(super) fn draw(
    front: &Front,
    standings: &[Contender],
    seat_name: impl Fn(EntrantId) -> Option<&'static str>,
    accent: Color,
    pen: &mut Pen,
    area: Rect,
) {
    let Some(bout) = front.bout() else { return };
    let words = pen.words;
    for (line, contender) in area.rows().zip(in_view(standings, bout.focus(), area.height)) {
        let mut name = contender.place().map(|place| format!("{place} ")).unwrap_or_default();
        name += &marked(contender, bout, words);
        name.extend(seat_name(contender.id).map(|seat| format!(" · {}", words.get(seat))));
        let figures = emote(contender, front, words);
        let figures =
            figures.unwrap_or_else(|| self::figures(contender, bout, area.width >= ROOMY, words));
        bars::item(pen, line, [&name, &figures], (contender.id == bout.focus()).then_some(accent));
    }
}

/// The best, and last of all the one in front if they are not among them.
pub(super) fn in_view<'a, 'b>(
    standings: &'a [Contender<'b>],
    focus: EntrantId,
    rows: u16,
) -> Vec<&'a Contender<'b>> {
    let mut seen: Vec<_> = standings.iter().take(rows.into()).collect();
    let further = standings.iter().skip(rows.into()).find(|contender| contender.id == focus);
    if let Some((last, further)) = seen.last_mut().zip(further) {
        *last = further;
    }
    seen
}

/// A name, after the marks of who aims at whom. In a duel they would say nothing.
pub(super) fn marked(contender: &Contender, bout: Bout, words: &Words) -> String {
    let marks = [(TARGET, contender.is_target), (ATTACKER, contender.is_attacker)];
    let marks = marks.into_iter().filter(|&(_, applies)| applies && bout.has_targets());
    marks.map(|(mark, _)| mark).collect::<String>() + &contender.name(words)
}

pub(super) fn emote(contender: &Contender, front: &Front, words: &Words) -> Option<String> {
    Some(online::spoken(front.online()?.emote_of(contender.member?.id)?, words))
}

/// What they are ranked by.
pub(super) fn figure(contender: &Contender, bout: Bout, words: &Words) -> String {
    let figure = words.best(contender.figure);
    match bout.table().kind() {
        MatchKind::Battle => format!("{} {figure}", words.get("match-sent")),
        MatchKind::Race | MatchKind::Shared => figure,
    }
}

fn knock_outs(contender: &Contender, words: &Words) -> Option<String> {
    let count = contender.tally.knock_outs;
    (count > 0).then(|| format!("{count} {}", words.get("match-knock-outs")))
}

fn figures(contender: &Contender, bout: Bout, is_roomy: bool, words: &Words) -> String {
    let (figure, state) =
        (figure(contender, bout, words), contender.state().map(|it| words.get(it)));
    match state.clone().or_else(|| knock_outs(contender, words)) {
        Some(state) if contender.held_for.is_some() => state,
        Some(note) if is_roomy => format!("{note}  {figure}"),
        _ => state.filter(|_| contender.tally.has_left).unwrap_or(figure),
    }
}

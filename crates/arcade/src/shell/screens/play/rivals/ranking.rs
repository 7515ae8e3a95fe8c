//! A race's ranking, as it goes.

use bevy::prelude::*;
use pentacade_core::EntrantId;

use super::seating::{RANK_HEIGHT, RANKS};
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::widgets::page::Page;

/// The ranking's panel, and the places and players that it was last filled with.
#[derive(Component, Default)]
pub(super) struct Ranking(Vec<(u8, EntrantId)>);

/// Fills a race's ranking with its leaders and the player in front.
pub(super) fn rank(mut page: Page, arcade: Arcade, panel: Single<(Entity, &mut Ranking)>) {
    let (entity, mut ranking) = panel.into_inner();
    let Some((bout, (_, cabinet))) = arcade.bout().zip(arcade.on_stage()) else { return };
    let mut standings = bout.standings();
    if let Some(own) =
        standings.iter().position(|it| it.id == bout.focus()).filter(|&own| own >= RANKS)
    {
        standings.swap(RANKS - 1, own);
    }
    standings.truncate(RANKS);
    let order: Vec<_> = standings.iter().map(|it| (it.placing.place, it.id)).collect();
    if std::mem::replace(&mut ranking.0, order) == ranking.0 {
        return;
    }
    let mut ui = page.at(entity);
    let words = ui.words;
    ui.commands.entity(entity).despawn_children();
    for contender in standings {
        let (id, style) = (contender.id, Type::BUTTON.sized(16.0));
        let fill = if id == bout.focus() { cabinet.accent } else { Color::NONE };
        let mut line = ui.add((
            row(5.0).tall(RANK_HEIGHT).padded(6.0, 0.0).rounded(10.0),
            BackgroundColor(fill),
        ));
        line.add(row(0.0).wide(18.0).centred()).text(contender.placing.place.to_string(), style);
        line.avatar(contender.entrant, 24.0);
        line.add(Node { flex_basis: px(0), ..column(0.0) }.growing())
            .first_line(contender.name(words), style);
        line.live(Type::STAT.sized(16.0), move |mid_end, words| {
            Some(words.best(mid_end.bout()?.contenders().get(id.index())?.figure))
        });
    }
}

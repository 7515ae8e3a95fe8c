//! Where each board of a match goes.

use bevy::prelude::*;
use pentacade_core::{EntrantId, MatchKind};
use pentacade_front::Bout;

use super::super::race::PHONE_PANEL_END;
use super::super::touch_pad::room_left;
use crate::shell::input::devices::Device;
use crate::shell::look::form::{Form, GAP, Shape};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::framing::{Board, FRAME, Framing, MIDDLE};
use crate::shell::stage::stages::OtherStage;
use crate::shell::widgets::screen::Screen;

const TOP: f32 = 92.0;
const BOTTOM: f32 = 696.0;
/// The widest board, frame and all, that has room for a panel on each side in a battle.
const WIDEST_FLANKED: f32 = 370.0;
/// The height of the name over a person's board.
const NAME_HEIGHT: f32 = 44.0;
/// A row of a race's ranking, and the most of them.
pub(super) const RANK_HEIGHT: f32 = 34.0;
pub(super) const RANKS: usize = 4;

/// In screen coordinates.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Seating {
    /// The people who play side by side at this machine, if there are several.
    pub(crate) people: Vec<(EntrantId, Rect)>,
    pub(super) cards: Vec<Card>,
    /// The panel with a race's ranking, or on a phone all that is said of the match.
    pub(super) status: Option<Rect>,
    /// Where a battle's knock-outs and target go, if its board leaves them no room beside it.
    pub(super) under_cards: Option<[Rect; 2]>,
}

/// A rival's place.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Card {
    pub(super) id: EntrantId,
    pub(super) bounds: Rect,
}

impl Card {
    fn heading_of(width: f32) -> f32 {
        if width >= 100.0 {
            36.0
        } else if width >= 48.0 {
            22.0
        } else {
            0.0
        }
    }

    /// The height of its name, which the smallest cards have no room for.
    pub(super) fn heading(self) -> f32 {
        Self::heading_of(self.bounds.width())
    }

    pub(super) fn board(self) -> Rect {
        let Rect { min, max } = self.bounds;
        Rect { min: min + Vec2::new(3.0, self.heading().max(3.0)), max: max - Vec2::new(3.0, 7.0) }
    }
}

impl Seating {
    /// `board` is the size of one, frame and all.
    fn of(bout: Bout, board: Vec2, form: Form, room: Rect) -> Self {
        let shares_desk = bout.own().len() > 1 && !form.is_phone();
        let is_rival = |id: &EntrantId| !(shares_desk && bout.own().contains(id));
        let rivals: Vec<_> = bout.others().filter(is_rival).collect();
        let between = |left, right| Rect::new(left, TOP, right, BOTTOM);
        let mut seating = Self::default();
        if form.is_phone() {
            let bottom =
                if form.shape == Shape::Portrait { room.max.y } else { form.size.y - 164.0 };
            let strip = Rect::new(GAP, 70.0, PHONE_PANEL_END.max(room.min.x - GAP), bottom);
            let status = Rect { max: strip.min + Vec2::new(PHONE_PANEL_END - GAP, 84.0), ..strip };
            let beside = Rect { min: strip.min.with_x(status.max.x + 4.0), ..strip };
            let below = Rect { min: strip.min.with_y(status.max.y + 4.0), ..strip };
            seating.status = Some(status).filter(|_| !rivals.is_empty());
            seating.deal(
                &rivals,
                if beside.width() > below.width() { beside } else { below },
                board,
            );
        } else if shares_desk {
            let right = if rivals.is_empty() { 1272.0 } else { 1064.0 };
            let pitch = (right - 8.0) / bout.own().len() as f32;
            let height = (NAME_HEIGHT + pitch * MIDDLE.y / MIDDLE.x).min(BOTTOM - TOP);
            let place = |index: usize| {
                // The first player's keys are on the right of the keyboard that they share.
                let index = if index < 2 { 1 - index } else { index };
                let centre = Vec2::new(8.0 + pitch * (index as f32 + 0.5), TOP.midpoint(BOTTOM));
                Rect::from_center_size(centre, Vec2::new(pitch, height))
            };
            seating.people =
                bout.own().iter().enumerate().map(|(index, &id)| (id, place(index))).collect();
            seating.deal(&rivals, between(1072.0, 1256.0), board);
        } else if bout.table().kind() == MatchKind::Battle {
            let (left, right) = rivals.split_at(rivals.len() / 2);
            let mut columns = [between(24.0, 304.0), between(976.0, 1256.0)];
            if board.x > WIDEST_FLANKED && bout.has_targets() {
                let top = BOTTOM - 54.0;
                seating.under_cards =
                    Some(columns.map(|it| Rect { min: it.min.with_y(top), ..it }));
                columns.iter_mut().for_each(|column| column.max.y = top - GAP);
            }
            seating.deal(left, columns[0], board);
            seating.deal(right, columns[1], board);
        } else if !rivals.is_empty() {
            let ranks = (rivals.len() + 1).min(RANKS) as f32;
            let status = Rect::new(1020.0, TOP, 1264.0, TOP + ranks * RANK_HEIGHT + 24.0);
            seating.status = Some(status);
            seating.deal(
                &rivals,
                Rect::new(status.min.x, status.max.y + GAP, status.max.x, BOTTOM),
                board,
            );
        }
        seating
    }

    /// Fills an area with cards, in as many columns as makes their boards largest.
    fn deal(&mut self, rivals: &[EntrantId], area: Rect, board: Vec2) {
        let gap = if rivals.len() > 6 || area.width() < 100.0 { 3.0 } else { GAP };
        let card_size = |columns: usize| {
            let count = Vec2::new(columns as f32, rivals.len().div_ceil(columns) as f32);
            let cell = (area.size() + gap) / count - gap;
            let margin = Vec2::new(6.0, Card::heading_of(cell.x).max(3.0) + 7.0);
            let scale = ((cell - margin) / board).min_element();
            let size = (board * scale + margin).floor();
            // A card keeps the width that its heading was reckoned by.
            let is_headed_alike = Card::heading_of(size.x) == Card::heading_of(cell.x);
            (scale, columns, if is_headed_alike { size } else { size.with_x(cell.x.floor()) })
        };
        let best = (1..=rivals.len()).map(card_size).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, columns, size)) = best else { return };
        let left = area.center().x - (columns as f32 * (size.x + gap) - gap) / 2.0;
        for (index, &id) in rivals.iter().enumerate() {
            let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
            let min = (Vec2::new(left, area.min.y) + cell * (size + gap)).round();
            self.cards.push(Card { id, bounds: Rect { min, max: min + size } });
        }
    }

    /// How the stage of a person who plays beside others is shown.
    pub(crate) fn framing_of_person(&self, id: EntrantId, form: Form) -> Option<Framing> {
        let (_, Rect { min, max }) = *self.people.iter().find(|person| person.0 == id)?;
        Some(Framing::Middle(form.on_stage(Rect { min: min + Vec2::Y * NAME_HEIGHT, max })))
    }
}

pub(crate) fn seat(
    (arcade, form, device, screen): (Arcade, Res<Form>, Res<Device>, Res<State<Screen>>),
    mut stages: Query<(&OtherStage, &Board, &mut Framing, &mut Visibility)>,
    mut seating: ResMut<Seating>,
) {
    let board =
        stages.iter().next().map_or(Vec2::ONE, |(_, board, ..)| board.bounds.inflate(FRAME).size());
    let bout = arcade.bout().filter(|_| screen.is_play());
    let of = |bout| Seating::of(bout, board, *form, room_left(&arcade, *form, *device));
    seating.set_if_neq(bout.map(of).unwrap_or_default());
    for (&OtherStage(id), _, mut framing, mut visibility) in &mut stages {
        let card = seating.cards.iter().find(|card| card.id == id);
        let fitted = card.map(|card| Framing::Fit(form.on_stage(card.board())));
        let wanted = fitted.or_else(|| seating.framing_of_person(id, *form));
        visibility.set_if_neq(if wanted.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        wanted.into_iter().for_each(|wanted| _ = framing.set_if_neq(wanted));
    }
}

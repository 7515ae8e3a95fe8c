//! The card around each rival's board: who they are, whom they aim at, and whether they are out.

use bevy::prelude::*;
use pentacade_core::figures::minutes;
use pentacade_core::{EntrantId, MatchKind};
use pentacade_front::{Bout, Command, Contender, MatchCommand};
use pentacade_net::protocol::Emote;

use super::seating::{Card, Seating};
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::drawing::Drawing;
use crate::shell::look::draw::font::{Type, letters_wide};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, DANGER, GOLD, INK, OUTLINE, WELL, rgb};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::stages::OtherStage;
use crate::shell::widgets::page::{Page, Ui};

/// A board is a stage, which is drawn under all widgets, so its card's back is drawn under that.
const BACK_LAYER: f32 = OtherStage::LAYER - 5.0;

/// The card of someone who is out.
const GREY: Color = rgb(0xCFC7DB);

/// A card's node, and what it was last dressed as.
#[derive(Component)]
pub(super) struct Shown(Card, Option<Look>);

#[derive(Component)]
#[relationship(relationship_target = Backed)]
struct BackOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = BackOf, linked_spawn)]
struct Backed(Vec<Entity>);

/// All that a card shows but its board. It is laid out again only when this changes.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    color: Color,
    aims_at: Option<EntrantId>,
    is_target: bool,
    state: Option<&'static str>,
    /// Their place, where that says something yet.
    place: Option<u8>,
    emote: Option<Emote>,
}

impl Look {
    fn of(rival: &Contender, bout: Bout, arcade: &Arcade) -> Self {
        // Among several people, it would not say whose target they are.
        let is_aiming = bout.has_targets() && bout.own().len() <= 1 && rival.is_in;
        let color = match rival {
            Contender { is_in: false, .. } => GREY,
            Contender { is_target: true, .. } if is_aiming => GOLD,
            Contender { is_attacker: true, .. } if is_aiming => DANGER,
            _ => CREAM,
        };
        let is_placed = !rival.is_in || bout.table().kind() == MatchKind::Race;
        Self {
            color,
            aims_at: rival.tally.target.filter(|_| is_aiming),
            is_target: rival.is_target && is_aiming,
            state: rival.state(),
            place: is_placed.then_some(rival.placing.place),
            emote: rival.member.and_then(|member| arcade.online()?.emote_of(member.id)),
        }
    }
}

pub(super) fn lay_out(mut page: Page, seating: Res<Seating>) {
    let mut ui = page.open();
    for &card in &seating.cards {
        ui.add((Node::default().within(card.bounds), Shown(card, None)))
            .asks(Command::Match(MatchCommand::Focus(card.id)));
    }
}

pub(super) fn dress(mut page: Page, arcade: Arcade, mut cards: Query<(Entity, &mut Shown)>) {
    let Some(bout) = arcade.bout().filter(|_| !cards.is_empty()) else { return };
    let contenders = bout.contenders();
    for (entity, mut shown) in &mut cards {
        let Some(rival) = contenders.get(shown.0.id.index()) else { continue };
        let look = Look::of(rival, bout, &arcade);
        if shown.1 == Some(look) {
            continue;
        }
        shown.1 = Some(look);
        let (mut ui, card) = (page.at(entity), shown.0);
        ui.commands.entity(entity).despawn_children().despawn_related::<Backed>();
        let back = back(ui.form.on_stage(card.bounds), look.color);
        ui.commands.spawn((back, Transform::from_xyz(0.0, 0.0, BACK_LAYER), BackOf(entity)));
        show_heading(&mut ui, card, rival, look);
        let Rect { min, max } = card.board();
        let over_board =
            column(6.0).within(Rect { min: min - card.bounds.min, max: max - card.bounds.min });
        match look.state {
            Some(state) => show_state(&mut ui, over_board, card, state, look),
            None => show_aim(&mut ui, over_board, card, bout, look),
        }
        if let Some(emote) = look.emote {
            let size = (card.bounds.width() - 12.0).clamp(24.0, 56.0);
            ui.emote_bubble(Node::default().at_right(6.0, card.heading() + 6.0), emote, size);
        }
    }
}

fn back(bounds: Rect, color: Color) -> Drawing {
    let radius = (bounds.width() / 8.0).min(16.0);
    Drawing::of(|back| {
        back.rounded(bounds, radius, INK);
        let face =
            Rect { min: bounds.min + Vec2::Y * 4.0, ..bounds }.inflate(-OUTLINE.min(radius / 2.0));
        back.rounded(face, (radius - OUTLINE).max(2.0), color);
    })
}

fn show_heading(ui: &mut Ui, card: Card, rival: &Contender, look: Look) {
    let (height, ink) = (card.heading(), if look.color == DANGER { CREAM } else { INK });
    if height == 0.0 {
        return;
    }
    let line = Node { overflow: Overflow::clip(), ..row(4.0) }.at(7.0, 3.0);
    let mut line = ui.add(line.wide(card.bounds.width() - 12.0).tall(height - 3.0));
    line.avatar(rival.entrant, height - 9.0);
    let place = look.place.filter(|_| height < 30.0).map(|place| place.to_string());
    let text = place.unwrap_or_else(|| rival.name(line.words));
    let size = (1.85 * (card.bounds.width() - height - 8.0) / letters_wide(&text)).floor();
    let style = Type::BUTTON.sized(size.clamp(12.0, height / 2.0 + 1.0)).colored(ink);
    line.add(Node { flex_basis: px(0), ..column(0.0) }.growing()).first_line(text, style);
}

fn pill<'a>(ui: &'a mut Ui, color: Color) -> Ui<'a> {
    ui.add((row(5.0).tall(30.0).padded(11.0, 0.0).rounded(15.0), BackgroundColor(color)))
}

fn show_state(ui: &mut Ui, over_board: Node, card: Card, state: &'static str, look: Look) {
    let mut veil =
        ui.add((over_board.centred().rounded(8.0), BackgroundColor(WELL.with_alpha(0.72))));
    let (width, id, words) = (card.bounds.width(), card.id, veil.words);
    let text = words.get(state);
    let size = (1.5 * width / letters_wide(&text)).clamp(10.0, 40.0).floor();
    if state == "online-reconnecting" {
        veil.picture(Art::new("ui-signal", (width / 3.0).floor().min(44.0)).recolored(INK, CREAM));
    }
    if size > 10.0 {
        veil.text(text, Type::TITLE.sized(size).colored(CREAM));
    }
    if width < 100.0 {
        return;
    }
    let (mut pill, style) = (pill(&mut veil, CREAM), Type::STAT.sized(18.0));
    match look.place.filter(|_| state != "online-reconnecting") {
        Some(place) => _ = pill.text(words.place(place), style),
        None => pill.live(style, move |mid_end, _| {
            Some(minutes(mid_end.bout()?.contenders().get(id.index())?.held_for?))
        }),
    }
}

fn show_aim(ui: &mut Ui, over_board: Node, card: Card, bout: Bout, look: Look) {
    let width = card.bounds.width();
    let over_board = Node { align_items: AlignItems::Center, ..over_board }.padded(0.0, 10.0);
    let mut over = ui.add(over_board.spread());
    let mut top = over.add(row(0.0));
    if let Some(aim) = look.aims_at.filter(|_| width >= 100.0) {
        let is_at_us = bout.own() == [aim];
        let (fill, ink) = if is_at_us { (DANGER, CREAM) } else { (CREAM, INK) };
        let mut pill = pill(&mut top, fill);
        pill.picture(Art::new("ui-right", 18.0).recolored(INK, ink));
        if is_at_us {
            pill.say("room-you", Type::BUTTON.sized(18.0).colored(ink));
        } else {
            pill.avatar(&bout.table().entrants()[aim.index()], 26.0);
        }
    }
    if look.is_target {
        let size = (width * 0.42).floor().min(56.0);
        let disc = Node { border: UiRect::all(px(2)), ..row(0.0) }.centred().wide(size).tall(size);
        over.add((disc.rounded(size), BackgroundColor(GOLD), BorderColor::all(INK)))
            .picture(Art::new("ui-target", (size * 0.74).floor()));
    }
}

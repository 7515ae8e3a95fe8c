//! Short messages that come and go over any screen.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::lifetime::Lifetime;
use crate::shell::look::settings::Settings;
use crate::shell::look::theme::{CREAM, INK};
use crate::shell::step::Step;

const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_systems(Update, show.in_set(Step::Build));
    app.add_systems(Startup, |mut commands: Commands| {
        // At the top, since the buttons that start a run are at the bottom.
        let tray = Node { justify_content: JustifyContent::Start, ..column(8.0).centred() };
        commands.spawn((
            Tray,
            tray.covering().padded(12.0, 12.0),
            GlobalZIndex(10),
            Pickable::IGNORE,
        ));
    });
}

/// Something to tell the player, which needs no answer.
#[derive(Message, Clone, Debug)]
pub struct Notice {
    pub(crate) text: String,
    is_problem: bool,
}

impl Notice {
    /// Something went as asked.
    pub fn news(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_problem: false }
    }

    /// Something went wrong. It is shown for longer.
    pub fn problem(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_problem: true }
    }
}

#[derive(Component)]
struct Tray;

fn show(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    tray: Single<(Entity, Option<&Children>), With<Tray>>,
    settings: Res<Settings>,
) {
    let (tray, shown) = *tray;
    if let Some(shown) = shown.filter(|shown| shown.len() >= MOST_SHOWN && !notices.is_empty()) {
        commands.entity(shown[0]).despawn();
    }
    for notice in notices.read() {
        let node = Node { max_width: percent(90), ..row(12.0) }.padded(20.0, 12.0).rounded(16.0);
        let life = Lifetime::seconds(if notice.is_problem { 9.0 } else { 4.0 });
        let look =
            (node, BackgroundColor(INK), Outline::new(px(3), px(0), CREAM), Pickable::IGNORE);
        let mut card = commands.spawn((look, life, announcement(&notice.text), ChildOf(tray)));
        if notice.is_problem {
            let node = Node::default().wide(28.0).tall(28.0);
            card.with_child((
                Art::new("ui-warning", 28.0),
                node,
                ImageNode::default(),
                Pickable::IGNORE,
            ));
        }
        let wraps = TextLayout::linebreak(LineBreak::WordOrCharacter);
        let style = Type::HINT.colored(CREAM).legible(&notice.text, &settings).components();
        card.with_child((Text::new(&notice.text), style, wraps, Pickable::IGNORE));
    }
}

/// A screen reader says this as it appears.
fn announcement(text: &str) -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Alert);
    node.set_label(text);
    node.set_live(Live::Polite);
    node.into()
}

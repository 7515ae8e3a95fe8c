//! What the player has picked, and the messages that change it.

use bevy::prelude::*;
use pentacade_core::xray::{Change, Filter, RowId, TypeName, Value};
use pentacade_front::{Notice as News, XrayCommand};

use super::view::Tamper;
use super::{ask, is_open};
use crate::shell::look::words::Words;
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::stage::stages::MainStage;
use crate::shell::step::Step;
use crate::shell::widgets::notice::Notice;
use crate::shell::widgets::page::Refresh;
use crate::shell::widgets::text_dialog::{AskForText, TextEntered};

const QUESTION: &str = "xray-value";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Looking>().add_message::<Look>();
    let systems = (take_typed_value, look).chain().run_if(is_open);
    app.add_systems(Update, systems.in_set(Step::Respond));
    app.add_observer(|_: On<Add, MainStage>, mut it: ResMut<Looking>| {
        *it = default();
    });
}

#[derive(Resource, Default)]
pub(super) struct Looking {
    pub(super) tab: Tab,
    /// Until the player picks one, it is the first that a system touches.
    pub(super) entity: Option<RowId>,
    pub(super) detail: Detail,
    pub(super) filter: Filter,
    /// That of the list of entities, unless it is to be the one with the picked entity.
    pub(super) page: Option<usize>,
    pub(super) first_column: usize,
    /// The change whose value is being typed.
    typing: Option<Change>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    Entities,
    Systems,
    #[default]
    Details,
    Filter,
    Tables,
    State,
}

/// What [`Tab::Details`] is of.
#[derive(Clone, Default)]
pub(super) enum Detail {
    #[default]
    Entity,
    Component(TypeName),
    System(usize),
}

#[derive(Message, Clone)]
pub(super) enum Look {
    Tab(Tab),
    Entity(RowId),
    Component(RowId, TypeName),
    Detail(Detail),
    Cycle(TypeName),
    ClearFilter,
    Page(usize),
    FirstColumn(usize),
    Flip(usize),
    Set(Change),
    /// Asks for a value to make this change with.
    Type(Change),
}

impl Tab {
    /// A desk has a panel each for the others.
    pub(super) const OF_A_DESK: [Self; 3] = [Self::Details, Self::Filter, Self::Tables];

    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Entities => "xray-entities",
            Self::Systems => "xray-systems",
            Self::Details => "xray-details",
            Self::Filter => "xray-filter",
            Self::Tables => "xray-tables",
            Self::State => "xray-state",
        }
    }
}

impl Looking {
    /// Whoever is filtering or reading tables is left there.
    fn pick(&mut self, entity: RowId) {
        (self.entity, self.detail, self.page) = (Some(entity), Detail::Entity, None);
        if !Tab::OF_A_DESK.contains(&self.tab) {
            self.tab = Tab::Details;
        }
    }
}

fn look(
    mut commands: Commands,
    mut looks: MessageReader<Look>,
    (mut looking, mid_end): (ResMut<Looking>, Res<MidEnd>),
) {
    let is_of_rules = mid_end.xray().is_some_and(|xray| xray.rules().is_some());
    for look in looks.read().cloned() {
        match look {
            Look::Tab(tab) => looking.tab = tab,
            Look::Entity(entity) => looking.pick(entity),
            Look::Component(entity, component) => {
                (looking.entity, looking.detail) = (Some(entity), Detail::Component(component));
            }
            Look::Detail(detail) => (looking.tab, looking.detail) = (Tab::Details, detail),
            Look::Cycle(component) => {
                looking.filter.cycle(component);
                looking.page = None;
            }
            Look::ClearFilter => looking.filter = default(),
            Look::Page(page) => looking.page = Some(page),
            Look::FirstColumn(column) => looking.first_column = column,
            Look::Flip(it) if is_of_rules => _ = commands.write_message(ask(XrayCommand::Flip(it))),
            Look::Set(it) if is_of_rules => {
                _ = commands.write_message(ask(XrayCommand::Change(it)))
            }
            Look::Flip(system) => _ = commands.write_message(Tamper::Flip(system)),
            Look::Set(change) => _ = commands.write_message(Tamper::Change(change)),
            Look::Type(change) => {
                let text = change.value.to_string();
                commands.write_message(ask(XrayCommand::Stop));
                commands.write_message(AskForText {
                    question: QUESTION,
                    text,
                    most_characters: 12,
                });
                looking.typing = Some(change);
            }
        }
        commands.write_message(Refresh);
    }
}

fn take_typed_value(
    mut answers: MessageReader<TextEntered>,
    (mut looking, words): (ResMut<Looking>, Res<Words>),
    (mut looks, mut notices): (MessageWriter<Look>, MessageWriter<Notice>),
) {
    for answer in answers.read().filter(|answer| answer.question == QUESTION) {
        let Some(change) = looking.typing.take() else { continue };
        match Value::typed(change.value, &answer.text) {
            Some(value) => _ = looks.write(Look::Set(Change { value, ..change })),
            None => _ = notices.write(Notice::problem(News::ValueRefused.text(&words))),
        }
    }
}

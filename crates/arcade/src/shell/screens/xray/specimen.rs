//! All that X-ray's panels show, whichever world it is of.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use pentacade_core::xray::{Row, RowId, SystemInfo};
use pentacade_front::{Ecs, Xray};

use super::looking::{Looking, Tab};
use super::places::Places;
use super::view::ViewXray;
use crate::shell::input::scheme::Scheme;
use crate::shell::look::draw::art::Art;
use crate::shell::look::form::Form;
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::framing::Board;
use crate::shell::stage::marks::SpotMap;
use crate::shell::stage::stages::MainStage;

#[derive(SystemParam)]
pub(super) struct Sources<'w, 's> {
    arcade: Arcade<'w>,
    view: Option<Res<'w, ViewXray>>,
    looking: Res<'w, Looking>,
    form: Res<'w, Form>,
    stages: Query<'w, 's, (&'static Board, Option<&'static SpotMap>), With<MainStage>>,
}

pub(super) struct Specimen<'a> {
    pub(super) xray: &'a Xray,
    pub(super) ecs: &'a Ecs,
    pub(super) looking: &'a Looking,
    /// The chosen one, unless this layout has no such tab.
    pub(super) tab: Tab,
    pub(super) picked: Option<&'a Row>,
    /// Those that pass the filter.
    pub(super) rows: Vec<&'a Row>,
    pub(super) accent: Color,
    pub(super) scheme: &'a Scheme,
    names: BTreeMap<RowId, String>,
    pictures: BTreeMap<RowId, (Art, Color)>,
    /// From the units of the rules' world to the stage's. A view's are the stage's already.
    map: Option<SpotMap>,
    /// The stage's centre, and its scale as z.
    place: Vec3,
}

impl Sources<'_, '_> {
    pub(super) fn specimen(&self, words: &Words) -> Option<Specimen<'_>> {
        let (xray, (run, cabinet)) = (self.arcade.xray()?, self.arcade.on_stage()?);
        let ecs = xray.rules().or(self.view.as_ref().map(|view| &view.ecs))?;
        let (board, map) = self.stages.single().ok()?;
        let looking = &*self.looking;

        let titles = ecs.slide.titles().into_iter();
        let mut names: BTreeMap<_, _> = titles.map(|(id, name)| (id, name.bare())).collect();
        let mut pictures = self.view.as_ref().map(|it| it.pictures.clone()).unwrap_or_default();
        for likeness in cabinet.view.likenesses(run, words) {
            let id = RowId(likeness.id.into());
            names.extend(likeness.name.map(|name| (id, name)));
            pictures.insert(id, (likeness.art, Color::WHITE));
        }

        let first = || {
            let is_written = |row: &&Row| ecs.systems.iter().any(|system| system.writes(row));
            let shown = ecs.slide.rows.iter().filter(|row| row.bounds.is_some());
            shown.filter(is_written).min_by_key(|row| !pictures.contains_key(&row.id))
        };
        let has_tab = self.form.is_phone() || Tab::OF_A_DESK.contains(&looking.tab);
        Some(Specimen {
            xray,
            ecs,
            looking,
            tab: if has_tab { looking.tab } else { Tab::Details },
            picked: looking.entity.map_or_else(first, |id| ecs.slide.row(id)),
            rows: ecs.slide.rows.iter().filter(|row| looking.filter.admits(row)).collect(),
            accent: cabinet.accent,
            scheme: &cabinet.scheme,
            map: map.copied().filter(|_| xray.rules().is_some()),
            place: Places::framing(*self.form).target(board.bounds, None),
            names,
            pictures,
        })
    }
}

impl Specimen<'_> {
    pub(super) fn is_of_rules(&self) -> bool {
        self.xray.rules().is_some()
    }

    pub(super) fn is_picked(&self, row: &Row) -> bool {
        self.picked.is_some_and(|picked| picked.id == row.id)
    }

    pub(super) fn just_ran(&self) -> Option<&SystemInfo> {
        self.ecs.systems.get(self.ecs.just_ran?)
    }

    pub(super) fn name(&self, row: &Row) -> &str {
        self.names.get(&row.id).map_or("", String::as_str)
    }

    /// Such as `Charger #12`.
    pub(super) fn title(&self, row: &Row) -> String {
        format!("{} #{}", self.name(row), row.number)
    }

    pub(super) fn picture(&self, row: &Row) -> Option<(Art, Color)> {
        self.pictures.get(&row.id).copied()
    }

    /// What an entity covers, from the middle of the window with y up.
    pub(super) fn bounds(&self, row: &Row) -> Option<Rect> {
        let [one, other] = row.bounds?.map(|corner| {
            let on_stage = self.map.map_or(corner.into(), |map| map.place(corner.into()));
            on_stage * self.place.z + self.place.truncate()
        });
        Some(Rect::from_corners(one, other))
    }
}

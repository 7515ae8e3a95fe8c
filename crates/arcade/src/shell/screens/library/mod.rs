//! The library: every stored run, filtered and sorted. Only the rows in sight are laid out.

mod actions;
mod list;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use pentacade_front::{Filter, Library, Row};
use pentacade_store::RunId;

use crate::shell::input::fingers::Fingers;
use crate::shell::input::menu::MenuPress;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::form::{Form, Pane};
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::step::Step;
use crate::shell::widgets::page::{Refresh, is_stale};
use crate::shell::widgets::screen::Screen;

const ROW_HEIGHT: f32 = 63.0;

/// How many rows are in sight.
fn rows(form: Form) -> usize {
    form.desk_or_phone(
        8,
        (((form.bounds(Pane::First).height() - 24.0) / ROW_HEIGHT) as usize).max(3),
    )
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Browse>().init_resource::<Browsing>();
    let relist = browse.run_if(is_stale.or_eager(on_message::<Browse>));
    let systems = (page.in_set(Step::Respond), relist.after(Step::Tick).before(Step::Build));
    app.add_systems(Update, systems.run_if(in_state(Screen::Library)));
    app.add_plugins((actions::plugin, list::plugin));
}

#[derive(Resource, Default)]
struct Browsing {
    filter: Filter,
    /// The runs that pass the filter, in its order.
    runs: Vec<RunId>,
    chosen: usize,
    /// The first row in sight.
    top: usize,
}

impl Browsing {
    fn chosen<'a>(&self, library: &'a Library) -> Option<Row<'a>> {
        library.row(self.runs.get(self.chosen)?)
    }
}

#[derive(Message, Clone, Copy)]
enum Browse {
    Choose(usize),
    Filter(Filter),
}

/// The wheel and a finger move by rows, and the previous and next keys by pages.
fn page(
    (mut wheel, mut presses): (MessageReader<MouseWheel>, MessageReader<MenuPress>),
    (browsing, form, fingers): (Res<Browsing>, Res<Form>, Res<Fingers>),
    (mut browse, mut rolled): (MessageWriter<Browse>, Local<f32>),
) {
    let pages = presses.read().map(|press| {
        isize::from(press.0 == MenuKey::Next) - isize::from(press.0 == MenuKey::Previous)
    });
    // A trackpad sends many small steps, in pixels.
    let in_rows = |unit| if unit == MouseScrollUnit::Line { 1.0 } else { ROW_HEIGHT.recip() };
    *rolled -= wheel.read().map(|turn| turn.y * in_rows(turn.unit)).sum::<f32>();
    let turns = [*rolled as isize].into_iter();
    *rolled = rolled.fract();
    let drags = fingers
        .iter()
        .filter(|finger| form.bounds(Pane::First).contains(finger.start))
        .map(|finger| {
            let rows_up = |place: Vec2| ((finger.start.y - place.y) / ROW_HEIGHT * 2.0) as isize;
            rows_up(finger.position()) - rows_up(finger.path[0])
        });
    let rows = pages.sum::<isize>() * rows(*form) as isize + turns.chain(drags).sum::<isize>();
    if rows != 0 {
        browse.write(Browse::Choose(browsing.chosen.saturating_add_signed(rows)));
    }
}

fn browse(
    mut messages: MessageReader<Browse>,
    (mid_end, form): (Res<MidEnd>, Res<Form>),
    mut browsing: ResMut<Browsing>,
    mut refresh: MessageWriter<Refresh>,
) {
    let Browsing { filter, runs, chosen, top } = &mut *browsing;
    for message in messages.read() {
        refresh.write_default();
        match *message {
            Browse::Choose(row) => *chosen = row,
            Browse::Filter(new) => (*filter, *chosen) = (new, 0),
        }
    }
    *runs = mid_end.library().list(*filter);
    *chosen = (*chosen).min(runs.len().saturating_sub(1));
    // A row stays in sight on each side of the chosen one, for the focus to move to.
    *top = (*top)
        .clamp((*chosen + 2).saturating_sub(rows(*form)), chosen.saturating_sub(1))
        .min(runs.len().saturating_sub(rows(*form)));
}

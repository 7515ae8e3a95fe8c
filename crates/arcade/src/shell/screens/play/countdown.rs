//! The beats before a run starts or goes on, or the word that it waits for a press.

use bevy::prelude::*;
use pentacade_front::{Beat, Play, RunSerial};

use crate::shell::look::draw::caption::Caption;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::Form;
use crate::shell::look::lifetime::Lifetime;
use crate::shell::look::settings::Settings;
use crate::shell::look::sound::{Sound, Voice};
use crate::shell::look::theme::GOLD;
use crate::shell::look::words::Words;
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::step::Step;
use crate::shell::widgets::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ((count, prompt).in_set(Step::Build), pop.in_set(Step::Draw)));
    let go =
        |mut sounds: MessageWriter<Sound>| _ = sounds.write(Sound::of(Voice::Marimba).climbed(5));
    app.add_systems(OnTransition { exited: Screen::Countdown, entered: Screen::Playing }, go);
}

/// The beat on show, and whose it is.
#[derive(Component, Clone, Copy, PartialEq)]
struct Shown(Beat, RunSerial);

fn count(
    mut commands: Commands,
    (mid_end, words, screen): (Res<MidEnd>, Res<Words>, Res<State<Screen>>),
    beats: Query<(Entity, &Shown)>,
) {
    let beat = mid_end.bout().map_or_else(|| mid_end.play()?.beat(), |bout| bout.beat());
    let sight = mid_end.main_sight().filter(|_| screen.is_play());
    let due = beat.zip(sight).map(|(beat, sight)| Shown(beat, sight.serial));
    let shown = beats.single().ok();
    if shown.map(|(_, shown)| *shown) == due {
        return;
    }
    shown.into_iter().for_each(|(old, _)| commands.entity(old).despawn());
    let Some(due @ Shown(beat, _)) = due else { return };
    let style = Type::TITLE.sized(if beat == Beat::Ready { 88.0 } else { 160.0 }).colored(GOLD);
    let caption = Caption::new(beat.text(&words), style).outlined();
    commands.spawn((due, caption, Transform::from_xyz(0.0, 40.0, 300.0), Lifetime::seconds(1.0)));
    commands.write_message(Sound::of(Voice::Marimba));
}

#[derive(Component)]
struct Prompt;

fn prompt(
    mut commands: Commands,
    (mid_end, words, form): (Res<MidEnd>, Res<Words>, Res<Form>),
    prompts: Query<Entity, With<Prompt>>,
) {
    match (mid_end.play().is_some_and(Play::is_waiting), prompts.single()) {
        (true, Err(_)) => {
            let style = Type::TITLE.sized(form.desk_or_phone(48.0, 32.0)).colored(GOLD);
            let caption = Caption::new(words.get("countdown-waiting"), style).outlined();
            commands.spawn((Prompt, caption, Transform::from_xyz(0.0, 40.0, 300.0)));
        }
        (false, Ok(prompt)) => commands.entity(prompt).despawn(),
        _ => {}
    }
}

fn pop(settings: Res<Settings>, mut beats: Query<(&Lifetime, &mut Transform), With<Shown>>) {
    for (life, mut transform) in beats.iter_mut().filter(|_| !settings.display.reduced_motion) {
        let grown = EaseFunction::BackOut.sample_clamped(life.fraction() / 0.16);
        transform.scale = Vec2::splat(0.5.lerp(1.0, grown)).extend(1.0);
    }
}

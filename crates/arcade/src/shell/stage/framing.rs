//! Where on the screen a stage is shown, and how much of it.

use bevy::prelude::*;

use crate::shell::look::draw::zoom::ShownScale;
use crate::shell::look::settings::Settings;
use crate::shell::look::theme::{SCREEN, approach, area};
use crate::shell::step::Step;

/// Room around a board for its frame and lip.
pub(crate) const FRAME: f32 = 20.0;
/// The size of the part of a stage that a battle's world keeps to.
pub(crate) const MIDDLE: Vec2 = Vec2::new(644.0, 690.0);
/// The part of a stage that views draw on.
const USED: Rect = area(16.0, 14.0, 1248.0, 690.0);
/// The least scale of a close look.
const CLOSE_SCALE: f32 = 0.42;
const GLIDE_SECONDS: f32 = 0.24;
const SHAKE_SECONDS: f32 = 0.15;
const SHAKE_PIXELS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ((place, measure_view).chain(), hide_beside).in_set(Step::Draw));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Framing {
    /// As designed.
    #[default]
    Whole,
    /// All of it, scaled towards the top of the screen.
    Shrunk(f32),
    /// All of it, scaled towards the left of the screen to make room for a rival.
    Aside,
    /// All of it, as large as fits in a rectangle.
    Within(Rect),
    /// The middle of it, which is all of a battle's world, as large as fits in a rectangle.
    Middle(Rect),
    /// The board alone, as large as fits in a rectangle.
    Fit(Rect),
    /// The board alone, filling a rectangle.
    Fill(Rect),
    /// A wide board whole, or of a tall one the square around its subject, in a rectangle.
    Glance(Rect),
    /// A close look at a part of the stage, which is the second rectangle, filling the first.
    Close(Rect, Rect),
}

/// What a stage's view was spawned as.
#[derive(Component)]
pub(crate) struct Board {
    /// Inside any frame.
    pub(crate) bounds: Rect,
}

/// Put on a stage, this is the point to keep in sight where only a part of the board is shown.
#[derive(Component, Debug, Default, PartialEq)]
pub struct Subject(pub Vec2);

/// The part of its board that a stage shows.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct InView(pub Rect);

/// Marks what stands beside a board.
#[derive(Component)]
pub(crate) struct Beside;

/// The seconds for which a stage has been shaking.
#[derive(Component, Default)]
pub(crate) struct Shake(f32);

/// A stage's centre and scale, as they glide and without any shake.
#[derive(Component)]
struct Resting(Vec3);

impl Framing {
    /// The centre of a stage that is set aside, and its scale as z.
    pub(crate) const ASIDE: Vec3 = Vec3::new(-128.0, 0.0, 0.8);

    fn shows_beside(self) -> bool {
        !matches!(self, Self::Fit(_) | Self::Fill(_) | Self::Glance(_) | Self::Close(..))
    }

    /// The stage's centre, and its scale as z.
    pub(crate) fn target(self, board: Rect, subject: Option<&Subject>) -> Vec3 {
        let centred = |on: Rect, scale: f32| (on.center() - board.center() * scale).extend(scale);
        let cropped = |board: Rect, to: Rect, around: Vec2, least_scale: f32| {
            let scale = (to.size() / board.size()).max_element().max(least_scale);
            let spare = (board.half_size() * scale - to.half_size()).max(Vec2::ZERO);
            let aside = ((around - board.center()) * scale).clamp(-spare, spare);
            (to.center() - board.center() * scale - aside).extend(scale)
        };
        match self {
            Self::Whole => Vec3::Z,
            Self::Shrunk(scale) => Vec3::new(0.0, SCREEN.y / 2.0 * (1.0 - scale), scale),
            Self::Aside => Self::ASIDE,
            Self::Within(rect) => {
                let scale = (rect.size() / USED.size()).min_element();
                (rect.center() - USED.center() * scale).extend(scale)
            }
            Self::Middle(rect) => rect.center().extend((rect.size() / MIDDLE).min_element()),
            Self::Fit(rect) => {
                centred(rect, (rect.size() / board.inflate(FRAME).size()).min_element().min(1.0))
            }
            Self::Fill(rect) => {
                cropped(board, rect, subject.map_or(board.center(), |it| it.0), 0.0)
            }
            Self::Glance(rect) if board.width() > board.height() => {
                Self::Fit(rect).target(board, subject)
            }
            Self::Glance(rect) => {
                let square =
                    Rect::from_center_size(rect.center(), Vec2::new(1.25, 1.0) * rect.height());
                Self::Fill(square).target(board, subject)
            }
            Self::Close(rect, part) => cropped(board.union(part), rect, part.center(), CLOSE_SCALE),
        }
    }
}

type Placed =
    (Entity, &'static Framing, &'static Board, Option<&'static Subject>, &'static mut Transform);

fn place(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    mut stages: Query<Placed>,
    mut motion: Query<(&mut Resting, &mut ShownScale, Option<&mut Shake>)>,
) {
    for (stage, framing, board, subject, mut transform) in &mut stages {
        let target = framing.target(board.bounds, subject);
        let (mut shown, mut jolt) = (target, Vec2::ZERO);
        if let Ok((mut resting, mut scale, shake)) = motion.get_mut(stage) {
            if !settings.display.reduced_motion && resting.0.distance(target) > 0.01 {
                shown = resting.0.lerp(target, approach(&time, GLIDE_SECONDS));
            }
            resting.0 = shown;
            scale.set_if_neq(ShownScale(target.z));
            if let Some(mut shake) = shake.filter(|shake| shake.0 < SHAKE_SECONDS) {
                jolt = Vec2::from_angle(shake.0 * 140.0) * (1.0 - shake.0 / SHAKE_SECONDS);
                shake.0 += time.delta_secs();
            }
        } else {
            commands.entity(stage).try_insert((Resting(target), ShownScale(target.z)));
        }
        let centre = (shown.truncate() + jolt * SHAKE_PIXELS).extend(transform.translation.z);
        let scale = Vec3::new(shown.z, shown.z, 1.0);
        transform.set_if_neq(Transform::from_translation(centre).with_scale(scale));
    }
}

fn measure_view(mut stages: Query<(&Framing, &Board, &Resting, &mut InView)>) {
    for (framing, board, &Resting(place), mut in_view) in &mut stages {
        let on_stage = |point: Vec2| (point - place.truncate()) / place.z;
        in_view.set_if_neq(InView(match *framing {
            Framing::Fill(Rect { min, max }) => {
                board.bounds.intersect(Rect { min: on_stage(min), max: on_stage(max) })
            }
            _ => board.bounds,
        }));
    }
}

fn hide_beside(
    mut beside: Query<(Entity, &mut Visibility), With<Beside>>,
    parents: Query<&ChildOf>,
    framings: Query<&Framing>,
) {
    for (entity, mut visibility) in &mut beside {
        visibility.set_if_neq(match framings.get(parents.root_ancestor(entity)) {
            Ok(framing) if framing.shows_beside() => Visibility::Inherited,
            _ => Visibility::Hidden,
        });
    }
}

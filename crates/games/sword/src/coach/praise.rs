//! What is said of the fighting between wounds.

use pentacade_core::Tick;
use pentacade_core::review::{Grade, Judgement, Line, Why};

use super::{disc, is_own_blow, is_standing, safety};
use crate::sim::{Book, Waves, Witness};
use crate::{Event, Phase, Sword};

/// Fighting for this many ticks without a wound is a fine move.
const FINE_TICKS: u32 = 120;
/// A feat is praised once this many ticks have passed with no wound. No blow lasts longer.
const PROOF_TICKS: u32 = 18;
/// The fewest kills in one blow that are praised.
const MANY_KILLS: u32 = 3;

const DASH_WEIGHT: u8 = 30;
const WAVE_WEIGHT: u8 = 25;
const KILL_WEIGHT: u32 = 12;

#[derive(Default)]
pub(super) struct Praise {
    /// Ticks of fighting since the last judgement.
    quiet_ticks: u32,
    /// Whether this wave has been watched from its start, and has dealt no wound.
    is_spotless: bool,
    /// How long ago the hero's last blow began, and its kills.
    blow: Option<(u32, u32)>,
    /// A feat that a wound could still spoil, and how long ago it was.
    feat: Option<(u32, Judgement)>,
}

impl Praise {
    pub(super) fn note_wound(&mut self) {
        *self = Self::default();
    }

    /// `ticks` are when the present move began, and now.
    pub(super) fn watch(
        &mut self,
        ticks: [Tick; 2],
        game: &Sword,
        events: &[Event],
    ) -> Option<Judgement> {
        let remark = |grade, weight, why| {
            let scene = game.scene();
            let spots = vec![disc(scene.hero.position, scene.hero.radius)];
            let played = Line { why, safety: safety::of(&scene), spots };
            let [tick, shown] = ticks;
            Judgement { tick, shown, grade, weight, played, harm: Vec::new(), better: None }
        };
        let (mut cleared, book) = (None, game.world.resource::<Book>());
        for event in events {
            match (event, &mut self.blow) {
                (Event::WaveStart { .. }, _) => self.is_spotless = true,
                (&Event::WaveEnd { wave }, _) if self.is_spotless => cleared = Some(wave),
                // A kill does not say whose it was.
                (Event::Kill { .. }, Some((_, kills))) if !book.is_together() => {
                    *kills += 1;
                    if *kills >= MANY_KILLS {
                        let weight = (*kills * KILL_WEIGHT).min(100) as u8;
                        let why = Why::counted("many-kills", *kills);
                        self.feat = Some((0, remark(Grade::Good, weight, why)));
                    }
                }
                _ if is_own_blow(game, event) => self.blow = Some((0, 0)),
                _ => {}
            }
        }
        if game.world.resource::<Witness>().dodged && self.feat.is_none() {
            self.feat = Some((0, remark(Grade::Good, DASH_WEIGHT, Why::new("dash-through"))));
        }

        let is_fighting = game.world.resource::<Waves>().phase == Phase::Fighting;
        self.quiet_ticks += u32::from(is_fighting && is_standing(game));
        self.blow =
            self.blow.map(|(age, kills)| (age + 1, kills)).filter(|blow| blow.0 < PROOF_TICKS);
        self.feat.iter_mut().for_each(|(age, _)| *age += 1);
        let judgement = if let Some(wave) = cleared {
            self.feat = None;
            let weight = WAVE_WEIGHT + wave.min(WAVE_WEIGHT.into()) as u8;
            let name = if book.quest.is_some() { "spotless-room" } else { "spotless-wave" };
            remark(Grade::Good, weight, Why::counted(name, wave))
        } else if self.feat.is_some() {
            self.feat.take_if(|(age, _)| *age >= PROOF_TICKS)?.1
        } else if self.quiet_ticks >= FINE_TICKS {
            remark(Grade::Fine, 0, Why::new("unhurt"))
        } else {
            return None;
        };
        self.quiet_ticks = 0;
        Some(judgement)
    }
}

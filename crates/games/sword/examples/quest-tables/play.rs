//! One quest by bots, and what happened in each of its rooms.

use pentacade_core::{Bot, Control, Game, Input, InputError, Player, Rng, Seed, Session, Setup};
use pentacade_core::{Seat, Status};
use pentacade_sword::{Event, Exploits, Name, Reward, Scene, Sword, SwordAction, SwordBot};

/// A run that spends this long in one room has stalled.
const STALL_TICKS: u32 = 10 * 60 * 60;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Habits {
    Own,
    HumanPace,
    RandomCards,
}

pub(crate) struct Room {
    pub(crate) number: u32,
    pub(crate) region: usize,
    pub(crate) reward: Reward,
    /// The first hero's upgrades, and the party's coins, on entering.
    pub(crate) owned: Vec<Name>,
    pub(crate) purse: u32,
    /// Of its fight.
    pub(crate) ticks: u32,
    pub(crate) is_cleared: bool,
    /// What dealt each.
    pub(crate) wounds: Vec<String>,
    /// Lost, and regained during the fight.
    pub(crate) hearts: u32,
    pub(crate) healed: u32,
    /// Gained, or in a stall spent.
    pub(crate) coins: u32,
    /// Upgrades taken and hearts bought.
    pub(crate) gains: u32,
}

impl Room {
    fn entered(scene: &Scene) -> Self {
        let quest = scene.quest.as_ref().expect("the mode is `quest`");
        Self {
            number: scene.wave,
            region: quest.region_index,
            reward: quest.reward,
            owned: scene.owned.iter().map(|upgrade| upgrade.id.clone()).collect(),
            purse: quest.coins,
            ticks: 0,
            is_cleared: false,
            wounds: Vec::new(),
            hearts: 0,
            healed: 0,
            coins: 0,
            gains: 0,
        }
    }

    pub(crate) fn is_lair(&self) -> bool {
        self.reward == Reward::Boss
    }

    fn is_fighting(&self) -> bool {
        !self.is_cleared && !self.reward.is_restful()
    }
}

/// How the first hero fought.
#[derive(Default)]
pub(crate) struct Manner {
    pub(crate) hits: u32,
    /// The sum of each hit's distance from the hero's centre.
    pub(crate) distance: f32,
    pub(crate) damage: u32,
    /// Dealt between letting go of a full charge and the next press.
    pub(crate) held_damage: u32,
    is_unleashed: bool,
}

pub(crate) struct Run {
    pub(crate) weapon: String,
    /// `Playing` if it stalled.
    pub(crate) status: Status,
    pub(crate) ticks: u64,
    pub(crate) rooms: Vec<Room>,
    pub(crate) manner: Manner,
    pub(crate) exploits: Exploits,
}

impl Run {
    pub(crate) fn play(
        setup: &Setup<Sword>,
        seed: u64,
        habits: Habits,
    ) -> Result<Self, InputError> {
        let mut session = Session::with_seats(setup, Seed(seed), |_, _| Seat::Script)?;
        let new = if habits == Habits::HumanPace { SwordBot::at_human_pace } else { SwordBot::new };
        let seats = Player::all().take(setup.rules.heroes.into());
        let mut bots: Vec<_> = seats.map(|it| (it, new(&setup.rules, it, Seed(seed)))).collect();
        let (mut rng, mut controls) = (Rng::new(Seed(seed), "cards", Player::ONE), Vec::new());
        let mut run = Self {
            weapon: setup.rules.weapon.iter().map(ToString::to_string).collect(),
            status: Status::Playing,
            ticks: 0,
            rooms: vec![Room::entered(&session.game().scene())],
            manner: Manner::default(),
            exploits: Exploits::default(),
        };
        let mut ticks_here = 0;
        while !session.is_over() && ticks_here < STALL_TICKS {
            for (player, bot) in &mut bots {
                bot.act(session.game(), &mut controls);
                if *player == Player::ONE {
                    run.manner.watch(session.game(), &controls);
                }
                if habits == Habits::RandomCards {
                    choose_at_random(&mut controls, &mut rng);
                }
                controls
                    .drain(..)
                    .for_each(|it| session.queue(Input { player: *player, control: it }));
            }
            let (events, rooms) = (session.step().to_vec(), run.rooms.len());
            run.note(session.game(), &events);
            ticks_here = if run.rooms.len() == rooms { ticks_here + 1 } else { 0 };
        }
        let game = session.game();
        if !session.is_over() {
            println!("seed {seed} stalled:\n{}", game.draw_text());
        }
        Ok(Self {
            status: game.status(),
            ticks: session.tick().0,
            exploits: game.exploits(),
            ..run
        })
    }

    fn note(&mut self, game: &Sword, events: &[Event]) {
        let room = self.rooms.last_mut().expect("a run starts in a room");
        room.ticks += u32::from(room.is_fighting());
        for event in events {
            match *event {
                Event::Hurt { damage, .. } => {
                    room.wounds.push(wound(&game.scene()));
                    room.hearts += damage;
                }
                Event::Heal { amount } if room.is_fighting() => room.healed += amount,
                Event::Upgrade { .. } => room.gains += 1,
                Event::Heal { .. }
                    if !events.iter().any(|it| matches!(it, Event::Upgrade { .. })) =>
                {
                    room.gains += 1
                }
                Event::WaveEnd { .. } => room.is_cleared = true,
                Event::Hit { at, damage, .. } => {
                    let manner = &mut self.manner;
                    manner.hits += 1;
                    manner.distance += at.distance(game.scene().hero.position);
                    manner.damage += damage;
                    manner.held_damage += if manner.is_unleashed { damage } else { 0 };
                }
                Event::WaveStart { wave } if wave > room.number => {
                    let next = Room::entered(&game.scene());
                    room.coins = next.purse.abs_diff(room.purse);
                    return self.rooms.push(next);
                }
                _ => {}
            }
        }
    }
}

impl Manner {
    fn watch(&mut self, game: &Sword, controls: &[Control<SwordAction>]) {
        if controls.contains(&Control::Press(SwordAction::Attack)) {
            self.is_unleashed = false;
        } else if controls.contains(&Control::Release(SwordAction::Attack)) {
            self.is_unleashed = game.scene().heroes[0].charge == 1.0;
        }
    }
}

fn wound(scene: &Scene) -> String {
    let hurt = scene.heroes.iter().filter(|hero| hero.body.flash == 1.0);
    let wound = hurt.filter_map(|hero| hero.wound.as_ref()).next();
    wound.map_or(String::new(), |it| {
        it.enemy.as_ref().map_or(format!("{:?}", it.cause), Name::to_string)
    })
}

fn choose_at_random(controls: &mut Vec<Control<SwordAction>>, rng: &mut Rng) {
    if SwordAction::CHOICES.iter().any(|&choice| controls.contains(&Control::Press(choice))) {
        let choice = SwordAction::CHOICES[rng.below(3) as usize];
        *controls = vec![Control::Press(choice), Control::Release(choice)];
    }
}

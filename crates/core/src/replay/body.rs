//! A recording as bytes: its setup, inputs and checkpoints.

use serde::{Deserialize, Serialize};

use super::wire::{Cursor, put_number, put_signed};
use super::{Format, Header, ReplayError};
use crate::recording::HandlingChange;
use crate::{
    Action, Aim, Attack, Control, Game, Input, Player, Recording, Stick, Tick, WholeHandling,
};

// The low four bits of an input's tag; the high four are its player.
const PRESS: u8 = 0;
const RELEASE: u8 = 1;
const HELD: u8 = 2;
const AIM: u8 = 3;
const STOP_AIMING: u8 = 4;
const STICK: u8 = 5;
/// From format 2 on, and always for the first player.
const ATTACK: u8 = 6;

// Each is above what the largest text files can give, at 1 MB each.
const MAX_SETUP_BYTES: usize = 8 << 20;
const MAX_SETUP_VALUES: usize = 1_000_000;
const MAX_INPUTS_A_TICK: usize = 1 << 17;

#[derive(Serialize, Deserialize)]
struct StoredSetup<R, H> {
    rules: R,
    handling: H,
}

/// What a tick can be given.
enum Given<A> {
    Attack(Attack),
    Input(Input<A>),
}

pub(super) fn write<G: Game>(recording: &Recording<G>) -> Vec<u8> {
    let setup = StoredSetup { rules: &recording.rules, handling: &recording.handling };
    let setup = serde_json::to_vec(&setup).expect("a setup is plain data");
    let mut bytes = Vec::new();
    put_number(&mut bytes, setup.len() as u64);
    bytes.extend(setup);

    let attacks = recording.attacks.iter().map(|&(tick, attack)| (tick, Given::Attack(attack)));
    let inputs = recording.inputs.iter().map(|&(tick, input)| (tick, Given::Input(input)));
    let mut given: Vec<_> = attacks.chain(inputs).collect();
    given.sort_by_key(|&(tick, _)| tick);
    put_number(&mut bytes, given.len() as u64);
    let (mut last_tick, mut last_aim) = (Tick(0), Aim::default());
    for (tick, what) in given {
        put_number(&mut bytes, tick.0 - last_tick.0);
        last_tick = tick;
        match what {
            Given::Input(input) => write_input(&mut bytes, input, &mut last_aim),
            Given::Attack(attack) => {
                bytes.push(ATTACK);
                put_number(&mut bytes, attack.strength().into());
            }
        }
    }
    bytes.extend(recording.checkpoints.iter().flat_map(|hash| hash.to_le_bytes()));
    bytes
}

fn write_input(bytes: &mut Vec<u8>, input: Input<impl Action>, last_aim: &mut Aim) {
    let player = input.player.0 << 4;
    match input.control {
        Control::Press(action) => bytes.extend([player | PRESS, action.number()]),
        Control::Release(action) => bytes.extend([player | RELEASE, action.number()]),
        Control::Held { action, ticks } => {
            bytes.extend([player | HELD, action.number()]);
            put_number(bytes, ticks.into());
        }
        Control::Aim(aim) => {
            bytes.push(player | AIM);
            put_signed(bytes, aim.0.wrapping_sub(last_aim.0));
            *last_aim = aim;
        }
        Control::StopAiming => bytes.push(player | STOP_AIMING),
        Control::Stick(stick) => bytes.extend([player | STICK, stick.x as u8, stick.y as u8]),
    }
}

pub(super) fn read<G: Game>(
    header: &Header,
    format: Format,
    bytes: &[u8],
) -> Result<Recording<G>, ReplayError> {
    let mut cursor = Cursor(bytes);
    let setup_length = cursor.number()?;
    let StoredSetup::<G::Rules, Vec<HandlingChange<WholeHandling<G>>>> { rules, handling } =
        serde_json::from_slice(within_limits(cursor.take(setup_length)?)?)
            .map_err(ReplayError::malformed)?;
    // A game may count on its rules having been checked before it is asked anything about them.
    G::start_revision(&rules, header.seed, header.revision).map_err(ReplayError::BadSetup)?;
    let (seats, length) = (G::seats(&rules).len(), header.result.tick);
    require(header.players.len() == seats, "it lists the wrong number of players")?;
    require(handling.is_sorted_by_key(|change| change.tick), "its handling is out of order")?;
    for change in &handling {
        require(change.player.index() < seats, "it has handling for a player who is not there")?;
        require(change.tick <= length, "it has handling after its last tick")?;
        G::check_handling(&change.handling.base).map_err(ReplayError::BadSetup)?;
    }

    // Once to check them, so that nothing is allocated for a file that is refused.
    let count = read_inputs::<G::Action>(&mut Cursor(cursor.0), seats, length, drop)?;
    let (mut inputs, mut attacks) = (Vec::with_capacity(count), Vec::new());
    read_inputs(&mut cursor, seats, length, |(tick, given)| match given {
        Given::Input(input) => inputs.push((tick, input)),
        Given::Attack(attack) => attacks.push((tick, attack)),
    })?;

    let (hashes, rest) = cursor.0.as_chunks();
    let expected = length.0 / Recording::<G>::CHECKPOINT_TICKS;
    require(rest.is_empty() && hashes.len() as u64 == expected, "its checkpoints do not fit it")?;
    let checkpoints = hashes.iter().copied().map(u32::from_le_bytes).collect();
    let (mode, revision, seed) = (header.mode.clone(), header.revision, header.seed);
    let recording =
        Recording { mode, rules, revision, seed, inputs, attacks, handling, checkpoints, length };
    let may_be_hit = format >= Format::Two && recording.takes_attacks();
    require(may_be_hit || recording.attacks.is_empty(), "it has an attack outside a battle")?;
    Ok(recording)
}

/// A value takes many times its text once it is built, so they are counted first, by their commas.
fn within_limits(setup: &[u8]) -> Result<&[u8], ReplayError> {
    if setup.len() > MAX_SETUP_BYTES {
        return Err(ReplayError::TooLarge("8 MB for a replay's setup"));
    }
    if setup.iter().filter(|&&byte| byte == b',').count() >= MAX_SETUP_VALUES {
        return Err(ReplayError::TooLarge("1,000,000 values in a replay's setup"));
    }
    Ok(setup)
}

/// Gives `keep` each input of a run of `length`, and returns how many there are.
fn read_inputs<A: Action>(
    cursor: &mut Cursor,
    seats: usize,
    length: Tick,
    mut keep: impl FnMut((Tick, Given<A>)),
) -> Result<usize, ReplayError> {
    let (mut tick, mut last_aim, mut in_this_tick) = (Tick(0), Aim::default(), 0);
    let count = cursor.number::<u32>()?;
    for _ in 0..count {
        let wait = cursor.number::<u32>()?;
        tick.0 += u64::from(wait);
        in_this_tick = if wait == 0 { in_this_tick + 1 } else { 1 };
        if in_this_tick > MAX_INPUTS_A_TICK {
            return Err(ReplayError::TooLarge("131,072 inputs in one tick"));
        }
        let given = read_input(cursor, &mut last_aim)?;
        require(tick < length, "it has an input after its last tick")?;
        let is_unseated = matches!(&given, Given::Input(input) if input.player.index() >= seats);
        require(!is_unseated, "it has an input from a player who is not there")?;
        keep((tick, given));
    }
    Ok(count as usize)
}

fn read_input<A: Action>(cursor: &mut Cursor, last_aim: &mut Aim) -> Result<Given<A>, ReplayError> {
    let action = |cursor: &mut Cursor| {
        A::from_number(cursor.byte()?).ok_or_else(|| ReplayError::malformed("an action is unknown"))
    };
    let tag = cursor.byte()?;
    if tag == ATTACK {
        let attack = Attack::of(cursor.number::<u16>()?.into()).map(Given::Attack);
        return attack.ok_or_else(|| ReplayError::malformed("an attack has no strength"));
    }
    let control = match tag & 0x0f {
        PRESS => Control::Press(action(cursor)?),
        RELEASE => Control::Release(action(cursor)?),
        HELD => Control::Held { action: action(cursor)?, ticks: cursor.number()? },
        AIM => {
            last_aim.0 = last_aim.0.wrapping_add(cursor.signed()?);
            Control::Aim(*last_aim)
        }
        STOP_AIMING => Control::StopAiming,
        STICK => Control::Stick(Stick { x: cursor.byte()? as i8, y: cursor.byte()? as i8 }),
        _ => return Err(ReplayError::malformed("a kind of input is unknown")),
    };
    Ok(Given::Input(Input { player: Player(tag >> 4), control }))
}

fn require(holds: bool, cause: &str) -> Result<(), ReplayError> {
    if holds { Ok(()) } else { Err(ReplayError::malformed(cause)) }
}

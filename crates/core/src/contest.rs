//! A match: who took part, in which worlds, and the rule that places them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Game, Outcome, Player, PlayerStatus, Ranking, Seat, Standing, Tick};

/// The most players in one match.
pub const MAX_ENTRANTS: usize = 32;
/// The heaviest handicap, in steps.
pub const MAX_HANDICAP: u8 = 10;
/// What a step of handicap takes from a score in a race, or adds to a time.
pub const HANDICAP_PERCENT: u8 = 5;

/// How the players of a match are spread over its worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchKind {
    /// A world for each player, all on one seed.
    Race,
    /// A world for each player, and attacks cross between them.
    Battle,
    /// One world, with every player seated in it.
    Shared,
}

impl MatchKind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Race, Self::Battle, Self::Shared];

    /// Its name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Battle => "battle",
            Self::Shared => "shared",
        }
    }

    /// How many worlds a match of `entrants` players has.
    pub fn worlds(self, entrants: usize) -> usize {
        if self == Self::Shared { 1 } else { entrants }
    }

    /// The world that an entrant plays in, and their seat there.
    pub fn seat_of(self, entrant: EntrantId) -> (usize, Player) {
        if self == Self::Shared { (0, Player(entrant.0)) } else { (entrant.index(), Player::ONE) }
    }

    /// Places the entrants by how they stand. Those who are level share a place.
    pub fn place(self, ranking: Ranking, showings: &[Showing]) -> Vec<Placing> {
        let merits: Vec<_> = showings.iter().map(|showing| showing.merit(self, ranking)).collect();
        // With nobody to beat, or in a shared world that was played out, the game has the say.
        let is_for_the_game = showings.len() == 1
            || (self == Self::Shared && showings.iter().all(|showing| !showing.is_cut_short()));
        let placing = |(showing, merit): (&Showing, &Merit)| {
            let ahead = merits.iter().filter(|other| *other > merit).count();
            let status = match merits.iter().filter(|other| *other == merit).count() {
                _ if showing.has_left => PlayerStatus::Lost,
                _ if is_for_the_game => showing.standing.status,
                _ if ahead > 0 => PlayerStatus::Lost,
                1 => PlayerStatus::Won,
                _ => PlayerStatus::Drawn,
            };
            let standing = Standing::new(status, showing.standing.score);
            Placing { place: ahead as u8 + 1, standing, has_left: showing.has_left }
        };
        showings.iter().zip(&merits).map(placing).collect()
    }
}

/// A player's place in the list of a match, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntrantId(pub u8);

impl EntrantId {
    /// This entrant's place in a list.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` entrants.
    pub fn up_to(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).take(count).map(Self)
    }
}

/// Someone who takes part in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// What they are called. It may come from anyone.
    pub name: String,
    /// The number of their picture.
    pub avatar: u8,
    /// Who sends their inputs.
    pub seat: Seat,
    /// From 0 to [`MAX_HANDICAP`]: the strength of an attack as a battle begins, or in a race
    /// steps of [`HANDICAP_PERCENT`].
    pub handicap: u8,
}

/// What an entrant is placed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Showing {
    /// How their own world stands for them.
    pub standing: Standing,
    /// Its [`Game::progress`].
    pub progress: u64,
    /// How far it was played.
    pub tick: Tick,
    /// As in [`Entrant`].
    pub handicap: u8,
    /// Whether they gave up their seat while they were still playing.
    pub has_left: bool,
}

/// A class, and what orders those in it. More is better.
type Merit = (u8, Reverse<u128>, u128);

impl Showing {
    /// How `player` stands in `game`, with no handicap.
    pub fn of(game: &impl Game, player: Player, tick: Tick) -> Self {
        let (standing, progress) = (game.standing(player), game.progress());
        Self { standing, progress, tick, handicap: 0, has_left: false }
    }

    fn is_cut_short(&self) -> bool {
        self.has_left || self.standing.status == PlayerStatus::Playing
    }

    fn merit(&self, kind: MatchKind, ranking: Ranking) -> Merit {
        let (Standing { status, score }, tick) = (self.standing, u128::from(self.tick.0));
        let burden = u128::from(self.handicap.min(MAX_HANDICAP) * HANDICAP_PERCENT);
        let by_most = |class, amount: u64| (class, Reverse(0), u128::from(amount));
        let by_most_burdened = |amount: u64| {
            (u8::from(!self.has_left), Reverse(0), u128::from(amount) * (100 - burden))
        };
        match (kind, status) {
            (MatchKind::Race, PlayerStatus::Won) if ranking == Ranking::FastestWin => {
                (2, Reverse(tick * (100 + burden)), 0)
            }
            (MatchKind::Race, _) if ranking == Ranking::FastestWin => {
                by_most_burdened(self.progress)
            }
            (MatchKind::Race, _) => by_most_burdened(score),
            (MatchKind::Battle, _) if self.has_left || status == PlayerStatus::Lost => {
                (0, Reverse(u128::MAX - tick), score.into())
            }
            (MatchKind::Battle, _) => by_most(1, score),
            (MatchKind::Shared, _) if self.has_left => by_most(0, 0),
            (MatchKind::Shared, PlayerStatus::Lost) => by_most(1, 0),
            (MatchKind::Shared, PlayerStatus::Drawn) => by_most(2, 0),
            (MatchKind::Shared, PlayerStatus::Playing) => by_most(2, score),
            (MatchKind::Shared, PlayerStatus::Won) => by_most(3, 0),
        }
    }
}

/// How a match went for one entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placing {
    /// Counted from 1.
    pub place: u8,
    /// Their status in the match, and their score in their world.
    #[serde(flatten)]
    pub standing: Standing,
    /// As in [`Showing`].
    #[serde(default, rename = "left", skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
}

impl Placing {
    /// For players on one side. All who stayed share the first place and the game's own result,
    /// which is a draw if it was cut short.
    pub fn together(showings: &[Showing]) -> Vec<Self> {
        let stayed = showings.iter().filter(|showing| !showing.has_left).count() as u8;
        let placing = |&Showing { standing, has_left, .. }: &Showing| {
            let (place, status) = match standing.status {
                _ if has_left => (stayed + 1, PlayerStatus::Lost),
                PlayerStatus::Playing => (1, PlayerStatus::Drawn),
                status => (1, status),
            };
            Self { place, standing: Standing::new(status, standing.score), has_left }
        };
        showings.iter().map(placing).collect()
    }
}

/// What the header of a match's replay says of the match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contest {
    /// How its players were spread over its worlds.
    pub kind: MatchKind,
    /// Whether they shared one world as one side, and were placed [together](Placing::together).
    #[serde(default, rename = "cooperative", skip_serializing_if = "std::ops::Not::not")]
    pub is_cooperative: bool,
    /// Whose seat it is seen from. The rest of the header is about their world.
    pub own: EntrantId,
    /// Who played.
    pub entrants: Vec<Entrant>,
    /// How it went for each of them.
    pub placings: Vec<Placing>,
    /// Where each world had got to.
    pub worlds: Vec<Outcome>,
}

impl Contest {
    /// How it went for the entrant whose seat it is seen from.
    pub fn own_placing(&self) -> Placing {
        self.placings[self.own.index()]
    }

    /// Who sits in a world, in order.
    pub(crate) fn seats_in(&self, world: usize) -> Vec<Seat> {
        let entrants = EntrantId::up_to(self.entrants.len()).zip(&self.entrants);
        let seated = entrants.filter(|(id, _)| self.kind.seat_of(*id).0 == world);
        seated.map(|(_, entrant)| entrant.seat).collect()
    }

    /// Whether its lists agree with each other, so that any can be indexed by another.
    pub(crate) fn is_whole(&self) -> bool {
        let count = self.entrants.len();
        count <= MAX_ENTRANTS
            && self.own.index() < count
            && self.placings.len() == count
            && self.worlds.len() == self.kind.worlds(count)
    }
}

//! Who plays in a round, and on whose side.

/// Tells one player's well from the others in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(u8);

impl SeatId {
    /// The most seats in one round.
    pub const MOST: usize = 32;

    /// The seats of a round are numbered from 0.
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The ids of a round with so many seats, in order.
    pub fn first(count: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(count).map(Self)
    }

    /// Its number, from 0.
    pub const fn number(self) -> usize {
        self.0 as usize
    }
}

/// Seats of one team never attack each other, and win together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Team(u8);

impl Team {
    /// Any number will do. Equal numbers are the same team.
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// A team each, for so many seats.
    pub fn one_each(seats: usize) -> Vec<Self> {
        (0..=u8::MAX).take(seats).map(Self).collect()
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Each of these teams once.
    pub fn distinct(teams: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut teams: Vec<Self> = teams.into_iter().collect();
        tiny_sort::unstable::sort_by_key(&mut teams, |team| team.0);
        teams.dedup();
        teams
    }

    /// The team that has the first place to itself. It takes each seat's team and place.
    pub fn sole_first(teams: impl IntoIterator<Item = Self>, places: &[u32]) -> Option<Self> {
        let firsts = teams.into_iter().zip(places).filter(|&(_, &place)| place == 1);
        match Self::distinct(firsts.map(|(team, _)| team))[..] {
            [team] => Some(team),
            _ => None,
        }
    }
}

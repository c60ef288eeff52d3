// SPDX-License-Identifier: MIT
//! Turns a player's earlier fleets into theories. Each is trusted as far as it would have foretold each of those
//! fleets from the others, so a player with no habit is given none.

use seabattle_rules::{CellSet, Contact, Grid, Ship, Size};

use super::slot::Harbour;
use super::styles::{Placing, STYLES, Style};
use super::theory::{Kind, Theory};
use crate::turning::Turn;

/// What is expected of a stranger counts for so many games.
const STRANGER_GAMES: f64 = 1.0;
/// The chance of each variant of a personal habit, before any fleet has borne it out.
const PERSONAL_CHANCE: f64 = 0.015;
/// How many times the fleets are shared out among the variants.
const ROUNDS: usize = 8;
/// Among so many variants, one fits any fleet by coincidence. So in the later rounds each gives up so many games.
const COINCIDENCE: f64 = 1.0;

/// A way to make theories from earlier fleets, which then share its trust equally.
#[derive(Clone, Copy)]
enum Source {
    CommonStyles,
    OwnStyle,
    Haunts { is_blurred: bool, is_by_length: bool },
    Reruns,
    TurnedReruns,
}

const SOURCES: [Source; 7] = [
    Source::CommonStyles,
    Source::OwnStyle,
    Source::Haunts { is_blurred: false, is_by_length: false },
    Source::Haunts { is_blurred: true, is_by_length: false },
    Source::Haunts { is_blurred: true, is_by_length: true },
    Source::Reruns,
    Source::TurnedReruns,
];

/// A fleet of an earlier game.
struct Seen<'a> {
    ships: &'a [Ship],
    harbour: Harbour,
    placings: Vec<Placing>,
}

impl Source {
    fn kinds(self, size: Size, fleets: &[&Seen]) -> Vec<Kind> {
        let reruns = |turn: Turn| {
            let turned = move |fleet: &[Ship]| fleet.iter().filter_map(|&ship| turn.ship(ship)).collect();
            fleets.iter().map(move |fleet| Kind::Rerun(turned(fleet.ships)))
        };
        match self {
            Self::CommonStyles => vec![Kind::Styles(STYLES.to_vec())],
            _ if fleets.is_empty() => Vec::new(),
            Self::OwnStyle => {
                let placings: Vec<&Placing> = fleets.iter().flat_map(|fleet| &fleet.placings).collect();
                vec![Kind::Styles(Style::fitted(&placings))]
            }
            Self::Haunts { is_blurred, is_by_length } => {
                let uses =
                    |of_smallest| haunts(size, fleets, is_blurred, is_by_length.then_some(of_smallest));
                vec![Kind::Haunts([false, true].map(uses).into())]
            }
            Self::Reruns => Turn::all(size).take(1).flat_map(reruns).collect(),
            Self::TurnedReruns => Turn::all(size).flat_map(reruns).collect(),
        }
    }
}

/// Each cell's use by the smallest ships, by the others, or by all, where the average is 1.
fn haunts(size: Size, fleets: &[&Seen], is_blurred: bool, of_smallest: Option<bool>) -> Grid<f32> {
    let (sea, mut counts) = (CellSet::sea(size), Grid::<f32>::default());
    for Seen { ships, harbour, .. } in fleets {
        let counts_here =
            |ship: &&Ship| of_smallest.is_none_or(|it| it == (ship.length() == harbour.smallest));
        ships.iter().filter(counts_here).flat_map(|ship| ship.cells()).for_each(|cell| counts[cell] += 1.0);
    }
    let mut uses = Grid::<f32>::default();
    for cell in sea {
        let around = if is_blurred { CellSet::of(cell).grown() & sea } else { CellSet::of(cell) };
        uses[cell] = around.iter().map(|near| counts[near]).sum::<f32>() / around.len() as f32;
    }
    let mean = sea.iter().map(|cell| uses[cell]).sum::<f32>() / sea.len() as f32;
    sea.iter().for_each(|cell| uses[cell] /= mean.max(f32::MIN_POSITIVE));
    uses
}

pub(crate) fn theories(size: Size, contact: Contact, fleets: &[Vec<Ship>]) -> Vec<Theory> {
    let seen: Vec<Seen> = (fleets.iter())
        .map(|ships| {
            let harbour = Harbour::empty(size, contact, ships.iter().map(|ship| ship.length()));
            Seen { ships, harbour, placings: Placing::all(harbour, ships) }
        })
        .collect();
    let fleets: Vec<&Seen> = seen.iter().collect();
    let kinds = SOURCES.map(|source| source.kinds(size, &fleets));
    let variants = kinds.each_ref().map(|kinds| kinds.first().map_or(0, Kind::variants));
    let support = |left_out: usize| {
        let (mut others, mut support) = (fleets.clone(), Vec::new());
        let Seen { ships, harbour, .. } = *others.remove(left_out);
        for (source, variants) in SOURCES.into_iter().zip(variants) {
            let each: Vec<_> =
                source.kinds(size, &others).iter().map(|it| it.support(harbour, ships)).collect();
            let mean = |variant| each.iter().map(|support| support[variant]).sum::<f64>() / each.len() as f64;
            support.extend((0..variants).map(|variant| if each.is_empty() { 1.0 } else { mean(variant) }));
        }
        support
    };
    let mut expected = Theory::of_strangers().chances;
    expected.resize(variants.iter().sum(), PERSONAL_CHANCE);
    let mut trust = share_out(&expected, &(0..fleets.len()).map(support).collect::<Vec<_>>()).into_iter();
    let mut theories = Vec::new();
    for (kinds, variants) in kinds.into_iter().zip(variants) {
        let chances: Vec<f64> =
            trust.by_ref().take(variants).map(|trust| trust / kinds.len() as f64).collect();
        theories.extend(kinds.into_iter().map(|kind| Theory { kind, chances: chances.clone() }));
    }
    theories
}

/// How many of the fleets each variant accounts for, given its support from each, by expectation-maximisation.
fn share_out(expected: &[f64], supports: &[Vec<f64>]) -> Vec<f64> {
    let mut shares = expected.to_vec();
    for round in 0..ROUNDS {
        let mut games = vec![if round < ROUNDS / 2 { 0.0 } else { -COINCIDENCE }; expected.len()];
        for support in supports {
            let claims = || shares.iter().zip(support).map(|(share, support)| share * support);
            let total: f64 = claims().sum();
            games.iter_mut().zip(claims()).for_each(|(games, claim)| *games += claim / total);
        }
        shares = games
            .iter()
            .zip(expected)
            .map(|(games, chance)| games.max(0.0) + STRANGER_GAMES * chance)
            .collect();
    }
    shares
}

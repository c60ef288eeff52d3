// SPDX-License-Identifier: MIT
//! Who is in `seabattle arena --league`, and its tables.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use seabattle_arena::{Folder, Member, Nominee, Placing, Standing};
use seabattle_protocol::harmless;

use crate::standings::{with_error, write_details};
use crate::stderr::print_harmless;

pub(crate) fn gather(nominees: &[Nominee]) -> anyhow::Result<Vec<Member>> {
    let mut members = Vec::new();
    for nominee in nominees {
        match nominee {
            Nominee::Member(member) => members.push(member.clone()),
            Nominee::Folder(path) => {
                let name = path.display();
                let Folder { bots, passed_over } =
                    Folder::read(path).with_context(|| format!("cannot read {name}"))?;
                if !passed_over.is_empty() {
                    warn(&format!("passed over in {name}, as no bot: {}", passed_over.join(", ")));
                }
                ensure!(!bots.is_empty(), "there is no bot in {name}");
                members.extend(bots);
            }
        }
    }
    Member::tell_apart(&mut members);
    Ok(members)
}

pub(crate) fn warn_of_dropped(placings: &[Placing]) {
    for Placing { standing: Standing { player, dropped, .. }, .. } in placings {
        if let Some(why) = dropped {
            warn(&format!("{player} was dropped, because {why}. --transcript shows what was said."));
        }
    }
}

/// A file's name may hold a line break, which must not start a line.
fn warn(text: &str) {
    print_harmless(&harmless(&format!("seabattle: {text}")));
}

pub(crate) fn write(output: &mut dyn Write, placings: &[Placing], with_histograms: bool) -> io::Result<()> {
    let mut ranked: Vec<(usize, &Placing)> = placings.iter().enumerate().collect();
    ranked.sort_by_key(|(_, placing)| placing.rank);
    let names = placings.iter().map(|placing| placing.standing.player.chars().count());
    let width = names.fold("player".len(), usize::max);
    write_ranking(output, &ranked, width)?;
    let playing: Vec<_> = ranked.iter().copied().filter(|(_, placing)| !placing.dropped).collect();
    if playing.len() > 1 {
        write_cross_table(output, &playing, width)?;
    }
    ranked.iter().try_for_each(|(_, Placing { standing, .. })| {
        let shots = if with_histograms { standing.shots.clone() } else { None };
        write_details(output, &Standing { shots, ..standing.clone() })
    })
}

fn write_ranking(output: &mut dyn Write, ranked: &[(usize, &Placing)], width: usize) -> io::Result<()> {
    let mut write_row = |[rank, player, rating, wins, shots, time, forfeits]: [&str; 7]| {
        writeln!(
            output,
            "{rank:>4}  {player:width$}{rating:>13}{wins:>14}{shots:>16}{time:>11}{forfeits:>10}"
        )
    };
    write_row(["rank", "player", "rating", "wins, %", "shots", "ms a shot", "forfeits"])?;
    for &(_, &Placing { ref standing, rank, rating, dropped, .. }) in ranked {
        let player = &harmless(&standing.player);
        if dropped {
            write_row(["-", player, "dropped", "-", "-", "-", "all"])?;
            continue;
        }
        write_row([
            &rank.to_string(),
            player,
            &with_error(Some(rating), 1.0, 0),
            &with_error(standing.win_rate, 100.0, 1),
            &with_error(standing.shots.as_ref().map(|shots| shots.estimate), 1.0, 2),
            &format!("{:.3}", standing.milliseconds_a_shot),
            &standing.forfeits.iter().map(|forfeits| forfeits.games).sum::<usize>().to_string(),
        ])?;
    }
    writeln!(output, "\nThe sailor is rated 1000. A lead of 100 wins 64% of games. ± is one standard error.")
}

/// The columns are numbered like the rows, since ranks can be shared.
fn write_cross_table(output: &mut dyn Write, ranked: &[(usize, &Placing)], width: usize) -> io::Result<()> {
    let numbers: String = (1..=ranked.len()).map(|number| format!("{number:>4}")).collect();
    writeln!(
        output,
        "\nWins of each row against each column, in percent:\n\n{:6}{:width$}{numbers}",
        "", ""
    )?;
    for (number, &(row, placing)) in (1..).zip(ranked) {
        let cell = |&(column, other): &(usize, &Placing)| match placing.wins[column].zip(other.wins[row]) {
            Some((won, lost)) => format!("{:>4.0}", 100.0 * f64::from(won) / f64::from(won + lost)),
            None => "   -".into(),
        };
        let cells: String = ranked.iter().map(cell).collect();
        writeln!(output, "{number:>4}  {:width$}{cells}", harmless(&placing.standing.player))?;
    }
    Ok(())
}

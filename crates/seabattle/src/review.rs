// SPDX-License-Identifier: MIT
//! `seabattle review`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use seabattle_bot::review::{Attack, Review, Shots, Step};
use seabattle_odds::HeatMap;
use seabattle_protocol::Seat;
use seabattle_rules::CellSet;
use seabattle_session::Verdict;
use seabattle_text::{Lang, Message, Text, t};

use crate::{heat, saves};

/// How many characters a bar of the chart may take on each side of its zero.
const BAR_WIDTH: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The saved game
    save: PathBuf,
    /// Show the heat map before every shot, and not only before the costliest
    #[arg(long)]
    maps: bool,
    /// The language, and with it the row letters [default: en]
    #[arg(long, value_name = "en|ru|…")]
    lang: Option<Lang>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let text = &Text::new(args.lang.unwrap_or_default(), &[]);
    let file = args.save.display().to_string();
    let save = saves::load(&args.save)
        .map_err(|cause| anyhow!(t!(text, "review-cannot-load", file = file, cause = cause)))?;
    let table = save.table;
    // A review of a game in progress would be a hint that its record does not own up to.
    ensure!(table.public().outcome().is_some(), t!(text, "review-unfinished"));

    let output = &mut anstream::stdout().lock();
    let occasion = table.record().occasion.as_ref().and_then(Message::occasion);
    let subject = occasion.unwrap_or_else(|| table.record().rules.into());
    writeln!(output, "{}: {}", t!(text, "review-title"), text.say(subject))?;
    if table.record().hinted {
        writeln!(output, "{}", t!(text, "review-hinted"))?;
    }
    let is_attacker = |&seat: &Seat| table.record().solo.is_none_or(|solo| solo.seat == seat);
    for seat in Seat::BOTH.into_iter().filter(is_attacker) {
        let attack = Attack::of(table.public(), seat);
        let heats = (0..attack.volleys.len()).map(|volley| attack.heat(volley)).collect();
        let page = Page { text, review: Review::of(&attack), attack, heats };
        page.write_summary(output, text.say(Message::seat_in(table.record(), seat)))?;
        if !page.review.steps.is_empty() {
            page.write_shots(output)?;
            if args.maps {
                (0..page.review.steps.len()).try_for_each(|index| page.write_step(output, index))?;
            }
            page.write_costliest(output)?;
        }
    }
    Ok(())
}

/// One side's review.
struct Page<'a> {
    text: &'a Text,
    attack: Attack,
    review: Review,
    /// The odds before each volley.
    heats: Vec<Option<HeatMap>>,
}

impl Page<'_> {
    fn heat(&self, step: &Step) -> Option<&HeatMap> {
        self.heats.get(step.volley)?.as_ref()
    }

    fn write_summary(&self, output: &mut dyn Write, player: String) -> io::Result<()> {
        let Self { text, review, .. } = self;
        let hits = review.steps.iter().map(Step::hits).sum::<usize>();
        let heading = t!(text, "review-shots-of", player = player, shots = review.steps.len(), hits = hits);
        writeln!(output, "\n{heading}\n{}", "=".repeat(heading.chars().count()))?;
        let Some(Verdict { stars, skill, luck, caveat, .. }) = Verdict::of(review) else { return Ok(()) };
        writeln!(output, "{:☆<3} {}", "★".repeat(stars.into()), t!(text, "review-stars", stars = stars))?;
        [skill, luck, caveat].into_iter().try_for_each(|line| writeln!(output, "{}", text.say(line)))
    }

    /// A line for each shot, with the chart of losses and luck running down beside them.
    fn write_shots(&self, output: &mut dyn Write) -> io::Result<()> {
        let Self { text, review, .. } = self;
        let mut write_row = |[shot, chance, best, answer, skill, luck]: [String; 6]| {
            let row = format!("{shot:<8}{chance:>6}  {best:<9} {answer:<10}{skill:<20}{luck}");
            writeln!(output, "{}", row.trim_end())
        };
        write_row(Default::default())?;
        write_row([
            t!(text, "review-column-shot"),
            t!(text, "review-column-chance"),
            t!(text, "review-column-best"),
            t!(text, "review-column-answer"),
            t!(text, "review-lost"),
            t!(text, "review-luck"),
        ])?;
        let series = review.series();
        let scale = series.iter().map(|account| account.lost.0.max(account.luck.0.abs())).max().unwrap_or(0);
        let chart = |shots| format!("{:>5} {}", text.say(Verdict::signed(shots)), bar(shots, scale));
        for (number, (step, account)) in (1..).zip(review.steps.iter().zip(series)) {
            let percent =
                |cell| self.heat(step).map_or("-".into(), |heat| format!("{}%", heat.chance(cell).percent()));
            let (chance, best) = match &step.strike {
                Some(report) => ("-".into(), text.say(report.strike.weapon())),
                None => (
                    percent(step.shot.cell),
                    format!("{:<3} {:>4}", text.say(step.judgement.best), percent(step.judgement.best)),
                ),
            };
            write_row([
                format!("{number:>3} {}", text.say(step.shot.cell)),
                chance,
                best,
                text.say(Verdict::echo(step).unwrap_or_else(|| step.shot.answer.into())),
                chart(account.lost),
                chart(account.luck),
            ])?;
        }
        Ok(())
    }

    fn write_costliest(&self, output: &mut dyn Write) -> io::Result<()> {
        let costliest = self.review.costliest();
        if costliest.is_empty() {
            return writeln!(output, "\n{}", t!(self.text, "review-no-mistakes"));
        }
        writeln!(output, "\n{}", t!(self.text, "review-costliest"))?;
        costliest.into_iter().try_for_each(|index| self.write_step(output, index))
    }

    fn write_step(&self, output: &mut dyn Write, index: usize) -> io::Result<()> {
        let (text, step) = (self.text, &self.review.steps[index]);
        let Step { volley, shot, .. } = *step;
        writeln!(output, "\n{}", text.say(Verdict::caption(index, step)))?;
        let Some(heat) = self.heat(step) else { return Ok(()) };
        heat::write_map(
            output,
            &self.attack.sea_before(volley),
            heat,
            CellSet::of(shot.cell),
            text.lang().alphabet(),
        )
    }
}

/// A bar to the left or the right of a zero line, full at `scale`.
fn bar(shots: Shots, scale: i32) -> String {
    let length = (f64::from(shots.0.abs()) / f64::from(scale.max(1)) * BAR_WIDTH as f64).round() as usize;
    let (left, right) = if shots.0 < 0 { (length, 0) } else { (0, length) };
    format!("{:>BAR_WIDTH$}│{}", "█".repeat(left), "█".repeat(right))
}

// SPDX-License-Identifier: MIT
//! A finished game, shot by shot: the odds as they stood, and how much was skill and how much luck.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_bot::review::{Account, Shots, Step};
use seabattle_rules::Answer;
use seabattle_session::{Drill, Reviewing, Verdict};
use seabattle_text::{Message, t};

use super::controls::TRY_AGAIN;
use super::frame::Frame;
use crate::input::{Key, Target};
use crate::look::{Canvas, KeyLabel, art, colour, split_top, width_of, wrapped};
use crate::widgets::{Board, Chart, DrillBoard, Pitch, reason_legend, strike_glyph};

const COLUMNS: u16 = 78;
const SIDE_COLUMNS: u16 = 42;
const CHART_ROWS: u16 = 8;
const LEAST_CHART_ROWS: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, drill_board: DrillBoard) {
    let (text, size, Some(review)) = (frame.text, frame.view().rules().size(), frame.session.review()) else {
        return;
    };
    if let Some(drill) = review.drill() {
        return draw_drill(canvas, frame, review, drill, drill_board);
    }
    let mut keys = vec![
        KeyLabel::group("←→", t!(text, "term-key-step")),
        KeyLabel::group("Home End", t!(text, "term-key-ends")).only_in_help(),
        KeyLabel::group("1-3", t!(text, "term-key-costliest")),
    ];
    keys.extend(review.can_drill().then(|| KeyLabel::new(TRY_AGAIN, t!(text, "term-key-try"))));
    keys.extend(
        frame.view().solo().is_none().then(|| KeyLabel::new(Key::Tab, t!(text, "term-key-other-side"))),
    );
    keys.extend(frame.keys.iter().cloned());
    let area = canvas.key_bar(&keys);
    let fits = |pitch: &Pitch| {
        let (columns, rows) = if pitch.gutter() > 0 { (SIDE_COLUMNS, CHART_ROWS + 3) } else { (0, 2) };
        pitch.room(size).width + columns <= area.width && pitch.room(size).height + rows <= area.height
    };
    let Some(pitch) = Pitch::LARGEST_FIRST.into_iter().find(fits) else { return canvas.ask_for_room() };
    let (room, rows) = (pitch.room(size), pitch.room(size).height.max(11));
    let width = COLUMNS.max(room.width + SIDE_COLUMNS);
    let (header, area) =
        split_top(area.centered(Constraint::Length(width), Constraint::Length(rows + CHART_ROWS + 3)), 2);
    let (verdict, score, player) =
        (review.verdict(), frame.view().score(review.shooter()), frame.session.who(review.shooter()));
    let shots = t!(text, "review-shots-of", player = player, shots = score.shots, hits = score.hits);
    let stars = verdict.as_ref().map(|verdict| art::star_row(verdict.stars));
    let stars = stars.map(|stars| format!("   {stars}")).unwrap_or_default().fg(colour::GOLD).bold();
    let title = Line::from(vec![
        t!(text, "review-title").fg(colour::GOLD).bold(),
        format!(" · {shots}").into(),
        stars,
    ]);
    let offer = frame
        .session
        .company()
        .and_then(|company| company.offer)
        .map(|offer| text.say(offer).fg(colour::GREEN));
    canvas.lines(header, [title.centered(), Line::from_iter(offer).centered()]);
    let (Some(verdict), Some(step)) = (verdict, review.step()) else {
        let words = if review.shots() > 0 { t!(text, "judging") } else { t!(text, "no-shots") };
        return canvas.line(area, Line::from(words).fg(colour::MUTED).centered());
    };
    let (top, below) = split_top(area, rows);
    let board = Board { corner: top.as_position(), pitch, size };
    board.draw(canvas, Some(step.shot.cell));
    let picture = review.picture();
    board.draw_picture(canvas, &picture);
    board.draw_reason(canvas, &picture);
    if let Some(report) = &step.strike {
        picture
            .aimed
            .iter()
            .for_each(|&cell| board.flash(canvas, cell, strike_glyph(report.strike), colour::FOAM));
    }
    board.pointer(canvas, step.shot.cell, "►", colour::GOLD);
    let beside = Rect { x: top.x + room.width + 3, width: top.width.saturating_sub(room.width + 3), ..top };
    let is_narrow = beside.width < SIDE_COLUMNS / 2;
    let column = if is_narrow { below } else { beside };
    let ink = if step.shot.answer == Answer::Miss { colour::MUTED } else { colour::FLAME };
    let mut words = wrapped(&text.say(Verdict::caption(review.position(), step)), column.width, colour::TEXT);
    words.extend(wrapped(&result(frame, step), column.width, ink).into_iter().map(Stylize::bold));
    let (gap, charts) = split_top(below, (below.height > LEAST_CHART_ROWS).into());
    let legend = text.say(reason_legend(&picture));
    if !is_narrow && !gap.is_empty() && width_of(&legend) <= gap.width {
        canvas.line(gap, legend.fg(colour::MUTED));
    } else if !legend.is_empty() {
        words.extend(wrapped(&legend, column.width, colour::MUTED));
    }
    // Rows are kept for the words, so that what follows mostly stands still. A wide sea leaves them shorter lines, and
    // a tall one more of them.
    let kept = if is_narrow || beside.width + 3 >= SIDE_COLUMNS { 4 } else { 5 + u16::from(rows > 11) };
    let (top, rest) = split_top(column, kept.max(words.len() as u16));
    canvas.lines(top, words);
    draw_costliest(canvas, rest, &verdict);
    if !is_narrow {
        draw_charts(canvas, charts, verdict, review.position());
    }
}

fn draw_drill(canvas: &mut Canvas, frame: &Frame, review: &Reviewing, drill: &Drill, board: DrillBoard) {
    let shot = t!(frame.text, "term-drill-shot", number = review.position() + 1);
    let title = t!(frame.text, "review-title").fg(colour::GOLD).bold() + format!(" · {shot}").into();
    board.draw(canvas, drill, title, &frame.keys);
}

fn result(frame: &Frame, step: &Step) -> String {
    let answer = Verdict::answer(frame.view().rules(), step);
    // A bomb's or a torpedo's answer may come from another cell than its aim.
    let aim = step.strike.as_ref().map_or(Message::from(step.shot.cell), |report| report.strike.into());
    format!("► {}: {}", frame.text.say(aim), frame.text.say(answer))
}

fn draw_costliest(canvas: &mut Canvas, area: Rect, Verdict { costliest, caveat, .. }: &Verdict) {
    let text = canvas.text();
    let title =
        if costliest.is_empty() { t!(text, "review-no-mistakes") } else { t!(text, "review-costliest") };
    let mut rest = canvas.paragraph(area, &title, colour::MUTED);
    for (key, (index, step)) in ('1'..).zip(costliest) {
        let (cell, best, shots) = (step.shot.cell, step.judgement.best, Verdict::shots(step.judgement.cost));
        let words = t!(text, "term-costly", number = index + 1, cell = cell, best = best, shots = shots);
        let indented = Rect { x: rest.x + 3, width: rest.width.saturating_sub(3), ..rest };
        let lines = wrapped(&words, indented.width, colour::TEXT);
        let entry;
        (entry, rest) = split_top(rest, lines.len() as u16);
        canvas.target(entry, Target::Key(Key::Char(key)));
        canvas.line(entry, key.to_string().fg(colour::GOLD).bold());
        canvas.lines(indented, lines);
    }
    canvas.paragraph(split_top(rest, 1).1, &text.say(caveat), colour::MUTED);
}

fn draw_charts(canvas: &mut Canvas, area: Rect, Verdict { skill, luck, series, .. }: Verdict, lit: usize) {
    let values =
        |part: fn(&Account) -> Shots| series.iter().map(|account| part(account).0).collect::<Vec<_>>();
    let (skills, lucks) = (values(|account| account.lost), values(|account| account.luck));
    // One scale for both, so that they can be compared by eye.
    let range = skills
        .iter()
        .chain(&lucks)
        .fold(0..1000, |range, &value| range.start.min(value)..range.end.max(value));
    let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(3).areas::<2>(area);
    for (half, (about, values, ink)) in
        halves.into_iter().zip([(skill, skills, colour::GREEN), (luck, lucks, colour::RIPPLE)])
    {
        let (caption, plot) = split_top(half, 2);
        canvas.paragraph(caption, &canvas.text().say(about), colour::TEXT);
        Chart { values: &values, range: range.clone(), lit, ink }.draw(canvas, plot);
    }
}

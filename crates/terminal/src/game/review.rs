// SPDX-License-Identifier: MIT
//! A finished game, shot by shot: the odds as they stood, and how much was skill and how much luck.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_flow::Arrow;
use seabattle_protocol::{PerSeat, Seat, View};
use seabattle_review::{Account, Attack, Hits, Review};
use seabattle_rules::{Answer, CellSet};
use seabattle_text::{Text, t};

use super::scene::Scene;
use crate::app::{Screen, Step};
use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top};
use crate::shell::{Job, Shell};
use crate::widgets::{Board, Chart, Pitch};

const COLUMNS: u16 = 78;
const SIDE_COLUMNS: u16 = 42;
const CHART_ROWS: u16 = 8;

pub(super) struct ReviewScreen {
    view: View,
    names: PerSeat<String>,
    jobs: PerSeat<Option<Job<Review>>>,
    reviews: PerSeat<Option<Review>>,
    /// Whose shots are on show, and which of them.
    shooter: Seat,
    step: usize,
}

impl ReviewScreen {
    pub(super) fn new(scene: &Scene, shell: &Shell) -> Self {
        let (view, names) = (scene.view(), PerSeat::from_fn(|seat| scene.name(seat, &shell.text)));
        let jobs = PerSeat::from_fn(|seat| {
            let attack = Attack::of(view, seat);
            Some(shell.spawn(move || attack.review()))
        });
        let shooter = view.viewer().unwrap_or(Seat::One);
        Self { view: view.clone(), names, jobs, reviews: PerSeat::default(), shooter, step: 0 }
    }

    fn heading(&self, text: &Text) -> Line<'static> {
        let (score, player) = (self.view.score(self.shooter), self.names[self.shooter].as_str());
        let shots = t!(text, "review-shots-of", player = player, shots = score.shots, hits = score.hits);
        let mut line =
            Line::from(vec![t!(text, "review-title").fg(colour::GOLD).bold(), format!(" · {shots}").into()]);
        if let Some(review) = self.reviews[self.shooter].as_ref().filter(|review| !review.steps.is_empty()) {
            let stars: Vec<_> = (0..3).map(|star| if star < review.stars() { "★" } else { "☆" }).collect();
            line.push_span(format!("   {}", stars.join(" ")).fg(colour::GOLD).bold());
        }
        line
    }

    /// The sea as the shooter knew it when choosing this shot.
    fn draw_sea(&self, canvas: &mut Canvas, board: Board, step: &seabattle_review::Step) {
        let sea = Attack::of(&self.view, self.shooter).sea_before(step.volley);
        let mut then = View::begin(None, *sea.rules(), self.shooter, PerSeat::default());
        // These shots come from a view, so another view takes them too.
        let _ = sea.shots().iter().try_for_each(|&shot| then.land(self.shooter, shot));
        board.draw(canvas, Some(step.shot.cell));
        board.draw_view(canvas, &then, self.shooter.other(), CellSet::EMPTY);
        board.heat(canvas, &step.heat, sea.untried(), &[step.best]);
        board.pointer(canvas, step.shot.cell, "►", colour::GOLD);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, area: Rect, review: &Review) {
        let (text, step) = (canvas.text(), &review.steps[self.step]);
        let (cell, caption) = (text.cell(step.shot.cell), text.step(self.step, step));
        let (top, rest) = split_top(area, 4);
        let below = canvas.paragraph(top, &caption, colour::TEXT);
        let ink = if step.shot.answer == Answer::Miss { colour::MUTED } else { colour::FLAME };
        canvas.line(
            below,
            format!("► {cell}: {}", text.answer(self.view.rules(), step.shot.answer)).fg(ink).bold(),
        );

        let costliest = review.costliest();
        let title =
            if costliest.is_empty() { t!(text, "review-no-mistakes") } else { t!(text, "review-costliest") };
        let mut rest = canvas.paragraph(rest, &title, colour::MUTED);
        for (key, index) in ('1'..).zip(costliest) {
            let costly = &review.steps[index];
            let words = t!(
                text,
                "term-costly",
                number = index + 1,
                cell = text.cell(costly.shot.cell),
                chance = costly.chance.percent(),
                best = text.cell(costly.best),
                best_chance = costly.best_chance.percent()
            );
            canvas.target(split_top(rest, 1).0, Target::Key(Key::Char(key)));
            rest = canvas
                .lines(rest, [Line::from(vec![format!("{key}  ").fg(colour::GOLD).bold(), words.into()])]);
        }
        if !step.heat.exact {
            canvas.paragraph(split_top(rest, 1).1, &t!(text, "review-estimated"), colour::MUTED);
        }
    }

    fn draw_charts(&self, canvas: &mut Canvas, area: Rect, review: &Review) {
        let (text, series, total) = (canvas.text(), review.series(), review.account());
        let signed = |hits: Hits| text.decimal(&format!("{hits:+}"));
        let skill = t!(
            text,
            "review-skill-about",
            hits = signed(total.skill),
            offered = signed(total.skill_on_offer)
        );
        let luck = t!(text, "review-luck-about", hits = signed(total.luck));
        let values =
            |part: fn(&Account) -> Hits| series.iter().map(|account| part(account).0).collect::<Vec<_>>();
        let (skills, lucks) = (values(|account| account.skill), values(|account| account.luck));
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
            canvas.paragraph(caption, &about, colour::TEXT);
            Chart { values: &values, range: range.clone(), lit: self.step, ink }.draw(canvas, plot);
        }
    }
}

impl Screen for ReviewScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, size) = (canvas.text(), self.view.rules().size());
        let area = canvas.key_bar(&[
            KeyLabel::group("←→", t!(text, "term-key-step")),
            KeyLabel::group("1-3", t!(text, "term-key-costliest")),
            KeyLabel::new(Key::Tab, t!(text, "term-key-other-side")),
            KeyLabel::new(Key::Escape, t!(text, "term-key-back")),
        ]);
        let fits = |pitch: &Pitch| {
            let (columns, rows) = if pitch.gutter() > 0 { (SIDE_COLUMNS, CHART_ROWS + 3) } else { (0, 2) };
            pitch.room(size).width + columns <= area.width && pitch.room(size).height + rows <= area.height
        };
        let Some(pitch) = Pitch::LARGEST_FIRST.into_iter().find(fits) else { return canvas.ask_for_room() };
        let (room, rows) = (pitch.room(size), pitch.room(size).height.max(11));
        let width = COLUMNS.max(room.width + SIDE_COLUMNS);
        let area = area.centered(Constraint::Length(width), Constraint::Length(rows + CHART_ROWS + 3));
        let (header, area) = split_top(area, 2);
        canvas.line(header, self.heading(text).centered());
        let Some(review) = self.reviews[self.shooter].as_ref().filter(|review| !review.steps.is_empty())
        else {
            let words = if self.jobs[self.shooter].is_some() {
                t!(text, "term-reviewing")
            } else {
                t!(text, "term-no-shots")
            };
            return canvas.line(area, Line::from(words).fg(colour::MUTED).centered());
        };
        let (top, below) = split_top(area, rows);
        self.draw_sea(canvas, Board { corner: top.as_position(), pitch, size }, &review.steps[self.step]);
        let beside =
            Rect { x: top.x + room.width + 3, width: top.width.saturating_sub(room.width + 3), ..top };
        if beside.width < SIDE_COLUMNS / 2 {
            return self.draw_verdict(canvas, below, review);
        }
        self.draw_verdict(canvas, beside, review);
        self.draw_charts(canvas, split_bottom(below, below.height.saturating_sub(1)).1, review);
    }

    fn input(&mut self, input: Input, _: &mut Shell) -> Step {
        let review = self.reviews[self.shooter].as_ref();
        let last = review.map_or(0, |review| review.steps.len().saturating_sub(1));
        match (input, input.command()) {
            (_, Some(Key::Escape)) => return Step::Back,
            (_, Some(Key::Tab)) => (self.shooter, self.step) = (self.shooter.other(), 0),
            (_, Some(Key::Arrow(Arrow::Left | Arrow::Up))) => self.step = self.step.saturating_sub(1),
            (_, Some(Key::Arrow(Arrow::Right | Arrow::Down) | SPACE)) => self.step = last.min(self.step + 1),
            (_, Some(Key::Home)) => self.step = 0,
            (_, Some(Key::End)) => self.step = last,
            (_, Some(Key::Char(digit @ '1'..='3'))) => {
                let costliest = review.map(Review::costliest).unwrap_or_default();
                self.step = costliest.get(usize::from(digit as u8 - b'1')).copied().unwrap_or(self.step);
            }
            (Input::Click(Some(Target::Item(step))), _) => self.step = last.min(step),
            _ => {}
        }
        Step::Stay
    }

    fn tick(&mut self, _: &mut Shell) {
        for seat in Seat::BOTH {
            if let Some(review) = Job::finish(&mut self.jobs[seat]) {
                self.reviews[seat] = Some(review);
            }
        }
    }
}

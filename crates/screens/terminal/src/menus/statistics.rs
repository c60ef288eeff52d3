// SPDX-License-Identifier: MIT
//! A player's score against each opponent, and their finished games.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_play::Arrow;
use seabattle_referee::{Occasion, PlayerId};
use seabattle_session::{Entry, Family, GameId, GameList, Rivalry, Shelf, Standing, Start};
use seabattle_text::{Message, message, t};

use super::memory::MemoryScreen;
use super::saved_games::date;
use super::skill::SkillScreen;
use crate::game;
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour, split_top};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, columns, turned};

const NOTE_ROWS: usize = 4;
const SKILL: Key = Key::Char('s');
const MEMORY: Key = Key::Char('m');

/// A row of the scores: an opponent, and then each rule set that was played with them.
enum Score {
    Total { name: Message, score: Message },
    Part(Standing),
}

pub(super) struct StatisticsScreen {
    family: Family,
    player: PlayerId,
    scores: Vec<Score>,
    games: Vec<Entry>,
    shows_games: bool,
    list: List,
}

impl StatisticsScreen {
    pub(super) fn new(shell: &mut Shell) -> Self {
        Self::of(shell.family().chosen().id, shell)
    }

    fn of(player: PlayerId, shell: &mut Shell) -> Self {
        let (statistics, coach_fault) = (shell.storage().statistics(), shell.storage().coach_fault());
        for (name, fault) in [("coach", coach_fault), ("statistics", statistics.as_ref().err().cloned())] {
            if let Some(cause) = fault {
                let file = shell.folder().path(Shelf::Own, name).display().to_string();
                shell.notify(message!("term-statistics-damaged", file = file, cause = cause));
            }
        }
        let statistics = statistics.unwrap_or_default();
        let rows = |Rivalry { name, scores, standings, .. }| {
            [Score::Total { name, score: Message::Joined(" · ", scores) }]
                .into_iter()
                .chain(standings.into_iter().map(Score::Part))
        };
        let family = shell.family();
        let scores = statistics.rivalries(player, &family).into_iter().flat_map(rows).collect();
        let GameList { entries: mut games, trouble } = GameList::history(shell.storage(), player, true);
        trouble.into_iter().for_each(|trouble| shell.notify(trouble));
        games.retain(|game| shell.settings.online || matches!(game.id, GameId::Local(_)));
        Self { family, player, scores, games, shows_games: false, list: List::default() }
    }

    fn name(&self) -> Message {
        self.family.player(self.player).unwrap_or(self.family.chosen()).title()
    }

    const fn rows(&self) -> usize {
        if self.shows_games { self.games.len() } else { self.scores.len() }
    }

    fn draw_scores(&self, canvas: &mut Canvas, area: Rect) {
        let text = canvas.text();
        let row = |first: String, figures: [Message; 4]| {
            [format!("  {first}")].into_iter().chain(figures.map(|figure| text.say(figure))).collect()
        };
        let part = |score: &Score| match score {
            Score::Total { .. } => row(String::new(), Default::default()),
            Score::Part(standing) => row(text.say(standing.title()), standing.figures()),
        };
        let rows =
            [row(t!(text, "rules"), Standing::headings())].into_iter().chain(self.scores.iter().map(part));
        let mut lines = columns(rows.collect(), area.width.saturating_sub(List::INDENT), 1);
        for (line, score) in lines.iter_mut().skip(1).zip(&self.scores) {
            if let Score::Total { name, score } = score {
                *line = text.say(name).bold() + format!("  {}", text.say(score)).fg(colour::GOLD);
            }
        }
        let title = if let Score::Part(standing) = &self.scores[self.list.selected] {
            Some(standing.title())
        } else {
            None
        };
        self.draw_table(
            canvas,
            area,
            lines,
            title.into_iter().chain([message!("statistics-about")]).collect(),
        );
    }

    fn draw_games(&self, canvas: &mut Canvas, area: Rect) {
        let (text, shell) = (canvas.text(), canvas.shell);
        let headings = ["players", "term-column-result", "term-column-date"].map(|key| text.get(key));
        let row = |game: &Entry| vec![text.say(&game.title), text.say(game.progress()), date(game, shell)];
        let rows = [headings.into()].into_iter().chain(self.games.iter().map(row));
        let lines = columns(rows.collect(), area.width.saturating_sub(List::INDENT), 2);
        // These are here in full, since their columns may cut them short.
        let game = &self.games[self.list.selected];
        let place = match (&game.id, &game.occasion) {
            (_, Some(Occasion::Link(_))) => message!("by-link"),
            (GameId::Local(name), _) => name.as_str().into(),
            _ => message!("term-online"),
        };
        let details =
            [place, game.rules.map(Message::from).unwrap_or_default(), game.title.clone(), game.progress()];
        self.draw_table(canvas, area, lines, vec![Message::Joined(" · ", details.into())]);
    }

    /// The first line is the heading.
    fn draw_table(&self, canvas: &mut Canvas, area: Rect, mut lines: Vec<Line>, notes: Vec<Message>) {
        let (top, area) = split_top(area, 1);
        canvas.line(List::indented(top), lines.remove(0).fg(colour::MUTED));
        let notes = canvas.text().say(Message::Joined("\n", notes));
        self.list.draw_above_notes(canvas, area, lines, &notes, NOTE_ROWS);
    }
}

impl Screen for StatisticsScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let (title, other_page) = match self.shows_games {
            true => (message!("history"), t!(text, "term-key-scores")),
            false => (message!("statistics"), t!(text, "term-key-history")),
        };
        let keys = [
            Some(KeyLabel::group("↑↓", t!(text, "term-key-move")).only_in_help()),
            (self.shows_games && self.rows() > 0)
                .then(|| KeyLabel::new(Key::Enter, t!(text, "term-key-look"))),
            Some(KeyLabel::new(Key::Tab, other_page)),
            Some(KeyLabel::new(SKILL, t!(text, "term-key-skill"))),
            Some(KeyLabel::new(MEMORY, t!(text, "term-key-memory"))),
            self.family.known_players().nth(1).map(|_| KeyLabel::group("←→", t!(text, "term-key-whose"))),
            Some(KeyLabel::back(text)),
        ];

        let area = canvas.page(
            &text.say(Message::Joined(" · ", vec![title, self.name()])),
            self.scores.len().max(self.games.len()).max(4) + 1 + NOTE_ROWS,
            &Vec::from_iter(keys.into_iter().flatten()),
        );
        match (self.rows(), self.shows_games) {
            (0, _) => _ = canvas.paragraph(area, &t!(text, "statistics-empty"), colour::MUTED),
            (_, true) => self.draw_games(canvas, area),
            (_, false) => self.draw_scores(canvas, area),
        }
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match input.command() {
            Some(SKILL) => return Step::open(SkillScreen::new(self.player, self.name(), shell)),
            Some(MEMORY) => return Step::open(MemoryScreen::new(self.player, self.name(), shell)),
            Some(Key::Tab) => (self.shows_games, self.list) = (!self.shows_games, List::default()),
            Some(Key::Arrow(arrow @ (Arrow::Left | Arrow::Right))) => {
                let players: Vec<_> = self.family.known_players().map(|player| player.id).collect();
                let player = turned(&players, self.player, arrow == Arrow::Right);
                *self = Self { shows_games: self.shows_games, ..Self::of(player, shell) };
            }
            _ => match self.list.hear(input, self.rows()) {
                Heard::Chosen(row) if self.shows_games => {
                    return game::or_refuse(
                        game::visit(Start::Saved(self.games[row].id.clone()), shell),
                        shell,
                    );
                }
                Heard::Back => return Step::Back,
                _ => {}
            },
        }
        Step::Stay
    }

    /// The game that was opened may have been played again.
    fn resume(&mut self, shell: &mut Shell) {
        let (list, opened) = (self.list, self.games.get(self.list.selected).map(|game| game.id.clone()));
        *self = Self { shows_games: self.shows_games, ..Self::of(self.player, shell) };
        self.list.selected = match self.shows_games {
            true => self.games.iter().position(|game| Some(&game.id) == opened.as_ref()).unwrap_or(0),
            false => list.within(self.scores.len()).selected,
        };
    }
}

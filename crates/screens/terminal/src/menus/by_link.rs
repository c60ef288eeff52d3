// SPDX-License-Identifier: MIT
//! The ways into a duel by link: a challenge, a friend's link, and the site that links lead to.

use std::rc::Rc;

use seabattle_rules::Rules;
use seabattle_session::{Address, MAX_LINK_CHARS, Start, check_link_rules};
use seabattle_text::t;

use super::invitation::InvitationTerms;
use super::question::Prompt;
use super::rules::RulesMenu;
use crate::game;
use crate::input::Input;
use crate::look::Canvas;
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Field, Heard, List, numbered};

const ROWS: usize = 3;
const NOTE_ROWS: usize = 6;

#[derive(Default)]
pub(super) struct LinkMenu {
    list: List,
}

impl Screen for LinkMenu {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let area = canvas.page(&t!(text, "by-link"), ROWS + NOTE_ROWS, &List::menu_keys(canvas));
        let site =
            canvas.shell.settings.site.as_ref().map_or_else(|| t!(text, "term-none"), Address::to_string);
        let rows = numbered(vec![
            (t!(text, "link-challenge"), String::new()),
            (t!(text, "link-paste"), String::new()),
            (t!(text, "link-site"), site),
        ]);
        let notes = match self.list.selected {
            0 | 1 => format!("{}\n\n{}", t!(text, "link-about"), t!(text, "link-no-seal")),
            _ => t!(text, "link-site-about"),
        };
        self.list.draw_above_notes(canvas, area, rows, &notes, NOTE_ROWS);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match self.list.hear_menu(input, ROWS, shell) {
            Heard::Chosen(0) => Step::open(RulesMenu::new(shell, Rc::new(ask_head_start))),
            Heard::Chosen(1) => Step::open(Prompt::duel_link(shell, game::open_link)),
            Heard::Chosen(_) => ask_site(shell),
            Heard::Back => Step::Back,
            Heard::Nothing | Heard::Unknown => Step::Stay,
        }
    }

    fn awaits_link(&self) -> bool {
        true
    }
}

fn ask_head_start(rules: Rules, shell: &mut Shell) -> Step {
    if let Err(cause) = check_link_rules(&rules) {
        return Step::refuse(cause, shell);
    }
    let title = t!(shell.text, "link-challenge");
    Step::open(InvitationTerms::new(title, rules, shell, move |head_start, shell| {
        shell.change_family(|family| family.choose_rules(rules));
        game::or_refuse(game::begin(Start::Challenge(rules, head_start), shell), shell)
    }))
}

fn ask_site(shell: &Shell) -> Step {
    let (text, site) = (&shell.text, shell.settings.site.as_ref().map(Address::to_string));
    Step::open(Prompt {
        title: t!(text, "link-site"),
        question: format!("{} {}", t!(text, "link-site-about"), t!(text, "term-site-example")),
        field: Field::new(site.unwrap_or_default(), MAX_LINK_CHARS),
        default: String::new(),
        then: Box::new(|typed, shell| match (!typed.is_empty()).then(|| typed.parse()).transpose() {
            Ok(site) => {
                shell.configure(|settings| settings.site = site);
                Step::Back
            }
            Err(_) => Step::refuse(t!(shell.text, "term-site-example"), shell),
        }),
    })
}

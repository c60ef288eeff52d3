// SPDX-License-Identifier: MIT
//! A rule set of the player's own, checked as it is changed.

use seabattle_play::Arrow;
use seabattle_rules::{
    Contact, FleetSetting, MAX_SIZE, MIN_SIZE, Preset, Rules, RulesError, Settings, Sinking, TurnRule,
};
use seabattle_text::{Message, Text, t};

use crate::input::{Input, Key, SPACE};
use crate::look::{Canvas, colour, split_top};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, dials, turned};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Base,
    Size,
    Fleet,
    Contact,
    Turn,
    Sinking,
}

const ROWS: [Row; 6] = [Row::Base, Row::Size, Row::Fleet, Row::Contact, Row::Turn, Row::Sinking];

/// What follows the choice of rules.
pub(super) type WithRules = std::rc::Rc<dyn Fn(Rules, &Shell) -> Step>;

pub(super) struct CustomRules {
    then: WithRules,
    settings: Settings,
    checked: Result<Rules, RulesError>,
    /// The settings as they were last changed by hand. Turning the base away and back returns to them.
    own: Settings,
    /// The same for the fleet.
    own_fleet: FleetSetting,
    list: List,
}

impl CustomRules {
    pub(super) fn new(rules: Rules, then: WithRules) -> Self {
        let own = rules.settings();
        Self {
            then,
            settings: own.clone(),
            checked: Ok(rules),
            own_fleet: own.fleet.clone(),
            own,
            list: List::default(),
        }
    }

    fn describe(&self, row: Row, text: &Text) -> (String, String) {
        let Settings { base, size, ref fleet, contact, turn, sinking } = self.settings;
        let named = |setting: &str, value: &str| {
            (text.get(&format!("setting-{setting}")), text.get(&format!("value-{value}")))
        };
        match (row, fleet) {
            (Row::Base, _) => (t!(text, "term-base"), text.say(base.rules())),
            (Row::Size, _) => (t!(text, "setting-size"), format!("{size} × {size}")),
            (Row::Fleet, FleetSetting::Drawn) => (t!(text, "setting-fleet"), t!(text, "term-fleet-drawn")),
            (Row::Fleet, FleetSetting::Lengths(lengths)) => {
                (t!(text, "setting-fleet"), lengths.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
            }
            (Row::Contact, _) => named("contact", contact.name()),
            (Row::Turn, _) => named("turn", turn.name()),
            (Row::Sinking, _) => named("sinking", sinking.name()),
        }
    }

    fn turn(&mut self, is_forward: bool) {
        let settings = &mut self.settings;
        match ROWS[self.list.selected] {
            Row::Base => {
                let base = turned(Preset::ALL, settings.base, is_forward);
                *settings = if base == self.own.base { self.own.clone() } else { base.settings() };
                return;
            }
            Row::Size => {
                settings.size = turned(&Vec::from_iter(MIN_SIZE..=MAX_SIZE), settings.size, is_forward)
            }
            Row::Fleet => {
                let presets = [Preset::Classic, Preset::Russian, Preset::Junior, Preset::Boats];
                let presets = presets.map(|preset| preset.settings().fleet);
                let own = Some(&self.own_fleet).filter(|own| !presets.contains(own));
                let fleets: Vec<_> = own.into_iter().chain(&presets).collect();
                settings.fleet = turned(&fleets, &settings.fleet, is_forward).clone();
            }
            Row::Contact => settings.contact = turned(Contact::ALL, settings.contact, is_forward),
            Row::Turn => settings.turn = turned(TurnRule::ALL, settings.turn, is_forward),
            Row::Sinking => settings.sinking = turned(Sinking::ALL, settings.sinking, is_forward),
        }
        self.own = self.settings.clone();
    }

    /// Adds a ship of this length, or with `None` takes the last one away.
    fn edit_fleet(&mut self, length: Option<u8>) {
        let mut lengths = match &self.settings.fleet {
            FleetSetting::Drawn => Vec::new(),
            FleetSetting::Lengths(lengths) => lengths.clone(),
        };
        match length {
            // One ship too many is let in, so that the check can say what the limit is.
            Some(length) if lengths.len() <= seabattle_rules::MAX_SHIPS => lengths.push(length),
            Some(_) => {}
            None => drop(lengths.pop()),
        }
        self.settings.fleet = FleetSetting::Lengths(lengths);
        (self.own, self.own_fleet) = (self.settings.clone(), self.settings.fleet.clone());
    }
}

impl Screen for CustomRules {
    fn takes(&self, typed: char) -> bool {
        ROWS[self.list.selected] == Row::Fleet && (typed.is_ascii_digit() || " ,".contains(typed))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (text, is_on_fleet) = (canvas.text(), ROWS[self.list.selected] == Row::Fleet);
        let keys = List::dial_keys(canvas, t!(text, "term-key-next"));
        let area = canvas.page(&t!(text, "custom-rules"), ROWS.len() + 7, &keys);
        let (list, below) = split_top(area, ROWS.len() as u16 + 1);
        self.list.draw(canvas, list, dials(ROWS.map(|row| self.describe(row, text)).into(), list.width));
        let below = match &self.checked {
            Ok(rules) => canvas.paragraph(below, &text.say(Message::rules_in_full(rules)), colour::MUTED),
            Err(error) => canvas.paragraph(below, &text.say(*error), colour::FLAME),
        };
        if is_on_fleet {
            canvas.paragraph(below, &t!(text, "term-fleet-about"), colour::GOLD);
        }
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let is_on_fleet = ROWS[self.list.selected] == Row::Fleet;
        match (input, self.checked) {
            (Input::Key(Key::Enter), Ok(rules)) => {
                shell.change_family(|family| family.choose_rules(rules));
                return (self.then)(rules, shell);
            }
            (Input::Key(Key::Enter), Err(error)) => shell.notify(error),
            (Input::Key(Key::Arrow(Arrow::Left)), _) => self.turn(false),
            (Input::Key(Key::Char('0')), _) if is_on_fleet => self.edit_fleet(Some(MAX_SIZE)),
            (Input::Key(Key::Char(digit @ '1'..='9')), _) if is_on_fleet => {
                self.edit_fleet(Some(digit as u8 - b'0'))
            }
            (Input::Key(Key::Backspace | Key::Delete), _) if is_on_fleet => self.edit_fleet(None),
            // People type a space or a comma between lengths.
            (Input::Key(Key::Char(_)), _) if is_on_fleet => {}
            (Input::Key(Key::Arrow(Arrow::Right) | SPACE), _) => self.turn(true),
            _ => match self.list.hear(input, ROWS.len()) {
                Heard::Back => return Step::Back,
                Heard::Chosen(_) => self.turn(true),
                Heard::Nothing | Heard::Unknown => return Step::Stay,
            },
        }
        self.checked = self.settings.clone().try_into();
        Step::Stay
    }
}

// SPDX-License-Identifier: MIT
//! A rule set of the player's own, checked as it is changed.

use seabattle_play::Arrow;
use seabattle_rules::{
    Contact, FleetSetting, Hits, MAX_SIZE, MAX_STOCK, MIN_SIZE, Preset, Rules, RulesError, Settings, Sinking,
    TurnRule, VOLLEY_SIZES, Weapon,
};
use seabattle_text::{Message, Text, message, t};

use crate::input::{Input, Key, SPACE};
use crate::look::{Canvas, colour, split_bottom, split_top};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, dials, on_or_off, turned};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Base,
    Size,
    Fleet,
    Contact,
    Turn,
    Sinking,
    Hits,
    Columns,
    Rows,
    Weapon(Weapon),
}

const ROWS: [Row; 12] = [
    Row::Base,
    Row::Size,
    Row::Fleet,
    Row::Contact,
    Row::Turn,
    Row::Sinking,
    Row::Hits,
    Row::Columns,
    Row::Rows,
    Row::Weapon(Weapon::Sonar),
    Row::Weapon(Weapon::Bomb),
    Row::Weapon(Weapon::Torpedo),
];
const NOTE_ROWS: usize = 5;

/// The last two are about the last ship.
enum FleetEdit {
    Add(u8),
    Lengthen,
    Remove,
}

/// What follows the choice of rules.
pub(super) type WithRules = std::rc::Rc<dyn Fn(Rules, &mut Shell) -> Step>;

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
        let Settings { base, size, ref fleet, contact, turn, sinking, hits, weapons } = self.settings;
        let named = |setting: &str, value: &str| {
            (text.get(&format!("setting-{setting}")), text.get(&format!("value-{value}")))
        };
        match (row, fleet) {
            (Row::Base, _) => (t!(text, "term-base"), text.say(base.rules())),
            (Row::Size, _) => (t!(text, "setting-size"), format!("{} × {}", size.columns, size.rows)),
            (Row::Fleet, FleetSetting::Drawn) => (t!(text, "setting-fleet"), t!(text, "term-fleet-drawn")),
            (Row::Fleet, FleetSetting::Lengths(lengths)) => {
                (t!(text, "setting-fleet"), lengths.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
            }
            (Row::Contact, _) => named("contact", contact.name()),
            (Row::Turn, _) => (t!(text, "setting-turn"), text.say(turn)),
            (Row::Sinking, _) => named("sinking", sinking.name()),
            (Row::Hits, _) => (t!(text, "named-hits"), on_or_off(hits == Hits::Named, text)),
            (Row::Columns, _) => (t!(text, "setting-columns"), size.columns.to_string()),
            (Row::Rows, _) => (t!(text, "setting-rows"), size.rows.to_string()),
            (Row::Weapon(weapon), _) => (text.say(weapon), weapons[weapon].to_string()),
        }
    }

    /// What the selected row's value means.
    fn about(&self, rules: &Rules) -> Message {
        let [sea, contact, turn, sinking] = Message::basic_rules(rules);
        match ROWS[self.list.selected] {
            Row::Base => Message::about_rules(rules),
            Row::Size => Message::Joined(" ", vec![sea, message!("term-size-about")]),
            Row::Fleet | Row::Columns | Row::Rows => sea,
            Row::Contact => contact,
            Row::Turn => turn,
            Row::Sinking => sinking,
            Row::Hits if rules.hits() == Hits::Named => message!("rule-named"),
            Row::Hits => message!("term-plain-hits"),
            Row::Weapon(weapon) => {
                Message::Joined(" ", vec![Message::about_weapon(weapon), message!("term-stock-about")])
            }
        }
    }

    fn turn(&mut self, is_forward: bool) {
        let settings = &mut self.settings;
        let side = |side| turned(&Vec::from_iter(MIN_SIZE..=MAX_SIZE), side, is_forward);
        match ROWS[self.list.selected] {
            Row::Base => {
                let base = turned(&Preset::OFFERED, settings.base, is_forward);
                *settings = if base == self.own.base { self.own.clone() } else { base.settings() };
                return;
            }
            Row::Size => settings.size = side(settings.size.longer_side()).into(),
            Row::Fleet => {
                let presets =
                    [Preset::Classic, Preset::Russian, Preset::Junior, Preset::Armada, Preset::Boats];
                let presets = presets.map(|preset| preset.settings().fleet);
                let own = Some(&self.own_fleet).filter(|own| !presets.contains(own));
                let fleets: Vec<_> = own.into_iter().chain(&presets).collect();
                settings.fleet = turned(&fleets, &settings.fleet, is_forward).clone();
            }
            Row::Contact => settings.contact = turned(Contact::ALL, settings.contact, is_forward),
            Row::Turn => {
                let named = [TurnRule::One, TurnRule::Again, TurnRule::Salvo];
                let turns: Vec<_> = named.into_iter().chain(VOLLEY_SIZES.map(TurnRule::Volley)).collect();
                settings.turn = turned(&turns, settings.turn, is_forward);
            }
            Row::Hits => settings.hits = turned(Hits::ALL, settings.hits, is_forward),
            Row::Columns => settings.size.columns = side(settings.size.columns),
            Row::Rows => settings.size.rows = side(settings.size.rows),
            Row::Weapon(weapon) => {
                settings.weapons[weapon] =
                    turned(&Vec::from_iter(0..=MAX_STOCK), settings.weapons[weapon], is_forward);
            }
            Row::Sinking => settings.sinking = turned(Sinking::ALL, settings.sinking, is_forward),
        }
        self.own = self.settings.clone();
    }

    fn edit_fleet(&mut self, edit: FleetEdit) {
        let mut lengths = match &self.settings.fleet {
            FleetSetting::Drawn => Vec::new(),
            FleetSetting::Lengths(lengths) => lengths.clone(),
        };
        match edit {
            // One ship too many is let in, so that the check can say what the limit is.
            FleetEdit::Add(length) if lengths.len() <= seabattle_rules::MAX_SHIPS => lengths.push(length),
            FleetEdit::Add(_) => {}
            FleetEdit::Lengthen => {
                lengths.iter_mut().rev().take(1).for_each(|last| *last = MAX_SIZE.min(*last + 1))
            }
            FleetEdit::Remove => drop(lengths.pop()),
        }
        self.settings.fleet = FleetSetting::Lengths(lengths);
        (self.own, self.own_fleet) = (self.settings.clone(), self.settings.fleet.clone());
    }
}

impl Screen for CustomRules {
    fn takes(&self, typed: char) -> bool {
        ROWS[self.list.selected] == Row::Fleet && (typed.is_ascii_digit() || " ,+".contains(typed))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (text, is_on_fleet) = (canvas.text(), ROWS[self.list.selected] == Row::Fleet);
        let keys = List::dial_keys(canvas, t!(text, "term-key-next"));
        let area = canvas.page(&t!(text, "custom-rules"), ROWS.len() + NOTE_ROWS, &keys);
        // In a low window the list gives way, since a refusal must be read.
        let (list, below) = split_bottom(area, (NOTE_ROWS as u16).min(area.height / 2));
        let below = split_top(below, 1).1;
        self.list.draw(canvas, list, dials(ROWS.map(|row| self.describe(row, text)).into(), list.width));
        let below = match &self.checked {
            Ok(rules) => canvas.paragraph(below, &text.say(self.about(rules)), colour::MUTED),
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
            (Input::Key(Key::Char('0')), _) if is_on_fleet => self.edit_fleet(FleetEdit::Add(10)),
            (Input::Key(Key::Char(digit @ '1'..='9')), _) if is_on_fleet => {
                self.edit_fleet(FleetEdit::Add(digit as u8 - b'0'))
            }
            (Input::Key(Key::Backspace | Key::Delete), _) if is_on_fleet => {
                self.edit_fleet(FleetEdit::Remove)
            }
            (Input::Key(Key::Char('+')), _) if is_on_fleet => self.edit_fleet(FleetEdit::Lengthen),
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

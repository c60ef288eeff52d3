// SPDX-License-Identifier: MIT
//! Duels by link.

use ratatui::layout::Rect;
use seabattle_protocol::Seat;

use super::games::CHALLENGE;
use super::player::Player;

/// What a mouse would select between the page's two lines.
fn selection(player: &mut Player) -> String {
    let screen = player.screen();
    assert!(player.app.drawn.frees_mouse);
    let below = screen.lines().skip_while(|line| !line.starts_with('─')).skip(1);
    below.take_while(|line| !line.starts_with('─')).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_whole_duel_goes_between_two_homes() {
    let (mut masha, mut papa) = (Player::with_family(), Player::new().named(["Papa", "Mama"]));
    let challenge = masha.keys("8 1 2 Enter a Enter").sees("Send this to your friend").copies();
    masha.keys("Space Enter Esc 2").sees("Masha — Friend").sees("waiting for the friend").keys("Enter");
    assert_eq!(masha.copies(), challenge);
    masha.pastes(&challenge).sees("your own link");

    papa.keys("8 2").pastes(&challenge).keys("Enter a Enter").sees("Masha").sees("0 shots");
    let last = papa.keys("q").nearly_sinks("link", Seat::Two);
    let reply = selection(papa.keys("2 Enter").fires(&last).sees("Send this back"));

    masha.pastes(&reply).sees("Papa").keys("q");
    let last = masha.nearly_sinks("link", Seat::One);
    masha.keys("2 Enter").fires(&last).sees("You won").reads("nothing is sealed");
    for lang in ["ru", "en"] {
        masha.app.shell.configure(|settings| settings.language = lang.parse().ok());
        let [copied, no_seal] = ["term-copied", "link-no-seal"].map(|key| masha.app.shell.text.get(key));
        masha.keys("c").reads(&copied).reads(&no_seal);
    }
    let finale = selection(masha.keys("s"));
    masha.keys("Enter Esc").sees("You won");
    papa.keys("v")
        .pastes(&finale)
        .keys("Enter")
        .pauses()
        .sees("Masha won")
        .sees("play again")
        .misses("S send");
}

#[test]
fn a_site_makes_links_that_are_whole_in_any_width_of_window() {
    let mut player = Player::new();
    player.keys("8 3").types("not an address").keys("Enter").sees("An address looks like");
    player.keys("Ctrl-u").types("https://example.org/games/sea-battle/").keys("Enter");
    let mut player = player.again();
    let copied = player.keys("8 1 1 Enter a Enter").copies();
    assert!(copied.contains("\nhttps://example.org/games/sea-battle/#duel1-"), "{copied}");
    for width in [36, 38, 40, 43, 44, 80] {
        player.window = Rect::new(0, 0, width, 24);
        let selected = selection(&mut player);
        player.pastes(&selected).reads("That is your own link");
    }
    player.window.height = 20;
    player.keys("Tab").sees("needs a window of 45×24").window = Rect::new(0, 0, 80, 50);
    player.sees("█▀▀▀▀▀█").keys("Esc").sees("█▀▀▀▀▀█").sees("#duel1-");
    player.keys("Esc 8 3 Ctrl-u Enter");
    assert!(!std::fs::read_to_string(player.home().join("settings.json")).unwrap().contains("site"));
}

#[test]
fn the_join_field_and_the_main_menu_take_a_duel_too() {
    Player::new().keys("o 2").pastes(&format!("Play me!\n{CHALLENGE}")).keys("Enter").sees("Place your");
    Player::new().pastes(CHALLENGE).sees("Place your");
}

#[test]
fn what_cannot_go_by_link_is_refused_and_nothing_is_lost() {
    let mut player = Player::new();
    player.keys("8 1 5").sees("Salvos cannot").keys("Esc 2").pastes(&CHALLENGE[..30]).keys("Enter");
    player.sees("This link was cut").pastes(&CHALLENGE[30..]).keys("Enter").sees("Place your");
}

#[test]
fn switching_online_play_off_hides_the_entry_and_halts_a_duel() {
    let mut player = Player::new();
    let before = player.pastes(CHALLENGE).keys("a Enter").settle().saved("link");
    player.keys("Esc 2 7 Esc").sees("switched off").keys("Space Enter").misses("Enemy waters");
    assert_eq!(player.saved("link"), before);
    player.keys("Esc").sees("6  Voyage").misses("Play by link").keys("8").sees("from 1 to 7");
    player.pastes(CHALLENGE).sees("switched off");
}

#[test]
fn the_menu_s_second_column_is_a_step_to_the_right() {
    let mut player = Player::new();
    player.keys("Down Right").sees("► 6  Voyage").keys("Left Down Down Right").sees("► 8  Play by link");
}

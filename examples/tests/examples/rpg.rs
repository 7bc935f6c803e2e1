#[path = "../../rpg/art.rs"]
mod art;
#[path = "../../rpg/battle.rs"]
mod battle;
#[path = "../../rpg/data.rs"]
mod data;
#[path = "../../rpg/game.rs"]
mod game;
#[path = "../../rpg/menus.rs"]
mod menus;

use std::time::Duration;

use temblor::PadButton::*;
use temblor::prelude::*;
use temblor::testing::{GifRecorder, Harness, Monkey};

fn start() -> Harness<()> {
    Harness::new(game::app(), (640, 360))
}

fn finish_turn(screen: &mut Harness<()>) {
    screen.advance(Duration::from_secs(8));
}

fn health(screen: &Harness<()>, name: &str) -> f64 {
    screen.find(format!("Health of the {name}").as_str()).numeric_value().unwrap()
}

#[test]
fn it_is_played_through_with_a_gamepad_alone() {
    let mut screen = start();
    // Each line is skipped to its end, and then answered.
    screen.pad([Accept, Down, Accept, Accept, Accept, Accept, Accept]);
    assert!(screen.shows("The golem bars the way."));
    screen.pad([Accept]);
    screen.advance(Duration::from_millis(400));
    assert!(screen.ui().rumble_strength() > 0.0);

    screen.pad([Start, Down, Left, Left]);
    let held = health(&screen, "Knight");
    finish_turn(&mut screen);
    assert_eq!((screen.ui().shake_intensity(), health(&screen, "Knight")), (0.5, held));
    screen.pad([Back]);
    finish_turn(&mut screen);
    assert!(health(&screen, "Knight") < held);

    screen.pad([Select, Right, Up, Right]);
    screen.advance(Duration::from_secs(1));
    assert!(screen.shows("Pick. It was made for stone."));
    screen.pad([Accept, Left, Left, Accept]);
    assert!(screen.shows("Hand: Pick") && screen.shows("Slot 2: Sword"));
    screen.pad([Back, Down, Accept]);
    finish_turn(&mut screen);
    assert!(screen.shows("Potion (1)"));
    screen.pad([Up]);
    for _ in 0..3 {
        screen.pad([Accept]);
        finish_turn(&mut screen);
    }
    assert!(screen.shows("250 gold"));
    screen.pad([Accept]);
    assert_eq!(health(&screen, "Golem"), held);
}

#[test]
fn it_is_lost_by_keyboard_with_the_sword() {
    let mut screen = start();
    screen.keys("Enter Enter Enter Enter");
    for _ in 0..4 {
        screen.keys("Enter");
        finish_turn(&mut screen);
    }
    assert!(screen.shows("Sleep well. Next time, look in your bag."));
}

#[test]
fn it_is_won_by_mouse_with_the_pick() {
    let mut screen = start();
    for target in ["Skip", "Let me by", "Skip", "Fight", "Bag"] {
        screen.click(target);
    }
    screen.drag("Slot 2: Pick", "Hand: Sword");
    for target in ["Close", "Attack", "Attack", "Attack"] {
        screen.click(target);
        finish_turn(&mut screen);
    }
    assert!(screen.shows("Play again"));
}

#[test]
fn a_monkey_finds_no_fault() {
    Monkey::unleash((640, 360), game::app);
}

#[test]
#[ignore = "it makes the README's picture"]
fn a_fight_is_recorded() {
    let (mut screen, mut recorder) = (start(), GifRecorder::new(Vec::new()).max_colors(96));
    let script: [(&[PadButton], u64); 11] = [
        (&[], 2800),
        (&[Accept], 2000),
        (&[Accept], 500),
        (&[Select, Right, Up, Right], 1100),
        (&[Accept, Left], 300),
        (&[Left], 300),
        (&[Accept], 500),
        (&[Back, Accept], 2600),
        (&[Accept], 2600),
        (&[Accept], 3600),
        (&[Start, Down, Right], 1000),
    ];
    let step = Duration::from_millis(40);
    for (presses, time) in script {
        screen.pad(presses.iter().copied());
        for _ in 0..time / 40 {
            screen.advance(step);
            recorder.add_frame(&screen.screenshot(), step).unwrap();
        }
    }
    std::fs::write("../docs/pictures/rpg.gif", recorder.finish().unwrap()).unwrap();
}

#[path = "../../meteors/game.rs"]
mod game;
#[path = "../../meteors/hud.rs"]
mod hud;
#[path = "../../meteors/sky.rs"]
mod sky;

use std::time::Duration;

use temblor::testing::Harness;

fn started() -> Harness<game::Game> {
    let mut screen = Harness::new(game::app(), (560, 400));
    screen.advance(Duration::from_millis(1500));
    screen
}

fn first_meteor(screen: &Harness<game::Game>) -> temblor::paint::Point {
    screen.ui()[screen.state().sky].data().meteors[0].place
}

#[test]
fn a_shot_scores_adds_trauma_and_pushes_the_hud() {
    let mut screen = started();
    screen.click(first_meteor(&screen));
    assert_eq!(screen.state().score, 1);
    assert_eq!(screen.ui()[screen.state().camera].trauma(), 0.25);

    screen.play(Duration::from_millis(220));
    let ui = screen.ui();
    let shakers =
        ui.subtree(ui.root()).into_iter().filter_map(|id| ui.downcast::<temblor::UIShaker>(id));
    assert_eq!(shakers.filter(|&shaker| ui[shaker].is_enabled()).count(), 4);
}

#[test]
fn the_pause_menu_moves_over_a_world_that_does_not() {
    let mut screen = started();
    screen.keys("Escape");
    screen.advance(Duration::from_secs(1));
    let (place, picture) = (first_meteor(&screen), screen.screenshot());
    screen.advance(Duration::from_millis(300));
    assert_eq!(first_meteor(&screen), place);
    assert_ne!(screen.screenshot(), picture);

    screen.click("Play");
    screen.advance(Duration::from_millis(100));
    assert!(first_meteor(&screen).y > place.y);
}

#[test]
fn the_game_ends_when_the_shield_is_gone_and_can_be_played_again() {
    let mut screen = started();
    screen.advance(Duration::from_secs(60));
    assert!(screen.shows("The town fell. You stopped 0."));
    screen.click("Play");
    assert_eq!(screen.find("Shield").numeric_value(), Some(1.0));
}

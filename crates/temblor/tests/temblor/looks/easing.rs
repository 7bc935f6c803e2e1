use temblor::{Input, Wake};

use super::*;

/// A button that is red at rest, green under the pointer and blue while it is pressed.
fn button() -> Harness<()> {
    let skin = Skin::new()
        .with(part::BUTTON, Look::new().fill(RED))
        .when(part::BUTTON, PartState::HOVERED, Look::new().fill(GREEN))
        .when(part::BUTTON, PartState::PRESSED, Look::new().fill(BLUE));
    show(Button::new("Go").skinned(skin))
}

#[test]
fn a_hover_eases_in_and_out_with_no_layout_and_then_the_app_is_idle() {
    let mut screen = button();
    let layouts = screen.app().stats().layouts;
    screen.hover("Go");
    let greens = [0, 40, 40, 40].map(|wait| {
        screen.advance(ms(wait));
        face(&screen, "Go").g
    });
    assert!(greens.is_sorted_by(|a, b| a < b) && (greens[0], greens[3]) == (0, 255), "{greens:?}");
    assert_eq!(screen.wake(), Wake::Idle);
    screen.input(Input::PointerLeft);
    assert_eq!(face(&screen, "Go"), GREEN);
    screen.play_until_still();
    assert_eq!((face(&screen, "Go"), screen.app().stats().layouts), (RED, layouts));
}

#[test]
fn a_change_that_is_cut_short_turns_back_from_where_it_was() {
    let mut screen = button();
    screen.hover("Go");
    screen.advance(ms(30));
    let part_way = face(&screen, "Go");
    screen.input(Input::PointerLeft);
    assert!(face(&screen, "Go") == part_way && part_way != RED && part_way != GREEN);
}

#[test]
fn a_press_shows_at_once() {
    let mut screen = button();
    screen.press("Go");
    assert_eq!(face(&screen, "Go"), BLUE);
}

#[test]
fn nothing_is_eased_under_reduced_motion_in_a_pause_or_with_no_transition_time() {
    let stills: [fn(&mut Ui); 3] = [
        |ui| ui.set_motion(Motion::Reduced),
        |ui| ui.set_paused(true),
        |ui| {
            let mut theme = Theme::light();
            theme.transition_time = ms(0);
            ui.set_theme(theme);
        },
    ];
    for make_still in stills {
        let mut screen = button();
        screen.edit(|ui, _| make_still(ui));
        screen.hover("Go");
        assert_eq!((face(&screen, "Go"), screen.wake()), (GREEN, Wake::Idle));
    }
}

#[test]
fn a_widget_that_is_removed_or_hidden_part_of_the_way_leaves_the_app_idle() {
    let endings: [fn(&mut Ui, NodeId); 2] =
        [|ui, it| ui.remove(it), |ui, it| ui.set_visible(it, false)];
    for end in endings {
        let mut screen = button();
        screen.hover("Go");
        screen.edit(|ui, _| end(ui, ui.children(ui.root())[0]));
        assert_eq!(screen.wake(), Wake::Idle);
    }
}

#[test]
fn a_programs_change_to_a_control_that_is_not_being_worked_shows_at_once() {
    let mut ui = Ui::new();
    let tick = ui.add(ui.root(), Checkbox::new("Tick"));
    let mut screen = Harness::new(App::new(ui, ()), (100, 40));
    screen.edit(|ui, _| ui[tick].set_checked(true));
    assert!(colors_on(&screen).contains(&Theme::light().colors.accent));
    assert_eq!(screen.wake(), Wake::Idle);
}

/// A window with two menus, whose items are green.
fn menus() -> Harness<()> {
    let menu = |title, item| MenuItem::submenu(title, [MenuItem::new(item, ())]);
    let mut screen = show(MenuBar::new("Menus", [menu("File", "Quit"), menu("Edit", "Undo")]));
    set_skin(&mut screen, Skin::new().with(part::MENU, Look::new().fill(GREEN)));
    screen
}

#[test]
fn a_menu_fades_in_and_out_but_opens_and_closes_at_once() {
    let mut screen = menus();
    let before = screen.screenshot();
    screen.keys("F10");
    let place = screen.bounds("Quit");
    let blues_after = |screen: &mut Harness<()>| {
        [0, 40, 80].map(|wait| {
            screen.advance(ms(wait));
            screen.pixel(place.x0 as u32 - 2, place.center().y as u32).b
        })
    };
    let opening = blues_after(&mut screen);
    assert!(
        opening.is_sorted_by(|a, b| a > b) && opening[0] < 245 && opening[2] == 0,
        "{opening:?}"
    );
    screen.keys("Escape");
    assert!(!screen.shows("Quit"));
    let closing = blues_after(&mut screen);
    assert!(closing.is_sorted_by(|a, b| a < b) && closing[0] == 0, "{closing:?}");
    screen.play_until_still();
    assert_eq!((screen.screenshot(), screen.full_repaint()), (before.clone(), before));
}

#[test]
fn going_from_one_menu_to_the_next_does_not_fade() {
    let mut screen = menus();
    screen.keys("F10");
    screen.play_until_still();
    screen.keys("Right");
    let at_once = screen.screenshot();
    screen.play_until_still();
    assert!(screen.shows("Undo") && screen.screenshot() == at_once);
}

#[test]
fn a_dialog_that_is_fading_out_lets_clicks_through_and_can_come_back_or_be_removed() {
    let mut ui = Ui::new();
    let tick = ui.add(ui.root(), Checkbox::new("Tick"));
    let dialog = ui.add(ui.root(), Dialog::new("About"));
    let mut screen = Harness::new(App::new(ui, ()), (320, 240));
    let open = screen.screenshot();
    screen.keys("Escape");
    screen.advance(ms(30));
    screen.edit(|ui, _| ui.set_visible(dialog, true));
    screen.play_until_still();
    assert_eq!(screen.screenshot(), open);
    screen.keys("Escape");
    screen.click("Tick");
    screen.edit(|ui, _| ui.remove(dialog));
    assert!(screen.ui()[tick].is_checked());
    assert_eq!(screen.pixel(300, 200), Theme::light().colors.background);
}

use temblor::{ColorScheme, Preferences};

use super::*;

fn prefer(screen: &mut Harness<()>, scheme: ColorScheme) {
    screen.edit(|ui, _| ui.set_preferences(Preferences { scheme, ..Preferences::default() }));
}

#[test]
fn contrast_is_computed_as_wcag_defines_it() {
    assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 1e-9);
    assert!((Color::WHITE.contrast(Color::hex(0x767676)) - 4.54).abs() < 0.005);
}

#[test]
fn the_theme_follows_the_system_until_the_app_sets_one() {
    let mut screen = show(Ui::new());
    prefer(&mut screen, ColorScheme::Dark);
    assert_eq!(screen.pixel(0, 0), Theme::dark().colors.background);
    screen.edit(|ui, _| ui.set_theme(Theme::light()));
    prefer(&mut screen, ColorScheme::HighContrast);
    assert_eq!(screen.pixel(0, 0), Theme::light().colors.background);
    screen.edit(|ui, _| ui.set_theme(None));
    assert_eq!(screen.pixel(0, 0), Color::BLACK);
    prefer(&mut screen, ColorScheme::HighContrastLight);
    assert_eq!(screen.pixel(0, 0), Color::WHITE);
}

#[test]
fn a_subtree_can_have_its_own_theme_and_what_moves_in_takes_it() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Go"));
    let roomy = ui.add(ui.root(), Panel::column());
    let mut theme = Theme::dark();
    theme.control_height = 50.0;
    ui.set_subtree_theme(roomy, theme);
    let mut screen = show(ui);
    assert_eq!(screen.pixel(20, 16), Theme::light().colors.control);
    screen.edit(|ui, _| ui.move_to(button, roomy, 0)).unwrap();
    assert_eq!(screen.pixel(20, 16), Theme::dark().colors.control);
    assert_eq!(screen.bounds("Go").height(), 50.0);
}

#[test]
fn the_light_high_contrast_theme_looks_right() {
    let mut ui = Ui::new();
    ui.set_theme(Theme::high_contrast_light());
    let page = ui.add(ui.root(), Panel::column().padding(16.0).gap(12.0));
    let [buttons, choices, texts] =
        [(); 3].map(|()| ui.add(page, Panel::row().gap(12.0).align(Align::Center)));
    ui.add(buttons, Button::new("Save").primary());
    ui.add(buttons, Button::new("Cancel"));
    let name = ui.add(buttons, TextInput::new("Name").grow(1.0));
    ui.add(choices, Checkbox::new("Sound").checked());
    ui.add(choices, Checkbox::new("Music"));
    ui.add(choices, ProgressBar::new("Loading", 0.6).grow(1.0));
    for role in [ColorRole::TextMuted, ColorRole::Danger, ColorRole::Warning, ColorRole::Success] {
        ui.add(texts, Label::new(role.name()).color(role));
    }
    ui.focus(name);
    let mut screen = Harness::scaled(App::new(ui, ()), (380, 130), 1.5);
    screen.type_text("Selected");
    screen.keys("Shift+Home");
    screen.assert_snapshot("tests/snapshots/theme_contrast_light.png");
}

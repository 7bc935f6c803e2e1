//! The pictures of the manual.

use super::*;

const SOURCE: &str = "/// Counts the tremors.\nfn tremors(log: &str) -> usize {\n\tlet limit = 2.5;\n\tlog.matches(\"tremor\").count()\n}";

fn shown(theme: Theme, content: impl Children, size: (u32, u32)) -> Harness<()> {
    let mut ui = Ui::new();
    ui.set_theme(theme);
    ui.set_locale("en-US".parse().ok());
    ui.add(
        ui.root(),
        Panel::row().padding(16.0).gap(16.0).align(Align::Start).with_children(content),
    );
    Harness::new(App::new(ui, ()), size)
}

pub(crate) fn form(theme: Theme, size: (u32, u32)) -> Harness<()> {
    let column = || Panel::column().gap(12.0).grow(1.0);
    let fruit = MultiSelect::new("Fruit", FRUIT).with_selected(["Apple", "Cherry"]);
    let left = column().with_children((
        TextInput::search("Search").with_text("tremor"),
        FormField::new("Email")
            .required()
            .with_error("An address has an @ in it")
            .with_children(TextInput::new("Email").with_text("ada")),
        FormField::new("Fruit").with_hint("Choose any number").with_children(fruit),
        FormField::new("Country")
            .with_children(ComboBox::new("Country", ["Chile"]).with_selected(0)),
        FormField::new("Start")
            .with_children(TimePicker::new("Start").with_value("14:30".parse().unwrap())),
    ));
    let day =
        DatePicker::new("Arrival").with_value(date("2027-01-21")).with_today(date("2027-01-12"));
    let mut screen = shown(
        theme,
        (left, column().with_children(FormField::new("Arrival").with_children(day))),
        size,
    );
    screen.click("Show the calendar");
    screen.play_until_still();
    screen
}

pub(crate) fn code(theme: Theme, size: (u32, u32)) -> Harness<()> {
    let view = CodeView::new("Code")
        .with_text(SOURCE)
        .with_language("rust")
        .finding()
        .with_query("tremor");
    let mut screen = shown(theme, view.rows(8).grow(1.0), size);
    screen.play_until_still();
    screen
}

#[test]
fn the_pictures_in_the_manual_are_up_to_date() {
    form(Theme::light(), (600, 380)).assert_snapshot("../../docs/pictures/forms.png");
    code(Theme::light(), (480, 200)).assert_snapshot("../../docs/pictures/code-view.png");
}

//! What fields have beyond their text, the code view, and the controls of forms.

mod choosing;
mod code_view;
mod completion;
mod dates;
mod form_field;
pub(crate) mod looks;
mod masks;
mod menu_and_buttons;
mod primary;

use std::any::Any;
use std::ops::{Deref, DerefMut};

use temblor::accesskit::{Action, ActionData, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::laws::Step::*;
use crate::laws::{Case, laws, painted_parts};

const FRUIT: [&str; 6] = ["Apple", "Pineapple", "Crab apple", "Açaí", "Banana", "Cherry"];

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

pub(crate) const CASES: &[Case] = &[
    (
        |_| TextInput::search("Search").with_text("quake").erased(),
        &[Press("Clear"), HoverAt(1.0, 1.0), Release, Keys("Shift+F10")],
    ),
    (
        |_| TextInput::new("Fruit").with_children(Completion::new(FRUIT)).erased(),
        &[Click("Fruit"), Keys("Alt+Down Down")],
    ),
    (
        |_| ComboBox::new("Fruit", FRUIT).with_selected(1).erased(),
        &[Click("Show the options"), Hover("Apple"), Keys("Enter")],
    ),
    (
        |_| MultiSelect::new("Fruit", FRUIT).with_selected(["Apple", "Cherry"]).erased(),
        &[Press("Remove Apple"), Release, Click("Fruit")],
    ),
    (
        |_| {
            DatePicker::new("Day")
                .with_value(date("2027-01-31"))
                .with_today(date("2027-01-02"))
                .erased()
        },
        &[Keys("Tab Alt+Down Up"), Hover("2027-01-12"), Press("Next month"), Release],
    ),
    (|_| TimePicker::new("Time").erased(), &[Click("Show the options")]),
    (
        |_| {
            FormField::new("Name")
                .required()
                .with_hint("In full")
                .with_children(TextInput::new("Name"))
                .erased()
        },
        &[],
    ),
    (
        |_| {
            FormField::new("Fruit")
                .with_error("Pick one")
                .with_children(MultiSelect::new("", FRUIT))
                .erased()
        },
        &[],
    ),
    (
        |_| {
            let text = "one\ttwo\n".repeat(9) + &"two ".repeat(40);
            CodeView::new("Code").with_text(text).with_highlights([0..2, 8..9]).rows(6).erased()
        },
        &[Keys("Tab Right Right Right Right Shift+End Command+F"), Click("Next match")],
    ),
];

laws!(CASES);

#[test]
fn the_cases_paint_every_part_of_the_family() {
    use part::*;
    let painted = painted_parts(CASES);
    let fields = [
        FIELD_ICON,
        FIELD_BUTTON,
        CHIP,
        CHIP_BUTTON,
        CHIP_ENTRY,
        FORM_LABEL,
        FORM_REQUIRED,
        FORM_HINT,
    ];
    let others = [
        CALENDAR_TITLE,
        CALENDAR_WEEKDAY,
        CALENDAR_DAY,
        CODE_VIEW,
        LINE_NUMBER,
        CODE_MARK,
        FIND_BAR_LINE,
    ];
    for part in fields.into_iter().chain(others) {
        assert!(painted.contains(&(part.name(), PartState::ANY)), "{}", part.name());
    }
}

/// A focused widget above a button named "Next". The state lists what the widget emitted.
struct Form<W> {
    screen: Harness<Vec<&'static str>>,
    it: Handle<W>,
}

impl<W: Widget> Form<W> {
    fn new(widget: impl IntoNode<Widget = W>) -> Self {
        Self::built(|_| widget)
    }

    fn built<N: IntoNode<Widget = W>>(build: impl FnOnce(&mut Ui) -> N) -> Self {
        fn note<E: Any>(app: &mut App<Vec<&'static str>>, it: NodeId, name: &'static str) {
            app.on_any(move |_, events, source, _: &E| {
                events.extend((source == it).then_some(name))
            });
        }
        let mut ui = Ui::new();
        ui.fonts_mut().set_system_fallback(false);
        let column = ui.add(ui.root(), Panel::column().padding(10.0).gap(10.0));
        let widget = build(&mut ui);
        let it = ui.add(column, widget);
        ui.add(column, Button::new("Next"));
        let mut app = App::new(ui, Vec::new());
        note::<Changed>(&mut app, it.id(), "Changed");
        note::<Submitted>(&mut app, it.id(), "Submitted");
        note::<Rejected>(&mut app, it.id(), "Rejected");
        note::<FocusLeft>(&mut app, it.id(), "FocusLeft");
        note::<InputRefused>(&mut app, it.id(), "InputRefused");
        note::<Clicked>(&mut app, it.id(), "Clicked");
        let mut screen = Harness::new(app, (360, 400));
        screen.edit(|ui, _| ui.focus(it));
        Self { screen, it }
    }

    fn widget(&self) -> &W {
        &self.screen.ui()[self.it]
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut W) -> T) -> T {
        let it = self.it;
        self.screen.edit(|ui, _| change(&mut ui[it]))
    }

    /// What has been emitted since the last call.
    fn events(&mut self) -> Vec<&'static str> {
        self.edit(|_, events| std::mem::take(events))
    }

    /// The text of the field with this label, as a screen reader has it.
    fn text_of(&self, label: &str) -> String {
        self.find(label).value().unwrap_or_default()
    }

    /// The options in view, if a list is open.
    fn listed(&self) -> Vec<String> {
        let window = self.find(self.ui().root());
        let lists = window.children().filter(|it| it.role() == Role::ListBox);
        lists.flat_map(|list| list.children()).filter_map(|it| it.label()).collect()
    }

    fn set_value(&mut self, label: &str, text: &str) {
        self.act(label, Action::SetValue, Some(ActionData::Value(text.into())));
    }

    fn paste(&mut self, text: &str) {
        self.edit(|ui, _| ui.clipboard().set_text(text));
        self.keys("Command+V");
    }

    fn clipboard(&mut self) -> Option<String> {
        self.edit(|ui, _| ui.clipboard().text())
    }

    fn set_locale(&mut self, tag: &str) {
        self.edit(|ui, _| ui.set_locale(tag.parse().ok()));
    }
}

impl<W> Deref for Form<W> {
    type Target = Harness<Vec<&'static str>>;

    fn deref(&self) -> &Self::Target {
        &self.screen
    }
}

impl<W> DerefMut for Form<W> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.screen
    }
}

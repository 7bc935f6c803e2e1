use temblor::Clipboard;

use super::*;

/// A clipboard with a primary selection.
#[derive(Default)]
struct Both([String; 2]);

impl Clipboard for Both {
    fn text(&mut self) -> Option<String> {
        Some(self.0[0].clone())
    }

    fn set_text(&mut self, text: &str) -> bool {
        self.0[0] = text.into();
        true
    }

    fn primary_text(&mut self) -> Option<String> {
        Some(self.0[1].clone())
    }

    fn set_primary_text(&mut self, text: &str) {
        self.0[1] = text.into();
    }
}

fn start(mut ui: Ui, children: impl Children) -> Harness<()> {
    ui.set_clipboard(Both::default());
    ui.add_children(ui.root(), children);
    Harness::new(App::new(ui, ()), (500, 500))
}

fn forget(screen: &mut Harness<()>) {
    screen.edit(|ui, _| ui.forget_visitor());
    screen.advance(ms(1000));
}

/// Whether a screen reader can find the text anywhere.
fn tells(screen: &Harness<()>, text: &str) -> bool {
    let mut nodes = vec![screen.find(screen.ui().root())];
    while let Some(node) = nodes.pop() {
        if format!("{:?}", (node.label(), node.value())).contains(text) {
            return true;
        }
        nodes.extend(node.children());
    }
    false
}

#[test]
fn what_was_typed_into_any_field_is_beyond_undo_paste_and_screen_readers() {
    let fields: [fn() -> AnyNode; 9] = [
        || TextInput::new("It").erased(),
        || TextInput::multi_line("It").erased(),
        || TextInput::search("It").with_children(Completion::new(["4711 Road"])).erased(),
        || ComboBox::new("It", ["4711"]).erased(),
        || MultiSelect::new("It", ["One"]).open_ended().erased(),
        || NumberInput::new("It", 0.0..=9999.0).erased(),
        || DatePicker::new("It").erased(),
        || TimePicker::new("It").erased(),
        || ColorPicker::new("It", RED).erased(),
    ];
    for (index, field) in fields.into_iter().enumerate() {
        for ending in ["", "Enter", "Command+A Command+X", "Shift+F10"] {
            let mut screen = start(Ui::new(), field());
            let ui = screen.ui();
            let inner = ui
                .subtree(ui.root())
                .into_iter()
                .find_map(|it| ui.downcast::<TextInput>(it))
                .unwrap();
            screen.edit(|ui, _| ui.focus(inner));
            screen.keys("Command+A");
            screen.type_text(if index == 8 { "x4711" } else { "4711" });
            assert!(tells(&screen, "4711"), "field {index}");
            if !ending.is_empty() {
                screen.keys(ending);
            }
            forget(&mut screen);
            assert_eq!(screen.focused_label(), None, "field {index}, {ending}");
            assert_eq!(screen.ui()[inner].error(), None, "field {index}, {ending}");
            assert_eq!(
                screen.ui()[inner].text(),
                [("0", 5), ("#ff0000", 8)].iter().find(|it| it.1 == index).map_or("", |it| it.0)
            );
            assert_eq!(screen.edit(|ui, _| ui.clipboard().primary_text()).unwrap(), "");
            screen.edit(|ui, _| ui.focus(inner));
            for keys in ["Command+Z", "Command+Shift+Z", "Command+V"] {
                screen.keys(keys);
                assert!(!tells(&screen, "4711"), "field {index}, {ending}, {keys}");
            }
        }
    }
}

#[test]
fn signals_follow_at_once_even_for_hidden_fields_and_a_spared_field_keeps_its_text() {
    let mut ui = Ui::new();
    let texts = ["Ada", "secret", "Till 4", "Notice"].map(|it| ui.signal(it.to_owned()));
    let required = |text: &str| if text.is_empty() { Err("Required".into()) } else { Ok(()) };
    let name = ui.reserve();
    let fields = (
        TextInput::new("Name").validator(required).two_way(texts[0]).known_as(name).focused(),
        TextInput::password("Password").two_way(texts[1]).hidden(),
        TextInput::new("Till")
            .two_way(texts[2])
            .when_added(|ui, it| ui.set_outlasts_visitors(it, true)),
        TextInput::new("Notice").read_only().two_way(texts[3]),
    );
    let mut screen = start(ui, fields);
    screen.input(temblor::Input::Ime(temblor::Ime::Preedit("にほ".into(), None)));
    screen.edit(|ui, _| {
        ui.forget_visitor();
        assert_eq!(texts.map(|it| it.get(ui)), ["", "", "Till 4", "Notice"]);
    });
    assert_eq!((screen.ui()[name].text(), screen.ui()[name].error()), ("", None));
    screen.click("Name");
    screen.type_text("Bo");
    screen.edit(|ui, _| {
        ui.forget_visitor();
        ui[texts[0]] = "Guest".into();
    });
    assert_eq!(screen.ui()[name].text(), "Guest");
}

#[test]
fn find_bars_dialogs_toasts_and_announcements_go_and_own_widgets_hear() {
    struct Signature(usize);
    impl Widget for Signature {
        fn event(&mut self, _: &mut Context, event: &Event) {
            if let Event::ForgetVisitor = event {
                self.0 = 0;
            }
        }
    }
    let mut ui = Ui::new();
    let (signature, is_open) = (ui.add(ui.root(), Signature(12)), ui.signal(false));
    let terms = CodeView::new("Terms").with_text("Terms").focused();
    let mut screen = start(ui, (terms, Dialog::new("Hello, Ada").two_way(is_open)));
    screen.keys("Command+F");
    screen.type_text("Ada");
    assert!(tells(&screen, "Ada"));
    screen.edit(|ui, _| {
        ui.add(ui.root(), Toast::new("Saved for Ada"));
        ui.announce(ui.root(), "Welcome, Ada");
        ui[is_open] = true;
    });
    forget(&mut screen);
    assert!(!tells(&screen, "Ada"), "{:?}", screen.labels());
    assert_eq!(
        (screen.ui()[signature].0, screen.ui()[is_open], screen.focused_label()),
        (0, false, None)
    );
}

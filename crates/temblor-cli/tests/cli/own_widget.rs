//! A widget written outside the toolkit can do what the built-in ones do, from the public API alone.

use std::path::Path;

use temblor::ThemeColor;
use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_cli::studio::{self, Memory};
use temblor_scene::{Assets, Builder, Catalog, Document, Value, describe};

const ROW: f64 = 20.0;

/// A scrolling column of floors, of which a press picks one. Enter opens a popup with a way down.
struct Lift {
    floors: u32,
    floor: u32,
    color: ThemeColor,
    scroller: Scroller,
    popup: Option<Handle<Popup>>,
    changes: Changes,
}

#[properties]
impl Lift {
    fn new() -> Self {
        Self {
            floors: 50,
            floor: 0,
            color: ColorRole::Accent.into(),
            scroller: Scroller::new(),
            popup: None,
            changes: Changes::default(),
        }
    }

    /// How many floors there are.
    #[property(layout, range = 1..=200)]
    fn floors(&self) -> u32;

    /// The floor that it is on.
    #[property(paint, value, two_way)]
    fn floor(&self) -> u32;

    /// The colour of that floor.
    #[property(paint)]
    fn color(&self) -> ThemeColor;

    fn go_to(&mut self, cx: &mut Context, floor: u32) {
        self.set_floor(floor);
        cx.emit(Changed);
    }

    fn open_popup(&mut self, cx: &mut Context, open: bool) {
        if let Some(popup) = self.popup {
            cx.ui_mut()[popup].set_open(open);
        }
    }
}

impl Emits<Changed> for Lift {}

impl Widget for Lift {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached if self.popup.is_none() => {
                let (id, popup) = (cx.id(), Popup::new("Calls"));
                let popup = popup.with_children(Button::new("To the ground"));
                self.popup = Some(cx.ui_mut().add_part(id, popup));
            }
            Event::LaidOut => {
                self.scroller.fit(cx.rect(), Size::new(0.0, f64::from(self.floors) * ROW));
            }
            Event::KeyDown(press) if press.key == Key::Enter && cx.is_focused() => {
                self.open_popup(cx, true);
                cx.consume();
            }
            Event::Emitted { event, .. } if event.is::<Clicked>() => {
                self.go_to(cx, 0);
                self.open_popup(cx, false);
            }
            _ if self.scroller.event(cx, event) => {}
            Event::PointerDown(pointer) => {
                self.go_to(cx, ((pointer.position.y + self.scroller.offset().y) / ROW) as u32);
            }
            _ => {}
        }
    }

    fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
        Size::new(100.0, f64::from(self.floors.min(5)) * ROW)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let top = f64::from(self.floor) * ROW - self.scroller.offset().y;
        canvas.clip(view.rect());
        canvas.fill(Rect::new(0.0, top, 80.0, top + ROW), self.color.resolve(&view.theme()));
        self.scroller.paint(view, canvas);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ListBox);
        description.set_label(format!("Floor {}", self.floor));
        self.scroller.describe(description);
    }
}

const SCENE: &str = r##"{ "format": 1, "root": { "type": "panel", "children": [
  { "type": "lift", "id": "lift", "floors": 9, "floor": 2, "color": "#ff0000" } ] } }"##;

fn catalog() -> Catalog {
    let mut catalog = Catalog::standard();
    catalog.register(describe::Description::new("lift", "Picks a floor.", Lift::new).declared());
    catalog
}

fn tied_to_a_signal() -> (Harness<()>, Signal<u32>) {
    let mut ui = Ui::new();
    let floor = ui.signal(3);
    ui.add(ui.root(), Lift::new().width(100.0).with_floors(30).two_way(floor));
    (Harness::new(App::new(ui, ()), (300, 300)), floor)
}

#[test]
fn its_properties_are_keys_of_scenes_with_their_help_and_ranges() {
    let catalog = catalog();
    let floors = catalog.get("lift").unwrap().property("floors").unwrap();
    assert_eq!((floors.help, &floors.default), ("How many floors there are.", &Some(50.0.into())));
    let refusal = Document::parse(SCENE.replace(": 9", ": 0"), &catalog).unwrap_err().to_string();
    assert!(refusal.contains("a whole number from 1 to 200"), "{refusal}");

    let mut ui = Ui::new();
    Builder::new(&catalog).build(&mut ui, &Document::parse(SCENE, &catalog).unwrap()).unwrap();
    let screen = Harness::new(App::new(ui, ()), (300, 300));
    assert!(screen.shows("Floor 2"));
    assert_eq!(screen.pixel(10, 50), Color::hex(0xff0000));
}

#[test]
fn its_properties_are_read_and_set_by_name() {
    let (catalog, assets, mut ui) = (catalog(), Assets::default(), Ui::new());
    let lift = ui.add(ui.root(), Lift::new());
    catalog.set_property(&mut ui, lift, "floors", 12.0, &assets).unwrap();
    let mut refusal = |key, value: f64| {
        catalog.set_property(&mut ui, lift, key, value, &assets).unwrap_err().to_string()
    };
    assert!(refusal("floors", 500.0).contains("from 1 to 200"));
    assert!(refusal("colour", 1.0).contains("`color`"));
    assert_eq!(ui[lift].floors(), 12);
    assert_eq!(catalog.property_of(&ui, lift, "floors"), Ok(Some(Value::Number(12.0))));
    ui.remove(lift);
    assert!(catalog.property_of(&ui, lift, "floors").unwrap_err().to_string().contains("removed"));
}

#[test]
fn its_properties_are_in_the_form_of_the_studio() {
    let (files, path) = (Memory::default(), "/scenes/lift.json");
    files.put(path, SCENE);
    let app = studio::app(&catalog(), files, Some(Path::new(path))).unwrap();
    let mut screen = Harness::new(app, (1280, 800));
    screen.click("Lift #lift");
    screen.act("Floors", Action::Focus, None);
    screen.keys("Ctrl+A");
    screen.type_text("7\n");
    assert!(screen.state().editor().text().contains(r#""floors": 7"#));
    let scene = screen.state().scene(screen.ui()).unwrap();
    assert_eq!(screen.ui()[scene.handle::<Lift>(screen.ui(), "lift").unwrap()].floors(), 7);
}

#[test]
fn it_scrolls_and_its_value_follows_a_signal_both_ways() {
    let (mut screen, floor) = tied_to_a_signal();
    assert!(screen.shows("Floor 3"));
    screen.scroll((40.0, 50.0), (0.0, 3.0 * ROW));
    screen.click((40.0, 50.0));
    assert_eq!(screen.ui()[floor], 5);

    let layouts = screen.app().stats().layouts;
    screen.edit(|ui, _| ui[floor] = 4);
    assert!(screen.shows("Floor 4"));
    assert_eq!(screen.app().stats().layouts, layouts);
}

#[test]
fn it_opens_a_popup_and_hears_what_is_in_it() {
    let (mut screen, floor) = tied_to_a_signal();
    assert!(!screen.shows("To the ground"));
    screen.keys("Tab Enter");
    assert!(screen.bounds("To the ground").y0 >= screen.bounds("Floor 3").y1);
    screen.keys("Enter");
    assert_eq!(screen.ui()[floor], 0);
    assert!(!screen.shows("To the ground"));
    assert_eq!(screen.focused_label().as_deref(), Some("Floor 0"));
}

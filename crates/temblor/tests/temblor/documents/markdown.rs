use std::sync::mpsc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

pub(crate) const TOUR: &str = "# Field notes

A *temblor* is a **small** earthquake. Call `shake()`, or read the [manual](manual.md).

- Stay calm
  - and keep away from windows
- [x] Pack a torch
- [ ] Buy water

> Most are over in a few seconds, and rattle nothing larger than a teacup.

| Magnitude | Felt | Each year |
| --- | :-: | --: |
| 3 to 4 | Often | 130,000 |
| 6 to 7 | Everywhere | 130 |

1. Add a shaker
2. Enable it

```rust
// Twelve pixels, from side to side.
let shaker = UIShaker::new().amplitude(12.0, 0.0);
```
";

fn long() -> String {
    let sections = (1..=40)
        .map(|it| format!("## Part {it}\n\nText {it} and [link {it}](#part-{}).\n\n", 41 - it));
    sections.collect()
}

fn is_in_view(screen: &Harness<Vec<String>>, view: Handle<Markdown>, name: &str) -> bool {
    screen.bounds(view).inflate(0.5, 0.5).contains_rect(screen.bounds(name))
}

#[test]
fn the_manual_has_its_picture() {
    let (mut screen, _) = show(Markdown::new(TOUR).padding(16.0).height(500.0));
    screen.resize((480, 500));
    screen.assert_snapshot("../../docs/pictures/markdown.png");
}

#[test]
fn screen_readers_get_each_block_in_its_role() {
    let (screen, _) = show(Markdown::new(TOUR).with_label("Notes"));
    for (name, role) in [
        ("Notes", Role::Document),
        ("Field notes", Role::Heading),
        ("A temblor is a small earthquake. Call shake(), or read the manual.", Role::Label),
        ("manual", Role::Link),
        ("Stay calm", Role::ListItem),
        ("Felt", Role::ColumnHeader),
        ("130,000", Role::Cell),
    ] {
        assert_eq!(screen.find(name).role(), role, "{name}");
    }
    let ticks = ["Pack a torch", "Buy water"].map(|name| screen.find(name).toggled());
    assert_eq!(ticks, [Some(true.into()), Some(false.into())]);
    assert!(screen.bounds("and keep away from windows").x0 > screen.bounds("Stay calm").x0);
    assert_eq!(screen.bounds("Felt").x1, screen.bounds("130").x0);
}

#[test]
fn code_has_the_colours_of_its_language() {
    let has_keyword = |language: &str| {
        let (mut screen, view) = show(Markdown::new(format!("```{language}\nlet x\n```")));
        let large = Skin::new().with(part::MARKDOWN_CODE, Look::new().font_size(40.0));
        screen.edit(|ui, _| ui.set_skin(view, large));
        count(&screen, screen.bounds(view), screen.ui().theme().colors.accent_text) > 50
    };
    assert_eq!(["rust,no_run", "", "nonsense"].map(has_keyword), [true, false, false]);
}

#[test]
fn a_file_with_a_bom_and_crlf_reads_as_a_clean_one() {
    let saved = format!("\u{feff}{}", TOUR.replace('\n', "\r\n"));
    assert_eq!(Markdown::new(saved).text(), Markdown::new(TOUR).text());
}

#[test]
fn html_stays_text_and_only_comments_go() {
    let source = "a <b>bold</b><br/>c<!-- no -->\n\n<!-- no -->\n\n<script>run()</script>\n\n<!-- a -->kept<!-- b -->";
    let text = "a <b>bold</b>\nc\n\n<script>run()</script>\n\n<!-- a -->kept<!-- b -->";
    assert_eq!(Markdown::new(source).text(), text);
}

#[test]
fn links_only_emit_an_event_however_they_are_followed() {
    let (mut screen, _) =
        show(Markdown::new("[One](file:///a) and <me@example.org>\n\n|[Two](b)|\n|-|"));
    screen.hover("Two");
    assert_eq!(cursor(&screen), CursorIcon::Pointer);
    screen.click("Two");
    screen.click("After");
    screen.keys("Tab Enter Tab Enter Right Enter Tab Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("After"));
    screen.act("One", Action::Click, None);
    assert_eq!(screen.state(), &["b", "file:///a", "mailto:me@example.org", "file:///a"]);
}

#[test]
fn a_picture_shows_only_once_the_app_gives_it_and_then_fits_the_width() {
    let (red, (asked, heard)) = (Color::hex(0xff0000), mpsc::channel());
    let load = move |source: &str| {
        asked.send(source.to_owned()).unwrap();
        (source == "small.png").then(|| Bitmap::from_fn(10, 10, |_, _| red))
    };
    let source = "![A *wide* one](wide.png)\n\n![Small](small.png) ![Small too](small.png)";
    let (mut screen, view) = show(Markdown::new(source).with_pictures(load));
    assert!(screen.ui()[view].text().contains("A wide one"));
    assert_eq!(count(&screen, screen.bounds(view), red), 200);
    screen.edit(|ui, _| ui[view].set_picture("wide.png", Bitmap::from_fn(640, 100, |_, _| red)));
    assert_eq!(count(&screen, screen.bounds(view), red), 200 + 320 * 50);
    assert_eq!(screen.find("A wide one").role(), Role::Image);
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["wide.png", "small.png"]);
}

#[test]
fn a_picture_in_a_table_keeps_its_room_beside_a_long_text() {
    let red = Color::hex(0xff0000);
    let table = Markdown::new(format!("|![Red](a)|{}|\n|-|-|", "word ".repeat(50)));
    let (screen, view) =
        show(table.with_pictures(move |_| Some(Bitmap::from_fn(100, 20, |_, _| red))));
    assert_eq!(count(&screen, screen.bounds(view), red), 100 * 20);
}

#[test]
fn a_drag_selects_across_blocks_and_cells_in_both_directions_of_layout() {
    for locale in ["en", "he"] {
        let (mut screen, _) = show(
            Markdown::new("No [one](a)\n\n- two\n- three\n\n|a|b|\n|-|-|\n|[c](c)|d|").padding(8.0),
        );
        screen.edit(|ui, _| ui.set_locale(locale.parse().ok()));
        screen.drag(ends_of(&screen, "one")[0], ends_of(&screen, "c")[1]);
        assert_eq!(copied(&mut screen), "one\n\ntwo\nthree\n\na\tb\nc", "{locale}");
        assert_eq!(screen.bounds("a").x0 < screen.bounds("b").x0, locale == "en");
    }
}

#[test]
fn a_drag_below_the_view_scrolls_and_selects_to_the_end() {
    let (mut screen, view) = show(Markdown::new(long()).height(100.0));
    screen.press((1.0, 5.0));
    screen.hover((100.0, 230.0));
    screen.play(ms(2500));
    screen.release();
    assert_eq!(screen.ui()[view].selected_text(), screen.ui()[view].text());
}

#[test]
fn it_scrolls_to_anchors_focused_links_and_whatever_a_screen_reader_asks_for() {
    let (mut screen, view) = show(Markdown::new(long()).grow(1.0).padding(8.0));
    screen.click("link 2");
    assert!(is_in_view(&screen, view, "Part 39") && !is_in_view(&screen, view, "Part 2"));
    screen.keys("Home Tab Tab Tab Tab Tab Tab Tab Tab");
    assert!(is_in_view(&screen, view, "link 8") && !is_in_view(&screen, view, "Part 1"));
    screen.act("Part 20", Action::ScrollIntoView, None);
    assert!(is_in_view(&screen, view, "Part 20"));
    let offset = screen.ui().scroll(view);
    screen.edit(|ui, _| ui[view].set_source(long() + "More"));
    assert_eq!(screen.ui().scroll(view), offset);
    screen.edit(|ui, _| {
        ui[view].set_source(format!("Other\n\n{}", long()));
        assert!(ui[view].scroll_to_anchor("part-30") && !ui[view].scroll_to_anchor("none"));
    });
    assert_eq!(screen.bounds("Part 30").y0, 8.0);
    screen.scroll(view, (0.0, 30.0));
    assert_eq!(screen.bounds("Part 30").y0, -22.0);
    assert!(screen.screenshot() == screen.full_repaint());
}

#[test]
fn in_a_scroll_view_it_is_as_high_as_its_text_and_has_that_view_scroll() {
    let (mut screen, outer) =
        show(ScrollView::new("Page").height(200.0).with_children(Markdown::new(long())));
    screen.click("link 1");
    assert!(screen.ui()[outer].offset().y > 2000.0 && screen.bounds("Part 40").y1 <= 200.0);
}

#[test]
fn headings_and_footnotes_have_anchors() {
    let mut view = Markdown::new("# Use `ui.add`!\n## Use ui.add\nSee[^N].\n\n[^N]: Note");
    let headings: Vec<_> =
        view.headings().iter().map(|it| (it.level, &*it.text, &*it.anchor)).collect();
    assert_eq!(headings, [(1, "Use ui.add!", "use-uiadd"), (2, "Use ui.add", "use-uiadd-1")]);
    assert!(view.text().ends_with("See[N].\n\n[N] Note"));
    let url = view.links()[0].url.clone();
    assert!(view.scroll_to_anchor(&url[1..]));
}

#[test]
fn no_two_headings_share_an_anchor() {
    let view = Markdown::new("# Step 1\n# Step\n# Step\n# Step 2\n# Step");
    let anchors: Vec<_> = view.headings().iter().map(|it| &*it.anchor).collect();
    assert_eq!(anchors, ["step-1", "step", "step-2", "step-2-1", "step-3"]);
}

#[test]
fn very_deep_nesting_leaves_room_for_the_text() {
    let (screen, _) = show(Markdown::new(format!("{}Deep", "> - ".repeat(5000))));
    assert_eq!(screen.bounds("Deep").width(), 160.0);
}

fn fragments() -> impl Strategy<Value = String> {
    let pieces = vec![
        "\n",
        "\n\n",
        "# ",
        "- ",
        "1. ",
        "> ",
        "[ ] ",
        "  ",
        "*",
        "**",
        "~~",
        "`",
        "```\n",
        "[",
        "![",
        "](u)",
        "[^n]",
        ": ",
        "|",
        "\n|-|-|\n",
        "---",
        "<i>",
        "<!--",
        "-->",
        "\r",
        "\u{fffc}",
        "שלום",
        "word",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..24).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(300) })]

    #[test]
    fn any_source_can_be_shown_and_selected(source in fragments()) {
        let (mut screen, view) = show(Markdown::new(source).height(200.0).padding(4.0));
        screen.drag((1.0, 1.0), (319.0, 1000.0));
        let view = &screen.ui()[view];
        prop_assert_eq!(view.selection(), 0..view.text().len());
    }
}

#[test]
fn the_app_can_select_a_match_and_bring_it_into_view() {
    let (mut screen, view) = show(Markdown::new(long()).grow(1.0));
    let start = screen.ui()[view].text().find("Part 30").unwrap();
    assert!(!is_in_view(&screen, view, "Part 30"));
    screen.edit(|ui, _| {
        ui[view].select(start..start + 7);
        ui[view].reveal(start..start + 7);
    });
    assert_eq!(screen.ui()[view].selected_text(), "Part 30");
    assert!(is_in_view(&screen, view, "Part 30"));
}

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{parse, show_markup};
use temblor::prelude::*;

#[test]
fn tags_give_the_label_that_builders_give() {
    let source = "<b>a<color=#ff0000>b</color></b><link=\"x &amp; y>\">c</link><icon=play name=\"Go\"/> 1 < 2 &lt;i&gt; &c";
    let label = Label::from_markup(parse(source));
    assert_eq!(label.text(), "abc\u{fffc} 1 < 2 <i> &c");
    assert_eq!(
        label.spans(),
        [Span::new(0..2).bold(), Span::new(1..2).color(Color::hex(0xff0000))]
    );
    assert_eq!(label.links(), [TextLink { range: 2..3, url: "x & y>".into() }]);
    assert_eq!(
        label.pictures(),
        [InlinePicture { offset: 3, name: "Go".into(), image: Icon::Play.into() }]
    );

    let tag =
        "wave x=1 y=2 angle=3 zoom=0.1 frequency=4 stagger=0.5 waveform=noise seed=6 color=danger";
    let effect = WordEffect::wave().amplitude(1.0, 2.0).angle(3.0).zoom(0.1).frequency(4.0);
    let effect = effect.stagger(0.5).waveform(Waveform::NOISE).seed(6).color(ColorRole::Danger);
    let (built, _) = super::show(Label::new("").append_with_effect("Words", effect));
    assert!(show_markup(&format!("<{tag}>Words</wave>")).0.screenshot() == built.screenshot());
}

#[test]
fn bad_markup_is_refused_with_its_cause_and_its_place() {
    let (deep, many) = ("<b>".repeat(17), "<pause=1>".repeat(2001));
    for (source, message) in [
        ("żż <shak>x</shak>", "there is no tag `shak`; the tags are shake, wave,"),
        ("a <shake>b", "`<shake>` has no `</shake>` to close it, at character 3"),
        ("żż</b>", "`</b>` closes no tag, at character 3"),
        ("<b><i></b></i>", "`</b>` comes where `</i>` is due, at character 7"),
        ("a<b", "a tag has no `>` to end it"),
        ("</>", "a tag has no name"),
        ("<link=\"a>b</link>", "a value has no `\"` to end it"),
        ("<link=a><link=b>", "a `<link>` is inside another"),
        ("<color>x</color>", "`<color>` needs a value, as in `<color=danger>`"),
        (
            "<color=reddish>",
            "`color` must be a colour such as #ff8800, or a role such as danger, and is `reddish`",
        ),
        ("<shake=3>", "`<shake>` takes no value after its name"),
        ("<shake speed=3>", "`<shake>` has no setting `speed`; it has amplitude, x, y,"),
        ("<wave x=1 x=2>", "`<wave>` has `x` twice"),
        ("<wave zoom=NaN>", "`zoom` must be a number from -4 to 4, and is `NaN`"),
        ("<wave waveform=saw>", "`waveform` must be one of orbit, sine,"),
        ("<wave as_one=no>", "`as_one` must be given with no value"),
        ("<pause=-1>", "`pause` must be a number from 0 to 3600000"),
        (&deep, "too many tags are open at once; the limit is 16"),
        (&many, "there are too many tags; the limit is 2000"),
    ] {
        let error = Markup::parse(source).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

fn fragments() -> impl Strategy<Value = String> {
    let pieces = vec![
        "<",
        ">",
        "/",
        "\"",
        "=",
        " ",
        "&",
        "&lt;",
        "&amp;",
        "lt;",
        "ż",
        "\u{fffc}",
        "\n",
        "<b>",
        "</b>",
        "<shake>",
        "</shake>",
        "<link=",
        "</link>",
        "<icon=play>",
        "<pause=5/>",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..8).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(2000) })]

    #[test]
    fn data_stays_text_wherever_it_is_put(data in fragments()) {
        let label = Label::from_markup(markup!("<link=\"{}\">a{}</link>", data, data).unwrap());
        prop_assert_eq!(label.text(), format!("a{data}"));
        prop_assert_eq!(&label.links()[0].url, &data);
        prop_assert!(label.spans().is_empty() && label.pictures().is_empty());
        let plain = Markup::from(data.as_str());
        prop_assert_eq!(&parse(plain.source()), &plain);
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_inside_it(source in fragments()) {
        match Markup::parse(&source) {
            Ok(markup) => prop_assert_eq!(markup.to_string(), source),
            Err(error) => prop_assert_eq!(source.chars().nth(error.position - 1), Some('<')),
        }
    }
}

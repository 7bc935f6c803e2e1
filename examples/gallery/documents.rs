use temblor::prelude::*;

use super::app::{Card, card, row};

const NOTES: &str = "### Field notes

A *temblor* is a **small** earthquake. Call `shake()`, or read [the guide](guide.md).

- [x] Pack a torch
- [ ] Buy water

> Most are over in a few seconds.

| Magnitude | Each year |
| --- | --: |
| 3 to 4 | 130,000 |

```rust
let shaker = UIShaker::new();
```";

const SPEECH: &str = "Hush. The <wave>rolling</wave> ground <glow color=danger>burns</glow>, so \
                      <rainbow>wish</rainbow>, <pulse>breathe</pulse>, and <shake>run</shake>!";

pub fn cards(ui: &mut Ui) -> Vec<Card> {
    vec![
        rich_label(),
        speech(ui),
        card("Markdown view", Markdown::new(NOTES).with_label("Notes in Markdown")),
    ]
}

fn rich_label() -> Card {
    let label = Label::new("Select and copy this, mark a match, press ")
        .append_icon(Icon::Play, "Play")
        .append(" or follow ", |span| span)
        .append_link("a link in the text", "about:links")
        .append(".", |span| span);
    card("Rich label", label.selectable().with_highlights(Some(29..34)))
}

fn speech(ui: &mut Ui) -> Card {
    let speech = Markup::parse(SPEECH).expect("its tags are closed");
    let (line, typewriter) = (ui.reserve::<Label>(), ui.reserve::<Typewriter>());
    let mut idle = Typewriter::new();
    idle.set_enabled(false);
    let label = Label::new(speech.text()).font_size(18.0).with_children(idle.known_as(typewriter));
    let buttons = row((
        Button::new("Speak").when(move |ui, _: &Clicked| ui[typewriter].say(speech.clone())),
        Button::new("Hush").when(move |ui, _: &Clicked| {
            ui[typewriter].skip();
            ui[line].clear_effects();
        }),
    ));
    card("Words that move", (label.known_as(line), buttons))
}

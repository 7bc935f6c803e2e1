//! The story, the items and the numbers of the fight.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Sword,
    Pick,
    Potion,
    Feather,
}

impl Item {
    pub fn name(self) -> &'static str {
        ["Sword", "Pick", "Potion", "Feather"][self as usize]
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Sword => "Sword. Sharp, but not on stone.",
            Self::Pick => "Pick. It was made for stone.",
            Self::Potion => "Potion. It heals 20.",
            Self::Feather => "Feather. It tickles.",
        }
    }
}

/// The slots of the bag. The first is the hand.
pub type Bag = [Option<Item>; 10];

pub const BAG: Bag = {
    use Item::*;
    [
        Some(Sword),
        Some(Potion),
        Some(Pick),
        None,
        None,
        Some(Potion),
        None,
        Some(Feather),
        None,
        None,
    ]
};
pub const HERO_HEALTH: i32 = 40;
pub const FOE_HEALTH: i32 = 60;
pub const HEALING: i32 = 20;
pub const FOE_DAMAGE: i32 = 11;
pub const REWARD: i32 = 250;

pub fn damage(weapon: Option<Item>) -> i32 {
    match weapon {
        Some(Item::Pick) => 24,
        Some(Item::Sword) => 9,
        _ => 1,
    }
}

/// Where the story is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Meeting,
    Warning,
    Hint,
    Battle,
    Victory,
    Defeat,
}

pub struct Speech {
    pub speaker: &'static str,
    pub markup: &'static str,
    pub choices: &'static [(&'static str, Scene)],
}

impl Scene {
    /// What is said in it. A battle has no words.
    pub fn speech(self) -> Option<Speech> {
        let (speaker, markup, choices): (_, _, &[_]) = match self {
            Self::Meeting => (
                "Golem",
                "Who comes to my pass? The last one made the mountain <shake>tremble</shake>.",
                &[("Let me by", Self::Warning), ("What are you?", Self::Hint)],
            ),
            Self::Hint => (
                "Golem",
                "<wave>Stone</wave>, little knight. No sword can bite me, and I hope that you have no <color=accent>pick</color> in that bag.",
                &[("Let me by", Self::Warning)],
            ),
            Self::Warning => (
                "Golem",
                "Then stand quite still,<pause=300> or <shake><color=danger>run</color></shake>.",
                &[("Fight", Self::Battle), ("Wait a moment", Self::Hint)],
            ),
            Self::Victory => (
                "Knight",
                "The pass is open, and the rubble is full of <rainbow>gold</rainbow>!",
                &[("Play again", Self::Meeting)],
            ),
            Self::Defeat => (
                "Golem",
                "<pulse>Sleep well.</pulse> Next time, look in your bag.",
                &[("Try again", Self::Meeting)],
            ),
            Self::Battle => return None,
        };
        Some(Speech { speaker, markup, choices })
    }
}

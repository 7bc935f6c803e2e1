use temblor::prelude::*;

use super::app::Card;

pub fn cards(_: &mut Ui) -> Vec<Card> {
    Vec::new()
}

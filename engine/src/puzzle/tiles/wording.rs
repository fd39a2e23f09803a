//! Says in sentences what a tile does.

use super::{BodyKind, Condition, Test, Tile, TileDefinition, TileTable, Trigger, Way};
use crate::format::and_list;
use crate::puzzle::Direction;
use crate::text::printable;

impl TileTable {
    /// The line that introduces a defined tile to a player: its `description`, or else its rules.
    pub fn describe(&self, tile: Tile) -> String {
        let rules = &self[tile].definition;
        if let Some(given) = rules.description.as_deref().filter(|it| !it.trim().is_empty()) {
            return printable(given.trim());
        }
        let condition =
            |lead: &str, it: Condition| format!("{lead} {}.", self.describe_condition(it));
        let exit = rules.exit_needs.map(|is| Condition { tile, is });
        let sentences = [
            rules.portal.then(|| "What enters one comes out of the other.".to_owned()),
            stopping(rules),
            killing(self[tile].kills(BodyKind::Snake), self[tile].kills(BodyKind::Block)),
            rules.holds.then(|| "Whatever is in it cannot fall.".to_owned()),
            self.changing(rules),
            rules.air_while.map(|it| condition("It gives way while", it)),
            rules.air_unless.map(|it| condition("It is only there while", it)),
            exit.map(|it| condition("The exit is shut until", it)),
        ];
        let all: Vec<String> =
            sentences.into_iter().flatten().chain(self.switching(tile)).collect();
        if all.is_empty() { "It does nothing.".to_owned() } else { all.join(" ") }
    }

    /// Such as "a block is on every Plate".
    pub fn describe_condition(&self, Condition { tile, is }: Condition) -> String {
        let name = self[tile].name();
        let name = if tile.is_built_in() { name.to_lowercase() } else { name.to_owned() };
        match is {
            Test::Gone => format!("every {name} is gone"),
            Test::Snake => format!("a snake is on every {name}"),
            Test::Block => format!("a block is on every {name}"),
            Test::Body => format!("something is on every {name}"),
        }
    }

    fn changing(&self, rules: &TileDefinition) -> Option<String> {
        if let Some(growth) = rules.grows {
            let length = if growth > 0 { "longer" } else { "shorter" };
            return Some(format!("A snake that eats it gets {length}."));
        }
        let (trigger, result) = rules.changes().next()?;
        let when = match trigger {
            Trigger::Entered => "enters it",
            Trigger::Left => "has passed through",
            Trigger::SteppedOff => "steps off it",
        };
        Some(match result {
            Tile::AIR => format!("It vanishes when something {when}."),
            _ => format!("It becomes {} when something {when}.", self[result].noun()),
        })
    }

    /// What other tiles a plate or a key works.
    fn switching(&self, tile: Tile) -> Option<String> {
        let names_it = |rules: &TileDefinition| rules.conditions().any(|it| it.tile == tile);
        let others = self.defined().iter().filter(|it| it.tile != tile && names_it(&it.definition));
        let nouns: Vec<&str> = others.map(|row| row.noun()).collect();
        (!nouns.is_empty()).then(|| format!("It works {}.", and_list(&nouns)))
    }
}

fn stopping(rules: &TileDefinition) -> Option<String> {
    let stops = |way| rules.stops.contains(&way);
    let whom = match rules.lets {
        Some(BodyKind::Snake) => "blocks",
        Some(BodyKind::Block) => "snakes",
        None => "things",
    };
    let what = match (stops(Way::Step), stops(Way::Push), stops(Way::Fall)) {
        (true, true, true) if rules.lets.is_none() => "everything".to_owned(),
        (true, true, true) => whom.to_owned(),
        (true, true, false) => format!("{whom} that are not falling"),
        (true, false, true) => format!("a snake's step, and {whom} that fall"),
        (true, false, false) => "a snake's step".to_owned(),
        (false, true, true) => format!("{whom} that fall or are pushed"),
        (false, true, false) => format!("{whom} that are pushed"),
        (false, false, true) => format!("{whom} that fall"),
        (false, false, false) if stops(Way::Jump) => format!("{whom} that come out of a portal"),
        (false, false, false) => return None,
    };
    let directions: Vec<&str> = rules.going.iter().copied().map(Direction::name).collect();
    let rest = match rules.lets {
        _ if !directions.is_empty() => format!(" going {}", directions.join(" or ")),
        Some(BodyKind::Snake) => ", and lets snakes through".to_owned(),
        Some(BodyKind::Block) => ", and lets blocks through".to_owned(),
        None if !stops(Way::Step) && rules.grows.is_none() => {
            ", but a snake can move in".to_owned()
        }
        None => String::new(),
    };
    Some(format!("It stops {what}{rest}."))
}

fn killing(snakes: bool, blocks: bool) -> Option<String> {
    let sentence = match (snakes, blocks) {
        (true, true) => "Whatever falls on it is lost.",
        (true, false) => "A snake that falls on it dies.",
        (false, true) => "A block that falls on it is lost.",
        (false, false) => return None,
    };
    Some(sentence.to_owned())
}

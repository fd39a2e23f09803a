//! What is kept between runs, and the rules for spending it.

use std::collections::{BTreeMap, BTreeSet};

use gullet_engine::missions::MissionBoard;
use gullet_engine::reef::{Ornament, Perk, ReefFile};
use serde::{Deserialize, Serialize};

use super::player_setup::PlayerSetup;
use super::scene::GEM;
use crate::language::tr;
use crate::level_set::LevelSet;
use crate::save::{Records, is_default, merge};
use crate::shell::{Currency, Icon, LevelPicker};

/// Whether gems buy anything in the game that these reefs are in.
pub fn has_shop(picker: &LevelPicker) -> bool {
    picker.level_set.pack.as_ref().is_none_or(|pack| pack.reefs.shop)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// One purse for every player, and for every reef of the game itself.
    pub gems: u64,
    /// A shared reef sets its own prices and rewards, so it has a purse of its own.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    shared_gems: Records<u64>,
    /// The id of the reef that was last chosen.
    pub reef: String,
    #[serde(rename = "crew")]
    pub player_setup: PlayerSetup,
    /// By pack, then by id, as the puzzles' records are.
    reefs: Records<Record>,
    /// How many of a first run's lessons have been learnt.
    #[serde(skip_serializing_if = "is_default")]
    lessons: u8,
}

/// What has been done in one reef.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best_size: u64,
    owned: BTreeSet<Ornament>,
    pub golem: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub missions: MissionBoard,
    /// What each product cost, by its name, to give it back if two windows have both bought that.
    #[serde(skip_serializing_if = "is_default")]
    paid: BTreeMap<String, u64>,
}

/// Something that is for sale.
#[derive(Clone, Copy)]
pub struct Product {
    /// `None` for the Golem.
    pub item: Option<Ornament>,
    pub price: u64,
    /// Where it stands on the floor.
    pub x: f32,
    pub perk: Option<Perk>,
}

/// A reef's shop, in order, with the Golem last.
pub fn stock(config: &ReefFile) -> Vec<Product> {
    let places = config.shop.iter().zip(config.shop_places());
    let products = places.map(|(entry, x)| Product {
        item: Some(entry.item),
        price: entry.price.into(),
        x,
        perk: entry.perk,
    });
    products
        .chain([Product {
            item: None,
            price: config.golem.price.into(),
            x: config.golem.x,
            perk: None,
        }])
        .collect()
}

impl Record {
    pub fn has(&self, product: &Product) -> bool {
        product.item.map_or(self.golem, |item| self.owned.contains(&item))
    }

    /// Those of all that has been bought.
    pub fn perks(&self, config: &ReefFile) -> Vec<Perk> {
        stock(config).iter().filter(|it| self.has(it)).filter_map(|it| it.perk).collect()
    }

    /// The Golem is for sale only once all the rest is owned.
    pub fn is_offered(&self, product: &Product, stock: &[Product]) -> bool {
        product.item.is_some() || stock.iter().all(|other| other.item.is_none() || self.has(other))
    }

    /// How much of a reef is restored, in percent.
    pub fn percent(&self, stock: &[Product]) -> usize {
        100 * stock.iter().filter(|product| self.has(product)).count() / stock.len()
    }

    /// The record of a reef in which everything has been bought.
    pub fn complete(stock: &[Product]) -> Self {
        Self {
            owned: stock.iter().filter_map(|product| product.item).collect(),
            golem: true,
            ..Self::default()
        }
    }
}

/// The purse, and the record of the chosen reef.
pub struct Account<'a> {
    pub gems: &'a mut u64,
    pub record: &'a mut Record,
    pub player_setup: &'a mut PlayerSetup,
    pub lessons: &'a mut u8,
    pub has_shop: bool,
}

impl Account<'_> {
    /// What missions pay, if that is of any use.
    pub fn currency(&self) -> Option<Currency> {
        self.has_shop.then_some(Currency { amount: "gems", icon: Icon::Gem, colour: GEM })
    }

    pub fn can_buy(&self, product: &Product, stock: &[Product]) -> bool {
        *self.gems >= product.price
            && !self.record.has(product)
            && self.record.is_offered(product, stock)
    }

    /// Pays and takes in one step, so that no save can hold one without the other. Says whether it did.
    pub fn buy(&mut self, product: &Product, stock: &[Product]) -> bool {
        let can_buy = self.can_buy(product, stock);
        if can_buy {
            *self.gems -= product.price;
            self.record.paid.insert(
                product.item.map_or("Golem".to_owned(), |it| format!("{it:?}")),
                product.price,
            );
            self.record.golem |= product.item.is_none();
            self.record.owned.extend(product.item);
        }
        can_buy
    }
}

impl Progress {
    pub fn account(&mut self, picker: &LevelPicker) -> Account<'_> {
        let key = picker.record_key();
        Account {
            record: key.entry(&mut self.reefs, Record::default()),
            gems: if picker.level_set.is_shared() {
                key.entry(&mut self.shared_gems, 0)
            } else {
                &mut self.gems
            },
            player_setup: &mut self.player_setup,
            lessons: &mut self.lessons,
            has_shop: has_shop(picker),
        }
    }

    pub fn adopt_records(&mut self, level_set: &LevelSet) {
        level_set.adopt_records(&mut self.reefs);
    }

    /// Takes in a copy from any earlier or later time. Of each amount, the larger stands.
    pub fn restore(&mut self, theirs: &Self) {
        let mut shared_gems = self.shared_gems.clone();
        merge::records(&mut shared_gems, &theirs.shared_gems, |ours, &theirs, _| {
            *ours = theirs.min(*ours);
        });
        // Nothing counts as bought twice, and the missions that have got further stand.
        let mut reefs = self.reefs.clone();
        reefs
            .values_mut()
            .flat_map(BTreeMap::values_mut)
            .for_each(|it| it.missions = MissionBoard::default());
        let in_common =
            Self { gems: self.gems.min(theirs.gems), shared_gems, reefs, ..Self::default() };
        self.merge(&in_common, theirs);
    }

    /// Takes in what another window has stored, since this was as `base`.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        let Self { gems, shared_gems, reef, player_setup, reefs, lessons } = self;
        *lessons = theirs.lessons.max(*lessons);
        for (pack, levels) in reefs.iter() {
            for (level, ours) in levels {
                let key = [pack, level];
                let has_paid = |it: &Self, name| {
                    merge::find(&it.reefs, key).is_some_and(|it| it.paid.contains_key(name))
                };
                let twice =
                    ours.paid.iter().filter(|it| has_paid(theirs, it.0) && !has_paid(base, it.0));
                let own_purse = shared_gems.get_mut(pack).and_then(|it| it.get_mut(level));
                *own_purse.unwrap_or(gems) += twice.map(|it| it.1).sum::<u64>();
            }
        }
        merge::amount(gems, base.gems, theirs.gems);
        merge::choice(reef, &base.reef, &theirs.reef);
        merge::choice(player_setup, &base.player_setup, &theirs.player_setup);
        merge::records(shared_gems, &theirs.shared_gems, |ours, &theirs, key| {
            merge::amount(ours, merge::find(&base.shared_gems, key).copied().unwrap_or(0), theirs);
        });
        merge::records(reefs, &theirs.reefs, |ours, theirs, key| {
            let missions = merge::find(&base.reefs, key).map(|base| &base.missions);
            merge::missions(&mut ours.missions, missions, &theirs.missions);
            ours.best_size = ours.best_size.max(theirs.best_size);
            ours.owned.extend(&theirs.owned);
            ours.golem |= theirs.golem;
            ours.paid.extend(theirs.paid.clone());
        });
    }

    /// A line for the title screen.
    pub fn summary(&self, has_shop: bool) -> String {
        match self.reefs.values().flat_map(BTreeMap::values).map(|record| record.best_size).max() {
            Some(1..) if has_shop => {
                format!("{}  ·  {}", tr("reefs-about"), tr!("gems", count = self.gems))
            }
            _ => tr!("reefs-about"),
        }
    }
}

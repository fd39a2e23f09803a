//! What is kept between runs, and the rules for earning and spending it.

use std::collections::BTreeSet;

use gullet_engine::arena::{ArenaFile, Floor, RewardSettings, Run, TICKS_PER_SECOND};
use gullet_engine::text::capitalised;

use gullet_engine::missions::MissionBoard;
use serde::{Deserialize, Deserializer, Serialize};

use super::cosmetics::{CUSTOM, Item, Pattern, SKINS, Skin, Unlock, item_name, saved_id};
use super::themes::{OWN_THEME, THEMES, Theme};
use crate::language::tr;
use crate::level_set::LevelSet;
use crate::save::{RecordKey, Records, is_default, merge};

pub const SPIN_PRICE: u32 = 50;
/// A run this long earns a spin of the wheel.
pub const SECONDS_FOR_A_SPIN: u64 = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Coins(u32),
    Bigger(u32),
    /// The cheapest that is not yet owned, or else the price of two spins.
    Skin,
}

/// All are equally likely. On average a spin wins back less than it costs in coins.
pub const PRIZES: [Prize; 8] = {
    use Prize::*;
    [Coins(10), Bigger(1), Coins(100), Coins(25), Skin, Coins(15), Bigger(2), Coins(50)]
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub coins: u32,
    pub best_score: u32,
    pub kills: u32,
    pub longest_seconds: u64,
    /// The skins and themes that were bought or won.
    #[serde(deserialize_with = "item_ids")]
    owned: BTreeSet<String>,
    #[serde(deserialize_with = "item_id")]
    pub skin: String,
    pub custom: Skin,
    #[serde(deserialize_with = "item_id")]
    pub theme: String,
    /// What was last entered to play online.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
    /// The id of the arena that was last chosen.
    pub arena: String,
    pub free_spins: u32,
    pub free_bigger: u32,
    /// Of each arena that has any.
    #[serde(skip_serializing_if = "is_default")]
    missions: Records<MissionBoard>,
    /// How many of a first run's lessons have been learnt.
    #[serde(skip_serializing_if = "is_default")]
    pub lessons: u8,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            name: String::new(),
            server: String::new(),
            coins: 0,
            best_score: 0,
            kills: 0,
            longest_seconds: 0,
            owned: BTreeSet::new(),
            skin: SKINS[0].id.to_owned(),
            custom: Skin { pattern: Pattern::Bands, ..SKINS[0].look },
            theme: OWN_THEME.to_owned(),
            missions: Records::new(),
            lessons: 0,
            arena: String::new(),
            free_spins: 1,
            free_bigger: 0,
        }
    }
}

fn item_id<'de, D: Deserializer<'de>>(saved: D) -> Result<String, D::Error> {
    Ok(saved_id(&String::deserialize(saved)?))
}

fn item_ids<'de, D: Deserializer<'de>>(saved: D) -> Result<BTreeSet<String>, D::Error> {
    Ok(BTreeSet::<String>::deserialize(saved)?.iter().map(|it| saved_id(it)).collect())
}

pub fn seconds(run: Run) -> u64 {
    run.ticks / u64::from(TICKS_PER_SECOND)
}

impl Progress {
    /// A line for the title screen.
    pub fn summary(&self) -> String {
        match self.best_score {
            0 => tr!("arenas-about"),
            best => capitalised(&tr!("arenas-best", count = best)),
        }
    }

    pub fn adopt_records(&mut self, level_set: &LevelSet) {
        level_set.adopt_records(&mut self.missions);
    }

    /// Takes in a copy from any earlier or later time. Of each amount, the larger stands.
    pub fn restore(&mut self, theirs: &Self) {
        let in_common = Self {
            coins: self.coins.min(theirs.coins),
            owned: self.owned.clone(),
            kills: self.kills.min(theirs.kills),
            free_spins: self.free_spins.min(theirs.free_spins),
            free_bigger: self.free_bigger.min(theirs.free_bigger),
            ..Self::default()
        };
        self.merge(&in_common, theirs);
    }

    /// Takes in what another window has stored, since this was as `base`.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        let Self {
            coins,
            best_score,
            kills,
            longest_seconds,
            owned,
            skin,
            custom,
            theme,
            name,
            server,
            arena,
            free_spins,
            free_bigger,
            missions,
            lessons,
        } = self;
        *lessons = theirs.lessons.max(*lessons);
        merge::records(missions, &theirs.missions, |ours, theirs, key| {
            merge::missions(ours, merge::find(&base.missions, key), theirs);
        });
        let refund =
            merge::bought_by_both(owned, &base.owned, &theirs.owned).map(|it| price_of(it));
        merge::amount(coins, base.coins, theirs.coins.saturating_add(refund.sum()));
        merge::amount(kills, base.kills, theirs.kills);
        merge::amount(free_spins, base.free_spins, theirs.free_spins);
        merge::amount(free_bigger, base.free_bigger, theirs.free_bigger);
        *best_score = theirs.best_score.max(*best_score);
        *longest_seconds = theirs.longest_seconds.max(*longest_seconds);
        owned.extend(theirs.owned.iter().cloned());
        merge::choice(skin, &base.skin, &theirs.skin);
        merge::choice(custom, &base.custom, &theirs.custom);
        merge::choice(theme, &base.theme, &theirs.theme);
        merge::choice(name, &base.name, &theirs.name);
        merge::choice(server, &base.server, &theirs.server);
        merge::choice(arena, &base.arena, &theirs.arena);
    }

    pub fn board(&self, arena: &RecordKey) -> MissionBoard {
        arena.find(&self.missions).cloned().unwrap_or_default()
    }

    pub fn keep_board(&mut self, arena: &RecordKey, board: &MissionBoard) {
        if !is_default(board) {
            arena.entry(&mut self.missions, MissionBoard::default()).clone_from(board);
        }
    }

    /// Credits what a run has earned since it was as `before`, and the `reward` of missions.
    pub fn credit(&mut self, before: Run, run: Run, reward: u64, config: &ArenaFile) {
        let earned = config.earnings(run).saturating_sub(config.earnings(before));
        self.coins =
            self.coins.saturating_add(earned).saturating_add(reward.try_into().unwrap_or(u32::MAX));
        self.kills = self.kills.saturating_add(run.kills - before.kills);
        self.best_score = self.best_score.max(run.growth);
        self.longest_seconds = self.longest_seconds.max(seconds(run));
        let earns_spin = seconds(before) < SECONDS_FOR_A_SPIN && seconds(run) >= SECONDS_FOR_A_SPIN;
        self.free_spins = self.free_spins.saturating_add(earns_spin.into());
    }

    pub fn has<T>(&self, item: &Item<T>) -> bool {
        match item.unlock {
            Unlock::Free => true,
            Unlock::Coins(_) => self.owned.contains(item.id),
            Unlock::Score(score) => self.best_score >= score,
            Unlock::Kills(kills) => self.kills >= kills,
            Unlock::Minutes(minutes) => self.longest_seconds >= u64::from(minutes) * 60,
        }
    }

    /// The ids of all the skins and themes that it has.
    pub fn unlocked(&self) -> Vec<&'static str> {
        let skins = SKINS.iter().filter(|skin| self.has(skin)).map(|skin| skin.id);
        skins.chain(THEMES.iter().filter(|theme| self.has(theme)).map(|theme| theme.id)).collect()
    }

    pub fn can_buy_a_skin(&self) -> bool {
        let mut unowned = SKINS.iter().filter(|skin| !self.has(skin));
        unowned.any(|skin| matches!(skin.unlock, Unlock::Coins(price) if price <= self.coins))
    }

    /// Buys an item if need be, and says whether it is now owned.
    pub fn obtain<T>(&mut self, item: &Item<T>) -> bool {
        if let Unlock::Coins(price) = item.unlock
            && !self.has(item)
            && spend(&mut self.coins, price)
        {
            self.owned.insert(item.id.to_owned());
        }
        self.has(item)
    }

    pub fn worn_skin(&self) -> Skin {
        let bought = SKINS.iter().find(|skin| skin.id == self.skin).unwrap_or(&SKINS[0]);
        if self.skin == CUSTOM { self.custom } else { bought.look }
    }

    /// In an arena with this floor.
    pub fn worn_theme(&self, floor: Floor) -> Theme {
        let chosen = THEMES.iter().find(|theme| theme.id == self.theme);
        chosen.map_or(Theme::of_floor(floor), |theme| theme.look)
    }

    pub fn can_start_bigger(&self, rewards: &RewardSettings) -> bool {
        self.free_bigger > 0 || self.coins >= rewards.bigger_price
    }

    /// Says whether it could pay.
    pub fn pay_to_start_bigger(&mut self, rewards: &RewardSettings) -> bool {
        spend(&mut self.free_bigger, 1) || spend(&mut self.coins, rewards.bigger_price)
    }

    pub fn can_spin(&self) -> bool {
        self.free_spins > 0 || self.coins >= SPIN_PRICE
    }

    /// Pays for a spin and takes its prize in one step, so that leaving early loses nothing.
    /// Returns the coins that were left after paying, and what was won, in words.
    pub fn spin(&mut self, prize: Prize) -> Option<(u32, String)> {
        (spend(&mut self.free_spins, 1) || spend(&mut self.coins, SPIN_PRICE))
            .then(|| (self.coins, self.take(prize)))
    }

    fn take(&mut self, prize: Prize) -> String {
        let unowned =
            SKINS.iter().find(|skin| matches!(skin.unlock, Unlock::Coins(_)) && !self.has(skin));
        match (prize, unowned) {
            (Prize::Coins(coins), _) => {
                self.coins = self.coins.saturating_add(coins);
                tr!("coins", count = coins)
            }
            (Prize::Bigger(times), _) => {
                self.free_bigger = self.free_bigger.saturating_add(times);
                tr!("wheel-won-starts", count = times)
            }
            (Prize::Skin, Some(skin)) => {
                self.owned.insert(skin.id.to_owned());
                tr!("wheel-won-skin", name = item_name(skin.id))
            }
            (Prize::Skin, None) => self.take(Prize::Coins(2 * SPIN_PRICE)),
        }
    }
}

fn price_of(id: &str) -> u32 {
    let skins = SKINS.iter().map(|skin| (skin.id, skin.unlock));
    let mut all = skins.chain(THEMES.iter().map(|theme| (theme.id, theme.unlock)));
    if let Some((_, Unlock::Coins(price))) = all.find(|it| it.0 == id) { price } else { 0 }
}

fn spend(purse: &mut u32, price: u32) -> bool {
    purse.checked_sub(price).map(|left| *purse = left).is_some()
}

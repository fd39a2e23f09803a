//! Tells the player of feasts, the crown and power-ups. It compares each frame's world with the
//! last, since a server sends states and not events.

use gullet_engine::arena::{PowerUp, Snake, World};

use super::power_ups::style;
use crate::audio::{Audio, Sound};
use crate::language::tr;
use crate::shell::News;

#[derive(Default)]
pub struct Announcer {
    /// The tick at which the latest feast to be announced is served.
    feast: Option<u64>,
    /// The tick at which the player last wore the crown.
    crowned: Option<u64>,
    bounties: u32,
    /// The seconds that were left of each power-up.
    powers: [f32; PowerUp::ALL.len()],
}

impl Announcer {
    pub fn update(
        &mut self,
        world: &World,
        (me, has_coins): (&Snake, bool),
        news: &mut News,
        audio: &mut Audio,
    ) {
        /// In ticks. Two close rivals pass the crown to and fro, which is no news.
        const CROWN_MEMORY: u64 = 600;
        let mut announce = |line: String, sound| {
            news.add(line);
            audio.play(sound);
        };
        if let Some(feast) = world.feast().filter(|feast| self.feast != Some(feast.served)) {
            self.feast = Some(feast.served);
            announce(tr!("arena-feast"), Sound::Horn);
        }
        if world.crowned() == Some(me.id())
            && self
                .crowned
                .replace(world.tick())
                .is_none_or(|then| world.tick() - then > CROWN_MEMORY)
        {
            announce(tr!("arena-crowned"), Sound::Win);
        }
        let bounties = me.run().feats.bounties;
        if std::mem::replace(&mut self.bounties, bounties) < bounties {
            let bounty = has_coins.then(|| {
                format!(" +{}", tr!("coins", count = world.arena().config().crown.bounty))
            });
            announce(tr!("arena-toppled") + &bounty.unwrap_or_default(), Sound::Coins);
        }
        for (&effect, before) in PowerUp::ALL.iter().zip(&mut self.powers) {
            let left = me.power_up(effect).unwrap_or(0.0);
            if left > std::mem::replace(before, left) {
                announce(style(effect).news.to_owned(), Sound::ExitOpens);
            }
        }
    }
}

//! What happens when things touch.

use glam::Vec2;

use crate::reef::{Body, Cause, Event, Player, World};

impl World {
    pub(crate) fn resolve_contacts(&mut self) {
        for index in 0..self.fish.len() {
            let hazard = self.hazard_at(&self.fish[index].body, 1.0);
            if let Some(cause) = hazard.filter(|_| !self.fish[index].is_gone) {
                self.events.push(self.fish[index].die(cause));
            }
        }
        // Meals come first, so that one which is just in time saves its eater.
        for index in 0..self.players.len() {
            self.feed(index);
        }
        self.bite_shark();
        if self.setup.versus {
            let count = self.players.len();
            (0..count)
                .flat_map(|a| (0..count).map(move |b| (a, b)))
                .for_each(|(a, b)| self.collide_players(a, b));
        }
        for index in 0..self.players.len() {
            if let Some(cause) = self.danger_to(&self.players[index]) {
                self.kill(index, cause);
            }
        }
        self.fish.retain(|fish| !fish.is_gone);
    }

    fn feed(&mut self, index: usize) {
        let (config, player) = (self.reef.config(), &mut self.players[index]);
        for fish in self.fish.iter_mut().filter(|fish| !fish.is_gone) {
            if !player.is_alive()
                || fish.size > player.size
                || !player.body.touches(&fish.body, 1.0)
            {
                continue;
            }
            if fish.size < player.size {
                fish.is_gone = true;
                player.eat(index, fish.body, fish.value, config, &mut self.events);
                self.gems.maybe_drop(fish, player.frenzy, &self.scale, config, &mut self.rng);
            } else if bounce(
                &mut player.body,
                &mut fish.body,
                config.players.bounce * self.scale.pace,
            ) {
                self.events.push(Event::Bounced(index));
            }
        }
    }

    fn collide_players(&mut self, first: usize, second: usize) {
        let Ok([a, b]) = self.players.get_disjoint_mut([first, second]) else { return };
        let config = self.reef.config();
        if !a.is_alive() || !b.is_alive() || !a.body.touches(&b.body, config.players.hitbox) {
            return;
        }
        if a.size > b.size {
            a.eat(first, b.body, config.value_of(b.size), config, &mut self.events);
            self.kill(second, Cause::Player(first));
        } else if a.size == b.size
            && bounce(&mut a.body, &mut b.body, config.players.bounce * self.scale.pace)
        {
            self.events.push(Event::Bounced(first));
        }
    }

    fn danger_to(&self, player: &Player) -> Option<Cause> {
        let hitbox = self.reef.config.players.hitbox;
        let mut larger = self.fish.iter().filter(|fish| fish.size > player.size && !fish.is_gone);
        let eater = larger.find(|fish| player.body.touches(&fish.body, hitbox));
        let cause =
            self.hazard_at(&player.body, hitbox).or(eater.map(|fish| Cause::Fish(fish.size)));
        cause.filter(|_| player.is_alive() && !player.is_safe())
    }

    fn hazard_at(&self, body: &Body, share: f32) -> Option<Cause> {
        let is_bitten = self.shark.is_some_and(|shark| shark.bites(body));
        self.is_on_mine(body, share).then_some(Cause::Mine).or(is_bitten.then_some(Cause::Shark))
    }

    /// Whether a body touches a mine, if this share of its girth counts.
    pub(crate) fn is_on_mine(&self, body: &Body, share: f32) -> bool {
        let mut near = self
            .mines
            .at(body.point)
            .iter()
            .map(|&mine| &self.reef.config.mines[usize::from(mine)]);
        near.any(|mine| body.distance_to(mine.centre.into()) < mine.radius + body.radius() * share)
    }

    fn kill(&mut self, player: usize, cause: Cause) {
        self.players[player].death = Some(cause);
        self.events.push(Event::Died(player, cause));
    }
}

/// Throws two bodies apart. Says whether they were not already parting.
fn bounce(a: &mut Body, b: &mut Body, speed: f32) -> bool {
    let apart = (a.point - b.point).normalize_or(Vec2::Y);
    let was_closing = (a.velocity - b.velocity).dot(apart) < speed / 2.0;
    (a.velocity, b.velocity) = (apart * speed, -apart * speed / 2.0);
    was_closing
}

//! What a sensible player would buy next.
//!
//! A purchase is worth the harm that it adds along the routes, for its price. Harm counts for more on a route that
//! many enemies take and few towers watch. The numbers here are the bot's taste, not rules of any game.

use rustc_hash::FxHashMap;

use super::{Defence, Order, Refusal, Stage};
use crate::content::{Ailment, Tower, TowerLevel};
use crate::dice::scramble;
use crate::geometry::Cell;
use crate::value::Id;

/// How many cells from a route the bot looks for plots.
const FARTHEST: u32 = 8;

/// What a level of a tower adds, wherever it stands.
#[derive(Clone, Copy, Default)]
struct Might {
    /// Damage in a thousand ticks.
    harm: u128,
    range: u32,
}

/// The routes as the bot sees them.
struct Survey<'a> {
    stage: &'a Stage<'a>,
    /// The cells of each route, and how much it needs another tower.
    routes: Vec<(&'a [Cell], u128)>,
    mights: FxHashMap<(Id<Tower>, u32), Might>,
}

impl Defence {
    /// The best purchase, unless it is better to save up. Each `whim` is a player with a slightly different eye.
    pub fn advice(&self, stage: &Stage<'_>, whim: u64) -> Option<Order> {
        let levels =
            || stage.siege.towers.iter().filter_map(|&tower| stage.project.get(tower)).flat_map(|tower| &tower.levels);
        if levels().all(|level| level.cost > self.gold) {
            return None;
        }
        let survey = Survey::new(self, stage);
        let mut offers = self.offers(&survey);
        for (worth, at, order) in &mut offers {
            let liking = 85 + scramble(whim ^ scramble((at.x as u64) << 32 | at.y as u64)) % 31;
            let price = self.price(stage, *order).unwrap_or(0).max(1);
            *worth = worth.saturating_mul(liking.into()) / price as u128;
        }
        offers.sort_by_key(|&(worth, at, _)| (std::cmp::Reverse(worth), at));
        let mut best = None;
        for (worth, _, order) in offers.into_iter().filter(|&(worth, ..)| worth > 0) {
            // Gold that is saved does nothing meanwhile, so only something twice as good is worth the wait.
            if best.is_some_and(|best| worth < best / 2) {
                break;
            }
            match self.check(stage, order) {
                Ok(_) => return Some(order),
                Err(Refusal::TooDear) => best = best.or(Some(worth)),
                Err(_) => {}
            }
        }
        None
    }

    /// Every tower that could be built near a route, and every upgrade, each with its worth and its cell.
    fn offers(&self, survey: &Survey<'_>) -> Vec<(u128, Cell, Order)> {
        let mut offers = Vec::new();
        for &tower in &survey.stage.siege.towers {
            let might = survey.might(tower, 0);
            // A mix of towers copes with more sorts of enemy than many of the best one.
            let twins = self.towers.iter().filter(|turret| turret.tower == tower).count() as u128;
            let builds = survey.sites(might.range).into_iter().map(|(at, cover)| {
                (might.harm.saturating_mul(cover).saturating_mul(8) / (8 + twins), at, Order::Build { tower, at })
            });
            offers.extend(builds);
        }
        for turret in &self.towers {
            let worth = |level| survey.worth(turret.at, survey.might(turret.tower, level));
            let gain = worth(turret.level.saturating_add(1)).saturating_sub(worth(turret.level));
            offers.push((gain, turret.at, Order::Upgrade { at: turret.at }));
        }
        offers
    }
}

impl<'a> Survey<'a> {
    fn new(defence: &'a Defence, stage: &'a Stage<'a>) -> Self {
        let mut survey = Self { stage, routes: Vec::new(), mights: mights(defence, stage) };
        for (route, &(entrance, _)) in defence.routes(stage).iter().zip(&stage.field.entrances) {
            let near = defence.next_wave.saturating_sub(1) as usize..=defence.next_wave as usize + 1;
            let groups =
                stage.siege.groups().filter(|(wave, _, group)| near.contains(wave) && group.entrance == entrance);
            let threat: u128 =
                groups.map(|(wave, _, group)| stage.usual_health(group, wave) as u128 * u128::from(group.count)).sum();
            let watch = defence.towers.iter().map(|turret| {
                let might = survey.might(turret.tower, turret.level);
                might.harm * survey.cells_in_range(&route.cells, turret.at, might.range)
            });
            survey.routes.push((&route.cells, (threat << 16) / (watch.sum::<u128>() + 1000) + 1));
        }
        survey
    }

    fn might(&self, tower: Id<Tower>, level: u32) -> Might {
        self.mights.get(&(tower, level)).copied().unwrap_or_default()
    }

    fn cells_in_range(&self, cells: &[Cell], at: Cell, range: u32) -> u128 {
        let field = &self.stage.field;
        cells.iter().filter(|&&cell| field.centre(cell).is_within(range, field.centre(at))).count() as u128
    }

    fn worth(&self, at: Cell, might: Might) -> u128 {
        let covers =
            self.routes.iter().map(|&(cells, need)| need.saturating_mul(self.cells_in_range(cells, at, might.range)));
        might.harm.saturating_mul(covers.fold(0, u128::saturating_add))
    }

    /// The plots within range of a route, each with the need of all the route that it covers.
    fn sites(&self, range: u32) -> FxHashMap<Cell, u128> {
        let field = &self.stage.field;
        let reach = (range / field.cell).min(FARTHEST) as i32;
        let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| Cell::new(x, y)));
        let disc: Vec<_> =
            square.filter(|&offset| self.cells_in_range(&[offset], Cell::default(), range) > 0).collect();
        let mut sites = FxHashMap::<_, u128>::default();
        for &(cells, need) in &self.routes {
            for at in cells.iter().flat_map(|&cell| disc.iter().map(move |&offset| cell + offset)) {
                if field.is_plot(at) {
                    let cover = sites.entry(at).or_default();
                    *cover = cover.saturating_add(need);
                }
            }
        }
        sites
    }
}

fn mights(defence: &Defence, stage: &Stage<'_>) -> FxHashMap<(Id<Tower>, u32), Might> {
    let wave = defence.next_wave.saturating_sub(1);
    let plain_harm =
        |level: &TowerLevel| stage.usual_damage(level, wave) as u128 * 1000 / u128::from(level.reload.max(1));
    let standing = defence.towers.iter().filter_map(|turret| stage.level(turret.tower, turret.level));
    // Holding an enemy back is worth what the towers around do to it meanwhile, but it can only be held once.
    let (holders, hurters): (Vec<_>, Vec<_>) = standing.partition(|level| !level.ailments.is_empty());
    let backing = hurters.into_iter().take(3).map(plain_harm).sum::<u128>() / (1 + holders.len() as u128) + 1;
    let might = |level: &TowerLevel| {
        let hold = |ailment: &Ailment| {
            let slowing = 100 - stage.project.get(ailment.status).map_or(100, |status| status.pace.min(100));
            let share = (u128::from(ailment.ticks) * 100 / u128::from(level.reload.max(1))).min(100);
            backing * u128::from(slowing * ailment.chance.min(100)) * share / 2_000_000
        };
        let crowding = 100 + (u128::from(level.splash) * 60 / u128::from(stage.field.cell)).min(200);
        let harm = plain_harm(level) + level.ailments.iter().map(hold).sum::<u128>();
        Might { harm: harm * crowding / 100, range: level.range }
    };
    let towers = stage.siege.towers.iter().filter_map(|&id| Some((id, stage.project.get(id)?)));
    towers
        .flat_map(|(id, tower)| tower.levels.iter().zip(0..).map(move |(level, index)| ((id, index), might(level))))
        .collect()
}

use super::{Item, Rules};
use crate::check::Check;
use crate::project::Project;
use crate::value::{Id, Look, Text};
use crate::walk::Walk;

/// A place to buy, sell or rest.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Shop {
    /// What players see.
    pub name: Text,
    /// What the keeper says.
    pub greeting: Text,
    /// The keeper's picture.
    pub portrait: Option<Look>,
    /// What it sells.
    pub wares: Vec<Id<Item>>,
    /// The share of an item's price that it pays for it. At 0 it buys nothing.
    #[walk(default = 50, range = 0..=100, unit = "%")]
    pub pays: u32,
    /// What a night's rest costs, which restores the whole party. Without a price it is no inn.
    #[walk(unit = "gold")]
    pub rest: Option<u32>,
}

impl Shop {
    /// What it pays for an item.
    pub fn offer(&self, item: &Item) -> u32 {
        (u64::from(item.price) * u64::from(self.pays.min(100)) / 100) as u32
    }
}

impl Rules for Shop {
    fn check(&self, check: &mut Check<'_>) {
        if self.wares.is_empty() && self.pays == 0 && self.rest.is_none() {
            check.warn("wares", "it sells nothing, buys nothing and has no beds");
        }
        for (index, &id) in self.wares.iter().enumerate() {
            if check.project.get(id).is_some_and(|item| item.price == 0) {
                check.warn(format!("wares.{index}"), format!("`{id}` has no price, so it is given away without end"));
            }
        }
    }

    /// A shop with the cheapest things that there are.
    fn starter(project: &Project) -> Self {
        let mut priced: Vec<_> = project.all::<Item>().filter(|(_, item)| item.price > 0).collect();
        priced.sort_by_key(|(_, item)| item.price);
        let wares = priced.into_iter().take(4).map(|(id, _)| id).collect();
        Self { name: "New shop".into(), greeting: "Have a look around.".into(), wares, ..Self::default() }
    }
}

//! The objects that can be placed, each made from what the project has so that it works as it is.

use undercroft_engine::content::{
    Actor, Chest, Command, Content, Destination, Door, Game, Map, Marker, Movement, Object, Page, Pickup, Place,
    Portal, Prefab, Role, Sprite, TitleAction, TitleEntry, Trigger,
};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_engine::value::{Id, Look};

use crate::theme::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Chest,
    Portal,
    Start,
    Marker,
    Person,
    Monster,
    Key,
    Door,
    Prefab(Id<Prefab>),
}

impl Thing {
    pub const BUILT_IN: [Self; 8] =
        [Self::Chest, Self::Portal, Self::Start, Self::Marker, Self::Person, Self::Monster, Self::Key, Self::Door];

    pub fn name(self) -> &'static str {
        match self {
            Self::Chest => "Chest",
            Self::Portal => "Portal",
            Self::Start => "Start",
            Self::Marker => "Marker",
            Self::Person => "Person",
            Self::Monster => "Monster",
            Self::Key => "Key",
            Self::Door => "Door",
            Self::Prefab(id) => id.symbol().as_str(),
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Chest => "Holds gold, items or loot, and opens once",
            Self::Portal => "Leads to another map or a dungeon",
            Self::Start => "Where a new game begins",
            Self::Marker => "A named place that portals and events can lead to",
            Self::Person => "Someone to talk to, or any other event",
            Self::Monster => "Chases the party, and starts a battle on touch",
            Self::Key => "An item that lies on the ground",
            Self::Door => "Solid until it is unlocked with a key",
            Self::Prefab(_) => "A prefab: changing it changes every copy",
        }
    }

    pub fn object(self, project: &Project) -> Object {
        Object::new(&self.name().to_lowercase(), Cell::default(), self.role(project))
    }

    fn role(self, project: &Project) -> Role {
        let sprite = |words: &[&str]| named::<Sprite>(project, words).map(Look::from);
        let item = || named(project, &["key"]).unwrap_or_default();
        let actor = |page| Role::Actor(Actor { pages: vec![page] });
        match self {
            Self::Start | Self::Marker => Role::Marker(Marker::default()),
            Self::Chest => {
                Role::Chest(Chest { sprite: sprite(&["chest"]).unwrap_or_default(), gold: 10, ..Chest::default() })
            }
            Self::Portal => Role::Portal(Portal { sprite: sprite(&["portal"]), to: Destination::default() }),
            Self::Key => Role::Key(Pickup { sprite: sprite(&["key"]).unwrap_or_default(), item: item() }),
            Self::Door => {
                Role::Door(Door { sprite: sprite(&["door"]).unwrap_or_default(), key: item(), ..Door::default() })
            }
            Self::Person => actor(Page {
                sprite: sprite(&["villager", "npc", "person"]).or_else(|| walker(project)),
                commands: vec![Command::Say { speaker: "".into(), portrait: None, text: "Hello!".into() }],
                ..Page::default()
            }),
            Self::Monster => actor(Page {
                sprite: sprite(&["slime_walk", "skeleton_walk", "monster"]).or_else(|| walker(project)),
                movement: Movement::Chase { sight: 6 },
                trigger: Trigger::Touch,
                commands: vec![Command::Battle {
                    encounter: named(project, &[""]).unwrap_or_default(),
                    won: vec![Command::Vanish],
                    lost: Vec::new(),
                    fled: Vec::new(),
                }],
                ..Page::default()
            }),
            Self::Prefab(prefab) => Role::Prefab { prefab },
        }
    }

    /// The object that placing this moves, instead of adding another.
    pub fn only_one(self, map: &Map) -> Option<usize> {
        let is_start = |object: &Object| &*object.name == "start" && matches!(object.role, Role::Marker(_));
        map.objects.iter().position(is_start).filter(|_| self == Self::Start)
    }
}

/// The item whose id starts with the earliest of `words` that any does, or else holds it.
fn named<T: Content>(project: &Project, words: &[&str]) -> Option<Id<T>> {
    let find = |fits: &dyn Fn(&str) -> bool| {
        project.all::<T>().map(|(id, _)| id).find(|id| fits(id) && !id.contains("portrait"))
    };
    words.iter().find_map(|word| find(&|id| id.starts_with(word)).or_else(|| find(&|id| id.contains(word))))
}

fn walker(project: &Project) -> Option<Look> {
    project.all::<Sprite>().find(|(_, sprite)| sprite.named_clip("down").is_some()).map(|(id, _)| id.into())
}

/// What stands for an object that has no sprite.
pub fn icon(role: &Role) -> Icon {
    match role {
        Role::Marker(_) => Icon::MapPin,
        Role::Chest(_) => Icon::Package,
        Role::Portal(_) => Icon::LogIn,
        Role::Key(_) => Icon::Key,
        Role::Door(_) => Icon::DoorClosed,
        Role::Actor(_) => Icon::Zap,
        Role::Prefab { .. } => Icon::Shapes,
    }
}

/// The place at which the title screen starts a new game.
pub fn start(project: &Project) -> Option<Place> {
    project.game().title_screen.entries.iter().find_map(|entry| match entry.action {
        TitleAction::Explore(place) => Some(place),
        _ => None,
    })
}

/// Makes a new game start at a place, adding a line to the title screen if none leads to a map.
pub fn set_start(project: &mut Project, place: Place) {
    project.edit("game".into(), |game: &mut Game| {
        let (entries, action) = (&mut game.title_screen.entries, TitleAction::Explore(place));
        match entries.iter_mut().find(|entry| matches!(entry.action, TitleAction::Explore(_))) {
            Some(entry) => entry.action = action,
            None => entries.insert(0, TitleEntry { label: "New game".into(), action }),
        }
    });
}

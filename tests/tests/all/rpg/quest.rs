//! A small game with every kind of scene: a village with a shop, an inn and a quest, above three floors.

use std::sync::LazyLock;

use undercroft_engine::content::{Generator, Hero, Place, TitleAction};
use undercroft_engine::geometry::Size;
use undercroft_engine::project::Project;
use undercroft_tests::{template, with_files};

use super::driver::edit_game;

const TOWN: &str = r#"Map(name: "Village", size: (16, 12), objects: [
    (name: "start", at: (3, 3), role: Marker()),
    (name: "stairs", at: (14, 10), role: Portal(sprite: "portal-crypt-down", to: Dungeon(dungeon: "crypt"))),
    (name: "grocer", at: (3, 4), role: Actor(pages: [(sprite: "villager_walk", commands: [Shop(shop: "grocer")])])),
    (name: "host", at: (6, 1), role: Actor(pages: [(sprite: "villager_walk", commands: [Shop(shop: "inn")])])),
    (name: "child", at: (8, 8), role: Actor(pages: [(sprite: "villager_walk", movement: Wander(), commands: [Say(text: "Hi!")])])),
    (name: "elder", at: (10, 2), role: Actor(pages: [
        (when: "item.relic", sprite: "villager_walk", commands: [Take(items: ["relic"]), End(text: "You had {gold} gold.")]),
        (when: "flag.asked", sprite: "villager_walk", commands: [Say(text: "Good luck.")]),
        (sprite: "villager_walk", commands: [Choice(text: "Will you help?", answers: [
            (label: "No", commands: [Say(text: "A pity.")]),
            (label: "Yes", commands: [SetFlag(flag: "asked"), Give(items: ["key"]), Join(hero: "friend")]),
        ])]),
    ])),
])"#;

const VAULT: &str = r#"Map(size: (12, 1), objects: [
    (name: "entrance", at: (0, 0), role: Portal(sprite: "portal-crypt-up", to: Up)),
    (name: "gate", at: (4, 0), role: Door(sprite: "door", key: "key")),
    (name: "warden", at: (7, 0), role: Actor(pages: [(sprite: "skeleton_walk", trigger: Touch, commands: [
        Say(text: "Turn back."), Battle(encounter: "dummy", won: [Vanish]),
    ])])),
    (name: "shrine", at: (11, 0), role: Chest(sprite: "chest-3", items: ["relic"])),
])"#;

const CRYPT: &str = r#"Dungeon(name: "Crypt", way_out: (map: "town", marker: "stairs"), floors: [
    (count: 2, layout: Generated(generator: "rooms"), sight: 7,
        encounters: (one_in: 40, least_steps: 60, table: [(weight: 1, encounter: "dummy")])),
    (count: 1, layout: Painted(map: "vault")),
])"#;

pub fn project() -> Project {
    static PROJECT: LazyLock<Project> = LazyLock::new(|| {
        let files = [
            ("maps/town.ron", TOWN),
            ("maps/vault.ron", VAULT),
            ("dungeons/crypt.ron", CRYPT),
            ("items/relic.ron", r#"Item(name: "Relic")"#),
            ("items/tonic.ron", r#"Item(name: "Tonic", price: 10, skill: "potion")"#),
            ("items/club.ron", r#"Item(name: "Club", price: 30, slot: "weapon", bonus: {"power": 3})"#),
            ("shops/grocer.ron", r#"Shop(name: "Grocer", wares: ["tonic", "club"])"#),
            ("shops/inn.ron", r#"Shop(name: "Inn", pays: 0, rest: 5)"#),
            ("encounters/dummy.ron", r#"Encounter(monsters: ["dummy"])"#),
            (
                "monsters/dummy.ron",
                r#"Monster(name: "Dummy", sprite: "slime", stats: {"hp": 12, "power": 1}, gold: 3, experience: 4,
                    ai: [(choose: [(weight: 1, skill: "bite")])])"#,
            ),
        ];
        let mut project = with_files(template("blank"), &files);
        let friend = project.get::<Hero>("hero".into()).unwrap().clone();
        project.put("friend".into(), Hero { name: "Friend".into(), ..friend });
        project.edit("rooms".into(), |rooms: &mut Generator| {
            *rooms = rooms.sized(Size::new(36, 28));
        });
        edit_game(&mut project, |game| {
            game.title_screen.entries[0].action =
                TitleAction::Explore(Place { map: "town".into(), marker: "start".into() });
            (game.gold, game.items) = (50, Default::default());
            game.flags = vec!["asked".into(), "a".into(), "b".into()];
            game.variables = vec!["n".into()];
        });
        project
    });
    PROJECT.clone()
}

use undercroft_engine::check;
use undercroft_engine::content::Loot;
use undercroft_engine::dice::Random;
use undercroft_engine::generate::LootOdds;
use undercroft_engine::project::Project;
use undercroft_tests::{template, with_files};

fn table<'a>(project: &'a Project, id: &str) -> &'a Loot {
    project.get(id.into()).unwrap()
}

#[test]
fn the_classic_odds_are_those_of_the_rules() {
    let project = template("classic");
    let odds = |floor| LootOdds::of(&project, table(&project, "classic"), floor).unwrap();
    for floor in [1, 9] {
        let odds = odds(floor);
        assert!((odds.gold - 125.0).abs() < 1e-9 && (odds.item_count() - 0.935).abs() < 1e-9, "{odds:?}");
        let levels = odds.levels(&project);
        for (level, percent) in (1..).zip([70.517, 20.517, 5.517, 2.183, 0.933, 0.333]) {
            assert!((levels[&level] * 100.0 - percent).abs() < 0.0005, "{levels:?}");
        }
    }
    assert!((odds(10).levels(&project)[&2] - 0.70517).abs() < 1e-5);
    assert_eq!(odds(50).levels(&project).into_keys().collect::<Vec<_>>(), [6]);
}

#[test]
fn the_exact_odds_of_nested_tables_agree_with_rolling_them() {
    const ROLLS: u32 = 20_000;
    let hoard = r#"Loot(also: ["supplies"], rows: [
        (weight: 2, gold: (0, 9), prize: Table(loot: "chest"), count: (0, 3)),
        (weight: 1, prize: Item(item: "potion"), count: (2, 2)),
    ])"#;
    let project = with_files(template("blank"), &[("loot/hoard.ron", hoard)]);
    let (loot, mut dice) = (table(&project, "hoard"), Random::new(1));
    let hauls: Vec<_> = (0..ROLLS).map(|_| loot.roll(&project, 7, &mut dice)).collect();
    let mean = |of: &dyn Fn(&undercroft_engine::content::Haul) -> usize| {
        hauls.iter().map(of).sum::<usize>() as f64 / f64::from(ROLLS)
    };
    let odds = LootOdds::of(&project, loot, 7).unwrap();
    assert!((mean(&|haul| haul.gold as usize) / odds.gold - 1.0).abs() < 0.03);
    assert!((mean(&|haul| haul.items.len()) / odds.item_count() - 1.0).abs() < 0.02);
    for (item, odds) in &odds.items {
        assert!((mean(&|haul| haul.items.contains(item).into()) - odds.chance).abs() < 0.01, "{item}");
    }
}

#[test]
fn cycles_endless_rolls_and_failing_levels_are_errors_and_still_roll() {
    let holding =
        |other| format!(r#"Loot(rows: [(weight: 1, gold: (1, 1), prize: Table(loot: "{other}"), count: (100, 100))])"#);
    let files = [
        ("loot/a.ron", holding("b")),
        ("loot/b.ron", holding("a")),
        ("loot/outer.ron", holding("a")),
        ("loot/large.ron", holding("supplies")),
        ("loot/huge.ron", holding("large")),
        ("loot/odd.ron", r#"Loot(rows: [(weight: 1, prize: ByLevel)], item_level: "6 / (tier - 1)")"#.into()),
    ];
    let project = with_files(template("blank"), &files.each_ref().map(|(path, text)| (*path, text.as_str())));
    let problems =
        check::check_files(&project).into_iter().filter(|problem| problem.file.to_string().starts_with("loot/"));
    let told: Vec<_> = problems.map(|problem| format!("{}: {}", problem.file, problem.message)).collect();
    assert_eq!(
        told,
        [
            "loot/a.ron: a roll may never end, as these tables hold one another: a → b → a",
            "loot/b.ron: a roll may never end, as these tables hold one another: b → a → b",
            "loot/huge.ron: a roll can take more than 10000 draws",
            "loot/odd.ron: the item level can fail: it divides by zero",
        ]
    );
    assert!(table(&project, "a").roll(&project, 1, &mut Random::new(0)).gold > 1000);
    assert!(table(&project, "odd").roll(&project, 1, &mut Random::new(0)).items.is_empty());
}

use serde_json::Value;
use undercroft_engine::project::Store;
use undercroft_tests::{template, undercroft};

#[test]
fn generate_prints_one_line_of_json_a_seed_and_saves_maps() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("game");
    Store::create(&root, &template("classic")).unwrap();
    let generate = |arguments: &str| undercroft("generate", &root, &arguments.split(' ').collect::<Vec<_>>());
    let said = generate("generators/classic --seed 5 --count 3 --floor 50 --size 30x20 --json").ok();
    let maps: Vec<Value> = said.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(maps.iter().map(|map| map["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [5, 6, 7]);
    assert_eq!(maps[1], generate("generators/classic --seed 6 --floor 50 --size 30x20 --json").json());
    let (rows, chests) = (maps[0]["rows"].as_array().unwrap(), maps[0]["chests"].as_array().unwrap());
    assert!(rows.len() == 20 && rows.iter().all(|row| row.as_str().unwrap().len() == 30));
    for at in chests.iter().map(|chest| &chest["at"]).chain([&maps[0]["entrance"], &maps[0]["exit"]]) {
        let [x, y] = [0, 1].map(|axis| at[axis].as_u64().unwrap() as usize);
        assert_eq!(&rows[y].as_str().unwrap()[x..=x], ".");
    }
    assert!(chests.iter().flat_map(|chest| chest["items"].as_array().unwrap()).all(|item| item["level"] == 6));

    generate("generators/classic --save cellar").ok();
    assert!(root.join("maps/cellar.ron").exists());
    assert!(undercroft("check", &root, &[]).ok().stderr.contains("nothing leads to this map"));
    for (arguments, status, cause) in [
        ("generators/classic --save cellar", 1, "there is already maps/cellar"),
        ("generators/classic --size 5x5", 1, "can't be 19 cells apart"),
        ("generators/clasic", 1, "did you mean `classic`"),
        ("generators/classic --size 5000x5", 2, "4096"),
        ("generators/classic --floor 0", 2, "--floor"),
        ("loot/classic", 2, "expected generators/ID"),
    ] {
        let said = generate(arguments);
        assert!(said.status == Some(status) && said.stderr.contains(cause) && said.stdout.is_empty(), "{said:?}");
    }
}

//! The checks that follow a project through its edits.

use std::sync::Mutex;

use undercroft_engine::check::{Checker, check};
use undercroft_engine::content::{Kind, Monster, Sprite};
use undercroft_engine::dice::Random;
use undercroft_engine::project::{FileId, Memo, Project};
use undercroft_engine::value::Id;
use undercroft_tests::{any, mutate_project, repeats, template};

fn edit(project: &mut Project, start: &Project, dice: &mut Random) {
    let file = *any(&start.files().collect::<Vec<_>>(), dice);
    match (dice.below(8), file) {
        (0, _) => project.adopt(&Project::default(), file),
        (1, _) => project.adopt(start, file),
        (2, _) => *project = start.clone(),
        (3, FileId::Item(key)) => drop(project.rename(key, "renamed")),
        (4, FileId::Item(key)) if key.kind != Kind::Game => {
            let twin = undercroft_engine::content::Key { id: key.id.to_uppercase().as_str().into(), ..key };
            project.put_item(twin, key.kind.blank());
        }
        (3 | 4, FileId::Asset(path)) => project.put_asset(path, b"damaged".to_vec()),
        _ => mutate_project(project, dice, false),
    }
}

#[test]
fn after_any_edits_the_live_problems_are_those_of_a_fresh_check() {
    let (start, mut dice, mut checker) = (template("blank"), Random::new(1), Checker::default());
    let (mut project, mut troubled) = (start.clone(), 0);
    for round in 0..repeats(120) {
        edit(&mut project, &start, &mut dice);
        let problems = checker.check(&project);
        assert_eq!(problems, check(&project), "after edit {round}");
        troubled += usize::from(!problems.is_empty());
    }
    assert!(troubled > 0);
}

#[test]
fn only_the_results_that_read_what_changed_are_made_again() {
    let mut project = template("sample");
    let (mut memo, redone) = (Memo::default(), Mutex::new(Vec::new()));
    let mut update = |project: &Project| {
        let monster = |file: FileId| file.key().filter(|key| key.kind == Kind::Monster).map(|key| Id::from(key.id));
        let count_clips = |project: &Project, id: Id<Monster>| {
            redone.lock().unwrap().push(id.to_string());
            Some(project.get(project.get(id)?.sprite.sprite)?.clips.len())
        };
        let slime = memo.update(project, monster, count_clips).get(&"slime".into()).copied();
        (slime, std::mem::take(&mut *redone.lock().unwrap()))
    };
    assert_eq!(update(&project).1.len(), project.keys(Kind::Monster).count());

    let sprite: Id<Sprite> = project.get::<Monster>("slime".into()).unwrap().sprite.sprite;
    project.edit(sprite, |sprite| sprite.clips.clear());
    let (clips, redone) = update(&project);
    assert_eq!(clips, Some(0));
    let shares_sprite = |id: &String| project.get::<Monster>(id.as_str().into()).unwrap().sprite.sprite == sprite;
    assert!(redone.iter().all(shares_sprite), "{redone:?}");

    let unrelated = project.keys(Kind::Map).next().unwrap();
    project.remove(unrelated);
    assert_eq!(update(&project), (Some(0), vec![]));
    project.remove(Id::<Monster>::from("slime").key());
    assert_eq!(update(&project), (None, vec!["slime".into()]));
}

//! Problems with sieges, and new ones that have none.

use undercroft_engine::check::check_files;
use undercroft_engine::content::{Kind, Map, Rules as _, Siege, Tower};
use undercroft_engine::geometry::Cell;
use undercroft_engine::play::Outcome;
use undercroft_engine::project::Project;
use undercroft_engine::siege::{fresh_field, play_out};
use undercroft_tests::template;

use super::arena::*;

/// The problems that are about sieges and towers: file, cell and message.
fn problems(project: &Project) -> Vec<(String, Option<Cell>, String)> {
    let ours = check_files(project).into_iter().filter(|problem| {
        problem.message.contains("sieges/")
            || problem.file.key().is_some_and(|key| matches!(key.kind, Kind::Siege | Kind::Tower))
    });
    ours.map(|problem| (problem.file.to_string(), problem.cell, problem.message)).collect()
}

fn on_cell(x: i32, y: i32, message: &str) -> [(String, Option<Cell>, String); 1] {
    [("maps/lane.ron".into(), Some(Cell::new(x, y)), format!("in sieges/classic, {message}"))]
}

#[test]
fn a_trail_that_runs_into_a_dead_end_is_shown_there() {
    let rows = ["A###", ".#o.", ".#.."];
    assert_eq!(problems(&arena("Trail", &rows)), on_cell(1, 2, "the trail from `A` runs into a dead end at (1, 2)"));
    assert_eq!(problems(&arena("Shortest", &rows)), []);
}

#[test]
fn a_lane_with_no_way_through_is_shown_at_its_gap() {
    let message = "the lane from `A` has no way through to a goal; it stops at (2, 0)";
    assert_eq!(problems(&arena("Shortest", &["A##.#X", "#.o..."])), on_cell(2, 0, message));
}

#[test]
fn an_entrance_off_the_lane_is_shown_on_its_marker() {
    let mut project = arena("Shortest", &["oA#X"]);
    project.edit("lane".into(), |map: &mut Map| map.layers[1].tiles.set(Cell::new(1, 0), None));
    assert_eq!(problems(&project), on_cell(1, 0, "the entrance `A` at (1, 0) is not on the lane"));
}

#[test]
fn a_new_tower_and_a_new_siege_work_at_once_in_each_template() {
    for name in ["blank", "classic"] {
        let mut project = template(name);
        project.put("new".into(), Tower::starter(&project));
        project.put("new".into(), Siege::starter(&project));
        assert_eq!(problems(&project), [], "{name}");
        assert_eq!(play_out(&project, "new".into(), 0), Ok((Outcome::Won, 2)), "{name}");
    }
}

#[test]
fn a_fresh_field_works_once_its_lane_and_a_plot_are_painted() {
    let mut project = template("blank");
    project.put("new".into(), Siege::starter(&project));
    let map = fresh_field(&mut project, "new".into()).unwrap();
    assert!(problems(&project).iter().any(|(.., message)| message.contains("is not on the lane")));
    project.edit(map, |map| {
        let terrain = |name: &str| Some(undercroft_engine::grid::Tile::terrain("town".into(), name.into()));
        (0..map.size.width).for_each(|x| map.layers[0].tiles.set(Cell::new(x, map.size.height / 2), terrain("path")));
        map.layers[0].tiles.set(Cell::new(3, 3), terrain("plot"));
    });
    assert_eq!(problems(&project), []);
}

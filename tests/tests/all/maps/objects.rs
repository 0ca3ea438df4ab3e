//! Placing and editing objects, portals, routes and prefabs.

use egui::{Event, Key, Modifiers, PointerButton};
use undercroft_engine::content::{Destination, Map, Movement, Place, Prefab, Role, TitleAction};
use undercroft_engine::geometry::Cell;

use super::designer::{At, Designer};
use super::selecting::clip;

fn place(designer: &mut Designer, thing: &str, at: At) {
    designer.click("Objects panel");
    designer.click(&format!("Place {thing}"));
    designer.stroke(&[at]);
}

fn placed(designer: &Designer) -> String {
    designer.map().objects.iter().map(|object| format!("{}{} ", object.name, object.at)).collect()
}

fn destination(designer: &Designer, map: &str, portal: &str) -> Destination {
    match &designer.project().get::<Map>(map.into()).unwrap().object(portal.into()).unwrap().role {
        Role::Portal(portal) => portal.to,
        other => panic!("{other:?} is no portal"),
    }
}

fn to(map: &str, marker: &str) -> Destination {
    Destination::Map(Place { map: map.into(), marker: marker.into() })
}

#[test]
fn everything_that_can_be_placed_works_as_it_is() {
    let mut designer = Designer::new();
    for (x, thing) in (0..).zip(["Start", "Chest", "Marker", "Person", "Monster", "Key", "Door"]) {
        place(&mut designer, thing, (x, 2));
    }
    place(&mut designer, "Start", (5, 5));
    assert_eq!(
        placed(&designer),
        "start(5, 5) chest(1, 2) marker(2, 2) person(3, 2) monster(4, 2) key(5, 2) door(6, 2) "
    );
    let start = TitleAction::Explore(Place { map: "yard".into(), marker: "start".into() });
    assert_eq!(designer.project().game().title_screen.entries[0].action, start);
    let errors: Vec<_> = designer.problems().into_iter().filter(|problem| problem.is_error()).collect();
    assert_eq!(errors, []);
}

#[test]
fn objects_are_edited_framed_dragged_copied_and_deleted() {
    let mut designer = Designer::new();
    place(&mut designer, "Chest", (1, 1));
    designer.fill("objects.0.role.gold", "77");
    designer.key(Modifiers::COMMAND, Key::D);
    assert!(matches!(&designer.object("chest-2").role, Role::Chest(chest) if chest.gold == 77));
    designer.stroke(&[(0, 0), (3, 3)]);
    designer.stroke(&[(2, 1), (0, 4)]);
    assert_eq!(placed(&designer), "chest(0, 4) chest-2(1, 4) ", "they stop at the edge together");
    designer.stroke_with(Modifiers::COMMAND, &[(0, 4), (5, 5)]);
    designer.stroke_with(Modifiers::SHIFT, &[(6, 5)]);
    let text = clip(&mut designer, Event::Cut);
    assert_eq!(placed(&designer), "chest(0, 4) chest-2(1, 4) chest-4(6, 5) ");
    designer.go_to("field");
    designer.harness.event(Event::Paste(text));
    designer.stroke(&[(2, 2)]);
    assert_eq!(placed(&designer), "chest-3(2, 2) ");
    designer.press(Key::Delete);
    assert_eq!(placed(&designer), "");
}

#[test]
fn a_portals_destination_is_picked_on_the_target_map() {
    let mut designer = Designer::new();
    let pick = |designer: &mut Designer, map: &str, at| {
        designer.click(&format!("Lead to maps/{map}"));
        designer.gesture(PointerButton::Primary, Modifiers::NONE, &[designer.point_in("Map preview", map, at)]);
    };
    place(&mut designer, "Portal", (1, 1));
    pick(&mut designer, "start", (22, 15));
    assert!(designer.has("Map preview"), "nobody can arrive in the pond");
    pick(&mut designer, "start", (12, 11));
    assert_eq!(destination(&designer, "yard", "portal"), to("start", "from-yard"));
    assert_eq!(designer.project().get::<Map>("start".into()).unwrap().objects.last().unwrap().at, Cell::new(12, 11));

    designer.click("Pick destination…");
    designer.click("Put a portal back there");
    pick(&mut designer, "field", (3, 3));
    assert_eq!(destination(&designer, "yard", "portal"), to("field", "to-yard"));
    assert_eq!(destination(&designer, "field", "to-yard"), to("yard", "portal"));
}

#[test]
fn a_patrol_route_is_drawn_and_moves_with_its_walker() {
    let mut designer = Designer::new();
    let route = |designer: &Designer| match &designer.object("person").role {
        Role::Actor(actor) if let Movement::Patrol { route } = &actor.pages[0].movement => {
            route.iter().map(Cell::to_string).collect()
        }
        _ => String::new(),
    };
    // The form beside the canvas may change its width, which leaves the map where it is.
    let [home, first, second, moved, beside] = [(1, 1), (5, 1), (5, 4), (6, 5), (2, 1)].map(|at| designer.point(at));
    place(&mut designer, "Person", (1, 1));
    designer.click("Draw route");
    designer.drag(&[first]);
    designer.drag(&[second]);
    assert_eq!(route(&designer), "(1, 1)(5, 1)(5, 4)");
    designer.drag(&[second, moved]);
    designer.drag(&[first]);
    assert_eq!(route(&designer), "(1, 1)(6, 5)");
    designer.press(Key::Escape);
    designer.drag(&[home, beside]);
    assert_eq!(route(&designer), "(2, 1)(7, 5)");
}

#[test]
fn a_prefab_is_made_placed_and_detached() {
    let mut designer = Designer::new();
    place(&mut designer, "Chest", (1, 1));
    let chest = designer.object("chest").role.clone();
    designer.click("Make a prefab of it");
    assert_eq!(designer.project().get::<Prefab>("chest".into()).unwrap().role, chest);
    designer.press(Key::Escape);
    place(&mut designer, "chest", (4, 4));
    assert_eq!(designer.object("chest-2").role, Role::Prefab { prefab: "chest".into() });
    designer.click("Detach from its prefab");
    assert_eq!(designer.object("chest-2").role, chest);
}

#[test]
fn play_from_here_starts_on_the_nearest_open_cell_to_the_pointer() {
    let mut designer = Designer::at(&super::designer::project(), "start");
    designer.harness.hover_at(designer.point((20, 15)));
    designer.settle();
    designer.press(Key::F6);
    let hero = designer.workspace().playtest().player().unwrap().session.state.world().unwrap().hero().at;
    assert_eq!(hero, Cell::new(19, 15));
}

#[test]
fn a_right_click_on_a_persons_head_opens_their_menu() {
    let mut designer = Designer::new();
    let head = designer.point((3, 2));
    place(&mut designer, "Person", (3, 3));
    designer.press(Key::Escape);
    designer.drag_with(PointerButton::Secondary, &[head]);
    designer.click("Duplicate");
    assert_eq!(placed(&designer), "person(3, 3) person-2(4, 3) ");
}

#[test]
fn a_patrol_that_is_flipped_while_it_is_pasted_takes_its_route_along() {
    let mut designer = Designer::new();
    let [stop, corner] = [(3, 1), (8, 5)].map(|at| designer.point(at));
    place(&mut designer, "Person", (1, 1));
    designer.click("Draw route");
    designer.drag(&[stop]);
    let text = clip(&mut designer, Event::Copy);
    designer.harness.event(Event::Paste(text));
    designer.press(Key::X);
    designer.drag(&[corner]);
    let Role::Actor(copy) = &designer.object("person-2").role else { panic!("it is an actor") };
    assert_eq!(copy.pages[0].movement, Movement::Patrol { route: vec![Cell::new(8, 5), Cell::new(6, 5)] });
}

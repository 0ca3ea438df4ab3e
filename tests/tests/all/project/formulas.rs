use undercroft_engine::dice::Random;
use undercroft_engine::formula::{EvalError, Formula, PROGRESS, Var, Vocabulary};
use undercroft_engine::walk::{Link, Part, Walk};
use undercroft_tests::damage;

fn value(source: &str) -> Result<i64, EvalError> {
    Formula::from(source).eval(|var| matches!(var, Var::Stat { .. }).then_some(7), &mut Random::new(1))
}

fn mistake(source: &str) -> String {
    Formula::from(source).mistake(&PROGRESS).unwrap().to_string()
}

#[test]
fn operators_bind_as_in_arithmetic() {
    for (source, expected) in [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("10 - 3 - 2", 5),
        ("7 / 2", 3),
        ("-7 / 2", -3),
        ("7 % 4", 3),
        ("2 * -user.hp", -14),
        ("1 < 2 and 2 < 1 or 3 == 3", 1),
        ("not 1 > 2", 1),
        ("!0 && true", 1),
        ("if(user.hp > 5, 10, 1 / 0)", 10),
        ("clamp(50, 1, 9) + min(1, 2) + max(1, 2) + abs(-4) + pow(2, 5)", 48),
        ("roll(4, 4) + chance(3, 3) + chance(0, 3)", 5),
    ] {
        assert_eq!(value(source), Ok(expected), "{source}");
    }
}

#[test]
fn what_has_no_value_is_an_error_and_never_zero() {
    assert_eq!(value("1 / (user.hp - 7)"), Err(EvalError::DivideByZero));
    assert_eq!(value("pow(user.hp, 99)"), Err(EvalError::Overflow));
    assert_eq!(value("9223372036854775807 + user.hp"), Err(EvalError::Overflow));
    assert_eq!(value("roll(user.hp, 1)"), Err(EvalError::EmptyRoll));
    assert_eq!(value("nothing"), Err(EvalError::Unknown));
}

#[test]
fn a_mistake_is_told_with_its_position() {
    assert_eq!(mistake("1 + * 2"), "at character 5 of the formula: expected a number, a name or `(`");
    assert_eq!(
        mistake("2 * rol(1, 6)"),
        "at character 5 of the formula: there is no function `rol`; did you mean `roll`?"
    );
    assert_eq!(
        mistake("var.金 + glod"),
        "at character 9 of the formula: `glod` means nothing here; did you mean `gold`?"
    );
    assert!(mistake("gold = 3").contains("`==`"));
    assert!(mistake("1 < gold < 9").contains("`and`"));
    assert!(mistake("gold * 1.5").contains("whole numbers"));
    assert!(mistake("gold / (2 - 2)").contains("divides by zero"));
    assert!(Formula::from("roll(1, 2)").mistake(&Vocabulary::NONE).unwrap().message.contains("chance"));
}

#[test]
fn nesting_is_limited_and_length_is_not() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(value(&nested(128)), Ok(1));
    assert!(mistake(&nested(100_000)).contains("128 levels"));
    assert!(mistake(&"-".repeat(100_000)).contains("128 levels"));
    assert_eq!(value(&["1"; 100_000].join("+")), Ok(100_000));
}

#[test]
fn a_renamed_name_is_quoted_where_it_must_be() {
    let mut formula = Formula::from("flag.a  or flag.ab or not flag.a");
    formula.replace_link(Link::of_game(Part::Flag, "a".into()), "it's-on");
    assert_eq!(formula.source(), "flag.'it''s-on'  or flag.ab or not flag.'it''s-on'");
    assert_eq!(formula.vars().next(), Some(Var::Flag("it's-on".into())));
}

#[test]
fn damaged_formulas_are_refused_or_have_a_value() {
    let (mut dice, mut refused) = (Random::new(5), 0);
    for _ in 0..undercroft_tests::repeats(5000) {
        let bytes = damage(
            b"if(not leader.max.hp > 20 and item.'rusty-key', roll(0, 9) * -gold, pow(2, floor) % 7)",
            &mut dice,
        );
        let formula = Formula::from(String::from_utf8_lossy(&bytes).as_ref());
        match formula.mistake(&PROGRESS) {
            Some(_) => refused += 1,
            None => assert_ne!(formula.eval(|_| Some(i64::MAX), &mut dice), Err(EvalError::Syntax)),
        }
    }
    assert!(refused > 0);
}

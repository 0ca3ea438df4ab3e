use std::path::Path;

use undercroft_tests::{Said, undercroft};

fn odds(arguments: &[&str]) -> Said {
    undercroft("odds", Path::new(env!("CARGO_MANIFEST_DIR")).join("../content/classic"), arguments)
}

#[test]
fn odds_are_exact_and_follow_set() {
    let json = odds(&["encounters/classic", "--set", "heroes/classic.stats.hp=30", "--json"]).ok().json();
    assert_eq!((json["method"].as_str(), json["margin"].as_f64()), (Some("exact"), Some(0.0)));
    assert!((json["win"].as_f64().unwrap() - 0.357801808).abs() < 1e-8);
    assert!(odds(&["monsters/classic"]).ok().stdout.contains("77.7369%"));
}

#[test]
fn every_kind_of_fight_can_be_sampled() {
    for item in ["encounters/classic", "duels/classic", "sieges/classic"] {
        let json = odds(&[item, "--samples", "12", "--seed", "5", "--json"]).ok().json();
        let sum: f64 = ["win", "loss", "fled", "draw"].iter().map(|name| json[name].as_f64().unwrap()).sum();
        assert!(json["method"] == "sampled" && json["samples"] == 12 && (sum - 1.0).abs() < 1e-12, "{json}");
    }
}

#[test]
fn bad_questions_are_refused_with_their_cause() {
    let cases: [(&[&str], i32, &str); 6] = [
        (&["encounters/clasic"], 1, "did you mean `classic`"),
        (&["skills/claw"], 2, "expected an encounter"),
        (&["encounters/classic", "--samples", "0"], 2, "--samples"),
        (&["encounters/classic", "--set", "nonsense"], 2, "FIELD=VALUE"),
        (&["encounters/classic", "--set", "monsters/classic.stats.hp=-4"], 1, "monsters/classic.ron:5"),
        (&["encounters/classic", "--set", "skills/claw.effects.0.amount=\"9 / (user.hp % 2)\""], 1, "divides by zero"),
    ];
    for (arguments, status, cause) in cases {
        let said = odds(arguments);
        assert!(said.status == Some(status) && said.stderr.contains(cause) && said.stdout.is_empty(), "{said:?}");
    }
}

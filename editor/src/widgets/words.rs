//! Numbers and names as the editor writes them.

pub use undercroft_engine::content::sentence;

/// `1 error`, `2 errors`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A field's or a variant's name as a label: `step_ticks` is "Step ticks", and `PingPong` is "Ping pong".
pub fn label_of(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if letter == '_' || (letter.is_uppercase() && !words.is_empty()) {
            words.push(' ');
        }
        words.extend(letter.to_lowercase().filter(|letter| *letter != '_'));
    }
    let words = words.replace("color", "colour");
    if matches!(name, "ai" | "cpu") { words.to_uppercase() } else { sentence(&words) }
}

/// A chance as a percentage with no more digits than it needs, and never 0 or 100 unless it is exactly that.
pub fn percent(chance: f64) -> String {
    let value = chance * 100.0;
    match format!("{value:.*}", if value < 1.0 { 2 } else { 1 }).trim_end_matches('0').trim_end_matches('.') {
        "0" if chance > 0.0 => "<0.01%".to_owned(),
        "100" if chance < 1.0 => ">99.9%".to_owned(),
        digits => format!("{digits}%"),
    }
}

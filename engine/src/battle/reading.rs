//! Formulas whose names are resolved for one combatant of one fight.

use super::rulebook::{Layout, StatusRule};
use super::state::ROUND;
use super::{Battle, Rulebook};
use crate::content::Key;
use crate::dice::Dice;
use crate::formula::{EvalError, Expr, Formula, Function, Operator, Var};
use crate::play::Fault;
use crate::value::Symbol;

/// A name that can change during the fight. All others are folded into numbers.
#[derive(Clone, Copy, Debug)]
enum Read {
    Cell(usize),
    Damage,
    Count { allies: bool },
    Of(Actor, Fact),
}

#[derive(Clone, Copy, Debug)]
enum Actor {
    User,
    Target,
    MostHurt { allies: bool },
    All { allies: bool },
}

#[derive(Clone, Copy, Debug)]
enum Fact {
    Stat(usize),
    Greatest(usize),
    Status(usize),
}

/// What most formulas fold into needs no walk over a tree, and the sampler spends most of its time here.
#[derive(Debug)]
enum Form {
    Number(i64),
    Roll { low: i64, high: i64, plus: i64 },
    Chance { times: u32, of: u32 },
    Tree(Expr<Read>),
}

impl Form {
    fn of(tree: Expr<Read>) -> Self {
        // Small numbers can't fail or overflow, so errors stay with the tree.
        let small = |expr: &Expr<Read>| expr.constant().filter(|number| i32::try_from(*number).is_ok());
        let arguments = |expr: &Expr<Read>, wanted: Function| match expr {
            Expr::Call(function, pair) if *function == wanted => small(pair.first()?).zip(small(pair.get(1)?)),
            _ => None,
        };
        let roll = |expr: &Expr<Read>, plus| {
            arguments(expr, Function::Roll).filter(|(low, high)| low <= high).map(|(low, high)| Self::Roll {
                low,
                high,
                plus,
            })
        };
        let quick = match &tree {
            Expr::Number(number) => Some(Self::Number(*number)),
            Expr::Chain(first, rest) => match &rest[..] {
                [(Operator::Add, plus)] => small(plus).and_then(|plus| roll(first, plus)),
                _ => None,
            },
            call => roll(call, 0).or_else(|| {
                let (times, of) = arguments(call, Function::Chance).filter(|(times, of)| (1..=*of).contains(times))?;
                Some(Self::Chance { times: times as u32, of: of as u32 })
            }),
        };
        quick.unwrap_or(Self::Tree(tree))
    }
}

/// A formula ready to be evaluated often.
#[derive(Debug)]
pub(super) struct Bound {
    form: Form,
    /// Where it is written, to say so if it fails.
    key: Key,
    source: Formula,
}

/// Whom a formula is about.
#[derive(Clone, Copy)]
pub(super) struct About {
    pub user: usize,
    pub target: usize,
    pub damage: i64,
}

impl About {
    #[inline]
    pub fn pair(user: usize, target: usize) -> Self {
        Self { user, target, damage: 0 }
    }
}

#[cold]
fn fault(key: Key, source: &Formula, cause: impl std::fmt::Display) -> Fault {
    Fault::new(key, format_args!("the formula `{}` fails: {cause}", source.source()))
}

impl Bound {
    pub fn constant(&self) -> Option<i64> {
        if let Form::Number(number) = self.form { Some(number) } else { None }
    }

    #[inline(always)]
    pub fn eval<D>(&self, rules: &Rulebook, battle: &Battle, about: About, dice: &mut D) -> Result<i64, Fault>
    where
        D: Dice + ?Sized,
    {
        match self.form {
            Form::Number(number) => Ok(number),
            Form::Roll { low, high, plus } => Ok(dice.range(low, high) + plus),
            Form::Chance { times, of } => Ok(dice.chance(times, of).into()),
            Form::Tree(ref tree) => {
                let read = |read: &Read| match *read {
                    Read::Cell(cell) => Ok(battle.cells[cell].into()),
                    Read::Damage => Ok(about.damage),
                    other => Ok(rules.read(battle, about, other)),
                };
                tree.eval(&read, dice).map_err(|error| fault(self.key, &self.source, error))
            }
        }
    }
}

impl Rulebook {
    #[inline(never)]
    fn read(&self, battle: &Battle, about: About, read: Read) -> i64 {
        let side = |allies: bool| self.standing(battle, self.is_hero(about.user) == allies);
        let (actor, fact) = match read {
            Read::Cell(cell) => return battle.cells[cell].into(),
            Read::Damage => return about.damage,
            Read::Count { allies } => return side(allies).count() as i64,
            Read::Of(actor, fact) => (actor, fact),
        };
        let of = |who: usize| match fact {
            Fact::Stat(stat) => self.stat(battle, who, stat),
            Fact::Greatest(stat) => self.combatants[who].greatest[stat].into(),
            Fact::Status(status) => (battle.cells[self.layout.status(who, status)] != 0).into(),
        };
        match actor {
            Actor::User => of(about.user),
            Actor::Target => of(about.target),
            Actor::MostHurt { allies } => side(allies).min_by_key(|&who| self.share(battle, [who])).map_or(0, of),
            Actor::All { allies } => side(allies).map(of).fold(0, i64::saturating_add),
        }
    }
}

/// Resolves the formulas of one combatant.
pub(super) struct Binder<'a> {
    pub layout: &'a Layout,
    pub statuses: &'a [StatusRule],
    pub user: usize,
    pub greatest: &'a [i32],
    /// Whether any formula so far has read the round.
    pub reads_round: bool,
}

impl Binder<'_> {
    /// A formula that is 0 if nothing is written.
    pub fn amount(&mut self, key: Key, source: &Formula) -> Result<Bound, Fault> {
        let tree = source.tree().map_err(|error| fault(key, source, error))?;
        let tree = tree.bind(&mut |var| self.resolve(*var).ok_or_else(|| fault(key, source, EvalError::Unknown)))?;
        Ok(Bound { form: Form::of(tree), key, source: source.clone() })
    }

    /// A formula that holds if nothing is written.
    pub fn condition(&mut self, key: Key, source: &Formula) -> Result<Bound, Fault> {
        if source.is_empty() {
            return Ok(Bound { form: Form::Number(1), key, source: source.clone() });
        }
        self.amount(key, source)
    }

    fn resolve(&mut self, var: Var) -> Option<Expr<Read>> {
        let stat = |name: Symbol| self.layout.stats.iter().position(|stat| stat.symbol() == name);
        let (actor, fact) = match var {
            Var::Name(name) => return self.name(&name).map(Expr::Var),
            Var::Stat { actor, stat: name } => (actor, Fact::Stat(stat(name)?)),
            Var::Max { actor, stat: name } => (actor, Fact::Greatest(stat(name)?)),
            Var::Status { actor, status } => match self.layout.statuses.iter().position(|id| id.symbol() == status) {
                Some(status) => (actor, Fact::Status(status)),
                None => return Some(Expr::Number(0)),
            },
            _ => return None,
        };
        let actor = match &*actor {
            "user" => return Some(self.own(fact)),
            "target" => Actor::Target,
            "ally" | "foe" => Actor::MostHurt { allies: &*actor == "ally" },
            "allies" | "foes" => Actor::All { allies: &*actor == "allies" },
            _ => return None,
        };
        Some(Expr::Var(Read::Of(actor, fact)))
    }

    fn name(&mut self, name: &str) -> Option<Read> {
        self.reads_round |= name == "round";
        match name {
            "round" => Some(Read::Cell(ROUND)),
            "damage" => Some(Read::Damage),
            "ally_count" | "foe_count" => Some(Read::Count { allies: name == "ally_count" }),
            _ => None,
        }
    }

    fn own(&self, fact: Fact) -> Expr<Read> {
        let is_fixed = |stat: usize| self.statuses.iter().all(|status| status.scale[stat] == 100);
        match fact {
            Fact::Stat(pool) if pool < self.layout.pools => Expr::Var(Read::Cell(self.layout.pool(self.user, pool))),
            Fact::Stat(stat) if is_fixed(stat) => Expr::Number(self.greatest[stat].into()),
            Fact::Greatest(stat) => Expr::Number(self.greatest[stat].into()),
            _ => Expr::Var(Read::Of(Actor::User, fact)),
        }
    }
}

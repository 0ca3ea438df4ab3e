//! A parsed formula, and its evaluation.

use crate::dice::{Dice, Random};

/// A formula whose names are `V`s.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr<V> {
    Number(i64),
    Var(V),
    /// Operators of one precedence, applied left to right. A long sum is one node, so it needs no deep recursion.
    Chain(Box<Expr<V>>, Vec<(Operator, Expr<V>)>),
    Call(Function, Vec<Expr<V>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Negate,
    Not,
    Roll,
    Chance,
    Min,
    Max,
    Abs,
    Clamp,
    Pow,
    If,
}

/// Why a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum EvalError {
    #[error("it divides by zero")]
    DivideByZero,
    #[error("a number in it grows too large")]
    Overflow,
    #[error("it rolls from a higher number to a lower one")]
    EmptyRoll,
    #[error("it raises to a negative power")]
    NegativePower,
    #[error("it reads a name that has no value")]
    Unknown,
    #[error("it is not written correctly")]
    Syntax,
}

impl<V> Expr<V> {
    /// The value. `and`, `or` and `if` evaluate only what they need, so they roll no needless dice.
    #[inline]
    pub fn eval<R, D>(&self, read: &R, dice: &mut D) -> Result<i64, EvalError>
    where
        R: Fn(&V) -> Result<i64, EvalError>,
        D: Dice + ?Sized,
    {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Var(var) => read(var),
            Self::Chain(first, rest) => chain(first, rest, read, dice),
            Self::Call(function, arguments) => call(*function, arguments, read, dice),
        }
    }

    /// The same formula with each name replaced by a number or by a faster kind of name, and constants folded.
    pub fn bind<W, E>(&self, resolve: &mut impl FnMut(&V) -> Result<Expr<W>, E>) -> Result<Expr<W>, E> {
        let bound = match self {
            Self::Number(number) => Expr::Number(*number),
            Self::Var(var) => resolve(var)?,
            Self::Chain(first, rest) => Expr::Chain(
                Box::new(first.bind(resolve)?),
                rest.iter().map(|(operator, next)| Ok((*operator, next.bind(resolve)?))).collect::<Result<_, E>>()?,
            ),
            Self::Call(function, arguments) => Expr::Call(
                *function,
                arguments.iter().map(|argument| argument.bind(resolve)).collect::<Result<_, E>>()?,
            ),
        };
        Ok(bound.constant().map_or(bound, Expr::Number))
    }

    fn operands(&self) -> impl Iterator<Item = &Self> {
        let (first, rest, arguments): (Option<&Self>, &[_], &[_]) = match self {
            Self::Chain(first, rest) => (Some(first), rest, &[]),
            Self::Call(_, arguments) => (None, &[], arguments),
            _ => (None, &[], &[]),
        };
        first.into_iter().chain(rest.iter().map(|(_, next)| next)).chain(arguments)
    }

    /// Whether the value depends on chance.
    pub fn rolls(&self) -> bool {
        matches!(self, Self::Call(Function::Roll | Function::Chance, _)) || self.operands().any(Self::rolls)
    }

    fn without_names(&self) -> Result<i64, EvalError> {
        self.eval(&|_| Err(EvalError::Unknown), &mut Random::new(0))
    }

    /// The value, if it depends on neither names nor chance.
    pub fn constant(&self) -> Option<i64> {
        if self.rolls() { None } else { self.without_names().ok() }
    }

    /// A failure that some part of the formula meets whatever its names hold.
    pub(super) fn certain_failure(&self) -> Option<EvalError> {
        if let Self::Chain(_, rest) = self
            && rest
                .iter()
                .any(|(by, next)| matches!(by, Operator::Divide | Operator::Remainder) && next.constant() == Some(0))
        {
            return Some(EvalError::DivideByZero);
        }
        let fixed = self.operands().all(|operand| !operand.rolls());
        let own = self.without_names().err().filter(|error| fixed && *error != EvalError::Unknown);
        own.or_else(|| self.operands().find_map(Self::certain_failure))
    }
}

fn chain<V, R, D>(first: &Expr<V>, rest: &[(Operator, Expr<V>)], read: &R, dice: &mut D) -> Result<i64, EvalError>
where
    R: Fn(&V) -> Result<i64, EvalError>,
    D: Dice + ?Sized,
{
    let mut left = first.eval(read, dice)?;
    for (operator, next) in rest {
        match operator {
            Operator::Or if left != 0 => return Ok(1),
            Operator::And if left == 0 => return Ok(0),
            _ => {}
        }
        let right = next.eval(read, dice)?;
        left = match operator {
            Operator::Or | Operator::And => Some((right != 0).into()),
            Operator::Equal => Some((left == right).into()),
            Operator::Unequal => Some((left != right).into()),
            Operator::AtMost => Some((left <= right).into()),
            Operator::AtLeast => Some((left >= right).into()),
            Operator::Less => Some((left < right).into()),
            Operator::Greater => Some((left > right).into()),
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide | Operator::Remainder if right == 0 => return Err(EvalError::DivideByZero),
            Operator::Divide => left.checked_div(right),
            Operator::Remainder => left.checked_rem(right),
        }
        .ok_or(EvalError::Overflow)?;
    }
    Ok(left)
}

fn call<V, R, D>(function: Function, arguments: &[Expr<V>], read: &R, dice: &mut D) -> Result<i64, EvalError>
where
    R: Fn(&V) -> Result<i64, EvalError>,
    D: Dice + ?Sized,
{
    let mut argument = |index: usize| arguments.get(index).ok_or(EvalError::Syntax)?.eval(read, dice);
    let first = argument(0)?;
    match function {
        Function::Negate => first.checked_neg().ok_or(EvalError::Overflow),
        Function::Abs => first.checked_abs().ok_or(EvalError::Overflow),
        Function::Not => Ok((first == 0).into()),
        Function::If => argument(if first != 0 { 1 } else { 2 }),
        Function::Min => Ok(first.min(argument(1)?)),
        Function::Max => Ok(first.max(argument(1)?)),
        Function::Clamp => Ok(first.max(argument(1)?).min(argument(2)?)),
        Function::Pow => match argument(1)? {
            ..0 => Err(EvalError::NegativePower),
            power => u32::try_from(power).ok().and_then(|power| first.checked_pow(power)).ok_or(EvalError::Overflow),
        },
        Function::Roll => match argument(1)? {
            high if high < first => Err(EvalError::EmptyRoll),
            high => Ok(dice.range(first, high)),
        },
        Function::Chance => match argument(1)? {
            ..=0 => Err(EvalError::DivideByZero),
            of => {
                let of = u32::try_from(of).map_err(|_| EvalError::Overflow)?;
                Ok(dice.chance(first.clamp(0, of.into()) as u32, of).into())
            }
        },
    }
}

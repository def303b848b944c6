//! The arithmetic that a number field accepts: `+ - * / ^`, brackets, and a decimal point or comma.

const MOST_DEPTH: u32 = 64;

/// The error is a sentence for the person who typed `text`.
pub fn evaluate(text: &str) -> Result<f64, String> {
    let text = text.replace(',', ".").replace('−', "-").replace('×', "*").replace('÷', "/");
    if text.trim().is_empty() {
        return Err("Enter a number.".into());
    }
    let mut reader = Reader { rest: &text, depth: 0 };
    let value = reader.sum()?;
    match reader.rest.trim() {
        "" if value.is_finite() => Ok(value),
        "" if value.is_nan() => Err("That has no answer.".into()),
        "" => Err("That number is too large.".into()),
        _ => Err(reader.unexpected()),
    }
}

struct Reader<'a> {
    rest: &'a str,
    depth: u32,
}

impl Reader<'_> {
    fn eat(&mut self, sign: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(sign) else { return false };
        self.rest = rest;
        true
    }

    fn sum(&mut self) -> Result<f64, String> {
        let mut value = self.product()?;
        loop {
            if self.eat('+') {
                value += self.product()?;
            } else if self.eat('-') {
                value -= self.product()?;
            } else {
                return Ok(value);
            }
        }
    }

    fn product(&mut self) -> Result<f64, String> {
        let mut value = self.signed()?;
        loop {
            if self.eat('*') {
                value *= self.signed()?;
            } else if self.eat('/') {
                let divisor = self.signed()?;
                if divisor == 0.0 {
                    return Err("Nothing can be divided by zero.".into());
                }
                value /= divisor;
            } else {
                return Ok(value);
            }
        }
    }

    fn signed(&mut self) -> Result<f64, String> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err("That sum is nested too deeply.".into());
        }
        let value = if self.eat('-') {
            -self.signed()?
        } else if self.eat('+') {
            self.signed()?
        } else {
            let base = self.atom()?;
            if self.eat('^') { base.powf(self.signed()?) } else { base }
        };
        self.depth -= 1;
        Ok(value)
    }

    fn atom(&mut self) -> Result<f64, String> {
        if self.eat('(') {
            let value = self.sum()?;
            return if self.eat(')') { Ok(value) } else { Err("A bracket is not closed.".into()) };
        }
        let text = self.rest.trim_start();
        let mut before = ' ';
        let end = text.find(|c: char| {
            let in_exponent = matches!(c, '+' | '-') && matches!(before, 'e' | 'E');
            before = c;
            !(c.is_ascii_digit() || matches!(c, '.' | 'e' | 'E') || in_exponent)
        });
        let (number, rest) = text.split_at(end.unwrap_or(text.len()));
        let value = number.parse().map_err(|_| self.unexpected())?;
        self.rest = rest;
        Ok(value)
    }

    fn unexpected(&self) -> String {
        match self.rest.trim() {
            "" => "A number is missing at the end.".into(),
            rest => format!("“{}” is not a number.", rest.chars().take(24).collect::<String>()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::evaluate;

    #[test]
    fn sums_follow_the_usual_order() {
        let cases = [
            ("48*2+4", 100.0),
            (" 1,5 + ,5 ", 2.0),
            ("-(2+3)*4", -20.0),
            ("10-4-3", 3.0),
            ("-2^2", -4.0),
            ("1e-3*2", 0.002),
            ("0.30000000000000004", 0.1 + 0.2),
        ];
        for (text, value) in cases {
            assert_eq!(evaluate(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn bad_text_says_why() {
        let deep = "(".repeat(100_000);
        let cases = [
            ("", "Enter a number"),
            ("12 apples", "“apples”"),
            ("NaN", "“NaN”"),
            ("1.2.3", "“1.2.3”"),
            ("3*", "missing"),
            ("(1", "bracket"),
            ("1/0", "zero"),
            ("1e999", "too large"),
            ("(-1)^0.5", "no answer"),
            (&deep, "too deeply"),
        ];
        for (text, reason) in cases {
            assert!(evaluate(text).is_err_and(|error| error.contains(reason)), "{reason}");
        }
    }
}

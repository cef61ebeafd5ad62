//! Parsers for the options' values.

use std::ffi::OsStr;
use std::ops::Range;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kangarootwelve::Domain;
use kangarootwelve::index::OpenError;
use kangarootwelve::internal::part::{Fraction, MIN_DIGEST_LEN};

use crate::hashing::Function;

#[derive(Clone)]
pub(super) struct FunctionParser;

impl TypedValueParser for FunctionParser {
    type Value = Function;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Function, clap::Error> {
        if ["sha3", "sha-3"].iter().any(|name| value.eq_ignore_ascii_case(name)) {
            let message = "SHA-3 has four sizes: give -a sha3-224, sha3-256, sha3-384 or sha3-512";
            return Err(command.clone().error(clap::error::ErrorKind::InvalidValue, message));
        }
        let names = PossibleValuesParser::new(Function::choices().map(Function::option));
        let name = names.parse_ref(command, arg, value)?;
        Ok(Function::choices()
            .find(|choice| choice.option().eq_ignore_ascii_case(&name))
            .expect("it is one of them"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Function::choices().map(|choice| choice.option().into())))
    }
}

pub(super) fn fraction(text: &str) -> Result<Fraction, &'static str> {
    let numbers = text.split_once('/').map(|(index, count)| (index.parse(), count.parse()));
    let Some((Ok(index), Ok(count))) = numbers else {
        return Err("expected two numbers, such as 3/8 for the third of eight parts");
    };
    Fraction::new(index, count).ok_or("I counts from 1, up to N")
}

pub(super) fn length(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(0) => Err("a digest needs at least 1 byte".into()),
        Ok(length) => Ok(length),
        Err(error) => Err(format!("expected a count of bytes ({error})")),
    }
}

pub(super) fn domain(text: &str) -> Result<Domain, String> {
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    let byte = u8::from_str_radix(digits, 16).map_err(|_| "expected one byte in hex, 01 to 7F")?;
    Domain::new(byte).map_err(|error| error.to_string())
}

/// A digest in hex. It may come from `$(cat FILE)`, with a CR or a byte-order mark.
pub(super) fn digest(text: &str) -> Result<Box<[u8]>, String> {
    let digits = text.trim_start_matches('\u{FEFF}').trim();
    if digits.contains(char::is_whitespace) {
        return Err("expected the digest alone, without the rest of its line".into());
    }
    if let Some(other) = digits.chars().find(|digit| !digit.is_ascii_hexdigit()) {
        return Err(format!("expected a digest in hex, but it has {other:?}"));
    }
    match base16ct::mixed::decode_vec(digits) {
        Ok(digest) if digest.len() < MIN_DIGEST_LEN => Err(OpenError::ShortDigest.to_string()),
        Ok(digest) => Ok(digest.into()),
        Err(_) => Err("the digest has an odd number of digits".into()),
    }
}

/// `A-B` with both ends counted, or `A-` for all that follows, as in `curl -r`.
pub(super) fn range(text: &str) -> Result<Range<u64>, &'static str> {
    let end = |last: &str| if last.is_empty() { Ok(u64::MAX) } else { last.parse() };
    match text.trim().split_once('-').map(|(first, last)| (first.parse(), end(last))) {
        Some((Ok(first), Ok(last))) if first <= last => Ok(first..last.saturating_add(1)),
        Some((Ok(_), Ok(_))) => Err("the range ends before it starts"),
        _ => Err("expected the first byte and the last, such as 8192-16383; or 8192- for the rest"),
    }
}

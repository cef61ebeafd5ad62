//! PGP clear-signing (RFC 9580, section 7): which lines are the signed text.

const BEGIN_MESSAGE: &[u8] = b"-----BEGIN PGP SIGNED MESSAGE-----";
const BEGIN_SIGNATURE: &[u8] = b"-----BEGIN PGP SIGNATURE-----";
const END_SIGNATURE: &[u8] = b"-----END PGP SIGNATURE-----";

/// Where the reader is.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Section {
    #[default]
    Plain,
    Headers,
    Text,
    Signature,
    After,
}

pub(super) enum Role<'a> {
    /// The line that opens a signed message.
    Start {
        is_first: bool,
    },
    Armor,
    Text(&'a [u8]),
    /// Text that could have been added without breaking the signature.
    Unsigned(&'a [u8]),
}

impl Section {
    /// Takes the next line.
    pub(super) fn classify<'a>(&mut self, line: &'a [u8]) -> Role<'a> {
        let role;
        (*self, role) = match (*self, line.trim_ascii()) {
            (Self::Plain, BEGIN_MESSAGE) => (Self::Headers, Role::Start { is_first: true }),
            (Self::After, BEGIN_MESSAGE) => (Self::Headers, Role::Start { is_first: false }),
            (Self::Plain, _) => (Self::Plain, Role::Text(line)),
            (Self::Headers, b"") => (Self::Text, Role::Armor),
            (Self::Headers | Self::Signature, text) if is_header(text) => (*self, Role::Armor),
            (Self::Text, BEGIN_SIGNATURE) => (Self::Signature, Role::Armor),
            (Self::Text, _) => (Self::Text, Role::Text(line.strip_prefix(b"- ").unwrap_or(line))),
            (Self::Signature, END_SIGNATURE) => (Self::After, Role::Armor),
            (Self::Signature, text) if is_base64(text) => (Self::Signature, Role::Armor),
            (Self::Headers | Self::Signature | Self::After, _) => (*self, Role::Unsigned(line)),
        };
        role
    }

    /// Whether a list that ends here has been cut short.
    pub(super) fn is_open(self) -> bool {
        !matches!(self, Self::Plain | Self::After)
    }
}

fn is_header(line: &[u8]) -> bool {
    let key_len = line.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    line[key_len..].starts_with(b":")
}

fn is_base64(line: &[u8]) -> bool {
    line.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(byte))
}

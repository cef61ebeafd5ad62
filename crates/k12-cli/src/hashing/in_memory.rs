//! The digests that a list has of things other than files.

use kangarootwelve::Domain;

use super::{Function, Parameters, compute};

/// What is hashed before a link's target, so that the digest is not that of a file with that text.
const LINK_PREFIX: &[u8] = b"link\0";

const FINGERPRINT_MESSAGE: &[u8] = b"k12sum options";
const FINGERPRINT_LEN: u64 = 8;

impl Parameters {
    /// A link's line has a digest too, so that under a key it cannot be forged.
    pub(crate) fn hash_link(&self, function: Function, target: &[u8], length: u64) -> Vec<u8> {
        self.hash_bytes(function, &[LINK_PREFIX, target].concat(), length)
    }

    /// A few bytes that tell these parameters from others, or `None` if all are at their defaults.
    pub(crate) fn fingerprint(&self, function: Function) -> Option<Vec<u8>> {
        let is_default = self.key.is_none()
            && self.customization().is_empty()
            && self.domain.unwrap_or_default() == Domain::default()
            && self.seek == 0;
        (!is_default).then(|| self.hash_bytes(function, FINGERPRINT_MESSAGE, FINGERPRINT_LEN))
    }

    fn hash_bytes(&self, function: Function, message: &[u8], length: u64) -> Vec<u8> {
        let hashed = compute::hash_message(self, function, length, message);
        let (digest, _) = hashed.expect("memory can be read");
        digest.into_vec()
    }
}

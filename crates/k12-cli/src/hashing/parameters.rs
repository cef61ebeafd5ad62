//! What goes into a digest besides the file and the function.

use kangarootwelve::Domain;

use super::Function;

#[derive(Default)]
pub(crate) struct Parameters {
    pub(crate) custom: Option<Vec<u8>>,
    pub(crate) domain: Option<Domain>,
    pub(crate) key: Option<Vec<u8>>,
    /// How many bytes of each output come before the digest.
    pub(crate) seek: u64,
}

impl Parameters {
    /// Refuses a function that lacks a parameter, or that would silently ignore one, or that cannot
    /// give a digest of this length.
    pub(crate) fn fit(&self, function: Function, length: Option<u64>) -> Result<(), String> {
        let lengths = function.fixed_length().zip(length);
        if let Some((fixed, wanted)) = lengths.filter(|(fixed, wanted)| fixed != wanted) {
            return Err(format!("a {} digest has {fixed} bytes, not {wanted}", function.tag()));
        }
        let is_keyed = matches!(function, Function::HopMac(_));
        let is_turboshake = matches!(function, Function::Rfc9861(hash) if !hash.is_tree());
        let cause = if is_keyed && self.key.is_none() {
            "needs a key: give --key-file"
        } else if !is_keyed && self.key.is_some() {
            "takes no key, so it proves nothing under --key-file"
        } else if is_turboshake && self.custom.is_some() {
            "takes no customization string: it has --domain in place of --custom and --custom-file"
        } else if function.tree().is_none() && self.custom.is_some() {
            "takes no customization string"
        } else if function.fixed_length().is_some() && self.seek > 0 {
            "takes no --seek, since its output has a fixed length"
        } else if !is_turboshake && self.domain.is_some() {
            "takes no --domain: that is for -a turboshake128 and -a turboshake256"
        } else {
            return Ok(());
        };
        Err(format!("{} {cause}", function.tag()))
    }

    pub(crate) fn customization(&self) -> &[u8] {
        self.custom.as_deref().unwrap_or_default()
    }
}

//! `hash_many`.

use kangarootwelve::{Algorithm, AnyHasher, Domain};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::arguments::{self, natural, value_error};
use crate::buffer::Buffer;
use crate::bytes::Bytes;
use crate::call::{self, Foreign};
use crate::hasher::Hasher;
use crate::long_work::{self, SLICE_LEN};
use crate::pool::Pool;
use crate::update::State;
use crate::{memory, objects};

/// Even an empty message is one block of work. So a slice has at most 25,000, and their lists stay small.
const BLOCK_LEN: usize = 168;

/// Return each message's digest. For short messages this is several times as fast as a loop.
///
/// `algorithm` names a function that takes no key. `custom`, `threads` and `domain` are as for that
/// function, and `length` is as for `digest`.
#[pyfunction]
#[pyo3(signature = (messages, algorithm = "kt128", custom = Bytes::EMPTY, length = None, threads = 1, *, domain = 0x1F))]
#[pyo3(
    text_signature = "(messages, algorithm='kt128', custom=b'', length=None, threads=1, *, domain=31)"
)]
pub(crate) fn hash_many<'py>(
    messages: &Bound<'py, PyAny>,
    algorithm: &str,
    custom: Bytes<'py>,
    length: Option<isize>,
    threads: isize,
    domain: i64,
) -> PyResult<Bound<'py, PyList>> {
    let py = messages.py();
    memory::refill(py)?;
    let is_stored =
        messages.is_exact_instance_of::<PyList>() || messages.is_exact_instance_of::<PyTuple>();
    if !is_stored && is_one_message(messages) {
        return Err(PyTypeError::new_err("hash_many takes a list of messages, not one message"));
    }
    let (algorithm, domain) = (arguments::algorithm(algorithm)?, arguments::domain(domain)?);
    let mut batch = Batch {
        algorithm,
        domain,
        custom: custom.to_frozen(py)?.into(),
        length: length.map_or(Ok(algorithm.digest_len()), |length| natural("length", length))?,
        threads: natural("threads", threads)?,
        waiting: Vec::new(),
        work: 0,
        digests: objects::empty_list(py)?,
    };
    if is_stored {
        messages.try_iter()?.try_for_each(|message| batch.add(message?.extract()?, false))?;
    } else {
        let builtins = objects::module(py, "builtins")?;
        let (iterator, next) = (
            Foreign::new(call::method(&builtins, "iter", &[messages])?),
            objects::attribute(&builtins, "next")?,
        );
        // With a second argument, `next` gives that at the end. No iterator can give our own list.
        let arguments = objects::tuple(py, &[&iterator, &batch.digests])?;
        while let message = Foreign::new(call::call(&next, &arguments)?)
            && !message.is(&batch.digests)
        {
            // A generator may fill one buffer again and again.
            batch.add(message.extract()?, true)?;
        }
    }
    batch.flush()?;
    Ok(batch.digests)
}

/// Whether to iterate over it would give single bytes or characters.
fn is_one_message(messages: &Bound<'_, PyAny>) -> bool {
    if Buffer::is_offered_by(messages)
        && let Ok(buffer) = Buffer::without_format(messages)
    {
        return buffer.dimensions() == 1 && buffer.item_len() == 1;
    }
    messages.is_instance_of::<PyString>()
}

struct Batch<'py> {
    algorithm: Algorithm,
    domain: Domain,
    custom: Bytes<'py>,
    length: usize,
    threads: usize,
    /// Messages wait until they make a slice of work, after which signals are looked for.
    waiting: Vec<Bytes<'py>>,
    work: usize,
    digests: Bound<'py, PyList>,
}

impl<'py> Batch<'py> {
    fn add(&mut self, message: Bytes<'py>, may_change: bool) -> PyResult<()> {
        let py = self.digests.py();
        let work = [message.len(), self.custom.len(), self.length]
            .into_iter()
            .fold(BLOCK_LEN, usize::saturating_add);
        if work > SLICE_LEN {
            // A hasher can be interrupted, and so long a message fills the vectors alone.
            self.flush()?;
            let state = State::Hash(
                AnyHasher::with_domain(self.algorithm, self.domain).map_err(value_error)?.into(),
            );
            let hasher = Hasher::new(py, state, &message, &self.custom, self.threads as isize)?;
            return self.digests.append(hasher.digest(py, Some(self.length as isize))?);
        }
        self.waiting.push(if may_change { message.to_frozen(py)?.into() } else { message });
        self.work += work;
        if self.work > SLICE_LEN { self.flush() } else { Ok(()) }
    }

    /// Even with no message, this fails if the algorithm lacks a parameter that was given.
    fn flush(&mut self) -> PyResult<()> {
        let py = self.digests.py();
        memory::refill(py)?;
        let Self { algorithm, domain, length, .. } = *self;
        let (messages, custom): (Vec<&[u8]>, _) =
            (self.waiting.iter().map(|bytes| &**bytes).collect(), &*self.custom);
        let mut buffer = Vec::new();
        memory::make_room(py, &mut buffer, messages.len() * length)?;
        buffer.resize(messages.len() * length, 0);
        let mut outputs: Vec<_> = buffer.chunks_mut(length.max(1)).collect();
        outputs.resize_with(messages.len(), Default::default);

        let pool = Pool::take(py, self.threads, self.work as u64);
        let outcome = long_work::at_once(py, self.work, || match &pool {
            Some(pool) => pool
                .rayon
                .install(|| algorithm.hash_many_rayon(&messages, domain, custom, &mut outputs)),
            None => algorithm.hash_many(&messages, domain, custom, &mut outputs),
        });
        pool.into_iter().for_each(|pool| pool.give_back(py));
        outcome.map_err(value_error)?;

        outputs.iter().try_for_each(|digest| self.digests.append(objects::bytes(py, digest)?))?;
        self.waiting.clear();
        self.work = 0;
        py.check_signals()
    }
}

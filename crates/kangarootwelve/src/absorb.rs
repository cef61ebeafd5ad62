//! The ways to give a message to a hasher, a MAC or an index's builder, as one trait.
//!
//! Users call methods such as `update_reader`, which need no import. [`update_methods`] writes those
//! for the types that wrap a hasher. `k12sum` and Python, which treat all the types alike, use
//! [`Absorb`] itself.

use std::io::{self, Read};
#[cfg(feature = "rayon")]
use std::{fs::File, ops::ControlFlow};

use turboshake::TurboShake;

use crate::Kt;
#[cfg(feature = "rayon")]
use crate::file;
use crate::io::read_all;

/// Only this crate can name it, and so implement [`Absorb`].
pub trait Sealed {}

/// Takes a message. The provided methods use one thread, which is all that a plain sponge can.
#[allow(clippy::missing_errors_doc, reason = "they are those of the methods of `Kt`")]
pub trait Absorb: Sealed {
    /// As [`Kt::update`].
    fn absorb(&mut self, input: &[u8]);

    /// As [`Kt::update_reader`].
    fn absorb_reader(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        read_all(reader, |bytes| {
            self.absorb(bytes);
            Ok(())
        })
    }

    /// As [`Kt::update_rayon`].
    #[cfg(feature = "rayon")]
    fn absorb_rayon(&mut self, input: &[u8]) {
        self.absorb(input);
    }

    /// As [`Kt::update_reader_rayon`].
    #[cfg(feature = "rayon")]
    fn absorb_reader_rayon(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        self.absorb_reader(reader)
    }

    /// As [`Kt::update_file_rayon_with_progress`], but `progress` can stop the work. The call then
    /// fails, and some of the bytes that it has read are not in the message.
    #[cfg(feature = "rayon")]
    fn absorb_file(&mut self, file: &File, progress: OnProgress) -> io::Result<()> {
        file::read(file, u64::MAX, progress, |source| self.absorb_reader(source))
    }
}

/// Gets the count of bytes that have been read so far, and says whether to go on.
#[cfg(feature = "rayon")]
pub type OnProgress<'a> = &'a mut (dyn FnMut(u64) -> ControlFlow<()> + Send);

impl<const CAPACITY: usize> Sealed for TurboShake<CAPACITY> {}

impl<const CAPACITY: usize> Absorb for TurboShake<CAPACITY> {
    fn absorb(&mut self, input: &[u8]) {
        self.update(input);
    }
}

impl<const N: usize, const ROUNDS: usize> Sealed for Kt<N, ROUNDS> {}

impl<const N: usize, const ROUNDS: usize> Absorb for Kt<N, ROUNDS> {
    fn absorb(&mut self, input: &[u8]) {
        self.update(input);
    }

    fn absorb_reader(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        self.update_reader(reader).map(drop)
    }

    #[cfg(feature = "rayon")]
    fn absorb_rayon(&mut self, input: &[u8]) {
        self.update_rayon(input);
    }

    #[cfg(feature = "rayon")]
    fn absorb_reader_rayon(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        self.update_reader_rayon(reader).map(drop)
    }

    #[cfg(feature = "rayon")]
    fn absorb_file(&mut self, file: &File, progress: OnProgress) -> io::Result<()> {
        file::read_into_sink(self, file, u64::MAX, progress)
    }
}

/// Writes the public methods for readers, files and threads, in a type that has `absorber`.
macro_rules! update_methods {
    () => {
        /// Appends all that `reader` gives.
        ///
        /// # Errors
        ///
        /// As for [`Kt::update_reader`](crate::Kt::update_reader).
        pub fn update_reader(
            &mut self,
            mut reader: impl std::io::Read,
        ) -> std::io::Result<&mut Self> {
            $crate::absorb::Absorb::absorb_reader(self.absorber(), &mut reader)?;
            Ok(self)
        }

        /// Appends `input` on several threads, as [`Kt::update_rayon`](crate::Kt::update_rayon) does.
        #[cfg(feature = "rayon")]
        #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
        pub fn update_rayon(&mut self, input: &[u8]) -> &mut Self {
            $crate::absorb::Absorb::absorb_rayon(self.absorber(), input);
            self
        }

        /// Appends all that `reader` gives, on several threads.
        ///
        /// # Errors
        ///
        /// As for [`Kt::update_reader_rayon`](crate::Kt::update_reader_rayon).
        #[cfg(feature = "rayon")]
        #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
        pub fn update_reader_rayon(
            &mut self,
            mut reader: impl std::io::Read,
        ) -> std::io::Result<&mut Self> {
            $crate::absorb::Absorb::absorb_reader_rayon(self.absorber(), &mut reader)?;
            Ok(self)
        }

        /// Appends the rest of `file`, on several threads.
        ///
        /// # Errors
        ///
        /// As for [`Kt::update_file_rayon`](crate::Kt::update_file_rayon).
        #[cfg(feature = "rayon")]
        #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
        pub fn update_file_rayon(&mut self, file: &std::fs::File) -> std::io::Result<&mut Self> {
            self.update_file_rayon_with_progress(file, |_| {})
        }

        /// [`update_file_rayon`](Self::update_file_rayon) that tells `progress` how far it is.
        ///
        /// # Errors
        ///
        /// As for [`Kt::update_file_rayon_with_progress`](crate::Kt::update_file_rayon_with_progress).
        #[cfg(feature = "rayon")]
        #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
        pub fn update_file_rayon_with_progress(
            &mut self,
            file: &std::fs::File,
            progress: impl FnMut(u64) + Send,
        ) -> std::io::Result<&mut Self> {
            let progress = &mut $crate::file::never_stopping(progress);
            $crate::absorb::Absorb::absorb_file(self.absorber(), file, progress)?;
            Ok(self)
        }
    };
}
pub(crate) use update_methods;

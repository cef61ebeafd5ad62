//! A stand-in for the driver of an external flash chip, which qemu's boards lack.

pub const PAGE_LEN: usize = 256;

/// A chip that holds the test pattern of RFC 9861, whose digests are published.
pub struct Storage {
    damaged_address: Option<usize>,
}

impl Storage {
    pub fn with_image() -> Self {
        Self { damaged_address: None }
    }

    pub fn flip_a_bit_at(&mut self, address: usize) {
        self.damaged_address = Some(address);
    }

    pub fn read(&self, start: usize, page: &mut [u8; PAGE_LEN]) {
        for (byte, address) in page.iter_mut().zip(start..) {
            *byte = (address % 251) as u8 ^ u8::from(self.damaged_address == Some(address));
        }
    }
}

//! Limits how many connections each address has open.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub(crate) struct AddressLimit {
    most: usize,
    permits: Mutex<HashMap<IpAddr, Arc<Semaphore>>>,
}

impl AddressLimit {
    pub(crate) fn new(most: usize) -> Self {
        Self { most: most.min(Semaphore::MAX_PERMITS), permits: Mutex::default() }
    }

    /// A connection counts until its permit is dropped. `None` if the address is at its limit.
    pub(crate) fn acquire(&self, address: IpAddr) -> Option<OwnedSemaphorePermit> {
        let mut permits = self.permits.lock().unwrap_or_else(PoisonError::into_inner);
        if permits.len() == permits.capacity() {
            // Before the table grows, forget the addresses that have nothing open.
            permits.retain(|_, semaphore| semaphore.available_permits() < self.most);
        }
        let new = || Arc::new(Semaphore::new(self.most));
        permits.entry(network_of(address)).or_insert_with(new).clone().try_acquire_owned().ok()
    }
}

/// One IPv6 customer has a whole /64 to choose from, so that counts as one address.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

//! Counts each address's connections, so that no one of them can take them all.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;

use crate::limits::CONNECTIONS_PER_ADDRESS;

#[derive(Clone, Default)]
pub struct ConnectionCounts(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One connection of an address, which counts until this is dropped.
pub struct AddressPermit {
    counts: ConnectionCounts,
    network: IpAddr,
}

impl ConnectionCounts {
    /// `None` if the address has all that it may.
    pub fn acquire(&self, address: IpAddr) -> Option<AddressPermit> {
        // One IPv6 subscriber has a whole /64 to choose from.
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let mut counts = self.lock();
        let count = counts.entry(network).or_default();
        (*count < CONNECTIONS_PER_ADDRESS).then(|| {
            *count += 1;
            AddressPermit { counts: self.clone(), network }
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for AddressPermit {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        if let Some(count @ 2..) = counts.remove(&self.network) {
            counts.insert(self.network, count - 1);
        }
    }
}

/// Whom a request is from. It counts against that address while any copy of this lives.
#[derive(Clone)]
pub struct Client {
    pub address: IpAddr,
    _permit: Arc<AddressPermit>,
}

impl Client {
    pub fn admit(address: IpAddr, counts: &ConnectionCounts) -> Option<Self> {
        counts.acquire(address).map(|permit| Self { address, _permit: Arc::new(permit) })
    }
}

/// The address that a proxy has added to `X-Forwarded-For`. Those before it are the client's own word.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

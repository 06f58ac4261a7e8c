//! What the host gives for playing online.

use tetris_net::Link;

use crate::base::Network;

#[derive(Default)]
pub(crate) struct OnlineAccess {
    pub(crate) network: Option<Box<dyn Network>>,
    /// Where a new room goes, if not where the settings say: a page's own, or one just typed.
    pub(super) server: Option<String>,
}

impl OnlineAccess {
    pub(crate) fn new(network: Option<Box<dyn Network>>, page_address: Option<&str>) -> Self {
        let without_code = page_address.and_then(|address| address.split('#').next());
        let page = without_code.and_then(|address| Link::parse(address, 0).ok());
        Self { network, server: page.map(|link| link.server().to_owned()) }
    }
}

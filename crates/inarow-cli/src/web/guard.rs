//! Keeps other sites away from the server, and other sites' code out of the page.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use inarow_api::Refusal;

use super::reply::Refuse;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    // A new version of the program must not meet the old version's page.
    ("cache-control", "no-cache"),
];

/// The names that the server answers to.
///
/// Another site can point a name of its own at this machine, and its pages would then count
/// as the server's own. It cannot do that with `localhost` or with a bare address.
pub(crate) struct Hosts {
    loopback_only: bool,
    names: Vec<HostName>,
}

/// A name, and perhaps the one port on which it counts.
#[derive(Clone)]
pub(crate) struct HostName(Authority);

impl FromStr for HostName {
    type Err = &'static str;

    /// Also takes a whole address, as it is copied from a browser.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let authority = text.parse::<Uri>().ok().and_then(|uri| uri.into_parts().authority);
        let is_plain = |it: &Authority| it.port().is_some() || it.host() == it.as_str();
        authority
            .filter(is_plain)
            .map(Self)
            .ok_or("write a name, as in desk.local or desk.local:8080")
    }
}

impl HostName {
    fn admits(&self, host: &Authority) -> bool {
        // A browser leaves out the usual ports.
        let is_asked = |port| host.port_u16().map_or([80, 443].contains(&port), |it| it == port);
        self.0.host().eq_ignore_ascii_case(host.host()) && self.0.port_u16().is_none_or(is_asked)
    }
}

impl Hosts {
    /// The names of a server that listens on `address`, and `more`.
    pub(crate) fn new(address: IpAddr, more: &[HostName]) -> Self {
        let names =
            more.iter().cloned().chain([HostName(Authority::from_static("localhost"))]).collect();
        Self { loopback_only: address.is_loopback(), names }
    }

    fn contain(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host();
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            _ if host.contains('@') => false,
            _ if self.names.iter().any(|ours| ours.admits(&authority)) => true,
            Ok(address) => address.is_loopback() || !self.loopback_only,
            Err(_) => false,
        }
    }

    fn check(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |value: &HeaderValue| String::from_utf8_lossy(value.as_bytes()).into_owned();
        let host = headers.get(HOST).map(text).unwrap_or_default();
        if !self.contain(&host) {
            return Err(Refusal::ForeignHost { host });
        }
        let is_own = |origin: &String| {
            let own = |scheme| origin.eq_ignore_ascii_case(&format!("{scheme}://{host}"));
            own("http") || own("https")
        };
        match headers.get_all(ORIGIN).iter().map(text).find(|origin| !is_own(origin)) {
            Some(origin) => Err(Refusal::ForeignOrigin { origin }),
            None => Ok(()),
        }
    }
}

/// Refuses foreign requests, and adds the security headers to every reply.
pub(super) async fn guard(
    State(hosts): State<Arc<Hosts>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match hosts.check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => Refuse::from(refusal).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(hosts: &Hosts, host: &'static str, origin: Option<&'static str>) -> bool {
        let given = [(HOST, Some(host)), (ORIGIN, origin)].into_iter();
        let headers = given.filter_map(|(name, it)| Some((name, HeaderValue::from_static(it?))));
        hosts.check(&headers.collect()).is_ok()
    }

    #[test]
    fn a_loopback_server_answers_to_loopback_names_only() {
        let hosts = Hosts::new([127, 0, 0, 1].into(), &[]);
        for own in ["127.0.0.1:80", "localhost:4646", "LOCALHOST", "[::1]:4646"] {
            assert!(admits(&hosts, own, None), "{own}");
        }
        for foreign in ["", "other.test", "localhost.other.test", "a@localhost", "192.0.2.1:80"] {
            assert!(!admits(&hosts, foreign, None), "{foreign}");
        }
    }

    #[test]
    fn an_open_server_answers_to_addresses_and_to_the_names_it_was_given() {
        let hosts = Hosts::new([0, 0, 0, 0].into(), &["desk.test".parse().unwrap()]);
        assert!(admits(&hosts, "192.0.2.1:4646", Some("http://192.0.2.1:4646")));
        assert!(admits(&hosts, "desk.test", Some("https://desk.test")));
        assert!(!admits(&hosts, "other.test:4646", Some("http://other.test:4646")));
    }

    #[test]
    fn a_name_with_a_port_counts_on_that_port() {
        let names = ["desk.test:8080", "https://class.test:443/"].map(|it| it.parse().unwrap());
        let hosts = Hosts::new([0, 0, 0, 0].into(), &names);
        assert!(admits(&hosts, "desk.test:8080", None) && admits(&hosts, "class.test", None));
        assert!(!admits(&hosts, "desk.test:8081", None) && !admits(&hosts, "desk.test", None));
        for bad in ["", "two words", "desk.test:port", "desk.test:99999"] {
            assert!(bad.parse::<HostName>().is_err(), "{bad}");
        }
    }

    #[test]
    fn the_origin_is_the_host_with_its_port() {
        let hosts = Hosts::new([127, 0, 0, 1].into(), &[]);
        assert!(admits(&hosts, "localhost:4646", Some("http://localhost:4646")));
        for foreign in ["null", "http://localhost:4647", "http://localhost", "http://other.test"] {
            assert!(!admits(&hosts, "localhost:4646", Some(foreign)), "{foreign}");
        }
    }
}

//! `inarow serve`.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use inarow::SolverOptions;
use inarow::notation::parse_memory;

use crate::shell::{self, Status, tell};
use crate::web::{HostName, Hosts, Queue, serve};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 4646)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// A further name by which browsers reach this machine, with or without a port
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<HostName>,
    /// Do not start a browser
    #[arg(long)]
    no_open: bool,
    /// The longest that one search may take
    #[arg(long, default_value = "30s", value_parser = humantime::parse_duration, help_heading = "Limits")]
    time: Duration,
    /// The most searches at once [default: one for each 40M of --memory, from 4 to 12]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=256), help_heading = "Limits")]
    searches: Option<u16>,
    /// The most memory for all searches together
    #[arg(long, value_name = "SIZE", default_value = "512M", value_parser = parse_memory, help_heading = "Limits")]
    memory: u64,
    /// The number of threads for the solver of a game [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    threads: Option<usize>,
    /// Search even where the opening book knows the answer
    #[arg(long)]
    no_book: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let mut options = SolverOptions::default().with_memory(args.memory);
    (options.threads, options.no_book) = (args.threads, args.no_book);
    let queue = Queue::new(args.searches.map(usize::from), args.time, options)?;
    let listener = listen(SocketAddr::new(args.host, args.port))?;
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/");
    shell::print(tell!("serve-address", url))?;
    if !args.host.is_loopback() {
        shell::note(tell!("serve-open", port = address.port()));
    }
    if !args.no_open && open::that_detached(&url).is_err() {
        shell::note(tell!("serve-no-browser"));
    }
    serve(listener, Hosts::new(args.host, &args.allow_host), queue)?;
    Ok(Status::Done)
}

fn listen(address: SocketAddr) -> Result<TcpListener> {
    match TcpListener::bind(address) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!(tell!("serve-port-in-use", port = address.port()))
        }
        bound => bound.with_context(|| tell!("serve-cannot-listen", address)),
    }
}

//! `gullet-server`: hosts an arena that people join from the player or a browser.
//!
//! One task, the `room`, owns the game and never waits for anyone. Each `connection` is a task that
//! holds its guest to the `limits`, and talks with the room through two bounded queues. `http` takes
//! connections in, and serves the web build and the health route.

mod addresses;
mod connection;
mod http;
mod limits;
mod room;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use gullet_engine::arena::online::Host;
use gullet_engine::level::{Kind, Reading, bundled};
use gullet_engine::pack::Pack;
use gullet_engine::text::{printable, printable_lines};
use gullet_project::Project;
use tokio::net::TcpListener;

use http::Site;

const AFTER_HELP: &str = "\
Examples:
  gullet-server
  gullet-server levels/arena/hot-pot.json --listen 0.0.0.0:8404

Exit status:
  0 stopped by Ctrl-C or SIGTERM, 1 the arena is invalid, 2 usage or I/O";

/// Hosts a Snake vs Worms arena, with bots in the empty places.
#[derive(Parser)]
#[command(name = "gullet-server", version, after_help = AFTER_HELP)]
struct Cli {
    /// The arena, or a pack or folder whose first arena is hosted [default: the built-in one]
    file: Option<PathBuf>,
    /// Where to listen. 0.0.0.0:8404 opens it to the network
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8404")]
    listen: String,
    /// The web build to serve at / [default: dist/web, or web beside this program]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// The most people at once [default: as many as suit the arena's size, up to 300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    max_players: Option<u16>,
    /// A reverse proxy, whose X-Forwarded-For header says whom each of its requests is from
    #[arg(long, value_name = "IP")]
    proxy: Option<IpAddr>,
}

/// An exit status, and why.
struct Failure(u8, String);

#[tokio::main]
async fn main() -> ExitCode {
    env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("info"))
        .format_target(false)
        .init();
    let result = match Cli::try_parse() {
        Ok(cli) => run(cli).await,
        Err(error) if error.use_stderr() => {
            Err(Failure(2, printable_lines(error.to_string().trim_end())))
        }
        Err(help) => help.exit(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(status, message)) => {
            eprintln!("{message}");
            ExitCode::from(status)
        }
    }
}

async fn run(cli: Cli) -> Result<(), Failure> {
    let usage = |message: String| Failure(2, format!("error: {}", printable(message)));
    let (reading, pack) = read(cli.file.as_deref()).map_err(usage)?;
    let mut host =
        Host::new(&reading, RandomState::new().hash_one(0)).ok_or_else(|| {
            match reading.has_errors() {
                true => Failure(1, reading.render_all()),
                false => usage(format!(
                    "only an arena can be hosted, and {} is a {}",
                    reading.path().display(),
                    reading.kind().keyword()
                )),
            }
        })?;
    pack.iter().for_each(|pack| host.name_bots(&pack.arenas.bots));
    if !reading.problems().is_empty() {
        eprintln!("{}\n", reading.render_all());
    }
    let site =
        match &cli.web {
            Some(folder) => Some(Site::open(folder).map_err(|error| {
                usage(format!("{} holds no web build: {error}", folder.display()))
            })?),
            None => default_site(),
        };
    let cannot_listen = |error| usage(format!("cannot listen on {}: {error}", cli.listen));
    let listener = TcpListener::bind(&cli.listen).await.map_err(cannot_listen)?;
    let stop =
        stop_signal().map_err(|error| usage(format!("cannot watch for signals: {error}")))?;

    let places = cli.max_players.map_or_else(|| limits::places(host.world().arena()), usize::from);
    println!("Hosting {:?} for up to {places} people", reading.name());
    announce(listener.local_addr().map_err(cannot_listen)?, site.is_some());
    http::serve(listener, host, places, site, cli.proxy, stop).await;
    Ok(())
}

/// The arena, and its pack if it has one.
fn read(file: Option<&Path>) -> Result<(Reading, Option<Pack>), String> {
    let Some(path) = file else {
        let default = bundled()
            .into_iter()
            .find(|level| level.kind() == Kind::Arena && level.id() == "default");
        return default.map(|it| (it, None)).ok_or("there is no built-in arena".to_owned());
    };
    let Project { pack, mut levels, unreadable, .. } = Project::open(path);
    if let Some(problem) = pack.iter().flat_map(|it| &it.problems).find(|it| it.is_error()) {
        return Err(format!("the pack in {} has an error: {}", path.display(), problem.message));
    } else if levels.is_empty() {
        return Err(unreadable.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "));
    }
    // A server has no goals, so an endless arena comes first.
    let first = levels
        .iter()
        .enumerate()
        .filter(|(_, it)| it.kind() == Kind::Arena)
        .min_by_key(|(_, it)| it.has_goal());
    let arena = levels.swap_remove(first.map_or(0, |(index, _)| index));
    let pack = pack.and_then(|it| it.reading.pack().cloned());
    Ok((arena, pack.or_else(|| Some(gullet_project::pack_of(path)?.0))))
}

/// That of a checkout, or else that of a release archive.
fn default_site() -> Option<Site> {
    let beside_program = || Site::open(&std::env::current_exe().ok()?.with_file_name("web")).ok();
    Site::open(Path::new("dist/web")).ok().or_else(beside_program)
}

fn announce(mut address: SocketAddr, has_site: bool) {
    if address.ip().is_unspecified() {
        address.set_ip(local_ip_address::local_ip().unwrap_or(address.ip()));
    }
    println!("Share this address: http://{address}/");
    if !has_site {
        println!(
            "Enter it under Play Online in gullet-player. For browsers too, give --web the folder that scripts/web builds."
        );
    }
    if address.ip().is_loopback() {
        println!(
            "Only this machine can reach it. To let others in, add --listen 0.0.0.0:{}",
            address.port()
        );
    }
}

/// The signals are caught from now on, and not only once the future is awaited.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

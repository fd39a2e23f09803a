//! The messages, each one WebSocket message in postcard's encoding.
//!
//! Whole numbers take as few bytes as they need, so places are sent as small steps from the last.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::contests::Contests;
use super::overview::Overview;
use super::spot::Spot;
use crate::arena::{Cause, Input, Origin, SnakeId};
use crate::text::{is_invisible, is_unprintable};

/// A server and its guests must have the same.
pub const PROTOCOL: u16 = 3;
/// The longest name.
pub const MOST_NAME_CHARACTERS: usize = 16;
pub(super) const TICKS_PER_SNAPSHOT: u64 = 3;
/// More than the most bots and people together.
pub(super) const MOST_SNAKES: usize = 2048;

/// A skin, which only the players' programs understand.
pub type SkinBytes = [u8; 10];

/// Why a message cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadMessage {
    /// It is not one of the protocol's, or not at this point.
    #[error("a message could not be understood")]
    Nonsense,
    /// The two speak different versions.
    #[error(
        "the server speaks version {server} of the protocol and this game speaks {guest}: update the older one"
    )]
    OtherVersion {
        /// The server's.
        server: u16,
        /// The guest's.
        guest: u16,
    },
    /// The name is over its limit.
    #[error("a name has at most {MOST_NAME_CHARACTERS} characters")]
    LongName,
}

fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message can be written")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, BadMessage> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(BadMessage::Nonsense),
    }
}

/// A name with nothing that could move a cursor, turn text round or be invisible.
pub(super) fn plain(name: &str) -> String {
    let shown = name.replace(|c| is_unprintable(c) || is_invisible(c), "");
    let words = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut: String = words.chars().take(MOST_NAME_CHARACTERS).collect();
    Some(cut.trim_end()).filter(|name| !name.is_empty()).unwrap_or("Snake").to_owned()
}

/// Why a server ends a connection. The words are for its log: a game puts the reason into its player's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum DisconnectReason {
    /// A message cannot be used. This stays first, so that later versions can tell each other apart.
    #[error(transparent)]
    Bad(#[from] BadMessage),
    /// Every place is taken.
    #[error("the server is full")]
    Full,
    /// The server has been told to stop.
    #[error("the server is stopping")]
    Stopping,
    /// The guest has sent nothing.
    #[error("the server heard nothing from this game for too long")]
    Silent,
    /// The guest does not take in what it is sent.
    #[error("the connection is too slow to keep up")]
    Slow,
    /// The guest sends more than a game does.
    #[error("this game sent too many messages")]
    Flooding,
    /// A WebSocket message broke that protocol, or the limit of size.
    #[error("a message was damaged or too long")]
    Unreadable,
    /// The guest has hung up.
    #[error("the connection was closed")]
    Left,
}

/// A guest's first message. In every version it begins with `GULLET` and the version's two bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// What others see them as.
    pub name: String,
    /// Their skin.
    pub skin: SkinBytes,
    /// A secret of the guest's own. With it they take the place of their own earlier connection, which
    /// the server may not know to be lost.
    pub token: Option<u64>,
}

impl Hello {
    const MARK: &[u8] = b"GULLET";

    /// As it is sent.
    pub fn to_bytes(&self) -> Vec<u8> {
        [Self::MARK, &PROTOCOL.to_le_bytes(), &encode(self)].concat()
    }

    /// The name comes out plain.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadMessage> {
        let (version, rest) = bytes
            .strip_prefix(Self::MARK)
            .and_then(<[u8]>::split_first_chunk)
            .ok_or(BadMessage::Nonsense)?;
        let Self { name, skin, token } = match u16::from_le_bytes(*version) {
            PROTOCOL => decode(rest)?,
            guest => return Err(BadMessage::OtherVersion { server: PROTOCOL, guest }),
        };
        (name.chars().count() <= MOST_NAME_CHARACTERS)
            .then(|| Self { name: plain(&name), skin, token })
            .ok_or(BadMessage::LongName)
    }
}

/// All else that a guest can send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Steering and boost, and the tick of the guest's own clock from which it predicts them.
    Steer(Input, u32),
    /// Another life.
    Respawn,
}

/// What a server sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Why the connection ends.
    Goodbye(DisconnectReason),
    /// The answer to a [`Hello`].
    Welcome(Welcome),
    /// Twenty of these follow each second.
    Snapshot(Box<Snapshot>),
}

impl Request {
    /// As it is sent.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads one whole message.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadMessage> {
        decode(bytes)
    }
}

impl Reply {
    /// As it is sent.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads one whole message.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadMessage> {
        decode(bytes)
    }
}

/// The arena, and the guest's place in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub(super) config: String,
    pub(super) you: SnakeId,
}

/// What has changed near a guest since the last one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) tick: u64,
    /// The tick of the guest's clock that this stands for, once it has steered.
    pub(super) echo: Option<u32>,
    /// The age in ticks, and the kills, of the guest's life.
    pub(super) life: (u64, u32),
    /// The 256ths of a point that boosting has cost it, and that are not paid yet.
    pub(super) owed: u8,
    /// Its exact angle. With a rounded one, a half turn could be predicted the wrong way round.
    pub(super) angle: f32,
    /// Who has a snake that another had, or none had, and who has changed teams.
    pub(super) names: Vec<Introduction>,
    /// Those that the guest knew of or caused. A snake that has only gone out of view is `gone`.
    pub(super) deaths: Vec<(SnakeId, Cause)>,
    pub(super) gone: Vec<SnakeId>,
    pub(super) snakes: Vec<SnakeUpdate>,
    pub(super) eaten: Vec<u64>,
    pub(super) food_gone: Vec<u64>,
    /// Pieces that have come into view or moved.
    pub(super) food: Vec<Piece>,
    /// Twice a second, the leaders and the guest, each with its rank and score.
    pub(super) standings: Option<Vec<(u32, SnakeId, u32)>>,
    /// As often as the standings.
    pub(super) overview: Option<Overview>,
    pub(super) contests: Contests,
    pub(super) feed: Vec<FeedItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Introduction {
    pub snake: SnakeId,
    pub name: String,
    /// A bot has none.
    pub skin: Option<SkinBytes>,
    pub team: Option<usize>,
}

/// A piece of news about people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FeedItem {
    /// A person of this name came.
    Joined(String),
    /// A person of this name went.
    Left(String),
    /// The first of these names killed the second. At least one is a person's.
    Killed(String, String),
}

impl FeedItem {
    pub(super) fn with_plain_names(&self) -> Self {
        match self {
            Self::Joined(name) => Self::Joined(plain(name)),
            Self::Left(name) => Self::Left(plain(name)),
            Self::Killed(killer, victim) => Self::Killed(plain(killer), plain(victim)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SnakeUpdate {
    pub snake: SnakeId,
    /// The step from its last place and score, or for a snake that is new to the guest, from zero.
    pub head: Spot,
    pub score: i64,
    /// In 256ths of a turn.
    pub angle: u8,
    pub is_boosting: bool,
    pub is_safe: bool,
    /// For a snake that is new to the guest, the steps from its head to its tail.
    pub body: Option<Vec<Spot>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Piece {
    pub serial: u64,
    pub spot: Spot,
    pub value: u32,
    pub origin: Origin,
    /// In ticks, as far as that shows.
    pub age: u8,
}

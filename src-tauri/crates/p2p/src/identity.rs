//! This device's key and port. They are kept in their own file, so that no database backup or export contains them.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use data_encoding::HEXLOWER;
use iroh::SecretKey;

use crate::DeviceKey;

pub const KEY_FILE: &str = "device.key";
const DAMAGED_KEY_FILE: &str = "device.key.damaged";

#[derive(Clone)]
pub struct DeviceIdentity {
    pub(crate) secret: SecretKey,
    /// The port that this device last listened on. Other devices remember it, and dial it again.
    pub port: u16,
    path: PathBuf,
}

impl DeviceIdentity {
    /// Loads the identity, or generates a new one if the file is missing or damaged. A damaged file is kept beside the
    /// new one.
    pub fn load(folder: &Path) -> io::Result<Self> {
        let path = folder.join(KEY_FILE);
        let stored = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            read => parse(&read?),
        };
        if stored.is_none() && path.exists() {
            fs::rename(&path, folder.join(DAMAGED_KEY_FILE))?;
        }
        let (secret, port) = stored.clone().unwrap_or_else(|| (SecretKey::generate(), 0));
        let identity = Self { secret, port, path };
        if stored.is_none() {
            fs::create_dir_all(folder)?;
            identity.save()?;
        }
        Ok(identity)
    }

    pub fn key(&self) -> DeviceKey {
        self.secret.public()
    }

    /// Whether a key has ever been found damaged on this device.
    pub fn replaces_a_damaged_key(&self) -> bool {
        self.path.with_file_name(DAMAGED_KEY_FILE).exists()
    }

    pub(crate) fn save(&self) -> io::Result<()> {
        let (temp_path, mut options) = (self.path.with_extension("tmp"), fs::File::options());
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&temp_path)?;
        writeln!(file, "{} {}", HEXLOWER.encode(&self.secret.to_bytes()), self.port)?;
        file.sync_all()?;
        fs::rename(temp_path, &self.path)
    }
}

/// Parses the key file. If only the port is damaged, the key is still returned, with port 0.
fn parse(file: &[u8]) -> Option<(SecretKey, u16)> {
    let (key, port) = file.split_at_checked(64)?;
    let port = str::from_utf8(port).ok().and_then(|it| it.trim().parse().ok());
    Some((SecretKey::from_bytes(&HEXLOWER.decode(key).ok()?.try_into().ok()?), port.unwrap_or(0)))
}

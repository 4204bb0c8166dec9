//! The keys of `problem.toml`.

use crate::files::is_occupied;
use crate::judges::{CDialect, RustVersion};
use crate::names::suggestion;
use crate::terminal::display_path;
use anyhow::{Context, Result, bail, ensure};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use std::fs;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

/// A `problem.toml` as it is written. `docs/problem-toml.md` explains each key.
#[derive(Default, Deserialize, Serialize)]
pub struct Settings {
    pub title: Option<String>,
    pub judge: Option<String>,
    pub url: Option<String>,
    pub languages: Option<Vec<String>>,
    pub c_dialect: Option<CDialect>,
    pub c_defines: Option<Vec<String>>,
    pub cpp_standard: Option<String>,
    pub edition: Option<String>,
    pub rust_version: Option<RustVersion>,
    pub rust_cfgs: Option<Vec<String>>,
    pub time_limit: Option<Seconds>,
    pub memory_limit: Option<Megabytes>,
    pub stack_limit: Option<Megabytes>,
    pub output_limit: Option<Megabytes>,
    pub source_limit: Option<Bytes>,
    pub tolerance: Option<Tolerance>,
    pub generator: Option<String>,
    pub reference: Option<String>,
    pub checker: Option<String>,
    /// Any other keys, which are collected so that the error can suggest a known one.
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Settings {
    /// Reads the `problem.toml` in `folder`. Without that file, no key is set.
    pub fn read(folder: &Path) -> Result<Self> {
        let file = folder.join("problem.toml");
        if !is_occupied(&file) {
            return Ok(Self::default());
        }
        let settings: Self = read_toml(&file)?;
        if let Some(key) = settings.unknown.keys().next() {
            let hint = suggestion(key, &Self::known_keys()?);
            bail!("{}: `{key}`: unknown key{hint}", display_path(&file));
        }
        Ok(settings)
    }

    /// The names of the fields. JSON lists them all, where TOML would leave out those not set.
    fn known_keys() -> Result<Vec<String>> {
        let json = serde_json::to_value(Self::default())?;
        let fields = json.as_object().context("the settings are not a table")?;
        Ok(fields.keys().cloned().collect())
    }
}

/// Reads any TOML file, and names it in an error.
pub fn read_toml<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let parse = || anyhow::Ok(toml::from_str(&fs::read_to_string(file)?)?);
    parse().with_context(|| format!("cannot read {} as TOML in UTF-8", display_path(file)))
}

/// Defines a number with a range. A file and the command line refuse a bad one in the same words.
macro_rules! quantity {
    ($name:ident, $unit:literal, $min:literal, $max:literal) => {
        #[derive(Clone, Copy, Debug, Serialize)]
        pub struct $name(pub f64);

        impl $name {
            pub fn new(number: f64) -> Result<Self> {
                let is_in_range = ($min as f64..=$max as f64).contains(&number);
                ensure!(is_in_range, "expected {} from {} to {}", $unit, $min, $max);
                Ok(Self(number))
            }
        }

        impl FromStr for $name {
            type Err = anyhow::Error;

            fn from_str(text: &str) -> Result<Self> {
                Self::new(text.parse().context(NOT_A_NUMBER)?)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
                let number = f64::deserialize(value).map_err(|_| Error::custom(NOT_A_NUMBER))?;
                Self::new(number).map_err(Error::custom)
            }
        }
    };
}

const NOT_A_NUMBER: &str = "expected a number, without quotes or a unit";

quantity!(Seconds, "seconds", 0.001, 86_400);
quantity!(Megabytes, "megabytes", 0.001, 1_000_000);
quantity!(Bytes, "a number of bytes", 1, 9_223_372_036_854_775_807u64);
quantity!(Tolerance, "an error", 0, 1);

impl Seconds {
    pub fn duration(self) -> Duration {
        Duration::from_secs_f64(self.0)
    }
}

impl Megabytes {
    pub fn bytes(self) -> u64 {
        (self.0 * (1 << 20) as f64) as u64
    }
}

impl Bytes {
    pub fn count(self) -> u64 {
        self.0 as u64
    }
}

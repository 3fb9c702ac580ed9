//! Conversions between Rust values and SQLite columns.

use std::{fmt::Display, str::FromStr};

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Serialize, de::DeserializeOwned};

/// A value that is stored as JSON text.
pub(crate) struct Json<T>(pub T);

/// A value, such as an id, that is stored as its `Display` text.
pub(crate) struct Text<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0)
            .map(Into::into)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

impl<T: Display> ToSql for Text<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.to_string().into())
    }
}

impl<T: FromStr<Err: std::error::Error + Send + Sync + 'static>> FromSql for Text<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(FromSqlError::other)
    }
}

/// Reads a row's first column as JSON.
pub(crate) fn json<T: DeserializeOwned>(row: &rusqlite::Row) -> rusqlite::Result<T> {
    row.get(0).map(|Json(value)| value)
}

/// Reads a row's first column as an id.
pub(crate) fn id<T>(row: &rusqlite::Row) -> rusqlite::Result<T>
where
    Text<T>: FromSql,
{
    row.get(0).map(|Text(id)| id)
}

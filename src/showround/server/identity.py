"""Tie a hosted site's data to its folder, so that a later site of the same name never gets it."""

import hashlib
import json
import secrets
import tempfile
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from showround.errors import ShowroundError
from showround.server.data_folder import is_url
from showround.store import owner_settings
from showround.store.database import Database
from showround.store.merge import holds_data

# In the data folder. PostgreSQL holds a copy, since a schema outlives that folder.
RECORD_FILE = "identity.json"
RECORD_SETTING = "identity"


class IdentityError(ShowroundError):
    """The data under this name may be another site's."""


@dataclass(frozen=True)
class Record:
    """The site that the data belongs to."""

    name: str
    id: str
    source: str
    fingerprint: str


def id_file(folder: Path) -> Path:
    """Named for the site, so that a copy of its folder under another name has no id."""
    return folder / f"{folder.name}.id"


def new_id() -> str:
    return secrets.token_hex(16)


def has_data(data_dir: Path) -> bool:
    return (data_dir / RECORD_FILE).exists() or holds_data(data_dir)


def claim(folder: Path, source: str, data_dir: Path, database: Database) -> None:
    """Records that the data is this site's. Data with no record under this name was moved in on purpose."""
    on_disk = _read_record(data_dir)
    record = on_disk or (None if database.file else _stored_record(database))
    fingerprint = _fingerprint(source)
    if record and not _is_same_site(record, _read_id(folder), source, fingerprint):
        raise IdentityError(_cures(record, folder, data_dir, database))
    # A folder that cannot be written to is known by its source alone.
    site_id = _kept_id(folder, record.id if record else new_id()) or (record.id if record else _digest(source))
    if (current := Record(folder.name, site_id, source, fingerprint)) != on_disk:
        if not database.file:
            database.call(owner_settings.save, {RECORD_SETTING: asdict(current)})
        temporary = data_dir / f"{new_id()}.tmp"
        temporary.write_text(json.dumps(asdict(current)), "utf-8")
        temporary.replace(data_dir / RECORD_FILE)


def _is_same_site(record: Record, site_id: str, source: str, fingerprint: str) -> bool:
    """A folder that was deployed afresh has lost its id, and is then known by its fingerprint."""
    if record.id in (site_id, _digest(source)):
        return True
    return not site_id and bool(fingerprint) and fingerprint == record.fingerprint


def _fingerprint(source: str) -> str:
    """The URL, or a folder's home page: its path may be the same for any site of that name."""
    if is_url(source):
        return source.rstrip("/")
    try:
        return hashlib.sha256((Path(source) / "index.html").read_bytes()).hexdigest()
    except OSError:
        return ""


def _cures(record: Record, folder: Path, data_dir: Path, database: Database) -> str:
    schema = f', and rename or drop the PostgreSQL schema "{database.schema}"' if database.schema else ""
    return (
        f"The data under the name {folder.name} belongs to an earlier site, {record.source}. "
        f"If this is the same site, write {record.id} in {id_file(folder)}. "
        f"If it is a new one, move {data_dir} away{schema}."
    )


def _read_record(data_dir: Path) -> Record | None:
    file = data_dir / RECORD_FILE
    try:
        record = Record(**json.loads(file.read_bytes()))
    except FileNotFoundError:
        return None
    except (OSError, ValueError, TypeError):
        raise IdentityError(f"{file} cannot be read: delete it if the data beside it is this site's.") from None
    return record if record.name == data_dir.name else None


def _stored_record(database: Database) -> Record | None:
    stored = database.call(owner_settings.read).get(RECORD_SETTING)
    return Record(**stored) if stored else None


def _read_id(folder: Path) -> str:
    try:
        return id_file(folder).read_text("utf-8-sig", "replace").strip()
    except OSError:
        return ""


def _kept_id(folder: Path, proposed: str) -> str:
    """A hard link fails if the file exists, so of several workers the first chooses the id."""
    if not id_file(folder).exists():
        with suppress(OSError), tempfile.NamedTemporaryFile("w", dir=folder) as new:
            new.write(f"{proposed}\n")
            new.flush()
            id_file(folder).hardlink_to(new.name)
    return _read_id(folder)


def _digest(source: str) -> str:
    return hashlib.sha256(source.encode(errors="surrogateescape")).hexdigest()[:32]

"""Find a site's data folder. The default one stays the same when a deploy moves a link to a new release."""

import hashlib
import html
import json
import logging
import re
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from platformdirs import user_data_path

from showround.config.load import find_config
from showround.config.values import expanded
from showround.errors import ShowroundError
from showround.server.releases import CURRENT, RELEASE_FOLDERS, Deploy, deploy_of, look_alike
from showround.store.database import Database
from showround.store.merge import holds_data, move_data

# Two lines: the path of the site that owns the folder, and what that path resolved to at the last start.
OWNER_FILE = "site.txt"
# In a hosted site's folder: its PostgreSQL schema, or nothing if it uses SQLite.
SCHEMA_FILE = "schema.txt"
# The data folder holds visitors' messages.
OWNER_ONLY = 0o700

logger = logging.getLogger(__name__)


def is_url(site: str) -> bool:
    return site.lower().startswith(("http://", "https://"))


def default_config(site: str) -> Path | None:
    return find_config(Path()) if is_url(site) else find_config(expanded(site), Path())


def data_folder(site: str, chosen: Path | None = None) -> Path:
    folder = expanded(chosen or _default_data_folder(site)).resolve()
    if not is_url(site) and folder.is_relative_to(expanded(site).resolve()):
        raise ShowroundError(
            f"The data folder {folder} lies inside the site, where it could be published: give --data a folder outside."
        )
    return folder


def create(folder: Path) -> None:
    try:
        folder.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
    except OSError as error:
        raise ShowroundError(
            f"Cannot make the data folder {folder} ({error.strerror}): give --data a folder that you can write to."
        ) from None


def schema_for(name: str) -> str:
    return f"showround_{name}"


def hosted_database(host: Database, folder: Path) -> Database:
    """A schema in the host's PostgreSQL, or else SQLite. A folder that was moved in with a SQLite file keeps it."""
    # Not SQLite by default for a site that was in PostgreSQL, or one start without the URL would hide its data.
    own = open_database(None, folder) if host.file else Database(None, folder)
    is_sqlite = host.file is not None or own.exists
    create(folder)
    if _recorded_schema(folder) != (schema := "" if is_sqlite else schema_for(folder.name)):
        (folder / SCHEMA_FILE).write_text(schema, "utf-8")
    return own if is_sqlite else host.with_schema(schema)


def open_database(url: str | None, folder: Path) -> Database:
    """A hosted site's folder records where its tables are, so every command finds them."""
    schema = _recorded_schema(folder)
    if schema and not url:
        raise ShowroundError(f"The data of {folder} is in PostgreSQL: set SHOWROUND_DATABASE_URL, as for the server.")
    return Database(None if schema == "" else url, folder, schema)


def saved_site_name(folder: Path) -> str:
    """The name in the folder's saved index, or an empty string."""
    try:
        return str(json.loads((folder / "index/site.json").read_bytes())["site"]["name"] or "")
    except (OSError, ValueError, KeyError, TypeError):
        return ""


def _recorded_schema(folder: Path) -> str | None:
    file = folder / SCHEMA_FILE
    return file.read_text("utf-8") if file.exists() else None


def _default_data_folder(site: str) -> Path:
    return _folder_named_for(site.rstrip("/")) if is_url(site) else _folder_of(expanded(site))


def _folder_named_for(site: str | Path) -> Path:
    """One for each path or URL, named so that the owner can tell which."""
    return user_data_path("showround") / f"{_slug(Path(site).name)}-{_hash(str(site))}"


def _folder_of(site: Path) -> Path:
    """For a site behind a link, this also gathers what was stored under the paths of its earlier releases."""
    deploy = deploy_of(site)
    if deploy is None:
        # A deploy may remove the link before it makes the new one.
        if claimed := _claimed_by(site.resolve()):
            return claimed
        folder = _folder_named_for(site.resolve())
        if folder.is_dir() and _owner(folder) is None:
            _claim(folder, site.resolve())
        return folder
    home = _deploy_folder(deploy)
    if site.is_dir():
        with suppress(OSError):  # `create` reports the error later.
            home.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
        _claim(home, deploy.site)
        _merge_earlier_releases(deploy, home)
    return home


def _deploy_folder(deploy: Deploy) -> Path:
    """Reuses the current release's data folder in place, since a server may be running on it."""
    named, present = _folder_named_for(deploy.site), _folder_named_for(deploy.site.resolve())
    if claimed := _claimed_by(deploy.site):
        last = _record(claimed)[-1]
        if claimed != _folder_named_for(last) or not _leads_to_another_site(deploy, last):
            return claimed
        logger.warning("%s now leads to another site than %s, whose data stays in %s.", deploy.site, last, claimed)
        _claim(claimed, last)
    is_free = _owner(present) in (None, deploy.site.resolve())
    return present if is_free and not named.is_dir() else named


def _leads_to_another_site(deploy: Deploy, last: Path) -> bool:
    """True when the link was pointed at a different project, not at a new release of the same one."""
    if deploy.link.name == CURRENT or deploy.release.parent.name in RELEASE_FOLDERS:
        return False
    titles = {_title(last), _title(deploy.site)}
    return len(titles) == 2 and "" not in titles and not look_alike(str(last), str(deploy.site.resolve()))


def _merge_earlier_releases(deploy: Deploy, home: Path) -> None:
    earlier = sorted(folder for folder in home.glob("*/") if holds_data(folder))
    for folder in _all_folders():
        if folder == home or _owner(folder) is not None or not holds_data(folder):
            continue
        name = _release_behind(folder, deploy)
        if name is not None and _is_same_site(name, folder, deploy):
            earlier.append(folder)
        elif _may_be_same_site(name, folder, deploy):
            logger.warning(
                "%s holds data that may be from an earlier release of this site; if it is, move that folder into %s.",
                folder,
                home,
            )
    for folder in earlier:
        try:
            move_data(folder, home)
        except ShowroundError as error:
            logger.warning("The data in %s stays there until the next start. %s", folder, error)
        else:
            logger.warning("The messages, questions and taught answers in %s have been moved to %s.", folder, home)


def _release_behind(folder: Path, deploy: Deploy) -> str | None:
    """A data folder records only a hash of its site's path, so names are tried until one gives that hash."""
    slug, _, wanted = folder.name.rpartition("-")
    if deploy.inside.name and slug != _slug(deploy.inside.name):
        return None
    before, _, after = str(deploy.release.parent / "\0" / deploy.inside).partition("\0")
    names = deploy.possible_names(slug, _made_at(folder))
    return next((name for name in names if _hash(before + name + after) == wanted), None)


def _is_same_site(name: str, folder: Path, deploy: Deploy) -> bool:
    """Being a sibling of the release is not enough: in /var/www, the siblings are other sites."""
    if name == deploy.release.name:
        return True
    if deploy.has_other_link_to(name):
        return False
    is_in_its_folder, others = deploy.has_in_its_own_folder(name), deploy.others()
    if is_in_its_folder and deploy.link.name == CURRENT and not others:
        return True
    if not ((is_in_its_folder or deploy.is_named_alike(name)) and _has_same_title(folder, deploy)):
        return False
    # Of several links to one site, `current` is the one that visitors reach.
    return deploy.link.name == CURRENT or not any(_has_same_title(folder, other) for other in others)


def _may_be_same_site(name: str | None, folder: Path, deploy: Deploy) -> bool:
    if name is not None:
        is_alike = deploy.has_in_its_own_folder(name) or deploy.is_named_alike(name) or _has_same_title(folder, deploy)
        return is_alike and not deploy.has_other_link_to(name)
    is_same_name = folder.name.rpartition("-")[0] == _slug(deploy.site.resolve().name)
    return is_same_name and (deploy.has_in_its_own_folder(deploy.release.name) or _has_same_title(folder, deploy))


def _has_same_title(folder: Path, deploy: Deploy) -> bool:
    """Whether the site's name in the folder's saved index is in the title of the present home page."""
    name = saved_site_name(folder)
    return bool(name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", _title(deploy.site)))


def _title(site: Path) -> str:
    with suppress(OSError):
        if found := re.search(r"(?is)<title[^>]*>(.*?)</title", (site / "index.html").read_text("utf-8", "replace")):
            return html.unescape(found[1]).strip()
    return ""


def _made_at(folder: Path) -> float:
    """The oldest file's time. Few file systems keep a creation time, but some index files are written once."""
    times = [folder.stat().st_mtime]
    for file in folder.rglob("*"):
        with suppress(OSError):
            times.append(file.stat().st_mtime)
    return min(times)


def _claimed_by(site: Path) -> Path | None:
    return next((folder for folder in _all_folders() if _owner(folder) == site), None)


def _all_folders() -> list[Path]:
    return sorted(user_data_path("showround").glob("*/"))


def _owner(folder: Path) -> Path | None:
    return next(iter(_record(folder)), None)


def _record(folder: Path) -> list[Path]:
    try:
        return list(map(Path, (folder / OWNER_FILE).read_text("utf-8", "surrogateescape").splitlines()))
    except OSError:
        return []


def _claim(folder: Path, site: Path) -> None:
    """Atomic, since with a partly written path the site would not find its folder again."""
    if _record(folder) != [site, site.resolve()]:
        temporary = folder / f"{uuid4().hex}.tmp"
        with suppress(OSError):
            temporary.write_text(f"{site}\n{site.resolve()}\n", "utf-8", "surrogateescape")
            temporary.replace(folder / OWNER_FILE)


def _slug(name: str) -> str:
    return re.sub(r"\W+", "-", name)[:40]


def _hash(identity: str) -> str:
    return hashlib.sha256(identity.encode(errors="surrogateescape")).hexdigest()[:8]

"""What the pages show of a JSON Resume (jsonresume.org), with the few keys that a portfolio adds to it."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qs, quote, unquote, urlencode, urlsplit

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic.alias_generators import to_camel

from showround.config.values import BaseUrl, nearest
from showround.errors import ShowroundError
from showround.ingest.sources.parsing import Data, KeyPath, line_of, read_data, read_text

SCHEME = re.compile(r"([a-z][a-z0-9+-]*):", re.IGNORECASE)
SAFE_SCHEMES = ("http", "https", "mailto", "tel")
HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.[a-z]{2,}(:\d+)?", re.IGNORECASE)
# "cv.pdf" has the shape of a host too.
FILE_NAME = re.compile(r".*\.(avif|docx?|gif|html?|jpe?g|odt|pdf|png|svg|txt|webp)", re.IGNORECASE)

DRIVE_HOSTS = ("drive.google.com", "docs.google.com", "drive.usercontent.google.com")
DRIVE_PATH = re.compile(r"/(file|document|presentation|spreadsheets)(?:/u/\d+)?/d/([\w-]{10,})")
DRIVE_QUERY_PAGES = ("open", "uc", "thumbnail", "download")
# Sharp on a laptop's screen, yet a small part of a camera's file.
DRIVE_IMAGE_SIZE = "w1600"

# Pydantic's errors name Python types, so they are reworded for JSON.
WORDING = {
    "missing": "is missing: add it",
    "string_type": "should be text in quotes",
    "tuple_type": "should be a list in [square brackets]",
    "model_type": "should be an object in {braces}",
    "dict_type": "should be an object in {braces}",
    "string_pattern_mismatch": 'should be a language code, such as "en" or "pt-BR"',
}

# For editors; it says nothing of the owner.
SCHEMA_KEY = "$schema"

logger = logging.getLogger(__name__)


def link(typed: str) -> str:
    """A web address, or a file of the portfolio. Raises `ValueError` for one that could run a script."""
    address = typed.replace("\\", "/")
    if scheme := SCHEME.match(address):
        if scheme[1].lower() not in SAFE_SCHEMES:
            raise ValueError("should be a web address, or a file in the portfolio's folder such as photos/me.jpg")
        return address
    start = re.split(r"[/?#]", address.removeprefix("//"))[0]
    if HOST.fullmatch(start) and not FILE_NAME.fullmatch(start):
        return f"https://{address.removeprefix('//')}"
    # Relative, so that the portfolio works under any path. Quoted, so that nothing in it reads as a scheme.
    return quote(address.lstrip("/"), safe="/#?=&%")


def image_link(typed: str) -> str:
    address = link(typed)
    if (shared := _on_drive(address)) is None:
        return address
    return f"https://drive.google.com/thumbnail?{urlencode({**shared[1], 'sz': DRIVE_IMAGE_SIZE})}"


def download_link(typed: str) -> str:
    address = link(typed)
    if (shared := _on_drive(address)) is None:
        return address
    kind, query = shared
    if kind == "file":
        return f"https://drive.google.com/uc?{urlencode({'export': 'download', **query})}"
    return f"https://docs.google.com/{kind}/d/{query.pop('id')}/export?{urlencode({'format': 'pdf', **query})}"


def local_file(address: str) -> str | None:
    """The file of the portfolio that an address names, if it names one."""
    return None if SCHEME.match(address) else unquote(urlsplit(address).path) or None


def _on_drive(address: str) -> tuple[str, dict[str, str]] | None:
    """The kind of thing that a share link opens, and the query that identifies it."""
    url = urlsplit(address)
    if url.hostname not in DRIVE_HOSTS:
        return None
    if re.search(r"/folders/|/folderview", url.path):
        raise ValueError("should be the share link of one file, but is that of a Google Drive folder")
    given = parse_qs(url.query)
    # Files shared before 2021 open only with their resource key.
    query: dict[str, str] = {name: given[name][0] for name in ("id", "resourcekey") if name in given}
    if found := DRIVE_PATH.search(url.path):
        query.pop("id", None)
        return found[1], {"id": found[2], **query}
    return ("file", query) if "id" in query and url.path.rpartition("/")[2] in DRIVE_QUERY_PAGES else None


def _texts(value: object) -> object:
    return [entry for entry in (value if isinstance(value, list) else [value]) if entry != ""]


Texts = Annotated[tuple[str, ...], BeforeValidator(_texts)]
Link = Annotated[str, AfterValidator(link)]
Image = Annotated[str, AfterValidator(image_link)]
Download = Annotated[str, AfterValidator(download_link)]


class Part(BaseModel):
    """Other keys are kept only so that they can be named: neither the pages nor the guide know them."""

    model_config = ConfigDict(alias_generator=to_camel, extra="allow", frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """Exporters write "" or null for whatever was not filled in, and sometimes a whole entry of those."""
        if not isinstance(given, dict):
            return given
        return {
            key.strip(): [entry for entry in value if not is_blank(entry)] if isinstance(value, list) else value
            for key, value in given.items()
            if not is_blank(value)
        }


def is_blank(value: object) -> bool:
    if isinstance(value, dict | list):
        return all(map(is_blank, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and not value.strip()


class Linked(Part):
    # The schema's first versions said "website", and "company" for an employer's name.
    url: Link = Field(default="", validation_alias=AliasChoices("url", "website"))


class Dated(Linked):
    start_date: str = ""
    end_date: str = ""


class Location(Part):
    city: str = ""
    region: str = ""
    country_code: str = ""

    def __str__(self) -> str:
        return ", ".join(dict.fromkeys(filter(None, [self.city, self.region or self.country_code])))


class Profile(Linked):
    network: str = ""
    username: str = ""


class Basics(Linked):
    name: str
    label: str = ""
    image: Image = Field(default="", validation_alias=AliasChoices("image", "picture"))
    email: str = ""
    phone: str = ""
    summary: str = ""
    location: Annotated[Location, BeforeValidator(lambda at: {"city": at} if isinstance(at, str) else at)] = Location()
    profiles: tuple[Profile, ...] = ()
    headline: str = ""
    about: Texts = ()
    availability: str = ""
    cv: Download = ""


class Job(Dated):
    name: str = Field(default="", validation_alias=AliasChoices("name", "company", "organization"))
    position: str = ""
    location: str = ""
    description: str = ""
    summary: str = ""
    highlights: Texts = ()


class Education(Dated):
    institution: str = ""
    area: str = ""
    study_type: str = ""
    score: str = ""
    summary: str = ""
    courses: Texts = ()


class Credit(Linked):
    """An award, a certificate or a publication: they differ only in what their keys are called."""

    name: str = Field(validation_alias=AliasChoices("name", "title"))
    by: str = Field(default="", validation_alias=AliasChoices("awarder", "issuer", "publisher"))
    date: str = Field(default="", validation_alias=AliasChoices("date", "releaseDate"))
    summary: str = ""


class Topic(Part):
    name: str
    level: str = ""
    summary: str = ""
    keywords: Texts = ()


class Language(Part):
    language: str
    fluency: str = ""


class Reference(Part):
    name: str = ""
    reference: str = ""


class Question(Part):
    question: str = Field(validation_alias=AliasChoices("question", "q"))
    answer: str = Field(default="", validation_alias=AliasChoices("answer", "a"))


def _questions(value: object) -> object:
    """Also as one object, from each question to its answer."""
    return [{"question": key, "answer": answer} for key, answer in value.items()] if isinstance(value, dict) else value


class Project(Dated):
    name: str
    description: str = Field(default="", validation_alias=AliasChoices("description", "summary"))
    highlights: Texts = ()
    keywords: Texts = ()
    roles: Texts = ()
    entity: str = ""
    image: Image = ""


class Photo(Part):
    image: Image
    title: str = ""
    caption: str = ""
    alt: str = ""
    place: str = ""
    date: str = ""


class Meta(Part):
    guide: BaseUrl | None = None
    footer: str = ""
    language: str = Field(default="en", pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]+)*$")
    labels: dict[str, str] = {}


class Resume(Part):
    basics: Basics
    work: tuple[Job, ...] = ()
    volunteer: tuple[Job, ...] = ()
    education: tuple[Education, ...] = ()
    awards: tuple[Credit, ...] = ()
    certificates: tuple[Credit, ...] = ()
    publications: tuple[Credit, ...] = ()
    skills: tuple[Topic, ...] = ()
    languages: tuple[Language, ...] = ()
    interests: tuple[Topic, ...] = ()
    references: tuple[Reference, ...] = ()
    projects: tuple[Project, ...] = ()
    photos: tuple[Photo, ...] = ()
    faq: Annotated[tuple[Question, ...], BeforeValidator(_questions)] = ()
    meta: Meta = Meta()

    @property
    def current_job(self) -> Job | None:
        ongoing = ("", "present", "now", "current")
        return next((job for job in self.work if job.start_date and job.end_date.lower() in ongoing), None)

    @property
    def files(self) -> list[str]:
        """The address of each picture and download."""
        pictures = [*(project.image for project in self.projects), *(photo.image for photo in self.photos)]
        return list(dict.fromkeys(filter(None, [self.basics.image, self.basics.cv, *pictures])))


def read_resume(file: Path) -> Resume:
    try:
        resume = Resume.model_validate(read_data(file))
    except ValidationError as error:
        problem = error.errors()[0]
        fault = WORDING.get(problem["type"]) or problem["msg"].removeprefix("Value error, ")
        raise ShowroundError(f"{_place(file, problem['loc'])} {fault}.") from None
    for path, meant in _slips(resume, ()):
        logger.warning("%s is on no page: did you mean `%s`?", _place(file, path), meant)
    return resume


def unshown_keys(resume: Resume) -> list[str]:
    return list(dict.fromkeys(f"`{key}`" for key in _unshown(resume, "")))


def _unshown(value: object, prefix: str) -> Iterator[str]:
    if isinstance(value, tuple):
        for entry in value:
            yield from _unshown(entry, prefix)
    elif isinstance(value, Part):
        yield from (prefix + key for key in value.model_extra or () if key != SCHEMA_KEY)
        for name in type(value).model_fields:
            yield from _unshown(getattr(value, name), f"{prefix}{name}.")


def shown_data(data: Data, read: object) -> Data:
    """The file's own data, less the keys that no page shows. `read` is what was made of it."""
    if isinstance(data, list) and isinstance(read, tuple):
        entries = [entry for entry in data if not is_blank(entry)]
        return [shown_data(entry, part) for entry, part in zip(entries, read, strict=True)]
    if isinstance(data, dict) and isinstance(read, Part):
        unshown = set(read.model_extra or ()) - {SCHEMA_KEY}
        shown = {key: value for key, value in data.items() if key.strip() not in unshown}
        return {key: shown_data(value, getattr(read, key.strip(), None)) for key, value in shown.items()}
    return data


def _place(file: Path, path: KeyPath) -> str:
    key = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
    return f"{file}, line {line_of(read_text(file), path)}: {f'`{key}`' if key else 'the resume'}"


def _slips(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    """Keys that are almost ones that the pages show. Any other key is the owner's own."""
    if isinstance(value, tuple):
        for position, entry in enumerate(value):
            yield from _slips(entry, (*path, position))
    elif isinstance(value, Part):
        fields = type(value).model_fields
        unset = [field.alias or name for name, field in fields.items() if name not in value.model_fields_set]
        for key in value.model_extra or ():
            if meant := nearest(key, unset, cutoff=0.8):
                yield (*path, key), meant
        for name in fields:
            yield from _slips(getattr(value, name), (*path, name))

"""What the pages show of a JSON Resume (jsonresume.org), with the few keys that a portfolio adds to it."""

from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from showround.config.addresses import BaseUrl
from showround.starter.links import download_link, image_link, link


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

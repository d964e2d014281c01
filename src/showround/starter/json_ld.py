"""The schema.org data that tells search engines whose portfolio this is."""

from collections.abc import Collection
from urllib.parse import urljoin

from showround.starter.resume import Resume

Node = dict[str, object]

PAGE_TYPES = {
    "index.html": "ProfilePage",
    "about.html": "AboutPage",
    "cv.html": "ProfilePage",
    "projects.html": "CollectionPage",
    "photography.html": "ImageGallery",
    "contact.html": "ContactPage",
}


def page_data(resume: Resume, file: str, title: str, pages: Collection[str]) -> Node:
    """It says only what one of the `pages` shows."""
    projects = [
        _node("CreativeWork", name=each.name, description=each.description, url=absolute(resume, each.url))
        for each in resume.projects
    ]
    photos = [
        _node(
            "ImageObject", name=each.title, caption=each.caption, contentUrl=absolute(resume, each.image) or each.image
        )
        for each in resume.photos
    ]
    parts = {"projects.html": projects, "photography.html": photos}.get(file)
    author = _node("Person", name=resume.basics.name)
    subject: Node = {"author": author, "hasPart": parts} if parts else {"mainEntity": _person(resume, pages)}
    page = _node(PAGE_TYPES[file], name=title, url=page_url(resume, file), inLanguage=resume.meta.language, **subject)
    return {"@context": "https://schema.org", **page}


def page_url(resume: Resume, file: str) -> str:
    return absolute(resume, "./" if file == "index.html" else file)


def absolute(resume: Resume, address: str) -> str:
    """Empty for a file of a portfolio that does not say where it is published."""
    whole = urljoin(f"{resume.basics.url.rstrip('/')}/", address) if address else ""
    return whole if whole.startswith(("http://", "https://")) else ""


def _person(resume: Resume, pages: Collection[str]) -> Node:
    basics, job, at = resume.basics, resume.current_job, resume.basics.location
    schools = dict.fromkeys(school.institution for school in resume.education if school.institution)
    country = "" if at.region else at.country_code
    address = _node("PostalAddress", addressLocality=at.city, addressRegion=at.region, addressCountry=country)
    return _node(
        "Person",
        name=basics.name,
        jobTitle=basics.label,
        description=basics.summary,
        url=page_url(resume, "index.html"),
        image=absolute(resume, basics.image),
        email=basics.email,
        telephone=basics.phone,
        address=address if str(at) and "contact.html" in pages else None,
        worksFor=_node("Organization", name=job.name) if job and job.name else None,
        alumniOf=[_node("EducationalOrganization", name=school) for school in schools],
        knowsLanguage=[each.language for each in resume.languages],
        sameAs=[url for profile in basics.profiles if (url := absolute(resume, profile.url))],
    )


def _node(kind: str, **properties: object) -> Node:
    return {"@type": kind, **{name: value for name, value in properties.items() if value}}

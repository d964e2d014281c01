"""Turns a resume into the text of each file of the portfolio."""

import re
from collections import Counter
from collections.abc import Collection
from functools import partial
from urllib.parse import urljoin

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from showround.ingest.sources.resume import period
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

PAGES = {
    "index.html": "Home",
    "about.html": "About",
    "cv.html": "CV",
    "projects.html": "Projects",
    "photography.html": "Photography",
    "contact.html": "Contact",
}
THEME_FILES = ("style.css", "theme.js", "icon.svg")
RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")


def render(resume: Resume, *, custom_css: bool) -> dict[str, str]:
    """Each file by its name. A page with nothing to show is left out."""
    say = partial(_say, resume.meta.labels)
    menu = {file: say(title) for file, title in PAGES.items() if _has_content(resume, file)}
    theme = Environment(
        loader=PackageLoader("showround.starter", "theme"),
        autoescape=select_autoescape(["html", "svg"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    theme.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    theme.filters["paragraphs"] = lambda text: [part for part in re.split(r"\s*\n\s*", text) if part]
    theme.filters["dialled"] = lambda phone: re.sub(r"\(0\)|[^+\d]", "", phone)
    names = resume.basics.name.split()
    theme.globals.update(
        resume=resume,
        me=resume.basics,
        menu=menu,
        say=say,
        when=lambda start, end: " ".join(map(say, period(start, end).split())),
        absolute=partial(absolute, resume),
        initials="".join(name[0] for name in [names[0], *names[1:][-1:]]).upper(),
        longest_word=max(len(word) for name in names for word in name.split("-")) or 1,
        direction="rtl" if resume.meta.language.partition("-")[0].lower() in RIGHT_TO_LEFT else "ltr",
        custom_css=custom_css,
    )
    files = {name: theme.get_template(name).render() for name in THEME_FILES}
    for file, title in menu.items():
        full_title = " · ".join(filter(None, [resume.basics.name, resume.basics.label]))
        if file != "index.html":
            full_title = f"{title} · {resume.basics.name}"
        files[file] = theme.get_template(file).render(
            file=file,
            title=full_title,
            url=page_url(resume, file),
            data=page_data(resume, file, full_title, menu),
            anchor=partial(_anchor, Counter()),
        )
    return files


def _has_content(resume: Resume, file: str) -> bool:
    me = resume.basics
    credited = resume.awards or resume.certificates or resume.publications
    quoted = resume.references or resume.faq
    content = {
        "about.html": me.about or me.summary or resume.interests or resume.languages or quoted,
        "cv.html": resume.work or resume.education or resume.skills or resume.volunteer or credited or me.cv,
        "projects.html": resume.projects,
        "photography.html": resume.photos,
        "contact.html": me.email or me.phone or me.profiles or me.availability,
    }
    return bool(content.get(file, True))


def _say(labels: dict[str, str], english: str) -> str:
    return labels.get(english, english)


def _anchor(used: Counter[str], kind: str, name: str) -> str:
    """An id that is the same on every page that counts the same entries in the same order."""
    anchor = "-".join([kind, *re.findall(r"\w+", name.lower())])
    used[anchor] += 1
    return anchor if used[anchor] == 1 else f"{anchor}--{used[anchor]}"


def page_data(resume: Resume, file: str, title: str, pages: Collection[str]) -> Node:
    """The JSON-LD of a page. It holds only what one of the `pages` shows."""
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

"""Turns a resume into the text of each file of the portfolio."""

import re
from collections import Counter
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from showround.sources.resume import period
from showround.starter.json_ld import absolute, page_data, page_url
from showround.starter.resume import Resume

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

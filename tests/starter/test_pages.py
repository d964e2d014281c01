import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from showround.ingest.sources.parsing import as_data, read_data
from showround.starter import demo_site
from showround.starter.pages import PAGES, render
from showround.starter.resume import Resume

EXAMPLE = read_data(demo_site() / "resume.json")

# From schema.org: each type that the pages use, with those of its properties that they may.
WEB_PAGE = {"name", "url", "inLanguage", "mainEntity", "author", "hasPart"}
SCHEMA = {
    **dict.fromkeys(["ProfilePage", "AboutPage", "ContactPage", "CollectionPage", "ImageGallery"], WEB_PAGE),
    "Person": {"name", "jobTitle", "description", "url", "image", "email", "telephone", "address", "worksFor"}
    | {"alumniOf", "knowsLanguage", "sameAs"},
    "PostalAddress": {"addressLocality", "addressRegion", "addressCountry"},
    "Organization": {"name"},
    "EducationalOrganization": {"name"},
    "CreativeWork": {"name", "description", "url"},
    "ImageObject": {"name", "caption", "contentUrl"},
}


def pages_of(resume):
    files = render(Resume.model_validate(as_data(resume)), custom_css=False)
    return {name: LexborHTMLParser(text) for name, text in files.items() if name in PAGES}


def page_data(page):
    return json.loads(page.css_first('script[type="application/ld+json"]').text())


def leaves(data, key=""):
    if isinstance(data, dict | list):
        for inner_key, inner in data.items() if isinstance(data, dict) else ((key, entry) for entry in data):
            yield from leaves(inner, inner_key)
    else:
        yield key, data


def nodes(data):
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from nodes(inner)


def test_the_pages_show_every_text_of_the_resume():
    text = " ".join(page.body.text() + page.css_first("title").text() for page in pages_of(EXAMPLE).values())
    shown_otherwise = ("image", "url", "countryCode", "startDate", "endDate", "date", "releaseDate")
    on_pages = {key: value for key, value in EXAMPLE.items() if key != "faq"}
    assert [value for key, value in leaves(on_pages) if key not in shown_otherwise and value not in text] == []
    assert "March 2022 – present" in text


def test_every_link_and_picture_of_the_demo_leads_somewhere():
    pages = pages_of(EXAMPLE)
    assert list(pages) == list(PAGES)
    for name, page in pages.items():
        for element in page.css("[href], [src]"):
            address = element.attributes.get("href") or element.attributes["src"]
            file, _, anchor = address.partition("#")
            if ":" in address:
                assert element.tag == "a"
                assert "example.com" in address or address.startswith("tel:")
            else:
                assert (demo_site() / (file or name)).is_file()
                assert not anchor or pages[file or name].css_first(f"#{anchor}")


def test_a_page_with_nothing_to_show_is_left_out():
    pages = pages_of({"basics": {"name": "Ada", "email": "ada@example.com"}, "work": [{"name": "", "highlights": []}]})
    assert list(pages) == ["index.html", "contact.html"]
    assert {link.attributes["href"] for link in pages["index.html"].css("a")} == {"#main", *pages}


def test_the_schemas_older_keys_and_loose_types_are_read():
    job = {"company": "Acme", "website": "acme.example.com", "startDate": 2019, "endDate": None, "highlights": "Won."}
    pages = pages_of(
        {"basics": {"name": "Ada", "picture": "ada.jpg", "location": "Oslo", "phone": 5551234}, "work": [job]}
    )
    entry = pages["cv.html"].css_first("article")
    assert entry.text().split() == ["Acme", "2019", "–", "present", "Won."]
    assert entry.css_first("a").attributes["href"] == "https://acme.example.com"
    assert pages["index.html"].css_first("img").attributes["src"] == "ada.jpg"
    assert "Oslo" in pages["contact.html"].text()


def test_entries_of_one_name_have_ids_of_their_own():
    pages = pages_of({"basics": {"name": "Ada"}, "projects": [{"name": "C++"}, {"name": "C#"}, {"name": "C 2"}]})
    ids = [card.attributes["id"] for card in pages["projects.html"].css("article")]
    assert len(set(ids)) == 3
    assert [link.attributes["href"] for link in pages["index.html"].css("a.card")] == [
        f"projects.html#{n}" for n in ids
    ]


def test_text_stays_text():
    markup = '"></script></title><b id=x>&amp; {{ 7 * 7 }}'

    def with_markup(data):
        if isinstance(data, dict):
            return {key: value if key in ("image", "url") else with_markup(value) for key, value in data.items()}
        return [with_markup(entry) for entry in data] if isinstance(data, list) else markup

    for page in pages_of(with_markup(EXAMPLE)).values():
        assert not page.css("b")
        assert page.css_first(".brand").text() == markup
        assert markup in page_data(page)["name"]


@pytest.mark.parametrize("basics", [{}, {"url": "https://example.com/mira"}])
def test_the_json_ld_uses_only_what_schema_org_defines(basics):
    for page in pages_of({**EXAMPLE, "basics": EXAMPLE["basics"] | basics}).values():
        data = page_data(page)
        assert data.pop("@context") == "https://schema.org"
        for node in nodes(data):
            assert set(node) - {"@type"} <= SCHEMA[node["@type"]]
            assert all(node.values())


def test_the_json_ld_describes_the_person_with_whole_addresses():
    pages = pages_of({**EXAMPLE, "basics": EXAMPLE["basics"] | {"url": "example.com/mira"}})
    person = page_data(pages["index.html"])["mainEntity"]
    assert person["worksFor"]["name"] == "Lanternfish Labs"
    assert (person["url"], person["image"]) == (
        "https://example.com/mira/",
        "https://example.com/mira/photos/portrait.svg",
    )
    assert len(page_data(pages["photography.html"])["hasPart"]) == len(EXAMPLE["photos"])


def test_drive_links_reach_the_pages_as_direct_ones():
    shared = "https://drive.google.com/file/d/0123456789abc/view"
    pages = pages_of({"basics": {"name": "Ada", "cv": shared}, "photos": [{"image": shared}]})
    assert "/uc?export=download&id=0123456789abc" in pages["cv.html"].css_first("a[download]").attributes["href"]
    assert "/thumbnail?id=0123456789abc" in pages["photography.html"].css_first("img").attributes["src"]


def test_the_guide_is_embedded_once_its_address_is_known():
    (home,) = pages_of({"basics": {"name": "Ada"}, "meta": {"guide": "https://guide.example.com/"}}).values()
    assert home.css_first("script[async]").attributes["src"] == "https://guide.example.com/_showround/widget.js"


def test_the_pages_own_words_can_be_in_another_language():
    labels = {"CV": "السيرة", "March": "مارس", "present": "الآن"}
    cv = pages_of({**EXAMPLE, "meta": {"language": "ar", "labels": labels}})["cv.html"]
    assert cv.root.attributes == {"lang": "ar", "dir": "rtl"}
    assert cv.css_first("h1").text() == "السيرة"
    assert "مارس 2022 – الآن" in cv.text()

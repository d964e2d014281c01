import json

import httpx2
import pytest

from showround.starter import demo_site
from tests.servers import serving

ADA = {"basics": {"name": "Ada Lovelace", "summary": "I write programs for engines.", "image": "pictures/ada.png"}}


def contents(folder):
    return {file.relative_to(folder): file.read_text("utf-8") for file in folder.rglob("*") if file.is_file()}


def test_the_demo_is_what_new_writes(showround, tmp_path):
    assert showround("new", "mine").status == 0
    assert contents(tmp_path / "mine") == contents(demo_site()), "Run `showround build src/showround/starter/demo`."


def test_the_guide_answers_from_the_pages(showround):
    showround("new", "mine")
    prize, camera = (
        json.loads(showround("ask", "mine", question, "--json", "--model", "none").out)
        for question in ("What is the Golden Barnacle Prize?", "Which camera does Mira use?")
    )
    assert (prize["actions"][0]["page"], camera["actions"][0]["page"]) == ("/cv.html", "/about.html")
    assert "Fujifilm" in camera["text"]


PRIVATE = ("Kelp Wynd", "EH6 6QQ", "1815", "90000", "GB")
CANDID = {
    "basics": {
        "name": "Ada Lovelace",
        "summary": "I write programs for engines.",
        "email": "ada@example.com",
        "birthDate": "1815-12-10",
        "location": {"address": "4 Kelp Wynd", "postalCode": "EH6 6QQ", "region": "Scotland", "countryCode": "GB"},
    },
    "work": [{"name": ""}, {"name": "Engines Ltd", "position": "Analyst", "salary": "90000"}],
}


def test_what_no_page_shows_is_not_copied_into_the_folder(showround, tmp_path):
    (tmp_path / "ada.json").write_text(json.dumps(CANDID))
    assert "`basics.location.address`" in showround("new", "mine", "--from", "ada.json").err
    written = contents(tmp_path / "mine")
    assert [(str(file), word) for file, text in written.items() for word in PRIVATE if word in text] == [
        ("resume.json", "GB")
    ]
    assert (showround("build", "mine").err, contents(tmp_path / "mine")) == ("", written)


def test_a_resume_that_holds_more_is_neither_known_nor_served_though_the_config_names_it(showround, tmp_path):
    showround("new", "mine")
    resume = tmp_path / "mine/resume.json"
    resume.write_text(json.dumps(CANDID))
    assert "do not upload" in showround("build", "mine").err
    (tmp_path / "mine/alias.json").symlink_to(resume)
    with serving(tmp_path / "mine", f"[sources]\nfiles = ['{resume}', '{resume.parent}']") as server:
        known = " ".join(item.content for item in server.runtime.indexer.index.site.items)
        statuses = {httpx2.get(f"{server.url}/{name}").status_code for name in ("resume.json", "alias.json")}
    assert "Engines Ltd" in known
    assert ([word for word in PRIVATE if word in known], statuses) == ([], {404})


def test_a_resume_is_copied_with_its_pictures_and_nothing_of_the_example(showround, tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures/ada.png").write_text("picture")
    (tmp_path / "ada.json").write_text(json.dumps(ADA), "utf-8-sig")
    ended = showround("new", "mine", "--from", "ada.json")
    assert (ended.status, ended.err) == (0, "")
    assert json.loads((tmp_path / "mine/resume.json").read_text()) == ADA
    assert (tmp_path / "mine/pictures/ada.png").read_text() == "picture"
    assert not any("Mira" in text for text in contents(tmp_path / "mine").values())


def test_a_resume_in_yaml_becomes_json(showround, tmp_path):
    (tmp_path / "ada.yaml").write_text("basics:\n  name: Ada\n  phone: 0123\n")
    showround("new", "mine", "--from", "ada.yaml")
    assert json.loads((tmp_path / "mine/resume.json").read_text()) == {"basics": {"name": "Ada", "phone": "0123"}}


def test_a_portfolio_can_start_beside_its_resume(showround, tmp_path):
    (tmp_path / "resume.json").write_text(json.dumps(ADA))
    assert showround("new", ".", "--from", "resume.json").status == 0
    assert "Ada Lovelace" in (tmp_path / "index.html").read_text("utf-8")


def test_a_file_outside_the_resumes_folder_is_not_published(showround, tmp_path):
    (tmp_path / "private.png").write_text("private")
    (tmp_path / "cv").mkdir()
    (tmp_path / "cv/ada.json").write_text(json.dumps({"basics": {"name": "Ada", "image": "../private.png"}}))
    ended = showround("new", "sites/mine", "--from", "cv/ada.json")
    assert "../private.png, which is not in" in ended.err
    assert "private" not in contents(tmp_path / "sites").values()


def test_a_folder_in_use_is_left_alone(refused, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "is not empty" in refused("new", ".")
    assert "Cannot write" in refused("new", "notes.txt/site")
    assert list(contents(tmp_path).values()) == ["mine"]


@pytest.mark.parametrize(
    ("resume", "message"),
    [
        ('{"basics":\n {"name": "Ada",}}', "bad.json, line 2: "),
        ('{\n"basics": {"label": "Engineer"}}', "bad.json, line 2: `basics.name` is missing"),
        ('{"basics": {"name": "Ada"},\n\t"work": {"name": "Acme"}}', "line 2: `work` should be a list"),
        (
            '{"basics": {"name": "Ada"}, "projects": [{"name": "A"},\n{"name": "B",\n"url": "javascript:x"}]}',
            "line 3: `projects[1].url` should be a web address",
        ),
        ('{"basics": {"name": "Ada"}, "meta": {"guide": "nowhere"}}', "`meta.guide` should be a whole address"),
        ("[]", "the resume should be an object"),
    ],
)
def test_a_bad_resume_is_named_by_line_and_nothing_is_written(refused, tmp_path, resume, message):
    (tmp_path / "bad.json").write_text(resume)
    assert message in refused("new", "mine", "--from", "bad.json")
    assert not (tmp_path / "mine").exists()


def test_a_misspelt_key_is_pointed_out(showround, tmp_path):
    (tmp_path / "ada.json").write_text('{"basics": {"name": "Ada"}, "pets": ["cat"],\n"projcts": [{"name": "A"}]}')
    warning = showround("new", "mine", "--from", "ada.json").err.splitlines()[0]
    assert "line 2: `projcts` is on no page: did you mean `projects`?" in warning


@pytest.mark.parametrize("kept", [[], ["ferry.svg", "moon.svg"]])
def test_the_examples_pictures_go_with_its_resume_unless_edited_or_in_use(showround, tmp_path, kept):
    showround("new", "mine")
    (tmp_path / "mine/resume.json").write_text(json.dumps({"basics": {"name": "Ada Lovelace"}}))
    if kept:
        (tmp_path / "mine/photos/ferry.svg").write_text("<svg/>")
        (tmp_path / "mine/custom.css").write_text("html { background: url(photos/moon.svg) }")
    assert showround("build", "mine").status == 0
    assert sorted(file.name for file in (tmp_path / "mine").glob("photos/*")) == kept
    assert (tmp_path / "mine/photos").exists() is bool(kept)

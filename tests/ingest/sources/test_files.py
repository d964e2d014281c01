import json

import pytest

from showround.errors import ShowroundError
from showround.ingest.sources.files import SourceFiles, read_file
from showround.ingest.sources.items import with_knowledge
from showround.ingest.sources.parsing import MAX_FILE_BYTES
from showround.ingest.sources.source import Fact
from tests.servers import write_site
from tests.sites import site_of

MENUS = {
    "menu.json": '{\n"dishes": [{"name": "Crème brûlée", "price": 4.50, "isVegan": false, "photo": "creme.jpg"}]\n}\n',
    "menu.yaml": "dishes:\n  - name: Crème brûlée\n    price: 4.50\n    is_vegan: false\n    note: ~\n",
    "menu.toml": '[[dishes]]\nname = "Crème brûlée"\nprice = 4.50\nis_vegan = false\n',
}
DISH = Fact("Crème brûlée", "Price: 4.50\nIs vegan: no", headings=("Dishes",))


@pytest.fixture
def read(tmp_path):
    def facts(name, content):
        return list(read_file(write_site(tmp_path, {name: content}) / name).facts)

    return facts


@pytest.mark.parametrize("name", MENUS)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_every_format_gives_the_same_facts_however_it_was_saved(read, name, saved):
    assert read(name, saved(MENUS[name])) == [DISH]


def test_yaml_values_stay_as_typed(read):
    [fact] = read("a.yml", "shop:\n  opens: 9:30\n  postcode: 01234\n  country: NO\n  version: 1.10\n")
    assert fact.text == "Opens: 9:30\nPostcode: 01234\nCountry: NO\nVersion: 1.10"


def test_yaml_merges_take_the_defaults_and_keep_their_own_values(read):
    facts = read("a.yml", "_base: &base {deposit: 10, days: 2}\nkayak: {<<: *base, days: 5}\n")
    assert facts == [Fact("Kayak", "Deposit: 10\nDays: 5")]


@pytest.mark.parametrize(
    ("data", "fact"),
    [
        (["Tea", "Coffee"], Fact("Stock", "Tea, Coffee")),
        ("We are closed in August.", Fact("Stock", "We are closed in August.")),
        ([{"q": "Dogs?", "a": "On the terrace."}], Fact("Dogs?", "On the terrace.", headings=("Stock",))),
        ({"shops": {"leeds": {"phone": "0113"}}}, Fact("Leeds", "Phone: 0113", headings=("Shops",))),
        ([{"name": "Tea", "price": {"small": 2}}], Fact("Tea", "Price, Small: 2", headings=("Stock",))),
    ],
)
def test_data_of_any_shape_becomes_facts(read, data, fact):
    assert read("stock.json", json.dumps(data)) == [fact]


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.json", '{\n"a": 1,\n"b": oops}', 3, "expecting value"),
        ("a.json", '{\n"a": 1,}', 2, "remove the comma"),
        ("a.json", '{\n// prices\n"a": 1}', 2, "remove the comment"),
        ("a.json", '```json\n{"a": 1}\n```', 1, "remove the ``` lines"),
        ("a.json", '{\n"a": “tea”}', 2, "curly quotes"),
        ("a.json", '{"b": {"a": "{"},\n"a": 1,\n"a": 2}', 3, "'a' is given twice"),
        ("a.json", '{\n"a": "café"}'.encode("cp1252"), 2, "not UTF-8"),
        ("a.yaml", "a:\n\tb: 1\n", 2, "indent with spaces"),
        ("a.yaml", "a:\u00a01\nb: 2\n", 2, "no-break space"),
        ("a.yaml", "a: 1\nb: 2\na: 3\n", 3, "'a' is given twice"),
        ("a.toml", "a = 1\nb = tea\n", 2, "invalid value"),
    ],
)
def test_a_bad_file_names_itself_its_line_and_the_cause(read, name, content, line, cause):
    with pytest.raises(ShowroundError, match=f"{name}, line {line}: .*{cause}"):
        read(name, content)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.yaml", "\n", "is empty"),
        ("a.json", "[" * 5000 + "]" * 5000, "nested deeper"),
        ("a.json", " " * (MAX_FILE_BYTES + 1), "larger than"),
        ("a.yaml", "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "more than"),
        ("a.docx", "x", "of a kind that cannot be read"),
        ("a.pdf", "x", "not a PDF"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_used_is_refused_by_name(read, name, content, cause):
    with pytest.raises(ShowroundError, match=f"{name}.*{cause}"):
        read(name, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ShowroundError, match=r"There is no file .*gone\.json"):
        read_file(tmp_path / "gone.json")


def test_a_named_folder_does_not_give_away_what_is_private(tmp_path):
    files = {"a/faq.md": "Hi.", "empty.md": "", ".draft.md": "x", "secrets.yaml": "a: b", "showround.toml": "a = 1"}
    folder = write_site(tmp_path / "notes", files)
    (folder / "link.md").symlink_to(write_site(tmp_path, {"diary.md": "Private."}) / "diary.md")
    sources = SourceFiles([folder])
    sources.read_if_changed()
    assert [knowledge.name for knowledge in sources.knowledge] == ["faq.md"]


def test_a_note_is_cut_at_its_headings_without_front_matter_or_comments(read):
    facts = read(
        "a.md", "---\ndraft: true\n---\n## Parking\n\nFree. <!-- code 1234 -->\n\n## Dogs\n\n\x1b[32mWelcome.\n"
    )
    assert [(fact.title, fact.text) for fact in facts] == [("Parking", "Free."), ("Dogs", "Welcome.")]


def test_pasted_spaces_and_control_characters_do_not_reach_visitors(tmp_path):
    write_site(tmp_path, {"a.json": json.dumps({"owner": "\x1b[32mZoë\u00a0Ray\x1b[0m\x00\ud83d"})})
    site = with_knowledge(site_of("<p>Welcome in.</p>"), [read_file(tmp_path / "a.json")])
    assert [item.text for item in site.knowledge] == ["Zoë Ray"]


def test_a_resume_is_worded_as_a_person_would_say_it(read):
    resume = {
        "basics": {"name": "Zoë Ray", "location": {"city": "Leeds", "countryCode": "GB"}, "image": "me"},
        "work": [{"name": "Acme", "position": "Engineer", "startDate": "2021/03/15", "highlights": ["Built billing"]}],
        "education": [{"institution": "York", "studyType": "BSc", "startDate": "2016", "endDate": "2019-06"}],
        "meta": {"theme": "flat"},
    }
    assert read("resume.json", json.dumps(resume)) == [
        Fact("Name", "Zoë Ray"),
        Fact("Location", "Leeds, GB"),
        Fact("Engineer at Acme", "Dates: March 2021 – present\nBuilt billing", headings=("Work experience",)),
        Fact("BSc, York", "Dates: 2016 – June 2019", headings=("Education",)),
    ]


def test_each_file_stands_alone_through_breaking_and_deleting(tmp_path):
    folder = write_site(tmp_path / "notes", {"a.json": '{"a": "One"}', "b.json": '{"b": "Two"}'})
    sources = SourceFiles([folder / "a.json", folder / "b.json"])

    def state():
        assert sources.read_if_changed()
        return [fact.text for known in sources.knowledge for fact in known.facts], len(sources.failures)

    assert state() == (["One", "Two"], 0)
    write_site(folder, {"a.json": "{oops", "b.json": '{"b": "Three"}'})
    assert state() == (["One", "Three"], 1)
    folder.rename(tmp_path / "old")
    assert state() == (["One", "Three"], 2)
    write_site(folder, {"b.json": '{"b": "Four"}'})
    assert state() == (["Four"], 1)
    assert not sources.read_if_changed()

from dataclasses import replace

import pytest

from showround.search.features import Situation
from showround.search.index import Index
from showround.search.vetoes import may_answer
from tests.sites import site_of


def plans(*names):
    return "".join(f"<article><h3>{name}</h3><p>${price} a month</p></article>" for price, name in enumerate(names, 5))


def first(site, question, page=None):
    index = Index(site)
    return index.rank(index.read(question), Situation(page)).candidates[0].item


@pytest.mark.parametrize(
    ("page", "question", "title"),
    [
        (plans("Pro+", "Pro", "Team"), "how much is Pro?", "Pro"),
        (plans("Pro", "Pro+", "Team"), "how much is Pro+?", "Pro+"),
        ("<h2>Tea</h2><p>Our flan goes well with it.</p><h2>Flan</h2><p>With caramel.</p>", "flan", "Flan"),
        (
            "<h2>Flan</h2><p>Our flan is a good flan.</p><h2>Flan to go</h2><p>$5</p>",
            "what does flan cost",
            "Flan to go",
        ),
        ("<h2>Yoga</h2><p>Daily except Monday</p><h2>Yoga too</h2><p>Mondays only</p>", "yoga on monday", "Yoga too"),
    ],
)
def test_the_item_that_answers_ranks_first(page, question, title):
    assert first(site_of(page), question).title == title


@pytest.mark.parametrize(("page", "version"), [("/v1/a.html", "1"), ("/v2/a.html", "2"), ("/index.html", "2")])
def test_a_manual_answers_from_the_version_being_read_or_else_the_current_one(page, version):
    pages = {f"/v{n}/a.html": f"<h2>Timeout</h2><p>The default timeout is {n}0 seconds.</p>" for n in "12"}
    site = site_of({"/index.html": "<p>Welcome to the manual.</p>", **pages})
    versioned = tuple(replace(each, version=each.path[2] if each.path in pages else "") for each in site.pages)
    assert (
        f"{version}0 seconds"
        in first(replace(site, pages=versioned, current_version="2"), "default timeout", page).text
    )


def test_a_review_answers_only_a_question_about_reviews():
    site = site_of(
        "<h2>Curry</h2><p>The curry is mild.</p><h2>Ann</h2><p>The curry was gluten free, and I give good reviews.</p>"
    )
    sections = [
        replace(each, items=tuple(replace(item, kind="review") for item in each.items)) if each.title == "Ann" else each
        for each in site.home.sections
    ]
    site = replace(site, pages=(replace(site.home, sections=tuple(sections)),))
    assert first(site, "is the curry gluten free?").title == "Curry"
    assert first(site, "any reviews of the curry?").title == "Ann"


@pytest.mark.parametrize(
    ("question", "text", "may"),
    [
        ("is the cornbread gluten free", "Cornbread $4", False),
        ("is the cornbread gluten free", "Cornbread, free of gluten", True),
        ("kubernetes?", "Wrote Java at a bank", False),
        ("kubernetes?", "Ran Kubernetes at a bank", True),
        ("how much is the pizza", "Soup $4", False),
        ("how much is the pizza", "Our pizza is good", False),
        ("how much is the pizza", "Pizza $9", True),
    ],
)
def test_an_item_that_plainly_is_no_answer_is_vetoed(question, text, may):
    index = Index(site_of(f"<p>{text}</p>"))
    assert may_answer(index.read(question), index.catalogue.profile(0)) is may


def test_one_plans_feature_is_no_answer_for_another_plan():
    plan = "<article><h3>{}</h3><p>${}</p><p>{}</p></article>"
    index = Index(site_of(plan.format("Pro Lab", 9, "Backups") + plan.format("Max", 19, "Audit logs")))
    allowed = {
        each.item.title: each.may_answer for each in index.rank(index.read("does Pro have audit logs?")).candidates
    }
    assert allowed == {"Pro Lab": True, "Max": False}

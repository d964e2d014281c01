import json

import pytest

from showround.ingest.sources.json_ld import json_ld_facts
from showround.ingest.sources.source import Fact


def facts(data):
    return json_ld_facts(json.dumps(data))


def test_a_business_loses_its_wrapping():
    address = {"@type": "PostalAddress", "streetAddress": "1 Quay St", "addressLocality": "Hull"}
    cafe = {"@type": "Cafe", "name": "Fish &amp; Co", "address": address, "logo": "x", "priceRange": "££"}
    assert facts({"@graph": [{"@type": "WebSite", "name": "Ours"}, cafe]}) == [
        Fact("Fish & Co", "Address: 1 Quay St, Hull\nPrice range: ££", headings=("Cafe",))
    ]


@pytest.mark.parametrize(
    "hours",
    [
        {"openingHours": "Sa-Mo 09:00-17:00"},
        {"openingHours": ["Sa,Su 09:00-17:00", "Mo 09:00-17:00"]},
        {
            "openingHoursSpecification": {
                "dayOfWeek": ["https://schema.org/Saturday", "Sunday", "Monday"],
                "opens": "09:00:00",
                "closes": "17:00:00",
            }
        },
    ],
)
def test_hours_are_spelled_out_day_by_day(hours):
    [fact] = facts({"@type": "Store", **hours})
    assert fact.text == "Saturday: 09:00–17:00\nSunday: 09:00–17:00\nMonday: 09:00–17:00"


@pytest.mark.parametrize(("closes", "said"), [("00:00", "Sunday: closed"), ("23:59", "Sunday: 00:00–23:59")])
def test_midnight_to_midnight_means_closed(closes, said):
    rule = {"dayOfWeek": "Sunday", "opens": "00:00", "closes": closes}
    assert facts({"@type": "Store", "openingHoursSpecification": [rule]})[0].text == said


def test_a_question_keeps_its_answer():
    question = {"@type": "Question", "name": "Dogs?", "acceptedAnswer": {"@type": "Answer", "text": "<p>Yes.</p>"}}
    [fact] = facts({"@type": "FAQPage", "mainEntity": [question]})
    assert (fact.title, fact.text) == ("Dogs?", "Yes.")


def test_a_price_keeps_its_digits_and_currency():
    script = '{"@type": "Product", "name": "Mug", "offers": {"@type": "Offer", "price": 9.50, "priceCurrency": "EUR"}}'
    assert "9.50 EUR" in json_ld_facts(script)[0].text


@pytest.mark.parametrize("data", [{"@type": "BreadcrumbList", "name": "x"}, [], "text", {"@type": []}, {"name": "x"}])
def test_what_describes_only_the_page_gives_nothing(data):
    assert facts(data) == []

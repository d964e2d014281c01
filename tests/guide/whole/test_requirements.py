import pytest

from showround.guide.actions import Cite
from tests.guide.talk import one, talk
from tests.guide.whole.test_sets import CAREER, MENU
from tests.sites import guide_of

POINTS = ["Strong Python", "Experience with Kubernetes and Java", "A licence to fly helicopters"]
BULLETS = "\n".join(f"• {point}" for point in POINTS)


@pytest.mark.parametrize(
    "paste",
    [
        f"Senior Engineer at Hays\n\nRequirements\n{BULLETS}\n\nBenefits\n• Free lunch\n• Pension",
        "We are growing fast.\nWhat you will need:\n" + "\n".join(POINTS),
        f"Does she fit? Requirements: {'; '.join(POINTS)}",
    ],
)
def test_each_requirement_gets_its_evidence_or_is_not_stated(paste):
    reply = talk(guide_of(CAREER), paste)
    assert reply.text.startswith("The site has something on 2 of these 3 points:")
    assert "- Python: “I lead a team that writes Python.”" in reply.text
    assert "- Kubernetes: not stated\n- Java: “I wrote Java.”" in reply.text
    assert reply.text.endswith("helicopters**\n- not stated")
    assert [item.title for item in one(reply, Cite).items] == ["Lead Engineer", "Developer"]


def test_a_list_sent_to_a_restaurant_is_no_job_description():
    assert "points" not in talk(guide_of(MENU), f"Requirements\n{BULLETS}").text


def test_a_word_of_a_longer_name_is_no_evidence():
    paste = "Requirements:\n- Licensed Professional Engineer\n- Degree in Data Law\n- Python and C++"
    text = talk(guide_of(CAREER), paste).text
    assert text.startswith("The site has something on 1 of these 3 points:")
    assert "- C++: not stated" in text

import pytest

from showround.text.values import weekly_hours

UNSURE = "unsure"


def describe(hours):
    """ "01:9-17 6:" is Monday and Tuesday from 9 to 17, and Sunday closed."""
    if hours is None or hours.unsure:
        return hours and UNSURE
    days = {}
    for day, periods in hours.periods.items():
        times = ",".join(f"{opens / 60:g}-{closes / 60:g}" for opens, closes in periods)
        days[times] = days.get(times, "") + str(day)
    return " ".join(f"{each}:{times}" for times, each in days.items())


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Mon-Fri 9-5, closed Sunday", "01234:9-17 6:"),
        ("en", "Closed Monday. Tue-Sun 11am-2pm, 5pm-10pm", "0: 123456:11-14,17-22"),
        ("en", "9-5 Mon-Fri, 10-2 Sat", "01234:9-17 5:10-14"),
        ("en", "Monday\n9am-5pm\nTuesday\nClosed\nWednesday\n9am-12pm\n1pm-5pm", "0:9-17 1: 2:9-12,13-17"),
        ("en", "Monday\nTuesday\n9am-5pm\n10am-4pm", "0:9-17 1:10-16"),
        ("en", "11am-3pm\nMon-Fri\n10am-4pm\nSat", "01234:11-15 5:10-16"),
        ("en", "Daily 9am-5pm except Monday", "0: 123456:9-17"),
        ("en", "Daily 9am-5pm except Sunday 10am-2pm", "012345:9-17 6:10-14"),
        ("en", "Open daily except Monday, 9am-5pm", "0: 123456:9-17"),
        ("en", "Open daily 9am-5pm. Closed Mondays", "0: 123456:9-17"),
        ("en", "Open 7 Days · 7am - 4pm", "0123456:7-16"),
        ("en", "Open 24/7", "0123456:0-24"),
        ("en", "Sat: open 24 hours", "5:0-24"),
        ("en", "Sat 9-12, 2-5", "5:9-12,14-17"),
        ("en", "Mon-Sat 11am-10pm\nKitchen closes at 9pm", "012345:11-22"),
        ("en", "Mon-Fri 9am-5pm, closed on holidays\nSat 10am-2pm", "01234:9-17 5:10-14"),
        ("en", "Tue-Sun 9am-5pm\nClosed December 25", "123456:9-17"),
        ("fr", "Du mardi au samedi de 11h30 à 14h et de 19h à 22h\nFermé le lundi", "0: 12345:11.5-14,19-22"),
        ("de", "Mo Ruhetag\nDi-Sa 11:30-14 Uhr und 17-22 Uhr", "0: 12345:11.5-14,17-22"),
        ("ja", "営業時間 月〜金 10:00〜18:00\n定休日：日曜日", "01234:10-18 6:"),
        ("en", "Kitchen: Mon-Fri 12-9pm\nBar: Mon-Fri 12-11pm", UNSURE),
        ("en", "Leeds: Mon-Fri 9am-5pm\nYork: Mon-Sat 9am-5pm", UNSURE),
        ("en", "Lunch\nMon-Fri 11am-2pm\nSat 12pm-3pm\nDinner 5pm-10pm", UNSURE),
        ("en", "Summer: daily 9am-8pm", UNSURE),
        ("en", "Fri 5pm until late", UNSURE),
        ("en", "Mon-Fri 7-11", UNSURE),
        ("en", "Mon-Fri 9am-5pm (closed 1-2pm)", UNSURE),
        ("en", "Mon-Fri 9am-5pm\nSat by appointment", UNSURE),
        ("fr", "Tous les jours 12h-22h\nFermé le dimanche soir", UNSURE),
        ("ja", "11:00〜22:00（月曜定休）", UNSURE),
        ("en", "Tuesday, October 7, 9am-5pm", None),
        ("en", "Saturday, May 17\n10:00-11:00", None),
        ("en", "Fridays are better together", None),
    ],
)
def test_weekly_hours(lang, text, expected):
    assert describe(weekly_hours(text, lang)) == expected


def test_is_open():
    text = "Bar\nFri-Sat 6pm-2am\nSunday closed"
    hours = weekly_hours(text, "en")
    asked = [(4, 17), (4, 18), (6, 1), (6, 2), (0, 20)]
    assert [hours.is_open(day, hour * 60) for day, hour in asked] == [False, True, True, False, None]
    assert hours.closed == {6}
    assert [text[start:end] for start, end in hours.spans[5]] == ["Fri-Sat 6pm-2am"]
    assert weekly_hours("Summer: daily 9am-8pm", "en").is_open(0, 600) is None

from datetime import date, timedelta

import pytest

from knobel.widgets import language
from knobel.widgets.language import date_in_words, day_in_words


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["Today", "Yesterday", "Thursday, 31 Dec 2026"]),
        ("de", ["Heute", "Gestern", "Donnerstag, 31. Dez. 2026"]),
    ],
)
def test_days_are_named_as_people_say_them(code, expected):
    language.use(code)
    today = date(2027, 1, 2)
    assert [day_in_words(today - timedelta(ago), today) for ago in range(3)] == expected


@pytest.mark.parametrize("stamp", ["", "last Tuesday", "2026-13-01T10:00:00"])
def test_a_record_without_a_real_time_shows_no_date(stamp):
    assert date_in_words(stamp) == ""

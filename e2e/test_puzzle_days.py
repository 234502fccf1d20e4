"""The day's result needs the browser's history and its clock."""

from datetime import datetime


def test_a_square_opens_twice_and_the_result_leads_to_the_new_day_after_midnight(player):
    page = player.page
    page.clock.set_fixed_time(datetime(2027, 1, 31, 23))
    player.store({"daily:2027-01-31": "11011"})
    player.open("#daily")
    for _try in range(2):
        player.tap("#again-1")
        player.wait("#aim")
        player.tap("[data-move]:visible")
        player.wait("#verdict")
        player.tap("#main")
        player.wait("#day-score")
    page.clock.set_fixed_time(datetime(2027, 2, 1, 8))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.wait("#to-daily")
    player.tap("#to-daily")
    player.wait("#aim")
    page.go_back()
    player.wait("#day-score")
    assert (player.text("#day-score"), page.url.partition("#")[2]) == ("4 of 5 right", "daily?date=2027-01-31")

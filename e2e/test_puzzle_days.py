"""The day's result needs the browser's history and its clock."""


def test_a_square_opens_twice_and_the_result_leads_to_the_new_day_after_midnight(player):
    page = player.page
    player.set_the_date("2027-01-31T23:00")
    player.store({"daily:2027-01-31": "11011"})
    player.open("#daily")
    for _try in range(2):
        player.tap("#again-1")
        player.wait("#aim")
        player.tap("[data-move]:visible")
        player.wait("#verdict")
        player.tap("#main")
        player.wait("#day-score")
    player.set_the_date("2027-02-01T08:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.wait("#to-daily")
    player.tap("#to-daily")
    player.wait("#aim")
    page.go_back()
    player.wait("#day-score")
    assert (player.text("#day-score"), page.url.partition("#")[2]) == ("4 of 5 right", "daily?date=2027-01-31")

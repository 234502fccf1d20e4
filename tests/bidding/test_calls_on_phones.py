"""Calls at a table of several phones."""

from tests.together.tables import table_of


def calls(tab):
    return list(map(str, tab.app._screen.play.scene().guesses))


def test_a_call_that_was_made_in_time_counts_though_it_arrives_after_the_throw():
    (ada, ben), _link = table_of("bidding")
    ada.tap("bid-3")
    ben.tap("second")
    assert ("call-0" in ben.controls, "call-1" in ada.controls) == (False, False)
    ben.phone.lose_the_network()
    ben.tap("call-1").do("edit", form={"slider": "0"}).tap("call")
    assert calls(ada.tap("main")) == []
    ben.phone.is_online = True
    ada.world.wait(60)
    assert calls(ada) == calls(ben) == ["3 1 call 0 0"]


def test_a_slider_that_is_open_at_the_throw_closes():
    (ada, ben), _link = table_of("bidding")
    ada.tap("bid-3")
    ben.tap("second").tap("call-1")
    ada.tap("main")
    assert (ben.address, 'id="slider"' in ben.html, ben.step) == (ben.board, False, ada.step)

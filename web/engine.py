"""What PyScript runs in its worker."""

from knobel.worker import handle, load_odds, think_ahead

__export__ = [handle.__name__, load_odds.__name__, think_ahead.__name__]

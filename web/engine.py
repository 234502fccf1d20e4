"""What PyScript runs in its worker."""

from knobel.worker import handle, load_odds

__export__ = [handle.__name__, load_odds.__name__]

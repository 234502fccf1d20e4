"""Python runs this before anything else in the browser, to start sooner."""

import gc
import sys
import zipimport
from types import ModuleType

# Starting makes no garbage worth looking for. knobel.worker switches the collector on again.
gc.disable()
# PyScript would compile its own package from source, for the DOM helpers in it. The worker has no DOM.
sys.modules["pyscript"] = ModuleType("pyscript")


def get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """The standard one loads the whole module just to learn its name. Here every module is a .pyc."""
    name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{name}.pyc"


zipimport.zipimporter.get_filename = get_filename

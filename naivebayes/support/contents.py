"""What an object holds, as text: so that `p counts` in a debugger shows numbers, not an address."""

import reprlib

SHORT = reprlib.Repr()  # it writes "..." for the rest of a long dict, list or set
SHORT.maxdict = SHORT.maxlist = SHORT.maxset = 8
SHORT.maxother = 300


def contents(thing: object) -> str:
    """The class's name and the attributes. This also works halfway through `__init__`."""
    values = [f"{name.lstrip('_')}={SHORT.repr(value)}" for name, value in vars(thing).items()]
    return f"{type(thing).__name__}({', '.join(values)})"

"""HTML to text, in time that grows linearly however broken the HTML is."""

import html
import re
from collections.abc import Iterator

TAG = re.compile(r"<[a-zA-Z/!?][^<>]*>")  # "a < b" is text
HIDDEN = re.compile(r"<!--|<script\b|<style\b", re.IGNORECASE | re.ASCII)
ENDS = {
    "<!--": re.compile(r"--!?>"),
    "<script": re.compile(r"</script\s*>", re.IGNORECASE),
    "<style": re.compile(r"</style\s*>", re.IGNORECASE),
}
HUGE_REFERENCE = re.compile(r"&#[0-9]{20,};?")  # no character, and too long for int()


def without_html(page: str) -> str:
    """The text that a browser would show, with a blank in place of each tag.

    >>> without_html("<p>Fish &amp; chips<!-- cheap --><script>x = 1</script></p>").split()
    ['Fish', '&', 'chips']
    """
    text = TAG.sub(" ", " ".join(visible_parts(page)))
    return html.unescape(HUGE_REFERENCE.sub(" ", text))


def visible_parts(page: str) -> Iterator[str]:
    """What lies between comments, scripts and styles. One that never ends hides nothing."""
    endless = set()  # the kinds whose end has been sought in vain: do not seek it again
    done = 0
    for start in HIDDEN.finditer(page):
        kind = start[0].lower()
        if start.start() >= done and kind not in endless:
            if end := ENDS[kind].search(page, start.start() + 2):
                yield page[done : start.start()]
                done = end.end()
            else:
                endless.add(kind)
    yield page[done:]

"""HTML to text."""

import html
import re
from html.parser import HTMLParser

HUGE_REFERENCE = re.compile(r"&#[0-9]{20,};?")  # no character, and too long for int()


def without_html(page: str) -> str:
    """The text that a browser would show, with a blank in place of each tag.

    >>> without_html("<p>Fish &amp; chips<!-- cheap --><script>x = 1</script></p>").split()
    ['Fish', '&', 'chips']
    """
    page = HUGE_REFERENCE.sub(" ", page).replace("<![", "<! [")  # html.parser may fail on "<!["
    closed, mark, rest = page.rpartition("-->")
    page = closed + mark + rest.replace("<!--", "<! ")  # a comment that never ends hides no text
    end = page.rfind(">") + 1  # no tag lies beyond it, and html.parser is slow to find that out
    parser = Visible()
    parser.feed(page[:end])
    parser.close()
    return "".join(parser.parts) + html.unescape(page[end:])


class Visible(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.hidden = False

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.parts.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.parts.append(" ")
        self.hidden = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self.parts.append(" ")
        self.hidden = False

    def handle_comment(self, data: str) -> None:
        self.parts.append(" ")

    def handle_decl(self, decl: str) -> None:
        self.parts.append(" ")

"""Turns a page's `math` blocks into MathML as the site is built, so that it needs no script."""

from latex2mathml.converter import convert


def formula(source, language, css_class, options, md, **other_options):
    """A formatter for pymdownx.superfences. A blank line starts another formula."""
    source = source.replace(r"\ln ", r"\, \ln \, ")  # LaTeX adds this space by itself
    formulas = (convert(part.strip(), display="block") for part in source.split("\n\n"))
    return f'<div class="{css_class}">{"".join(formulas)}</div>'

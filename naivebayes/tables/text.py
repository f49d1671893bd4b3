"""A column of text: a row makes one draw for each of its words. This is the multinomial model.

    the column adds the sum, over the text's words w, of ln P(w|c)

r is the word's count in the class, T the class's number of words in this column, and K the size
of this column's vocabulary. columns.py makes a token of each word, so the rest is category.py.

    >>> from naivebayes.scores import ln
    >>> from naivebayes.smoothing import Laplace
    >>> note = TextColumn({"food": {"tea": 2, "shop": 1}, "travel": {"bus": 1}}, Laplace())
    >>> note.log_scores("tea") == (ln((2 + 1) / (3 + 3)), ln((0 + 1) / (1 + 3)))
    True
"""

from naivebayes.tables.category import Category


class TextColumn(Category):
    formula = "A text: each word adds count x ln P"

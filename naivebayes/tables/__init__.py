"""All that only a table of features needs. A table takes the same steps as a text.

table_model.py      TableNaiveBayes. Start here
columns.py          a row -> tokens, each a value with its column. rows.py checks the row
row_counts.py       tokens -> counts, with moments.py for the numbers
event_model.py      counts -> a score for each class
category.py, number.py, text.py     P(value|c), for each kind of column

The rules of docs/reference/input.md:

training.py         the first training decides each column's kind, by kinds.py and ids.py
known_values.py     the values of a category, and their spelling
unseen.py           values that training never saw
numerals.py         numbers as people write them. cell_numbers.py reads a file's columns of them

The rest: table_settings.py has the model's choices, and either.py picks those or a text's.
explaining.py and printout.py show the model, and model_file.py saves and loads it.
"""

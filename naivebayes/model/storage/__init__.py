"""A model as JSON: its settings and counts, never code.

Every later release must open the files that this one writes. To change the layout, raise VERSION,
convert older files in older.py, and add a saved file of the new version to tests/models/.
"""

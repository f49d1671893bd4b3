"""What is particular to each learning platform. A platform is a module with these names.

NAME                         as in --layout
fits(sheet)                  whether the sheet is this platform's
id_in(sheet, row)            the student's id, or None if the row is no student's
who(sheet, row)              the student, as the teacher is told
grade_columns(sheet)         column -> the names by which --column can choose it
USUAL_COLUMN                 the name that is taken without --column, or None
maximum(sheet, row, column)  the cell that says what the marks are out of
is_locked(sheet, row)        whether the row's mark must stay as it is
is_draft(sheet, row)         whether the row's work was saved, but not submitted
to_upload(sheet, column, marked)  the rows to write, given the ids that got a mark
match(sheet, rows, class_list)    submission -> the ids that it certainly belongs to
NO_MATCH                     the remedy, if no submission belongs to any
LOSES_ZEROS                  whether its importer may skip a mark of 0
check_returns(...), returned(...)    the files of the archive that it takes back
UPLOAD                       what to do with that archive
"""

from examples.assignments.platforms import canvas, moodle

PLATFORMS = {platform.NAME: platform for platform in [canvas, moodle]}  # tried in this order

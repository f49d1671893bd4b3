"""What any program needs: checks on arguments, tables, safe writing. None of it is naive Bayes."""

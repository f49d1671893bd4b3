"""What any program needs: tables, pictures, safe writing, processes. None of it is naive Bayes."""

"""Why a model answers as it does. Start with calculation.py; explanation.py prints its result."""

"""The classes and words of the questions. No word is in two lists."""

TOPICS = {  # a class -> words that suit it
    "sport": ["goal", "team", "match", "coach", "cup", "win", "score", "race"],
    "money": ["bank", "price", "loan", "tax", "debt", "cash", "fund", "trade"],
    "health": ["nurse", "fever", "diet", "pill", "heart", "sleep", "cough", "cure"],
    "travel": ["train", "hotel", "map", "beach", "ferry", "road", "tour", "visa"],
    "food": ["bread", "soup", "rice", "salt", "oven", "cake", "tea", "lemon"],
    "music": ["song", "drum", "band", "piano", "choir", "tune", "album", "flute"],
}
LABELS = list(TOPICS)
UNKNOWN = ["today", "again", "new", "early", "local", "big"]  # never in a training document

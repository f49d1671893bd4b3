"""The checks on the documents and labels that callers hand in. A first reading can skip them."""

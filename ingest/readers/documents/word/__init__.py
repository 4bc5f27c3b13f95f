"""The one reader of Word's text (WordprocessingML). `text.py` is the place to start."""

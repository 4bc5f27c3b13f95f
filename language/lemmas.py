"""simplemma's dictionaries as lists of real words."""


def has_lemma(word: str, code: str) -> bool:
    """Whether the dictionary of a language has a word form. False if there is none. The first call loads it."""
    import simplemma

    try:
        return simplemma.is_known(word, code)
    except ValueError:
        return False

"""All that differs by language: tokens, keys, sentences, inflection, cognates and detection."""

"""From a term to ranked translations: candidates, clues, methods and confidence."""

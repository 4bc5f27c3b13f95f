format: 1
lang: es
engine: null
context:
  weighting: tf-idf
  dimensions: 100
  drop_rare_dimensions: false
  drop_english_candidates: false
  demote_fragments: false
clues:
- - mentions.en
  - title.es
encoder: null

"""Word sense disambiguation: a term's place in its sentence, the evidence for each sense, and senses as groups."""

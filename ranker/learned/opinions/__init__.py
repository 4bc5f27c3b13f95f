"""What is known of one request alone, and moves the network's scores: suggestions, a sentence, preferred papers."""

"""What every layer shares: papers, keys, languages, settings and errors."""

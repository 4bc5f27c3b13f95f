"""What is done to a paper after every reader."""

"""What `Project` does, a module for each subject."""

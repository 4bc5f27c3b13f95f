"""The checks of a draft, a module for each kind of fault."""

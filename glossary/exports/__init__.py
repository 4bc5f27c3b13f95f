"""The formats that glossaries and term bases are written in."""

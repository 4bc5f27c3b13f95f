"""Lists of records, as databases and reference managers export them."""

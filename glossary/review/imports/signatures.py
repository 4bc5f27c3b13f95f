"""The marks by which an import knows termclue's own exports."""

import re

SYNONYMS_HEADING = "# Synonyms: "
TBX_SOURCE = "Made with termclue."
# In such a TBX, a field that TBX-Basic has no place for is a note that starts with its name in brackets.
NAMED_NOTE = re.compile(r"\[(.+?)\] (.+)")
ID_FIELD = "entry id"  # Holds an id that is no XML name.
OWN_ID = re.compile(r"c[\da-f]{16}(?:-\d+)?")  # Made up for an entry that has none.
OWN_REMARK = re.compile(r"(?:Accepted in review|Admitted in review|Confidence \d\.\d\d)(?:; | \(|$)")

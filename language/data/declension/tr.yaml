head_last: true
# Only the case goes. The possessive of a compound stays: "çalışma belleğinin" is "çalışma belleği".
case_endings:
  - ['(?<=[^aeıioöuü][ıiuü])(?:n[ıiuü]n|nd[ae]n?|n[aeıiuü]|yl[ae])$', '']
  - ['ğ(?:[ıiuü]n|[ae])$', k]
  - ['(?<=[aeıioöuü])(?:n[ıiuü]n|y[aeıiuü]|yl[ae])$', '']
  - ['(?<=..)(?:[dt][ae]n?|(?<=[^aeıioöuü])[ıiuü]n|(?<=l[ae]r)[ae]|(?<=[^aeıioöuü])l[ae])$', '']

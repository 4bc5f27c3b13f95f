head_last: true
plural_ending: '[aeoöáéóő]k([aeo]t|b[aeóő][nl]?|n[ae]k|k[ae]l|r[aeóő]l?)?'
plural: [['a$', ák], ['e$', ék], ['(?<=[ióőuúüű])$', k], ['$', ok], ['$', ek], ['$', ök], ['$', ak]]

revalue: [builtin:lexicons/en/fitted/values.tsv]

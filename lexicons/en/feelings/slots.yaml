# Pronouns that fill a slot in a term. Such a word keeps its own grammar, and a slot is narrower than a gap.
classes:
  someone:
    doc: A personal pronoun as an object.
    entries:
    - any: [you, him, them]
  me-or-us:
    doc: The speaker as an object.
    is: [someone]
    entries:
    - any: [me, us]
  possessive:
    doc: A possessive determiner.
    entries:
    - any: [my, your, his, its, our, their, thy]
  object-or-possessive:
    doc: A pronoun that is both.
    is: [someone, possessive]
    entries:
    - any: [her]

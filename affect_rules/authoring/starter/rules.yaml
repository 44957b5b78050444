# yaml-language-server: $schema=schemas/rules.json
format: 1
doc: Rules for the messages that a help desk gets. New rules are tried before those of the profile.

lexicons: [lexicon.yaml]

factors: {recurring: 1.4}

phrase:
- id: fault-again
  doc: A fault that comes back is more annoying than a new one.
  match: head[class=device-fault] -advmod-> dep[lemma=again]
  unless:
    denied: head[has advmod[class=negator]]
  result: scale(head, recurring)
  examples:
  - {text: The printer glitched again., stronger_than: The printer glitched.}
  - {text: The printer never glitched again., blocked_by: denied, absent: [anger]}

format: 1
doc: A frozen sample of format 1. Never edit the files of this folder.
lexicons: [lexicon.yaml, table.csv]
emotions: [envy]
factors: {half: 0.5}
tables:
  negated: {others: 0, joy: sadness 0.8}
thresholds: {others: 0.2, mention: 0.1}
disable: [spare]
clause:
- id: negation
  doc: A negator turns joy.
  match: head[value=some] -advmod-> dep[class=negator]
  unless:
    not-only: dep[next[lemma=only|just]]
  result: remap(head, negated)
- {id: degree, before: negation, match: "head -advmod-> dep[class=booster]", result: "scale(head, dep.factor)"}
- {id: spare, match: head, result: "scale(head, half)"}
role:
- {id: feeler, match: head -nsubj-> dep, result: experiencer(dep)}

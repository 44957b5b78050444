doc: A profile small enough to hold in the head, for tests that must not move with the shipped grammar.
lexicons: [lexicon.yaml]
factors: {half: 0.5}
tables:
  negated: {others: 0, joy: sadness 0.8, positive: negative 1}
thresholds: {others: 0.2}

word:
- id: shout
  match: head[style=capitals]
  result: scale(head, 1.2)
  examples: [{text: I am GLAD now., stronger_than: I am glad now.}]
phrase:
- id: degree
  match: head -advmod-> dep[class=intensifier]
  result: scale(head, dep.factor)
  examples: [{text: I am very glad., intensity: [0.74, 0.76]}]
clause:
- id: negation
  match: head -advmod-> dep[class=negator]
  unless:
    not-only: dep[next[lemma=only]]
  result: remap(head, negated)
  examples:
  - {text: I am not glad., emotion: sadness}
  - {text: I am not only glad., blocked_by: not-only}
- id: pass-up
  match: head -any-> dep
  result: sum(head, dep)
  examples: [{text: A glad man came., emotion: joy}]
sentence:
- id: symbol
  match: head -symbol-> dep
  result: max(head, dep)
  examples: [{text: "It rains :)", emotion: joy}]
document:
- id: next-sentence
  match: head -sentence-> dep
  result: max(head, dep)
  examples: [{text: It rains. I am glad., emotion: joy}]
role:
- id: feeler
  match: head -nsubj-> dep
  result: experiencer(dep)
  examples: [{text: The cook is glad., experiencer: The cook}]
function:
- id: asks
  match: head[rel=root, ends=question]
  result: mark(question)
  examples: [{text: "Is it far?", functions: [question]}]

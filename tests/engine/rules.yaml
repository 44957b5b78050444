lexicons: [words.yaml]
factors: {before-but: 0.5}
tables:
  negated: {others: 0, joy: sadness 0.8, positive: negative 1}
thresholds: {others: 0.3, fear: 0.5, mention: 0.2}
cue:
- {id: shout, match: "head[style=capitals]", result: "scale(head, 1.1)"}
word:
- {id: emphasis, match: "head[lemma=damn, next[value=some]]", result: none}
phrase:
- {id: degree-before, match: "head -before-> dep[class=degree]", result: "scale(head, dep.factor)"}
- {id: degree, match: "head -advmod-> dep[class=degree]", result: "scale(head, dep.factor)"}
clause:
- id: negation
  match: head -advmod-> dep[class=negator]
  unless: {not-only: "dep[next[lemma=only]]"}
  result: remap(head, negated)
- {id: letdown, match: "head[lemma=win, value=none] -aux-> dep[lemma=never]", result: "{sadness 0.35, valence -0.2}"}
- {id: but, match: "head -conj-> dep[link=but]", result: "max(scale(head, before-but), dep)"}
- {id: pass-up, match: "head -any-> dep", result: "sum(head, dep)"}
sentence:
- {id: symbol, match: "head -symbol-> dep", result: "sum(head, dep)"}
- {id: exclaimed, match: "head[ends=exclamation]", result: "scale(head, 1.5)"}
document:
- {id: next-sentence, match: "head -sentence-> dep", result: "max(head, dep)"}
role:
- {id: feeler, match: "head -nsubj-> dep", result: experiencer(dep)}
- {id: because, match: "head[from=feeling] -advcl-> dep[link=because]", result: cause(dep)}
- {id: with, match: "head -obl-> dep", result: target(bare(dep))}
- {id: linking, match: "head <-xcomp- dep", result: follow(dep)}
function:
- {id: asks, match: "head[rel=root, ends=question]", result: mark(question)}

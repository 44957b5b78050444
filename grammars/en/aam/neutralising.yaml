doc: What cancels a feeling. Nothing in this model turns a feeling into its opposite.

phrase:
- id: aam-cognition
  doc: What is only thought, believed, known or doubted has no feeling.
  match: head[class=aam-cognition] -ccomp|xcomp|advcl-> dep
  unless:
    circumstance: dep[rel=advcl, link!=that|whether|of]
  result: none
  before: aam-degree
  examples:
  - {text: I think that she is furious., emotion: neutral}
  - {text: I know it because she is furious., blocked_by: circumstance, emotion: anger}
- id: aam-negation
  doc: A negator cancels its word, with that word's modifiers and objects.
  match: head -advmod|det|nsubj|nsubj:pass|obj-> dep[class=negator|negative-pronoun]
  result: none
  examples:
  - {text: I am not happy., emotion: neutral, valence: zero}
  - {text: Nobody is angry., emotion: neutral}
- id: aam-excluding
  doc: So do "without", "except", "against" and "despite".
  match: head -case|mark-> dep[class=aam-excluding]
  result: none
  examples:
  - {text: I climb without fear., emotion: neutral}

clause:
- id: aam-modal
  doc: A modal cancels its clause. "Will" and "shall" are tenses.
  match: head -aux|advmod-> dep[class=modal or lemma=can|ca]
  result: none
  examples:
  - {text: I might be angry., emotion: neutral}
- id: aam-condition
  doc: A conditional or concessive clause has no feeling.
  match: head -mark-> dep[class=conditional|concessive]
  result: none
  examples:
  - {text: I stay at home if I am sad., emotion: neutral}
  - {text: "Although I am sad, I go to the office.", emotion: neutral}

doc: Negation, modals and question marks. Each says that the expected may not hold, and so raises surprise.

factors: {news-possible: 0.85}

tables:
  # A denied harm is still on the reader's mind. A denied good is a letdown.
  news-denied: {others: 0.6, joy: sadness 0.4, positive: negative 0.6, negative: negative 0.4, surprise: surprise 1}

phrase:
- id: news-predicate
  doc: Modifiers and objects join their head first, and so lie within the scope of a negator or a modal.
  match: head -amod|compound|obj|xcomp-> dep
  result: sum(head, dep)
  examples:
  - {text: Minister does not want peace, absent: [joy], valence: negative}

clause:
- id: news-negation
  doc: A negator weakens bad news, turns good news bad, and surprises.
  match: head -advmod|det-> dep[class=negator]
  result: sum(remap(head, news-denied), {surprise 0.1, sadness 0.05, valence -0.1})
  examples:
  - {text: No peace for the valley, valence: negative, absent: [joy]}
  - {text: Mayor is not a thief, weaker_than: Mayor is a thief}
- id: news-modal
  doc: What only may happen counts less, and surprises.
  match: head -aux-> dep[lemma=may|might|could|can]
  result: sum(scale(head, news-possible), {surprise 0.1})
  examples:
  - {text: Floods may hit the coast, weaker_than: Floods will hit the coast}

sentence:
- id: news-question
  doc: So does what is only asked.
  match: head[ends=question]
  result: sum(scale(head, news-possible), {surprise 0.1})
  examples:
  - {text: "A flood in the town?", weaker_than: A flood in the town}

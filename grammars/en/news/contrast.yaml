doc: Contrast and accentuation. More of a good thing or less of a bad one is good news, and the reverse is bad.

factors: {news-accentuated: 1.2, news-opposed: 0.6, news-overruled: 0.3}

tables:
  # A bad thing that grows less. Something of it is still felt.
  news-lessened: {others: 0.3, surprise: surprise 1, negative: "positive 0.6, joy 0.55, surprise 0.15"}
  # A good thing that is harmed or lost.
  news-lost: {joy: sadness 0.5, positive: negative 0.5, surprise: surprise 0.7}

word:
- id: news-eased-in-line
  doc: Parsers often take a headline's verb for a noun. Word order still shows that a bad thing is lessened.
  match: >
    head[value=negative, class=news-ill|illness|aggression|danger, prev[class=news-easing, pos!=VERB, position!=first]
      or prev[pos=NOUN|ADJ|VERB, prev[class=news-easing, pos!=VERB, position!=first]]]
  result: remap(head, news-lessened)
  examples:
  - {text: Police foil bomb plot, valence: positive}

phrase:
- id: news-bad-lessened
  doc: To lessen, end or prevent a bad thing is good news.
  match: head[class=news-lessening] -obj|nsubj:pass-> dep[value=negative]
  unless:
    denied: head[has advmod[class=negator] or (rel=xcomp, parent[class=failing])]
    person: dep[class=person or (class=victim, class!=news-ill)]
    by-force: head[lemma=beat|defeat|drop|cut|slash|lift|block|halt|stop], dep[class!=news-ill|illness|danger|wrongdoing|feeling]
  result: remap(dep, news-lessened)
  examples:
  - {text: New law reduces crime, valence: positive, absent: [fear, anger]}
  - {text: Talks fail to end the war, blocked_by: denied, valence: negative}
  - {text: Nurses treat the victims, blocked_by: person, valence: negative}
  - {text: Guards beat the prisoners, blocked_by: by-force, valence: negative}
- id: news-bad-opposed
  doc: To fight a bad thing is no bad news in itself.
  match: head[class=news-opposing] -obj|nmod|obl-> dep[value=negative, from=illness|wrongdoing|news-ill|news-environment]
  unless:
    circumstance: dep[rel!=obj, link!=against|on]
  result: sum(scale(dep, news-opposed), {joy 0.15, valence 0.25})
  examples:
  - {text: Towns unite to fight malaria, weaker_than: Towns have malaria}
  - {text: Neighbours fight over a theft, blocked_by: circumstance}
- id: news-bad-raised
  doc: More of a bad thing is worse, however cheerful the verb.
  match: head[class=news-raising] -obj|nsubj|nsubj:pass|nmod|compound-> dep[value=negative]
  unless:
    only-the-cause: head[has obj], dep[rel=nsubj]
  result: sum(scale(dep, news-accentuated), {surprise 0.1})
  examples:
  - {text: Unemployment soars, valence: negative, absent: [joy]}
  - {text: The law boosts inflation, valence: negative, absent: [joy]}
  - {text: The storm boosts sales, blocked_by: only-the-cause}
- id: news-bad-dwindles
  doc: A bad thing that falls or ends is good news.
  match: head[class=news-dwindling, lacks obj] -nsubj|compound|nmod-> dep[value=negative, class=news-ill]
  unless:
    comes-to-worse: head[has obl[value=negative, link=in|with|into]]
    circumstance: dep[rel=nmod, link!=in|of|to]
  result: remap(dep, news-lessened)
  examples:
  - {text: Unemployment falls again, valence: positive}
  - {text: The siege ends in tragedy, blocked_by: comes-to-worse, valence: negative}
  - {text: A sharp drop after the storm, blocked_by: circumstance, valence: negative}
- id: news-good-lessened
  doc: To lessen or end a good thing is bad news.
  match: >
    head[class=news-lessening|news-dwindling, value!=positive]
      -obj|nsubj:pass|nsubj-> dep[value=positive, joy>0.15, via!=news-eased-in-line]
  unless:
    only-the-cause: head[has obj|obl|nmod[rel=obj or value=negative]], dep[rel=nsubj]
  result: sum(head, remap(dep, news-lost))
  examples:
  - {text: Profits fall at the mill, valence: negative, absent: [joy]}
  - {text: Rebels end the truce, valence: negative, absent: [joy]}
  - {text: The winner ends his speech, blocked_by: only-the-cause}
- id: news-good-harmed
  doc: So is harm to a good thing.
  match: >
    head[value=negative, negative>0.25]
      -obj|nsubj:pass|nsubj|xcomp|compound|nmod-> dep[value=positive, via!=news-eased-in-line]
  result: sum(head, remap(dep, news-lost))
  examples:
  - {text: Fire destroys the festival, valence: negative, absent: [joy]}
- id: news-good-struck
  doc: The same holds where the harm is told by a participle.
  match: head[value=positive] -acl-> dep[value=negative, negative>0.35, verbform=Part or tense=Past]
  result: sum(remap(head, news-lost), dep)
  examples:
  - {text: A wedding struck by a bomb, valence: negative, absent: [joy]}
- id: news-good-raised
  doc: More of a good thing is better.
  match: head[class=news-raising] -obj|nsubj-> dep[value=positive, joy>0.15]
  result: sum(head, scale(dep, news-accentuated))
  examples:
  - {text: Profits soar at the mill, emotion: joy}
- id: news-spoiled
  doc: A bad modifier outweighs a good noun.
  match: head[value=positive] -amod|compound-> dep[value=negative, negative>0.35]
  unless:
    remedy: head[class=kindness|illness|news-deliverance]
  result: sum(scale(head, news-overruled), dep)
  examples:
  - {text: A deadly holiday, valence: negative, absent: [joy]}
  - {text: A cancer charity, blocked_by: remedy}

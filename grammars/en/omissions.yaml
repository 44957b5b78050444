doc: What did not happen, in a clause with no word of feeling. This is weak evidence, and seldom a verdict by itself.

clause:
- id: should-not-have
  doc: What the speaker should not have done, was done.
  match: >
    head[subject[class=speaker], has aux[lemma=have|"'ve"], has aux[lemma=should|ought]] -advmod-> dep[class=negator]
  result: sum(head, {guilt 0.1})
  examples:
  - {text: I shouldn't have said that., emotion: guilt}
- id: should-have
  doc: What the speaker should have done, or should not have, is regretted.
  match: >
    head[subject[class=speaker], has aux[lemma=have|"'ve"], value!=positive] -aux-> dep[lemma=should|ought, term=word]
  result: sum(scale(head, 0.5), {guilt 0.4, sadness 0.15, valence -0.35})
  examples:
  - {text: I should have phoned her., emotion: guilt}
- id: own-omission
  doc: A duty that the speaker left undone hints at guilt.
  match: >
    head[class=duty, lemma!=do or has obj, subject[class=speaker], has aux[tense=Past, lemma!=could] or tense=Past
    or verbform=Ger, lacks aux:pass|nsubj:pass] -advmod-> dep[class=negator]
  unless:
    has-feeling: head[strength>0.3]
  result: "{guilt 0.28, shame 0.12, sadness 0.08, valence -0.25}"
  examples:
  - {text: I didn't answer the letter., valence: negative}
  - {text: I didn't show any anger., blocked_by: has-feeling}
- id: forgotten-duty
  doc: So does one that the speaker forgot, or failed or refused to do.
  match: >
    head[lemma=forget|neglect|fail|refuse|omit, term=word, tense=Past or form=forgot,
    subject[class=speaker] or (lacks nsubj, position=first), has xcomp[class=duty], lacks advmod[class=negator]]
  result: sum(scale(head, 0.7), {guilt 0.35, shame 0.12, valence -0.3})
  examples:
  - {text: I forgot to help my neighbour., emotion: guilt}
- id: others-omission
  doc: A duty that somebody else left undone hints at anger.
  match: >
    head[class=duty, lemma!=do or has obj, subject[class!=speaker or rel=nsubj:pass], lacks aux[lemma=can|could]]
    -advmod-> dep[class=negator]
  unless:
    has-feeling: head[strength>0.3]
    not-a-fact: head[has aux[lemma=may|might|should|must] or has mark[class=conditional]]
  result: "{anger 0.22, sadness 0.1, valence -0.3}"
  examples:
  - {text: The agency did not phone., valence: negative}
  - {text: I was not informed., valence: negative, absent: [guilt]}
  - {text: She did not show any fear., blocked_by: has-feeling}
  - {text: The shop may not deliver on Sundays., blocked_by: not-a-fact}
- id: nobody-did
  doc: So does one that nobody did.
  match: head[class=duty, strength<0.3] -nsubj-> dep[class=negative-pronoun, lemma!=nothing]
  result: "{anger 0.26, sadness 0.15, valence -0.35}"
  examples:
  - {text: Nobody has contacted the tenant., valence: negative}
- id: long-wait
  doc: So does a wait that is counted in hours, days or weeks.
  match: head[lemma=wait, term=word, has obl|obl:unmarked|obj[form=hours|days|weeks|months|ages|forever]]
  result: sum(head, {anger 0.26, valence -0.3})
  examples:
  - {text: I've been waiting for three weeks and nobody has replied., emotion: anger}
- id: letdown
  doc: What could not be had or done hints at sadness.
  match: head[class=obtaining or has aux[lemma=can|could], value=none, pos=VERB] -advmod-> dep[class=negator]
  unless:
    only-thought: head[class=thinking or (lemma=see, has ccomp or has aux[lemma=do])]
    of-anybody: head[subject[class=generic], tense!=Past, lacks aux[tense=Past]]
    not-a-fact: >
      head[has aux[class=prospective or lemma=would|should|must] or has mark[class=conditional]
      or (form=going|gon, has xcomp) or (rel=root, ends=question) or (lacks nsubj, has aux[form=do], rel=root)]
  result: "{sadness 0.15, fear 0.11, anger 0.08, valence -0.3}"
  examples:
  - {text: We didn't get the flat., valence: negative}
  - {text: I can't recall the title., blocked_by: only-thought}
  - {text: You can't divide by zero., blocked_by: of-anybody}
  - {text: We will not go by train., blocked_by: not-a-fact}
- id: bare-denial
  doc: Any other denial leans a little to the negative, and names no emotion.
  match: head[value=none, pos=VERB|ADJ|NOUN] -advmod|det-> dep[class=negator]
  result: "{valence -0.12}"
  examples:
  - {text: There is no manual., emotion: neutral, valence: negative}

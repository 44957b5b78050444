doc: Sarcasm, where the text marks it.

tables:
  ironic: {joy: "anger 0.7, disgust 0.2", interest: anger 0.2, surprise: surprise 0.2, positive: negative 0.8}

word:
- id: scare-quotes
  doc: Praise in quotation marks is somebody else's word.
  match: head[value=positive, class=opinion|kindness, prev[form="\""|"'", prev[pos!=PUNCT|VERB]], next[form="\""|"'"]]
  result: remap(head, ironic)
  examples:
  - {text: 'Their "excellent" service took three weeks.', absent: [joy], valence: negative}

phrase:
- id: praised-way
  doc: Praise for a way of doing harm is none.
  match: head[lemma=way, has acl[value=negative, from=wrongdoing|harm]] -amod-> dep[class=exclaimed-praise]
  result: sum(head, remap(dep, ironic))
  examples:
  - {text: What a lovely way to spoil a picnic., absent: [joy]}
- id: glad-of-a-wrong
  doc: Nobody loves being wronged, or gives thanks for it.
  match: >
    head[value=positive, lemma=love|adore|enjoy|thank|thanks or class=thanks or (class=exclaimed-praise, term=phrase)]
    -xcomp|advcl|ccomp|acl->
    dep[class=wrongdoing|harm|misfortune|blunder|opinion or lemma=wait, pos=VERB, value=negative, negative>0.2]
  unless:
    denied: head[has advmod[class=negator]]
    other-clause: dep[rel=advcl, link!=when|for|how, has mark|nsubj, lacks advmod[lemma=when|how]]
  result: sum(remap(head, ironic), dep)
  examples:
  - {text: I just love being ignored., absent: [joy], valence: negative}
  - {text: Thanks for sorting out the refund so quickly!, never_fires: glad-of-a-wrong, emotion: joy}
  - {text: Thanks for ruining my evening., emotion: anger}
  - {text: I don't enjoy being ignored., blocked_by: denied}
  - {text: I enjoy it because they cheated., blocked_by: other-clause}

sentence:
- id: irony-mark
  doc: A tag such as "/s" turns praise into its opposite.
  match: head -symbol-> dep[class=irony-mark]
  result: remap(head, ironic)
  examples:
  - {text: "What a wonderful idea /s", absent: [joy], valence: negative}
- id: wry-face
  doc: So does a rolled eye.
  match: head[value=positive] -symbol-> dep[class=wry-face]
  result: sum(remap(head, ironic), dep)
  examples:
  - {text: "I love meetings 🙄", absent: [joy]}
- id: irony-phrase
  doc: So do "yeah right" and its like at either end of a sentence, and a closing "not".
  match: >
    head[positive>0.2, first[class=irony-phrase] or last[class=irony-phrase]
      or last[form=not, prev[pos=PUNCT]]]
  unless:
    comparison: head[last[lemma=nothing], not some[class=thanks]]
  result: remap(head, ironic)
  examples:
  - {text: "Yeah right, that was a brilliant plan.", absent: [joy]}
  - {text: I got this lovely lamp for nothing., blocked_by: comparison, emotion: joy}
- id: praise-of-bad-news
  doc: An exclamation of praise that opens or closes bad news is sarcastic.
  match: >
    head[positive>0.2, negative>0.2 or some[lemma=another|again or (lemma=more, prev[form=","])],
      first[class=exclaimed-praise, next[pos=PUNCT]]
      or first[class=lead-in, next[class=exclaimed-praise, next[pos=PUNCT]]]
      or last[class=exclaimed-praise, prev[form=","|"..."|"-"|"--"] or prev[class=lead-in, prev[pos=PUNCT]]]]
  unless:
    mixed: head[some[class=contrastive|concessive]]
    good-news: >
      head[negative<0.2, some[class=achievement|pleasure|kindness|feeling, class!=exclaimed-praise]
      or some[lemma=work|arrive|fix]]
  result: remap(head, ironic)
  examples:
  - {text: "Oh great, the boiler is broken.", absent: [joy], valence: negative}
  - {text: "Lovely, but the soup was terrible.", blocked_by: mixed}
  - {text: "Brilliant, we won again!", blocked_by: good-news, emotion: joy}

document:
- id: praise-then-bad-news
  doc: So is such an exclamation as a sentence of its own, before the bad news.
  match: >
    head[last[class=exclaimed-praise], first[class=exclaimed-praise|lead-in], lacks nsubj|conj]
    -sentence-> dep[value=negative, from=event, negative>0.25]
  result: max(remap(head, ironic), dep)
  examples:
  - {text: Fantastic. My bike was stolen., absent: [joy]}
- id: bad-news-then-praise
  doc: Or after it.
  match: >
    head[value=negative, from=event, negative>0.25] -sentence-> dep[last[class=exclaimed-praise],
    first[class=exclaimed-praise|lead-in], lacks conj]
  result: max(head, remap(dep, ironic))
  examples:
  - {text: My bike was stolen. Just perfect., absent: [joy]}
- id: retraction
  doc: A bare "Not." takes back the praise before it.
  match: >
    head[value=positive] -sentence-> dep[first[form=not, term=word, position=last]
    or first[class=irony-phrase, position=last]]
  result: remap(head, ironic)
  examples:
  - {text: That was fun. Not., absent: [joy]}

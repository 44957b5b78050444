doc: Sarcasm, where the text marks it.

tables:
  ironic: {joy: "anger 0.7, disgust 0.2", interest: anger 0.2, surprise: surprise 0.2, positive: negative 0.8}

word:
- id: scare-quotes
  doc: Praise in quotation marks is somebody else's word.
  match: head[value=positive, class=opinion|kindness, prev[form="\""|"'", prev[pos!=PUNCT|VERB]], next[form="\""|"'"]]
  unless:
    mentioned: head[prev[prev[lemma=word|term|phrase|name|title]]]
  result: remap(head, ironic)
  examples:
  - {text: She wrote the word "excellent" on it., blocked_by: mentioned, absent: [anger]}
  - {text: 'Their "excellent" service took three weeks.', absent: [joy], valence: negative}

phrase:
- id: praised-way
  doc: Praise for a way of doing harm is none.
  match: >
    head[lemma=way, has acl[class=nuisance or (value=negative, from=wrongdoing|harm)]]
    -amod-> dep[class=exclaimed-praise]
  result: sum(head, remap(dep, ironic))
  examples:
  - {text: What a lovely way to spoil a picnic., absent: [joy]}
- id: thanks-for-a-bad-thing
  doc: Thanks for something that is called bad are a complaint.
  match: >
    head[class=thanks, value=positive]
    -obl|nmod-> dep[link=for, negative>0.3, has amod[class=opinion, value=negative], lacks amod[value=positive]]
  result: sum(remap(head, ironic), dep)
  examples:
  - {text: Thanks for the dreadful service., absent: [joy], valence: negative}
- id: glad-of-a-wrong
  doc: Nobody loves being wronged, or gives thanks for it.
  match: >
    head[value=positive, class=relishing|thanks or lemma=thank|thanks or (class=exclaimed-praise, term=phrase)
    or (pos=ADJ, prev[lemma=how|so], has obl[link=of]),
    lacks nsubj[class!=speaker, lemma!=it], lacks aux[lemma=would]]
    -xcomp|advcl|ccomp|acl->
    dep[pos=VERB, across!=PUNCT, (class=nuisance, lacks advmod[class=negator]) or has obl[class=nuisance, link=in]
    or (lemma=wait|sit|stand, has obl|obl:unmarked[lemma=hour|age|line|hold], parent[has advmod[lemma=just|really]])
    or (class=wrongdoing|harm|misfortune|blunder|opinion|daily-irritations or lemma=wait, value=negative, negative>0.2)]
  unless:
    denied: head[has advmod[class=negator]]
    other-clause: >
      head[lacks obl[link=of]], dep[rel=advcl, link!=when|for|how, has mark|nsubj, lacks advmod[lemma=when|how]]
    relief: >
      head[pos=ADJ or some[lemma=god|goodness]],
      dep[rel=ccomp, lacks advmod[lemma=when], not (has nsubj[lemma=i], lemma=wait|waste)]
    own-doing: >
      head[class=relishing, pos=VERB], dep[rel=xcomp, class=harm|wrongdoing|nuisance, lacks aux:pass
      or lemma=spoil]
    patience: head[class=thanks or lemma=thank|thanks], dep[lemma=wait]
    others-loss: >
      dep[term=word, class!=nuisance, has nsubj[pos=PROPN or lemma=he|she|they]
      or (class=harm, lacks aux:pass,
      lacks obj[class=me-or-us or has nmod:poss[class=my] or class=machine|vehicle, lemma!=process|job|task])]
    overlooked: dep[lemma=ignore, has obj[value=negative, from!=feeling|formula, lemma!=complaint|warning]]
  result: sum(remap(head, ironic), dep)
  examples:
  - {text: I just love being ignored., absent: [joy], valence: negative}
  - {text: Thanks for sorting out the refund so quickly!, never_fires: glad-of-a-wrong, emotion: joy}
  - {text: Thanks for ruining my evening., emotion: anger}
  - {text: I don't enjoy being ignored., blocked_by: denied}
  - {text: I enjoy it because they cheated., blocked_by: other-clause}
  - {text: I am glad the plan was ruined., blocked_by: relief}
  - {text: Thanks for killing the wasp., blocked_by: others-loss, absent: [anger]}
  - {text: I love spoiling the children., blocked_by: own-doing, emotion: joy}
  - {text: Thank you for waiting for hours., blocked_by: patience, emotion: joy}
  - {text: They love to cheat., never_fires: glad-of-a-wrong}
  - {text: How thoughtful of you to ruin my coat., absent: [joy]}
  - {text: Thank you for ignoring the mess., blocked_by: overlooked}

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
  doc: So do "yeah right" and its like at either end of a sentence, a closing "not", and "well, that's just great".
  match: >
    head[positive>0.2, first[class=irony-phrase] or last[class=irony-phrase]
      or (first[lemma=well], last[lemma=great|perfect, prev[lemma=just]])
      or last[class=irony-tag or (form=not, term=word), prev[pos=PUNCT]]
      or (last[lemma=nothing, prev[lemma=for]], some[class=thanks] or some[lemma=glad, prev[lemma=so]])]
  result: remap(head, ironic)
  examples:
  - {text: "Yeah right, that was a brilliant plan.", absent: [joy]}
  - {text: "Well, that's just perfect.", absent: [joy], valence: negative}
  - {text: I got this lovely lamp for nothing., never_fires: irony-phrase, emotion: joy}
  - {text: I love the warm sand under my feet., never_fires: irony-phrase, emotion: joy}
- id: praise-of-bad-news
  doc: An exclamation of praise that opens or closes bad news is sarcastic.
  match: >
    head[positive>0.2, (negative>0.2, some[negative>0.1, class=event|opinion, class!=swearing|slang]
      or some[lemma=now]) or some[class=nuisance, aspect=Prog or has aux[lemma=be] or prev[lemma=another|more]]
      or (some[lemma=another|again or (lemma=more, prev[form=","])], first[lemma=oh, next[class=stock-irony]]
      or negative>0.1)
      or some[class=negator, prev[form=wo|ca|will|can],
        parent[lemma!=have|need, class!=misfortune|blunder|feeling, has advmod[lemma=now]]],
      first[class=exclaimed-praise, next[pos=PUNCT]]
      or first[class=lead-in, next[class=exclaimed-praise or (lemma=good, some[class=nuisance]), next[pos=PUNCT]]]
      or last[class=exclaimed-praise, prev[form=","|"..."|"-"|"--"] or prev[class=lead-in, prev[pos=PUNCT]]]]
  unless:
    mixed: head[some[class=contrastive|concessive]]
    deserved: head[some[class=wrongdoing, pos=NOUN, rel=nsubj:pass]]
    polite: head[some[class=thanks or lemma=sorry|please]]
    good-news: >
      head[negative<0.2, not some[class=negator, prev[form=wo|ca|will|can]],
      some[class=achievement|pleasure|kindness|feeling|removing|negator, class!=exclaimed-praise]
      or some[lemma=work|arrive|fix|pay|finish]]
    subject-matter: head[link=about, has cop]
  result: sum(remap(head, ironic), {anger 0.15})
  examples:
  - {text: "Oh great, the boiler is broken.", absent: [joy], valence: negative}
  - {text: "Oh good, the roof is leaking.", absent: [joy]}
  - {text: "Great, see you again on Monday.", never_fires: praise-of-bad-news, emotion: joy}
  - {text: "Lovely, but the vase was broken.", blocked_by: mixed}
  - {text: "Great, sorry about the accident.", blocked_by: polite, absent: [anger]}
  - {text: "Excellent, the thief was arrested.", blocked_by: deserved}
  - {text: "Oh brilliant, we won again!", blocked_by: good-news, emotion: joy}
  - {text: "Wonderful, now the car won't start.", absent: [joy]}
  - {text: "Excellent, the book is about a war.", blocked_by: subject-matter}

document:
- id: praise-then-bad-news
  doc: So is such an exclamation as a sentence of its own, before the bad news.
  match: >
    head[last[class=exclaimed-praise], first[class=exclaimed-praise|lead-in], lacks nsubj|conj]
    -sentence-> dep[(value=negative, from=event, negative>0.25) or (first[lemma=another|more], some[class=nuisance]),
    not some[class=thanks|contrastive or lemma=sorry]]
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
    or first[class=irony-phrase|irony-tag, position=last]]
  result: remap(head, ironic)
  examples:
  - {text: That was fun. Not., absent: [joy]}

doc: >
  The words of a headline: names, figures of speech, the classes of nouns, and the head word. The cue stage has already
  undone title case.

factors: {news-figurative: 0.3, news-head: 1.2, news-dependent: 0.8, news-delivered: 0.5, news-punished: 0.7}

word:
- id: news-name
  doc: A word that keeps its capital inside a headline is a name, and carries nothing.
  match: head[shape=title, term=word, class=also-a-name|news-name or pos=PROPN]
  unless:
    opens-headline: head[position=first or prev[pos=PUNCT, form!=","|"-"]]
    named-event: head[class=disaster|illness|aggression|weapon|achievement|pleasure|novelty, class!=also-a-name|news-name]
  result: none
  examples:
  - {text: Council meets Grace and Joy on Pleasant Street, emotion: neutral}
  - {text: Joy as miners come home, blocked_by: opens-headline, emotion: joy}
  - {text: Coast awaits Hurricane Zelda, blocked_by: named-event, emotion: fear}
- id: news-surname
  doc: Where title case hides the capital, a given name or a title shows a surname.
  match: >
    head[class=also-a-name|news-name, term=word, pos!=VERB,
      prev[class=news-forename or (form=".", prev[class=news-forename])]]
  result: none
  examples:
  - {text: Bob Hope Signs Papers in Ohio, emotion: neutral}
- id: news-given-name
  doc: And a surname shows a given name.
  match: head[class=also-a-name|news-name, term=word, pos!=VERB, next[shape=title, pos=PROPN, value=none]]
  unless:
    describes: head[class=disaster|aggression|weapon]
  result: none
  examples:
  - {text: Joy Okonkwo Takes Seat on Council, emotion: neutral}
  - {text: Blizzard Zelda nears the coast, blocked_by: describes, emotion: fear}
- id: news-acting-name
  doc: What meets, says or signs is a person.
  match: head[class=also-a-name|news-name, term=word, next[class=news-human-act, pos=VERB]]
  result: none
  examples:
  - {text: Moon Says Panel Sits in Tokyo, same_as: Okonkwo Says Panel Sits in Tokyo}
  - {text: Hope Resigns From the Board, absent: [joy]}
- id: news-figurative
  doc: In a game or a show, words of violence are figures of speech, and storms and beasts are teams.
  match: head[class=news-blow or (class=news-name, value=negative), some[class=news-sport|news-play]]
  unless:
    real-harm: head[some[class=victim|weapon|news-law or lemma=kill|murder|bomb]]
  result: scale(head, news-figurative)
  examples:
  - {text: Leeds destroy York in cup match, absent: [fear, sadness]}
  - {text: Attack at stadium leaves ten dead, blocked_by: real-harm, present: [fear]}

# A word's own value already holds what its class suggests. These are the least that a class raises, for any lexicon.
- id: news-affliction
  doc: Illnesses, disasters and victims raise fear and sadness.
  match: head[class=illness|disaster|victim, pos=NOUN, negative>0.3]
  result: max(head, {fear 0.2, sadness 0.25})
  examples:
  - {text: Doctors report an infection, valence: negative}
- id: news-weapon
  doc: Weapons raise anger too.
  match: head[class=weapon, pos=NOUN, negative>0.3]
  result: max(head, {fear 0.3, sadness 0.15, anger 0.15})
  examples:
  - {text: Rifles in the cellar, emotion: fear}
- id: news-aggression
  doc: Aggression and wrongdoing raise disgust as well.
  match: head[class=aggression|wrongdoing, pos=NOUN, negative>0.3]
  result: max(head, {anger 0.25, disgust 0.15, sadness 0.15, fear 0.1})
  examples:
  - {text: Bribery in the town hall, present: [anger, disgust]}

- id: news-delivered
  doc: Where somebody is saved or a remedy is found, the harm is only background.
  match: head[value=negative, some[class=news-deliverance]]
  unless:
    too-late: head[some[class=negator|negative-pronoun or lemma=die|kill|death|fail|try|attempt|lack|shortage|refuse]]
  result: scale(head, news-delivered)
  examples:
  - {text: Missing climbers found alive, emotion: joy, valence: positive}
  - {text: Man dies trying to save dog from fire, blocked_by: too-late, valence: negative}
- id: news-punished
  doc: A crime that is punished alarms less.
  match: head[class=wrongdoing|aggression, value=negative, some[class=news-punishing]]
  result: scale(head, news-punished)
  examples:
  - {text: Kidnapper jailed, weaker_than: Kidnapper strikes again}
- id: news-head-word
  doc: The head word of a headline counts most.
  match: head[rel=root, class!=symbol]
  result: scale(head, news-head)
  examples:
  - {text: A flood in the town, stronger_than: The town after a flood}
- id: news-other-word
  doc: The other words count less.
  match: head[rel!=root]
  result: scale(head, news-dependent)
  examples:
  - {text: The town after a flood, weaker_than: A flood}

doc: >
  From the words of a headline to its reader. Readers' emotions come in groups, good and bad news crowd each other out,
  and the emotions feed the valence.

tables:
  # The reader is an onlooker: another's shame or guilt is not felt as such.
  news-onlooker:
    guilt: sadness 0.3, anger 0.2
    shame: disgust 0.3, sadness 0.2, surprise 0.2
    interest: interest 0.6, surprise 0.5, joy 0.2
  news-kindred:
    anger: anger 0.85, disgust 0.3, sadness 0.1
    disgust: disgust 0.65, anger 0.15
    fear: fear 0.9, sadness 0.1
    sadness: sadness 0.9, fear 0.05
  news-overshadowed: {joy: joy 0.3, positive: positive 0.3}
  news-crowding:
    surprise: surprise 0.8
    positive: positive 1, anger -0.1, disgust -0.1, fear -0.15, sadness -0.15, surprise 0.05
    negative: negative 1, joy -0.4, surprise -0.1, positive -0.3
  news-valence:
    joy: joy 1, positive 0.3
    anger: anger 1, negative 0.05
    disgust: disgust 1, negative 0.05
    fear: fear 1, negative 0.1
    sadness: sadness 1, negative 0.1
    positive: positive 0.7
    negative: negative 0.7

sentence:
- id: news-symbol
  doc: A symbol adds to its headline.
  match: head -symbol-> dep
  result: sum(head, dep)
  examples:
  - {text: "Trains on Monday :(", emotion: sadness}
- id: news-onlooker
  doc: Guilt and shame in a story reach its reader as other emotions, and what intrigues also surprises.
  match: head[guilt>0 or shame>0 or interest>0]
  result: remap(head, news-onlooker)
  examples:
  - {text: Minister is remorseful and ashamed, absent: [guilt, shame], valence: negative}
- id: news-kindred
  doc: Anger goes with disgust, and fear with sadness.
  match: head[negative>0]
  result: remap(head, news-kindred)
  examples:
  - {text: Fury and outrage at the verdict, present: [anger, disgust]}
- id: news-harmless
  doc: A headline with no harm in it is mildly pleasant, though far from any emotion.
  match: head[negative<0.1, strength<0.15]
  result: sum(head, {joy 0.08, surprise 0.08, valence 0.08})
  examples:
  - {text: The committee sits on Tuesday, emotion: neutral, valence: positive}
- id: news-overshadowed
  doc: A death overshadows whatever is pleasant in the same headline.
  match: head[negative>0.5, positive>0, some[class=news-death|news-killing]]
  result: remap(head, news-overshadowed)
  examples:
  - {text: Beloved comedian dies in his sleep, emotion: sadness, absent: [joy], valence: negative}
- id: news-crowding
  doc: Bad news lowers joy and surprise. Good news lowers the negative emotions.
  match: head
  result: remap(head, news-crowding)
  examples:
  - {text: Dozens die in flood on the day of a parade, absent: [joy]}
- id: news-valence
  doc: The emotions feed the valence.
  match: head
  result: remap(head, news-valence)
  examples:
  - {text: Bombers Kill Shoppers, valence: negative, present: [sadness, fear]}

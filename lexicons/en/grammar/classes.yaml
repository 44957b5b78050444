# The broad classes that rules speak of. The classes in the other folders lie under these.
classes:
  feeling: {doc: Names an emotion.}
  stative: {doc: "The subject or possessor feels it: happy, to love, anger."}
  causative: {doc: "The subject causes it and the object feels it: to frighten, amusing."}
  sign: {doc: "A bodily sign or expressive act, felt by its subject or possessor: to weep, to blush."}
  opinion: {doc: "Evaluates the thing described: sturdy, awful."}
  insult: {doc: A term of abuse.}
  swearing: {doc: A swear word.}
  interjection: {doc: "An exclamation: ugh, wow."}
  formula: {doc: "A social formula: good luck."}

  event: {doc: An event or thing that evokes emotion without naming it.}
  wrongdoing: {doc: "A blameworthy act or actor, valued as somebody else's.", is: [event]}
  harm: {doc: A verb that damages or defeats its object., is: [event]}
  blunder: {doc: "A mistake or mishap, valued as the speaker's own.", is: [event]}
  exposure: {doc: "Being seen, mocked or caught, valued for the one exposed.", is: [event]}
  misfortune: {doc: "Something bad that befalls the subject, valued as having happened.", is: [event]}
  danger: {doc: A threat or frightening thing., is: [event]}
  achievement: {doc: The subject gains or succeeds., is: [event]}
  kindness: {doc: A good deed to another., is: [event]}
  pleasure: {doc: A pleasant thing or occasion., is: [event]}
  filth: {doc: Something physically revolting., is: [event]}
  novelty: {doc: "Something unexpected, strange or intriguing.", is: [event]}
  illness: {doc: A disease or injury., is: [event]}
  disaster: {doc: A natural or man-made disaster., is: [event]}
  victim: {doc: One who suffers harm., is: [event]}
  weapon: {doc: A weapon., is: [event]}
  aggression: {doc: An act of violence., is: [event]}
  association: {doc: Weak evidence only.}

  idiom: {doc: A figurative phrase.}
  slang: {doc: Informal or internet usage.}
  literary: {doc: Older or bookish usage.}
  literal: {doc: A fixed phrase that only looks emotional. It has no value.}

  symbol: {doc: Taken out of the text before parsing and merged at the sentence stage.}
  emoticon: {doc: A face typed with ordinary characters., is: [symbol]}
  emoji: {doc: A pictograph., is: [symbol]}
  abbreviation: {doc: "A chat abbreviation that carries feeling: lol.", is: [symbol]}

  greeting: {doc: Opens an exchange.}
  thanks: {doc: Gives thanks.}
  congratulation: {doc: Congratulates.}
  farewell: {doc: Closes an exchange.}
  question: {doc: Asks something.}

contractions:
  "can't": can not
  cannot: can not
  "won't": will not
  "shan't": shall not
  "ain't": be not
  "let's": "let 's"
  "n't": not
  "'m": am
  "'re": are
  "'ve": have
  "'ll": will
  "'s": "'s"
  "'d": "'d"

stand-in: Person

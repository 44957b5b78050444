# The words to which the Affect Analysis Model gives a factor or a role of its own.
classes:
  aam-modifier:
    doc: A modifier with the model's factor. "More" and "most" count as the endings -er and -est do.
    is: [degree]
    entries:
    - factor: 1.4
      any: [very, most]
    - factor: 1.2
      any: [more]
  aam-excluding:
    doc: A preposition that cancels the feeling of its phrase.
    entries:
    - any: [without, except, except for, against, despite, in spite of]
  aam-cognition:
    doc: A word of thinking or knowing, which cancels the feeling of its complement.
    entries:
    - any: [think, believe, know, doubt, sure]

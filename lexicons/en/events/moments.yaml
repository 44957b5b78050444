# Small pleasures and griefs in a personal story.
classes:
  quiet-pleasures:
    doc: Calm pleasures of the senses and good company.
    is: [pleasure]
    entries:
    - value: joy 0.42, valence 0.52
      any: [hit it off, become best friends, grow close, friends ever since, time of <possessive> life, all was well,
        go off well, go swimmingly, fall into place, soak up the sun]
    - value: joy 0.24, valence 0.32
      any: [hot cocoa, hot shower]
    - value: joy 0.12, valence 0.18
      is: [association]
      any: [glisten]
    - value: joy 0.16, valence 0.22
      is: [association]
      any: [music]
    - value: joy 0.26, valence 0.32
      any: [everything was fine, all was fine]
  private-griefs:
    doc: Losses as a teller puts them.
    is: [misfortune]
    entries:
    - value: sadness 0.42, fear 0.14, valence -0.48
      any: [nothing i could do, nothing we could do, nothing anyone could do, last time i ever, never got the chance,
        no one came, nobody came, no one turned up, nobody turned up, no one cares about me, nobody believes me,
        no one believes me, worst day of my life, worst night of my life]
    - value: sadness 0.2, fear 0.08, valence -0.24
      any: [all by myself, no longer there, take a toll, rough day, rough night, alcoholic]
    - value: anger 0.3, sadness 0.14, fear 0.1, valence -0.38
      is: [wrongdoing]
      any: [chew * head off, breaking point, death glare, just to spite, slam the door, get in <possessive> face,
        go through <possessive> phone, go behind <possessive> back]
    - value: sadness 0.28, fear 0.1, valence -0.3
      any: [final moments, never came back, never come home]
    - value: sadness 0.14, valence -0.08
      is: [association]
      any: [last time i saw]
    - value: sadness 0.42, fear 0.14, valence -0.48
      any: [never woke up again, sleep and never woke up]

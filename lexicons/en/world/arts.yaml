# The arts, honours and public celebration.
classes:
  public-celebration:
    doc: Festivals and festivities.
    is: [pleasure]
    entries:
    - value: joy 0.36, valence 0.52
      any: [street party, jamboree, extravaganza]
    - value: joy 0.24, valence 0.38
      any: [firework, fairground, fanfare, pageant, reveller, reveler]
    - value: joy 0.12, valence 0.22
      is: [association]
      any: [centenary, centennial, red carpet, bunting, talent show]
    - value: joy 0.24, valence 0.38
      any: [ticker tape, victory parade, block party, open-air concert, festooned, pageantry, masquerade ball,
        ribbon cutting, toast of the town]
  public-honours:
    doc: Acclaim and awards.
    is: [achievement]
    entries:
    - value: joy 0.42, valence 0.58
      any: [acclaim, accolade, plaudit, award-winning, prize-winning, smash hit]
    - value: joy 0.26, valence 0.44
      any: [laureate, knighthood, laurels, encore, commendation, laud, lifetime achievement, chart-topping, stardom]
    - value: joy 0.12, valence 0.26
      is: [association]
      any: [fame, famous, renown, celebrated, prestige, illustrious, superstar, nominee, nomination, blockbuster,
        maestro]
    - value: joy 0.24, valence 0.42
      any: [critically acclaimed, box office hit, sold-out show, curtain call, medal of honor, medal of honour,
        honorary degree, walk of fame, claim to fame, world-famous, luminary, feted, lionise, lionize]
  the-arts:
    doc: Art and entertainment as topics.
    is: [association]
    entries:
    - value: joy 0.09, interest 0.05, valence 0.17
      any: [symphony, ballet, poetry, artwork, sculpture, mural, orchestra, choir, cabaret, gallery, cartoon, sitcom,
        juggler, acrobat]
      noun: [musical]
    - value: sadness 0.16, valence -0.16
      any: [elegy, swan song]

# The arts, honours and public celebration.
classes:
  public-celebration:
    doc: Festivals and festivities.
    is: [pleasure]
    entries:
    - value: joy 0.36, valence 0.52
      any: [festivity, festive, jubilee, revelry, merrymaking, fiesta, street party, jamboree, extravaganza, revel]
    - value: joy 0.24, valence 0.38
      any: [festival, carnival, parade, firework, gala, confetti, funfair, fairground, fanfare, banquet, pageant,
        fete, reveller, reveler]
    - value: joy 0.12, valence 0.22
      is: [association]
      any: [concert, premiere, coronation, centenary, centennial, ceremony, circus, red carpet, grand opening,
        bunting, talent show]
    - value: joy 0.24, valence 0.38
      any: [ticker tape, victory parade, block party, open-air concert, merriment, festooned, garland, pageantry,
        masquerade ball, gaiety, singalong, sing-along, ribbon cutting, homecoming, toast of the town]
  public-honours:
    doc: Acclaim and awards.
    is: [achievement]
    entries:
    - value: joy 0.42, valence 0.58
      any: [standing ovation, ovation, acclaim, accolade, plaudit, rave review, award-winning, prize-winning,
        smash hit, steal the show, bring the house down]
    - value: joy 0.26, valence 0.44
      any: [award, prize, applause, acclaimed, laureate, knighthood, laurels, encore, commendation, laud,
        lifetime achievement, chart-topping, stardom]
    - value: joy 0.12, valence 0.26
      is: [association]
      any: [fame, famous, renowned, renown, celebrated, prestigious, prestige, illustrious, superstar, nominee,
        nomination, nominate, debut, blockbuster, virtuoso, maestro, prodigy, milestone]
    - value: joy 0.24, valence 0.42
      any: [critically acclaimed, tour de force, magnum opus, showstopper, crowd-pleaser, box office hit,
        sold-out show, curtain call, medal of honor, medal of honour, honorary degree, walk of fame, claim to fame,
        world-famous, luminary, feted, lionise, lionize]
  the-arts:
    doc: Art and entertainment as topics.
    is: [association]
    entries:
    - value: joy 0.09, interest 0.05, valence 0.17
      any: [music, melody, symphony, serenade, ballet, poetry, artwork, sculpture, mural, orchestra, choir, cabaret,
        exhibition, museum, gallery, cartoon, sitcom, magician, juggler, acrobat]
      noun: [musical]
    - value: sadness 0.16, valence -0.16
      any: [elegy, requiem, dirge, swan song, epitaph]

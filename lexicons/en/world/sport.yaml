# Winning and losing in sport.
classes:
  sporting-success:
    doc: Victory and honours.
    is: [achievement]
    entries:
    - value: joy 0.5, surprise 0.08, valence 0.65
      any: [world champion, grand slam, clean sweep, winning streak, win * title]
    - value: joy 0.35, valence 0.5
      any: [medalist, medallist, unbeaten, hole in one, game winner, lap of honour, victory lap]
    - value: joy 0.26, valence 0.36
      any: [champ]
    - value: joy 0.35, surprise 0.25, valence 0.5
      any: [world record, record-breaking, buzzer beater, giant killer]
    - value: joy 0.17, surprise 0.12, valence 0.25
      any: [comeback]
    - value: joy 0.18, valence 0.3
      is: [association]
      any: [clinch, finalist, hall of fame, outplay, outscore, outclass, silver medal, bronze medal]
    - value: interest 0.08, joy 0.06, valence 0.1
      is: [association]
      any: [tournament, playoff, semifinal, semi-final, quarterfinal, cup final, grand final, underdog, showdown, derby,
        photo finish]
    - value: joy 0.36, valence 0.52
      any: [lift the trophy, lift the cup, take gold, win gold, top of the table, title holder, reigning champion,
        man of the match, player of the year, most valuable player, match winner, slam dunk, no-hitter, record holder,
        landslide victory]
  sporting-defeat:
    doc: Defeat and penalties.
    is: [misfortune]
    entries:
    - value: sadness 0.34, anger 0.1, valence -0.48
      any: [relegate, losing streak, drubbing, winless, in last place, finish in last place, wooden spoon, crash out]
      noun: [defeat]
    - value: sadness 0.22, anger 0.18, surprise 0.08, valence -0.38
      any: [disqualify, disqualification, red card, benched, sidelined, season-ending]
    - value: anger 0.08, sadness 0.06, valence -0.14
      is: [association]
      any: [yellow card, offside, trounce, rout, goalless]
    - value: anger 0.32, disgust 0.24, valence -0.48
      is: [wrongdoing]
      any: [unsporting, dirty play, dirty tackle]
    - value: sadness 0.28, anger 0.08, valence -0.42
      any: [crushing defeat, shock defeat, heavy defeat, bottom of the table, miss a penalty, missed penalty,
        vanquished, concede defeat, throw in the towel]
      noun: [also-ran]

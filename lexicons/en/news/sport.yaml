# What the reader of a headline feels at words of games and winning. The values are model-labelled.
classes:
  news-victory:
    doc: Winning and honours.
    is: [achievement]
    entries:
    - value: joy 0.52, surprise 0.16, valence 0.56
      any: [win, winner, victory, triumph, victorious, champion, champ, gold medal, clinch]
      verb: [crown]
    - value: joy 0.48, surprise 0.14, valence 0.56
      any: [award, prize, medal, trophy, accolade, laureate, ovation, hall of fame, success, successful, succeed,
        achievement]
    - value: joy 0.24, surprise 0.14, sadness 0.06, anger 0.04, valence 0.22
      any: [beat, rout, outlast, overcome, conquer, prevail, thrash, sweep, overtake, surpass]
      verb: [defeat, top, edge]
    - value: joy 0.4, surprise 0.34, valence 0.46
      any: [comeback, world record, break * record, set * record, record-breaking, feat, milestone, unbeaten,
        undefeated, hat trick, jackpot, lottery, windfall]
    - value: joy 0.24, surprise 0.1, valence 0.28
      any: [title, gold, championship, qualify, advance, nominate, nomination, nominee, elect, re-elect, earn, achieve,
        reward, graduate, scholarship]
    - value: joy 0.13, surprise 0.07, valence 0.16
      any: [lead, score, goal, cup, final, finals, semifinal, playoff, tournament, reach, contender, shortlist]
    - value: joy 0.08, surprise 0.04, valence 0.1
      any: [play, ski, swim, surf]
      verb: [race]
    - value: joy 0.58, surprise 0.2, valence 0.62
      any: [win * title, win * gold, win * award, win * prize, win * cup, win * championship, win * medal, win * final,
        take * title, take gold, take * prize, take * crown, claim * title, claim gold, claim * victory,
        capture * title, retain * title, defend * title, lift * trophy, lift * cup, strike gold, world champion,
        world title, grand slam, top prize, top honor, top honour, grand prize, first prize, nobel prize, peace prize,
        award winning, prizewinner, medalist, medallist, crowned, lifetime achievement, knighthood, knighted,
        walk of fame, best picture, best actor, best actress, player of the year, person of the year, man of the match,
        mvp]
    - value: joy 0.34, surprise 0.14, valence 0.38
      any: [nobel, oscar, grammy, emmy, pulitzer, golden globe, academy award, bafta, laurel, induct, inductee, honoree,
        honorary, recognition, commendation, distinction, accomplish, accomplishment, excel, podium, silver medal,
        bronze medal, finalist, runner up, valedictorian, graduation, diploma, fellowship, kudos, plaudit, rave,
        celebrated]
    - value: joy 0.4, surprise 0.4, fear 0.02, sadness 0.02, valence 0.42
      any: [come from behind, come back from, bounce back, pull off, against * odds, beat * odds, defy * odds,
        upset win, upset victory, shock win, surprise win, giant killer, underdog, fairy tale, fairytale, cinderella,
        rags to riches, new record, smash * record, shatter * record, record breaker, personal best, hole in one,
        no hitter, perfect game, buzzer beater, last gasp, win * lottery, lottery winner, lotto, hit * jackpot,
        strike it rich, lucky break, turnaround, resurgence, resurgent, renaissance, rebirth]
    - value: joy 0.26, surprise 0.14, sadness 0.06, anger 0.03, fear 0.01, valence 0.24
      any: [trounce, cruise past, cruise to, ease past, breeze past, roll past, power past, sail past, race past,
        rally past, edge past, edge out, hold off, see off, fend off, outscore, outdo, outpace, outgun, outduel,
        dominate, dominant, dominance, shutout, wallop, clobber, thump, drub, blow out, blowout, winning streak,
        win streak, stay perfect, stay alive, take * lead, extend * lead, go top, top spot, first place, pole position,
        number one, reach * final, book * place, book * spot, advance to, on top, unstoppable, on a roll, flying high,
        reign]
    - value: joy 0.16, surprise 0.09, sadness 0.02, fear 0.01, valence 0.17
      any: [home run, homer, touchdown, field goal, slam dunk, dunk, birdie, equalizer, equaliser, winning goal,
        knockout, quarterfinal, quarter final, semi final, semis, postseason, pennant, berth, qualifier, olympic,
        olympics, olympian, world cup, super bowl, world series, grand prix, all star, opener, home opener, kick off,
        kickoff, rookie, momentum, contract extension, re sign, back in action, title race, title hopes, medal hopes,
        top seed, rematch]
  news-sport:
    doc: Games and those who play them.
    is: [pleasure]
    entries:
    - value: joy 0.08, surprise 0.05, valence 0.1
      any: [game, match, team, player, sport, football, soccer, baseball, basketball, tennis, golf, cricket, rugby,
        hockey, marathon, league, season, athlete, coach, stadium, quarterback, pitcher, striker, goalkeeper, goalie,
        midfielder, batsman, bowler, golfer, boxer, boxing, wrestler, sprinter, swimmer, skier, skater, skating, skiing,
        cyclist, cycling, gymnast, gymnastics, jockey, racing, athletics, volleyball, softball, lacrosse, snooker,
        chess, sumo, triathlon, regatta, derby, inning, innings, wicket, halftime, overtime, lineup, roster, teammate,
        footballer, ballpark, surfing, surfer, snowboard, sailing, rowing, nba, nfl, nhl, mlb, premiership, test match,
        bout, preseason]
    - value: anger 0.14, sadness 0.12, surprise 0.12, disgust 0.06, fear 0.02, valence -0.18
      any: [red card, yellow card, sent off, ejected, eject, benched, match ban, referee, umpire, offside, goalless,
        scoreless, holdout]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: joy 0.48, surprise 0.14, valence 0.56
  any: [honor, honour]
- value: joy 0.24, surprise 0.1, valence 0.28
  any: [glory]
- value: joy 0.13, surprise 0.07, valence 0.16
  any: [secure, favorite, favourite]
- value: joy 0.58, surprise 0.2, valence 0.62
  any: [triumphant, standing ovation]
- value: joy 0.34, surprise 0.14, valence 0.38
  any: [commend, prestigious, excellence, acclaimed]
- value: joy 0.4, surprise 0.4, fear 0.02, sadness 0.02, valence 0.42
  any: [dream come true]
- value: joy 0.26, surprise 0.14, sadness 0.06, anger 0.03, fear 0.01, valence 0.24
  any: [romp, outshine, outperform]
- value: joy 0.16, surprise 0.09, sadness 0.02, fear 0.01, valence 0.17
  any: [advantage]

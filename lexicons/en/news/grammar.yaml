# The classes by which the news rules tell good news from bad. They give no values.
classes:
  news-lessening:
    doc: Lessens, ends or keeps off its object.
    entries:
    - verb: [end, stop, ease, relieve, cure, heal, prevent, avert, avoid, overcome, conquer, reduce, lessen, lower, cut,
        slash, halve, diminish, decrease, alleviate, allay, soothe, calm, quell, dispel, eliminate, eradicate, solve,
        resolve, settle, fix, patch, curb, halt, foil, thwart, block, stem, slow, reverse, defuse, contain, limit, lift,
        abolish, scrap, beat, defeat, survive, escape, dodge, weather, treat, trim, drop, extinguish, douse, shrink]
      any: [ward off, stave off, fend off, stamp out, root out, put out, get rid of, put an end to, shrug off, call off,
        protect against, guard against, cuts, curbs, eases, ends, halts, slows, lowers]
  news-easing:
    doc: Lessens the word after it, whatever the parser takes it for.
    entries:
    - any: [cut, curb, ease, reduce, lower, lessen, slash, halve, prevent, avert, foil, thwart, relieve, halt, fewer,
        less]
  news-opposing:
    doc: Works against its object, with no success as yet.
    entries:
    - any: [fight, combat, tackle, battle, counter, ban, outlaw, crack down, clamp down]
      verb: [target, address, confront]
  news-raising:
    doc: Starts or increases its object, or says that its subject grows.
    entries:
    - any: [raise, boost, increase, rise, grow, soar, surge, jump, climb, double, triple, leap, spike, skyrocket,
        expand, gain, accelerate, deepen, widen, mount, spur, renew, resume, return, revive, launch, record,
        record high, all-time high, new high, highest, biggest, largest, boom, strengthen, strong, on the rise, step up,
        fresh, new]
      verb: [fuel, spark, trigger, top, reach]
  news-dwindling:
    doc: Says that its subject grows less.
    entries:
    - any: [fall, drop, decline, dip, slide, slip, plunge, plummet, tumble, slump, shrink, dwindle, ease, slow, wane,
        ebb, recede, subside, abate, fade, decrease, diminish, weaken, halve, end, lowest, record low, edge down,
        edge lower]
      adv: [down]
  news-ill:
    doc: A bad thing of which there can be more or less, so that its fall is good news.
    entries:
    - any: [crime, crime rate, violence, murder, homicide, theft, death, fatality, mortality, suicide, cancer, disease,
        infection, obesity, smoking, poverty, hunger, unemployment, jobless, joblessness, inflation, deficit,
        jobless claim, jobless rate, unemployment rate, trade deficit, budget deficit, trade gap, debt, loss, cost,
        price, gas price, oil price, fuel price, tax, emission, pollution, risk, threat, fear, worry, concern, tension,
        crisis, war, strike, standoff, siege, drought, storm, hurricane, flood, floodwater, pain, rate, case, toll]
  news-deliverance:
    doc: Says that somebody is out of harm's way, or that a harm has a remedy.
    entries:
    - any: [rescued, freed, set free, found alive, found safe, alive, survive, unharmed, unhurt, unscathed, reunite,
        acquit, exonerate, cleared of, cure, cure for, breakthrough, vaccine, new drug, new treatment, new hope,
        show promise, offer hope, save * life, recover from]
      verb: [save, rescue, free]
  news-punishing:
    doc: Brings a wrongdoer to justice.
    entries:
    - any: [arrest, nab, bust, capture, apprehend, convict, jail, sentence, imprison, indict, charged, extradite,
        found guilty, plead guilty, get life, life sentence, life in prison]
  news-play:
    doc: Shows that a headline is about a game or a show, where blows are figures of speech.
    entries:
    - any: [playoff, semifinal, quarterfinal, championship, tournament, cup, world cup, super bowl, world series,
        opener, touchdown, box office, film, movie, album, sitcom, comedy, musical, sequel, thriller, video game,
        episode]
  news-blow:
    doc: A word of violence that sport and show business use loosely.
    entries:
    - any: [attack, battle, fight, clash, crush, destroy, demolish, shoot, shot, strike, blast, fire, hit, smash, sink,
        storm, blitz, rampage, batter, lash, pound, explode, raid, war, killer, monster, horror, revenge, threat, hurt,
        invade, invasion, steal, crash, burn, maul, bury, pummel]
  news-name:
    doc: A word with a value that is also the name of a person, a team or a firm.
    entries:
    - any: [moon, ban, bond, king, price, fine, love, day, spring, summer, sun, star, stars, green, gold, lake, park,
        rice, cook, fox, wolf, lamb, beer, bloom, flood, frost, snow, blizzard, gale, cannon, spears, payne, killing,
        coffin, battle, bright, sweet, young, giants, magic, heat, jazz, wild, thunder, lightning, avalanche,
        hurricanes, devils, pirates, sharks, rockets, warriors, raiders, flames, predators, rebels, bombers, tigers,
        lions, dolphins, penguins, angels, blues, jobs, shell, target, cruise, gates, rock, spike, chance, fortune,
        universal]
  news-human-act:
    doc: Something that only people do.
    entries:
    - verb: [say, tell, meet, visit, urge, sign, join, resign, quit, deny, apologize, apologise, speak, announce, vow,
        accuse, marry, retire, appoint, testify, insist, admit]
  news-forename:
    doc: A common given name, or a title, after which a word is a surname.
    entries:
    - any: [mr, mrs, ms, dr, sir, sen, rep, gov, gen, john, james, robert, michael, william, david, richard, joseph,
        thomas, charles, chris, daniel, matthew, anthony, paul, steve, steven, andrew, kevin, brian, george, edward,
        jason, jeff, ryan, eric, peter, bob, tom, jim, joe, mike, tim, dan, dave, tony, al, ben, sam, nick, alex, adam,
        harry, larry, gary, scott, mary, jennifer, linda, elizabeth, susan, jessica, sarah, karen, nancy, lisa, emily,
        michelle, laura, amy, anna, kate, jane, julia, courtney, britney]

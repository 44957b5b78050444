# The unexpected, the mysterious and the newly found.
classes:
  sudden-turns:
    doc: Things that happen without warning.
    is: [novelty]
    entries:
    - value: surprise 0.58, interest 0.08, valence 0
      any: [out of nowhere, never expect, not expect to see, not expect that, not expect this, did not expect it,
        never see * coming, not see * coming, little did <me> know, of all people, not expecting that,
        not expecting this, not expecting it, "weren't expecting"]
    - value: surprise 0.4, fear 0.17, valence -0.05
      any: [suddenly, all of a sudden, without warning, unannounced, jump out at, from nowhere, next thing <me> know,
        without notice]
    - value: surprise 0.26, fear 0.16, valence -0.03
      any: [sudden, abruptly, abrupt, burst in, burst open, fly open, leap out, unplanned, in a flash,
        before <me> know it]
    - value: surprise 0.34, interest 0.12, valence 0
      any: [it turn out, turns out, only to find, only to discover, plot twist, twist ending, turn of events,
        contrary to * expectation, against all odds, have no idea that, never knew that, for the first time ever,
        last thing * expect, never thought that, "never thought i'd", never thought i would]
    - value: surprise 0.13, interest 0.04, valence 0
      is: [association]
      any: [just then, instantly, spontaneous, spontaneously, reappear, unaware, unknowingly, unbeknownst, unsuspecting,
        in disguise, prank]
  chance-meetings:
    doc: Coincidences and strokes of luck.
    is: [novelty]
    entries:
    - value: surprise 0.46, interest 0.16, joy 0.14, valence 0.14
      any: [coincidence, coincidentally, what are the odds, what are the chances, small world, serendipity, fluke,
        chance encounter, chance meeting, stroke of luck, run into * friend, bump into * friend, show up at * door,
        turn up at * door]
    - value: surprise 0.42, joy 0.38, interest 0.1, valence 0.48
      any: [miracle, miraculous, miraculously]
    - value: surprise 0.22, interest 0.12, valence 0.06
      any: [by chance, by accident, bump into, stumble upon, stumble across, stumble on, happen upon, chance upon,
        deja vu, déjà vu, lookalike, doppelganger, once in a lifetime]
    - value: joy 0.42, surprise 0.4, interest 0.1, valence 0.48
      any: [lucky break, find some money, find money on]
    - value: surprise 0.2, interest 0.06, valence 0.04
      any: [on <me> doorstep]
  finding-out:
    doc: Discoveries and revelations.
    is: [novelty]
    entries:
    - value: surprise 0.28, interest 0.3, joy 0.06, valence 0.1
      any: [uncover, unearth, epiphany, come to light, dawn on, never seen before, never see anything like]
    - value: interest 0.28, surprise 0.16, fear 0.1, valence 0.02
      any: [discovery, revelation]
    - value: surprise 0.2, interest 0.21, joy 0.04, valence 0.07
      any: [discover]
    - value: surprise 0.2, interest 0.14, fear 0.04, valence 0
      any: [find out, reveal, unveil, break the news, learn the truth, never heard of]
    - value: surprise 0.08, interest 0.08, valence 0
      is: [association]
      any: [overhear, glimpse, recognize, recognise, for the first time, news]
  mysteries:
    doc: Things hidden or unexplained.
    is: [novelty]
    entries:
    - value: interest 0.42, surprise 0.16, fear 0.08, valence 0.04
      any: [enigma, enigmatic, unsolved, cryptic, secret passage, secret door, hidden door, hidden room, ufo]
    - value: interest 0.28, surprise 0.16, fear 0.1, valence 0.02
      any: [mysterious, mysteriously, conundrum]
    - value: interest 0.29, surprise 0.18, fear 0.14, valence 0.02
      any: [mystery]
    - value: interest 0.24, surprise 0.1, valence 0.02
      any: [riddle, paradox]
    - value: surprise 0.26, fear 0.18, interest 0.14, valence -0.06
      any: [vanish, into thin air, without a trace, anomaly, oddity, out of the ordinary, unprecedented, unusual]
    - value: surprise 0.13, interest 0.1, fear 0.04, valence -0.02
      any: [phenomenon]
    - value: interest 0.18, surprise 0.06, valence 0.02
      is: [association]
      any: [secret, clue, hidden, puzzle, anonymous, hint, rumor, rumour, suspense, cliffhanger, sneak peek, teaser,
        rare, exotic, uncharted, unexplored]
  exploring:
    doc: Looking into things and trying the new.
    is: [novelty, association]
    entries:
    - value: interest 0.36, joy 0.12, valence 0.24
      any: [exploration, try something new, find out more, treasure hunt]
    - value: interest 0.28, surprise 0.16, fear 0.1, valence 0.02
      any: [delve, rabbit hole]
    - value: interest 0.24, joy 0.14, valence 0.24
      any: [adventure, expedition]
    - value: interest 0.25, joy 0.08, valence 0.17
      any: [explore]
    - value: interest 0.2, valence 0.08
      any: [invention, voyage, decipher, closer look, read up on, learn about, telescope, microscope, fossil, artifact,
        artefact, archaeology, astronomy, novelty, innovation, insight]
    - value: interest 0.12, valence 0.04
      any: [experiment, look into, invent, investigate, quest]
    - value: interest 0.14, valence 0.06
      any: [figure out]
    - value: interest 0.09, valence 0.05
      any: [learn, research, examine, inspect, observe, search, museum, documentary, exhibition, theory, ancient,
        journey, universe, galaxy, science]
  everyday-strangeness:
    doc: What is out of the ordinary.
    is: [novelty]
    entries:
    - value: surprise 0.36, interest 0.16, fear 0.14, disgust 0.08, valence -0.16
      any: [weird, strange, bizarre]
    - value: surprise 0.26, interest 0.1, fear 0.1, disgust 0.1, valence -0.2
      any: [abnormal, unnatural]
    - value: surprise 0.29, interest 0.16, fear 0.12, valence -0.1
      any: [odd]
    - value: surprise 0.26, interest 0.12, fear 0.06
      any: [oddly, strangely, weirdly, magically, ironic, ironically, irony, boggle, remarkably]
      adj: [wild]
    - value: surprise 0.1, interest 0.06
      is: [association]
      any: [randomly, random, emerge, encounter, sighting]
      noun: [twist]
      verb: [spot, flash, stare]
    - value: interest 0.14
      is: [association]
      any: [explanation, clarify, clarification, elaborate, fathom, speculation, enlighten]
      noun: [question]
      verb: [question, guess]

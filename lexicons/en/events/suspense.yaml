# Suspense, the uncanny and the unexplained in a personal story.
classes:
  eerie:
    doc: Sights and sounds that put a listener on edge.
    is: [danger]
    entries:
    - value: fear 0.4, surprise 0.16, anger 0.14, sadness 0.14, valence -0.42
      any: [screaming, shriek]
    - value: fear 0.34, surprise 0.24, valence -0.3
      any: [nothing was there, no one was there, nobody was there, tall figure, hooded figure, glowing eyes,
        disembodied, feel * presence, dead silence, dead silent, lights go out]
    - value: fear 0.26, surprise 0.16, valence -0.22
      any: [creaking, slam shut, faceless, lifeless eyes]
    - value: fear 0.16, surprise 0.1, valence -0.12
      is: [association]
      any: [thump, scratching, knocking, banging, clang, whisper, unmoving]
    - value: fear 0.1, surprise 0.07, valence -0.04
      is: [association]
      any: [noise]
    - value: fear 0.32, surprise 0.1, sadness 0.08, valence -0.34
      any: [feel wrong, "didn't feel right", "doesn't feel right", "didn't look right", "something wasn't right",
        "something isn't right", something * off about, something was off, something feel off, go horribly wrong,
        go terribly wrong, end badly, nowhere to hide, nowhere to run]
    - value: fear 0.1, surprise 0.08, valence -0.04
      is: [association]
      any: [stand over, look behind, lock the door]
    - value: surprise 0.16, fear 0.14, valence -0.1
      is: [association]
      any: [nothing there, no one there, nobody there, go silent, fall silent, something * move, hear something,
        hear someone, hear * voice, swing open, ajar, corner of <possessive> eye]
  haste:
    doc: Flight, struggle and time running out.
    is: [danger]
    entries:
    - value: fear 0.26, surprise 0.08, valence -0.24
      any: [run for it, call * police, call * cops, make a run for it, get the hell out, get out of there, nope out,
        take off running, try to scream, try to run, try to escape, try to get away, try to breathe, break free,
        pin * down, spin out, slam on the brakes, time * run out, running out of air]
    - value: fear 0.14, surprise 0.05, valence -0.1
      is: [association]
      any: [scramble, dart, yank, back away, last second, at any moment, any second, no choice, no other option, cops]
      verb: [bolt, duck]
    - value: fear 0.2, surprise 0.14, valence -0.18
      is: [association]
      any: [knock * down, knock * over, flip over, spurt, sever, blinded, smash into, slam into, hit by a car,
        land on <possessive> head, land on <possessive> back, fall on <possessive> face]
  unexplained:
    doc: What the teller did not expect and cannot explain.
    is: [novelty]
    entries:
    - value: surprise 0.36, fear 0.2, interest 0.14, valence -0.08
      any: [no explanation, inexplicable, inexplicably, unexplained, unexplainable, nowhere to be found]
    - value: surprise 0.28, fear 0.26, interest 0.12, valence -0.14
      any: [paranormal]
    - value: surprise 0.42, interest 0.14, fear 0.14, valence -0.06
      any: [out of thin air, all of the sudden, next thing i know, next thing i knew, next thing we knew,
        defy explanation, nowhere to be seen, reasons unknown, some unknown reason, boy was i wrong, little did i know,
        i kid you not, i shit you not]
    - value: surprise 0.26, fear 0.12, interest 0.12, valence -0.04
      any: ["can't explain", "couldn't explain"]
    - value: surprise 0.26, interest 0.08, valence 0
      any: [you read that right]
    - value: surprise 0.34, interest 0.08, valence 0
      any: [then it hit me, "that's when it hit me", as it turned out, come to find out, only to realize,
        only to realise, of all things, never seen anything like]
    - value: surprise 0.26, interest 0.1, valence 0
      any: [guess what]
    - value: surprise 0.22, fear 0.14, interest 0.08, valence -0.06
      any: [whirl around, whip around, jump out, split second, feel so real, what just happened]
    - value: surprise 0.13, fear 0.05, interest 0.04, valence 0
      is: [association]
      any: [in broad daylight, materialize, materialise, incident]
    - value: surprise 0.26, fear 0.18, interest 0.12, sadness 0.06, valence -0.06
      any: [disappear]
    - value: surprise 0.16, interest 0.08, fear 0.07, valence 0
      is: [association]
      any: [notice, somehow]
      verb: [appear]
    - value: surprise 0.13, fear 0.08, interest 0.08, valence 0
      is: [association]
      any: [for some reason, what was going on, what was happening, sure enough, pop out, all by itself]
    - value: surprise 0.22, interest 0.08, valence 0
      any: [of <possessive> own accord, only to see]

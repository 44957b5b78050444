# Suspense, the uncanny and the unexplained in a personal story.
classes:
  eerie:
    doc: Sights and sounds that put a listener on edge.
    is: [danger]
    entries:
    - value: fear 0.4, anger 0.12, surprise 0.14, sadness 0.06, valence -0.42
      any: [screaming, shriek]
    - value: fear 0.34, surprise 0.24, valence -0.3
      any: [nothing there, nothing was there, no one there, no one was there, nobody there, nobody was there,
        tall figure, hooded figure, glowing eyes, disembodied, feel * presence, foot of <possessive> bed,
        something * move, dead silence, dead silent, go silent, fall silent, lights go out]
    - value: fear 0.26, surprise 0.16, valence -0.22
      any: [footprint, creaking, ajar, corner of <possessive> eye, corner of the room, under <possessive> bed,
        hear something, hear * voice, hear someone, slam shut, swing open, faceless, lifeless eyes]
    - value: fear 0.16, surprise 0.1, valence -0.12
      is: [association]
      any: [thump, scratching, tapping, knocking, banging, clang, echo, whisper, closet, hallway, doorway, doorknob,
        unmoving, hover, protrude]
    - value: fear 0.1, surprise 0.07, valence -0.04
      is: [association]
      any: [noise, silent, silently, behind <me-or-us>, dim, dimly]
    - value: fear 0.32, surprise 0.1, sadness 0.08, valence -0.34
      any: [feel wrong, "didn't feel right", "doesn't feel right", "didn't look right", "something wasn't right",
        "something isn't right", something * off about, something was off, something feel off, go horribly wrong,
        go terribly wrong, end badly, nowhere to hide, nowhere to run]
    - value: fear 0.1, surprise 0.08, valence -0.04
      is: [association]
      any: [mask, peephole, stand over, look behind, glance back, lock the door]
  haste:
    doc: Flight, struggle and time running out.
    is: [danger]
    entries:
    - value: fear 0.26, surprise 0.08, valence -0.24
      any: [run for it, make a run for it, get the hell out, get out of there, nope out, take off running,
        try to scream, try to run, try to escape, try to get away, try to breathe, try to get up, break free,
        pin * down, spin out, slam on the brakes, time * run out, running out of air, call the police, call the cops]
    - value: fear 0.14, surprise 0.05, valence -0.1
      is: [association]
      any: [scramble, dart, yank, back away, grope for, as fast as, last second, at any moment, any second, no choice,
        no other option, cops]
      verb: [bolt, duck]
    - value: fear 0.2, surprise 0.14, valence -0.18
      is: [association]
      any: [knock * down, knock * over, flip over, gush, spurt, sever, blinded, smash into, slam into, hit by a car,
        land on <possessive> head, land on <possessive> back, fall on <possessive> face]
  unexplained:
    doc: What the teller did not expect and cannot explain.
    is: [novelty]
    entries:
    - value: surprise 0.36, interest 0.16, fear 0.14, valence -0.06
      any: [no explanation, inexplicable, inexplicably, unexplained, unexplainable, nowhere to be found]
    - value: surprise 0.28, fear 0.26, interest 0.12, valence -0.14
      any: [paranormal]
    - value: surprise 0.42, interest 0.14, fear 0.14, valence -0.06
      any: [out of thin air, all of the sudden, next thing i know, next thing i knew, next thing we knew,
        "can't explain", "couldn't explain", defy explanation, nowhere to be seen, of <possessive> own accord,
        reasons unknown, some unknown reason, boy was i wrong, little did i know, you read that right, i kid you not,
        i shit you not]
    - value: surprise 0.34, interest 0.08, valence 0
      any: [then it hit me, "that's when it hit me", as it turned out, come to find out, sure enough, only to see,
        only to realize, only to realise, guess what, of all things, never seen anything like]
    - value: surprise 0.22, fear 0.14, interest 0.08, valence -0.06
      any: [to this day, see nothing, hear nothing, find nothing, whirl around, spin around, whip around, wake up to,
        woken up by, jump out, fly out, pop out, split second, feel so real, put <possessive> finger on,
        for some reason, what was going on, what was happening, what had happened, what just happened, all by itself]
    - value: surprise 0.13, fear 0.05, interest 0.04, valence 0
      is: [association]
      any: [turn around, look up and, look down and, open <possessive> eyes, happen to be, this one time, seconds later,
        moments later, right there, wide open, exact same, identical, upside down, in broad daylight, mid air, midair,
        orb, sphere, blob, float, blink, materialize, materialise, incident]
    - value: surprise 0.26, fear 0.12, interest 0.14, valence -0.04
      any: [disappear]
    - value: surprise 0.16, interest 0.08, valence 0
      is: [association]
      any: [notice, somehow]
      verb: [appear]

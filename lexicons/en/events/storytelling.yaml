# The words with which a teller marks a twist, a discovery or a memory.
classes:
  twists:
    doc: Marks a turn that the teller did not expect.
    is: [novelty]
    entries:
    - value: surprise 0.38, interest 0.1, fear 0.08, valence 0
      any: ["here's the kicker", "here's the weird part", the weird part, the weird thing, the weirdest part,
        the weirdest thing, the strange part, the strange thing, the strangest part, the strangest thing, the odd thing,
        the crazy part, the crazy thing, the craziest part, the craziest thing, little did <person> know,
        "wouldn't you know it", believe it or not, by sheer chance, by pure chance, without any warning,
        with no warning, in the blink of an eye, next thing <person> know, before <person> know it, only to learn,
        stop in <possessive> tracks, dead in <possessive> tracks, stop <me-or-us> cold]
  twist-hints:
    doc: Wording that often leads up to a surprise.
    is: [association]
    entries:
    - value: surprise 0.22, interest 0.08, fear 0.08, valence 0
      any: [as if nothing * happen, like nothing * happen, nothing had happened, as if on cue, right on cue,
        at that exact moment, at that instant, that very instant, the next instant, the next moment, scarcely had,
        hardly had, "that's when", that is when, that was when, it was then that, wake to find, awake to find,
        look down to see, look down to find, turn around to see, open * door to find, barge into, burst into the room,
        burst through, show up at <my> door, snap awake, jolt awake, eyes * snap open, eyes * fly open, spin around,
        spin round, wheel around, wheel round, had vanished, catch sight of, catch a glimpse, come upon]
    - value: surprise 0.12, fear 0.05, valence 0
      any: [evidently, it so happened, long story short, true story, not even kidding, to this day, at that moment,
        seconds later, moments later, a second later, a moment later, within seconds, turn around, turn round, look up,
        look down, glance over, look closer, closer inspection, wake up to, awaken, identical, oblivious]
    - value: surprise 0.07, fear 0.03, valence 0
      any: [immediately, one time, one day, wake up, blink, glance, gigantic]
  puzzlement-told:
    doc: What the teller still cannot account for.
    is: [novelty]
    entries:
    - value: surprise 0.3, fear 0.14, interest 0.14, valence -0.08
      any: [never find out, never figure out, nothing make sense, "didn't add up", "doesn't add up",
        no logical explanation, no rational explanation, no earthly reason, must be dreaming, think <i> be dreaming,
        think <i> be seeing things, eyes * playing tricks, mind * playing tricks, "couldn't get * head around",
        "couldn't wrap * head around", no memory of, no recollection, out of body]
  puzzlement-hints:
    doc: Wording that often goes with a strange experience.
    is: [association]
    entries:
    - value: surprise 0.16, fear 0.1, interest 0.08, valence -0.06
      any: [god knows, lord knows, heaven knows, who knows what, whatever it was, seem so real, look so real,
        vivid dream, lucid dream, recurring dream, in <my> dream, morph]
  memories-told:
    doc: Looking back on what is over.
    is: [association]
    entries:
    - value: sadness 0.2, fear 0.08, surprise 0.04, valence -0.23
      any: [stay with <me-or-us> forever, burned into <my> memory, burned into <my> mind, burned into <my> brain,
        etched in <my> memory, never recover, the last time * saw, last days, final days, last moments, left to live,
        days to live, miles apart, all that was left, all that is left, all that remains, slip away,
        the way things were]
    - value: sadness 0.1, valence -0.1
      any: [fleeting, lingering, reminder, turn away, look away]
  contentment-told:
    doc: Quiet well-being and closeness.
    is: [pleasure]
    entries:
    - value: joy 0.36, valence 0.43
      any: [feel warm inside, all was right with the world, all is right with the world, not a care in the world,
        without a care, at peace with, peace in <possessive> heart, heart * overflow, warm all over, feel so alive,
        feel so right, smile on <possessive> face, put a smile, soak up * sun, bask in, buoy up,
        kick up <possessive> heels, bounce up and down, erupt in cheers, erupt into cheers, erupt in applause,
        fast friends, sweep * off <possessive> feet, right where <i> belong]
    - value: joy 0.24, valence 0.29
      any: [dance around]
      verb: [buoy]
  contentment-hints:
    doc: Things and doings that often go with well-being.
    is: [association]
    entries:
    - value: joy 0.22, valence 0.26
      any: [still together, together ever since, become close, become friends, get on well, curl up with,
        stretch out on, put <possessive> feet up, breathe in * air, open air, cool breeze, gentle breeze, sea breeze,
        soft breeze, warm sun, birds sing, birds chirp, sound of the waves, warm bath, sleep like a baby, sleep soundly,
        in one piece, solid ground, turn out fine, end up fine, turn out okay, work out fine, went smoothly,
        down the aisle, dappled, wrap <possessive> arms around, pull <me-or-us> close, hold <me-or-us> close]
    - value: joy 0.1, valence 0.12
      any: [barefoot, gently, softly, scent, pajamas, pyjamas, lakeside, seashore]
      verb: [hum, sip, lounge]

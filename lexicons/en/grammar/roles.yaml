# Verbs that place the one who feels, or what is felt about, somewhere unusual.
classes:
  regarding:
    doc: Its object is the target of the feeling, so in the passive its agent feels it.
    entries:
    - verb: [love, like, adore, admire, cherish, appreciate, respect, trust, enjoy, hate, dislike, despise,
        loathe, resent, envy, fear, dread, pity, miss, mourn]
      any: [detest]
  judging:
    doc: Its subject has the feeling that its object arouses, as in "I find it boring".
    entries:
    - verb: [find, consider]
  seizing:
    doc: With a feeling as its subject, its object is the one who feels it.
    entries:
    - verb: [seize, grip, fill, overcome, overwhelm, consume, engulf, flood, strike, hit, wash, sweep, come, spread,
        run, surge, haunt, gnaw, overtake]
  two-way:
    doc: With a person as its object it causes the feeling, whatever it does without one.
    entries:
    - verb: [worry, grieve, cheer, devastate, panic, stress, fret, madden]

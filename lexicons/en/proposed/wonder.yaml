# Words of interest and surprise.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-interest:
    doc: Curiosity and puzzlement.
    is: [feeling, stative]
    kind: interest
    entries:
    - value: interest 0.55, joy 0.1, valence 0.25
      any: [curiousness, enthrallment, captivation, keenness, avidity]
    - value: interest 0.36, surprise 0.22, fear 0.05, valence -0.1
      any: [befuddlement, mystification, incomprehension, uncomprehending, nonplused, questioningly, disorientation,
        discombobulation, addled]
    - value: interest 0.2, valence 0.05
      any: [cogitate, ruminate, theorize, theorise, hypothesize, hypothesise, surmise, conjecture, contemplation,
        contemplative, introspection, nosiness, expectant, fantasize, skeptically, sceptically, quandary]
  near-fascinating:
    doc: What fascinates or puzzles.
    is: [feeling, causative]
    kind: interest
    entries:
    - value: interest 0.52, joy 0.2, valence 0.36
      any: [spellbind, mesmeric, captivatingly, tantalizingly, engagingly, transfix, beguile, scintillating]
    - value: interest 0.26, joy 0.1, valence 0.18
      any: [hypnotize, hypnotise, hypnotically, enticement, temptingly, irresistibly, appealingly, titillate,
        titillating, whet, edifying, revelatory, educative]
    - value: interest 0.32, surprise 0.22, valence -0.08
      any: [bewilderingly, discombobulate, nonplus, disorient, disorientate, inscrutable, unfathomable, enigmatically,
        cryptically, puzzler, paradoxical, unaccountably]
    - value: interest 0.12, valence 0
      is: [association]
      any: [whodunit, elusive, undiscovered, unknowable, arcane, esoteric, mystique, mystical, exploratory, explorative,
        discoverer, adventurer, escapade, inquiry, unravel, decrypt, hunch, inkling, tidbit, unopened]
  near-surprise:
    doc: Surprise and what brings it.
    is: [novelty]
    entries:
    - value: surprise 0.68, fear 0.06, valence 0
      is: [feeling, stative]
      any: [dumfounded, speechlessness, speechlessly, overawed]
    - value: surprise 0.42, interest 0.1, valence 0
      any: [unexpectedness, unpredicted, unforeseeable, unprecedentedly, inconceivably, unimaginably, unimagined,
        unthinkable, unbelievable, unbelieving, disbelieve, suddenness, abruptness, dazedly]
    - value: surprise 0.3, interest 0.14, fear 0.14, valence -0.06
      any: [strangeness, oddness, weirdness, bizarreness, unusualness, peculiarly, uncanny, uncannily, freakish,
        freakishly, outlandish, outlandishly, unearthly, otherworldly, preternatural, supernaturally, surrealistic,
        uncharacteristic, uncharacteristically, improbably, craziness, whopping, unnaturally]
      adj: [peculiar]
    - value: surprise 0.16, interest 0.1, valence 0
      any: [coincidental, coincidently, happenstance, fluky, flukey, synchronicity, incongruous, incongruously,
        aberrant, anomalously, peculiarity, oddball, offbeat, eccentric, eccentricity, unorthodox, unconventional]
    - value: surprise 0.16, interest 0.1, valence 0
      any: [dreamlike, phantasmagoric, levitation, clairvoyance, telekinesis, teleportation, telepathic, improbability,
        unlikeliness, paradoxically, strikingly, unintended, impromptu, humongous, gargantuan, momentous, eventful]

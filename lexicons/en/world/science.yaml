# Science, invention and discovery.
classes:
  discovery:
    doc: Finding or making something new.
    is: [novelty]
    entries:
    - value: joy 0.38, surprise 0.3, interest 0.3, valence 0.55
      is: [achievement]
      any: [scientific breakthrough, quantum leap]
    - value: interest 0.3, surprise 0.22, joy 0.15, valence 0.28
      any: [newfound, newly discovered, new species, world first]
    - value: interest 0.2, surprise 0.2, valence 0.08
      any: [shed light on, bring to light]
    - value: interest 0.26, joy 0.22, surprise 0.18, valence 0.42
      any: [trailblazing, pioneering, cutting-edge, state-of-the-art, revolutionise, revolutionize, paradigm shift]
    - value: interest 0.2, joy 0.12, surprise 0.08, valence 0.26
      any: [inventor, innovate, innovator, pioneer, trailblazer, futuristic]
    - value: interest 0.2, surprise 0.12, joy 0.08, valence 0.16
      any: [rediscover, rediscovery, unravel * mystery, solve * mystery, crack the code, missing link, new frontier,
        brainchild, brainwave, serendipitous]
  inquiry:
    doc: Research and exploration as topics.
    is: [association]
    entries:
    - value: interest 0.12, valence 0.06
      any: [investigation, hypothesis, decode, excavate, excavation, detective, sleuth, prototype]
    - value: interest 0.14, joy 0.05, surprise 0.04, valence 0.1
      any: [astronaut, spacecraft, spaceship, space station, spacewalk, moon landing, cosmos, nebula, supernova,
        exoplanet, black hole, outer space]
    - value: interest 0.12, surprise 0.04, valence 0.06
      any: [archeology, archaeologist, dinosaur, prehistoric, relic, hieroglyph, lost city, robot, robotics, hologram,
        quantum, genome, meteorite]
    - value: interest 0.1, valence 0.06
      any: [cosmology, astrophysics, neuroscience, paleontology, palaeontology, observatory, planetarium, constellation,
        interstellar, space probe, wormhole, antimatter, multiverse, nanotechnology, deep sea, ancient civilization,
        ancient civilisation, catacomb, labyrinth, treasure map]

# What the reader of a headline feels at words of findings and oddities. The values are model-labelled.
classes:
  news-discovery:
    doc: Findings and new things.
    is: [novelty]
    entries:
    - value: joy 0.48, surprise 0.44, valence 0.56
      is: [achievement]
      any: [breakthrough, revolutionize, revolutionise]
    - value: surprise 0.42, joy 0.28, valence 0.32
      any: [discover, discovery, unearth, invent, invention, new species, rediscover, decode, decipher]
    - value: surprise 0.34, joy 0.06, fear 0.04, valence 0.02
      any: [reveal, uncover, revelation, disclose, emerge, shed light, turn out, resurface]
    - value: surprise 0.3, anger 0.12, disgust 0.1, fear 0.07, sadness 0.05, valence -0.14
      any: [expose, leak, admit, confess, confession, caught, whistleblower, unmask]
    - value: surprise 0.22, joy 0.1, valence 0.1
      any: [find, finding, identify, detect, clue]
      verb: [spot]
    - value: surprise 0.24, joy 0.22, valence 0.28
      any: [unveil, debut, innovation, pioneer, revolutionary, premiere, futuristic]
    - value: joy 0.14, surprise 0.13, valence 0.17
      any: [launch, introduce, create, develop, roll out, design, showcase, return, transform, makeover, revamp]
      verb: [open]
    - value: surprise 0.14, joy 0.09, valence 0.11
      any: [new, latest, novel, idea]
    - value: surprise 0.17, joy 0.07, valence 0.07
      any: [study, scientist, research, researcher, science, experiment, evidence, proof, prove, theory, gene, genetic,
        dna, brain, evolution]
    - value: surprise 0.15, fear 0.07, valence -0.03
      any: [link, linked, suggest, predict, hint, confirm]
    - value: surprise 0.07, valence 0
      any: [announce, announcement, declare, survey, poll, test, explain, forecast, decide, decision, switch, shift,
        replace]
    - value: surprise 0.24, joy 0.18, valence 0.22
      any: [space, spacecraft, astronaut, astronomer, planet, moon, galaxy, comet, telescope, shuttle, spacewalk, orbit,
        rover, eclipse, universe, meteor, black hole, lunar, explore, explorer, expedition]
    - value: surprise 0.3, joy 0.14, valence 0.16
      any: [ancient, fossil, dinosaur, archaeologist, prehistoric, mummy, tomb, relic, artifact, pyramid, mammoth,
        robot, robotic]
    - value: surprise 0.34, fear 0.12, disgust 0.08, joy 0.06, valence -0.02
      any: [clone, cloning, mutant, implant, artificial]
    - value: joy 0.1, surprise 0.09, valence 0.14
      any: [technology, tech, gadget, device, digital, wireless, virtual, smartphone, app, software, console,
        video game, laptop, chip, electric, satellite, laser, high-tech, 3d]
    - value: joy 0.04, surprise 0.04, valence 0.06
      any: [internet, web, online, website, computer, phone, mobile, video, blog, download, car, tv, television, radio]
    - value: surprise 0.46, joy 0.4, fear 0.02, valence 0.44
      any: [major discovery, new discovery, scientific breakthrough, medical breakthrough, medical first, world first,
        "world's first", solve * mystery, mystery solved, crack * code, unlock * secret, unravel * mystery, new planet,
        earth like, habitable, sign of life, life on mars, water on mars, missing link, eureka, game changing,
        quantum leap, giant leap, buried treasure, sunken treasure, lost city, long lost, hoard, trove, trailblazer,
        trailblazing, pioneering]
    - value: surprise 0.34, joy 0.14, fear 0.04, valence 0.14
      any: [newfound, newly discovered, stumble upon, stumble on, come to light, bring to light, dig up, excavate,
        excavation, unlock, pinpoint, glimpse, sighting, sighted, caught on camera, caught on tape, caught on video,
        never before seen, unseen, untold, little known, declassify, debunk, disprove, rewrite, redefine, reinvent,
        insight, clue to, key to, secret to, secret of, origin, hypothesis, phenomenon, find out, detection, new light]
    - value: surprise 0.24, joy 0.2, fear 0.03, valence 0.22
      any: [liftoff, lift off, blast off, space station, space shuttle, space probe, space mission, space tourist,
        space tourism, spaceship, spaceflight, spaceport, moon landing, lander, orbiter, cosmonaut, cosmic, cosmos,
        interstellar, solar system, exoplanet, supernova, nebula, milky way, big bang, dark matter, meteor shower,
        meteorite, aurora, northern lights, stargazer, observatory, astronomy, martian, jupiter, saturn, pluto,
        weightless, zero gravity, maiden flight, maiden voyage, test flight, touch down, voyage, exploration, deep sea,
        frontier]
    - value: surprise 0.3, joy 0.14, fear 0.02, sadness 0.01, valence 0.15
      any: [archaeology, archaeological, archeologist, paleontologist, neanderthal, caveman, stone age, bronze age,
        ice age, pharaoh, medieval, antiquity, artefact, manuscript, scroll, ruins, time capsule, centuries old,
        ancestor, hominid, cave, primate, creature, giant squid, octopus, jellyfish, firefly, hibernate, evolve]
    - value: surprise 0.32, joy 0.16, fear 0.04, valence 0.16
      any: [invisibility, invisible, cloaking, teleport, teleportation, hologram, holographic, time travel, flying car,
        jetpack, jet pack, driverless, self driving, artificial intelligence, humanoid, cyborg, nanotech,
        nanotechnology, nanotube, quantum, supercomputer, superconductor, fusion, antimatter, mind reading,
        mind control, brain implant, lab grown, genome, virtual reality, exoskeleton, levitate, prototype, inventor,
        cutting edge, state of the art, next gen, next generation, space age, sci fi, science fiction, supersonic,
        ultrafast]
    - value: surprise 0.16, joy 0.07, fear 0.01, valence 0.08
      any: [physicist, physics, biologist, biology, chemist, chemistry, geologist, psychologist, psychology,
        neuroscience, mathematician, math, engineer, engineering, laboratory, lab, scientific, expert, molecule,
        particle, atom, neuron, enzyme, microbe, chromosome, mice, simulate, simulation, analysis, statistic, trend,
        intelligence, iq, instinct, behavior, behaviour, personality]
    - value: joy 0.14, surprise 0.11, valence 0.17
      any: [broadband, wi fi, wifi, bluetooth, touchscreen, touch screen, high definition, hd, high speed, faster,
        handheld, tablet, notebook, camera, headphone, mp3, dvd, podcast, streaming, browser, search engine,
        social network, open source, beta, gaming, gamer, videogame, gizmo, interactive, redesign, new version,
        new model, new feature, new look, rollout, go on sale, hit * shelves, hit * stores, sneak peek, preview,
        first look, hands on, demo, expo, concept car, sports car, relaunch, update, feature, tool]
  news-surprise:
    doc: The odd, the sudden and the extreme.
    is: [novelty]
    entries:
    - value: surprise 0.56, fear 0.16, sadness 0.16, anger 0.1, disgust 0.1, valence -0.24
      any: [bombshell]
    - value: surprise 0.48, joy 0.16, valence 0.12
      any: [unbelievable]
    - value: surprise 0.46, joy 0.42, valence 0.5
      any: [wow, magic, sensation]
    - value: surprise 0.48, disgust 0.08, fear 0.07, joy 0.07, valence -0.03
      any: [bizarre, strange, weird, odd, unusual, freak, peculiar, oddity, unlikely, eccentric]
    - value: surprise 0.4, fear 0.16, valence -0.05
      any: [mystery, mysterious, unexplained, ufo, alien, riddle, enigma, vanish]
    - value: surprise 0.32, fear 0.08, joy 0.04, valence -0.02
      any: [secret, secretly, hidden, unknown, undercover, myth, rumor, rumour, truth, disguise]
    - value: surprise 0.34, joy 0.18, valence 0.2
      any: [first time, rare, historic, unprecedented, make history, oldest, youngest, tallest, smallest, fastest,
        longest]
    - value: surprise 0.22, joy 0.15, valence 0.16
      any: [first, record, landmark, biggest, largest, highest, giant, tiny, ultimate]
    - value: surprise 0.3, fear 0.05, valence -0.03
      any: [sudden, suddenly, twist, u-turn, reversal, reverse, accidentally, abrupt, abruptly, dramatic, last-minute,
        irony, coincidence]
    - value: surprise 0.13, fear 0.04, valence 0
      any: [huge, massive, mega, enormous, wild, hide, actually, trick, viral, drama, revolution]
    - value: surprise 0.26, joy 0.16, valence 0.12
      any: [stunt, prank, daredevil, lookalike, spoof, parody]
    - value: surprise 0.56, joy 0.1, fear 0.06, sadness 0.04, anger 0.02, disgust 0.02, valence 0.02
      any: [eye popping, out of nowhere, unthinkable, improbable, inexplicable, unannounced, believe it or not,
        who knew, guess what, surprise visit, miraculously, incredibly]
    - value: surprise 0.46, joy 0.09, disgust 0.05, fear 0.05, valence 0.02
      any: [oddly, strangely, bizarrely, weirdest, strangest, oddball, offbeat, outlandish, uncanny, unorthodox,
        unconventional, kooky, freakish, anomaly, paradox, stump, enigmatic, cryptic, fluke, quirk, novelty, two headed,
        albino, upside down, backwards, optical illusion, illusion, bigfoot, yeti, sasquatch, loch ness, crop circle,
        flying saucer, extraterrestrial, psychic, telepathy, hypnosis, hypnotist, sleepwalk, sleepwalker, reincarnation,
        mermaid, unicorn, mistaken for, mistake * for, disguised as, dressed as, pose as, posing as]
    - value: surprise 0.4, joy 0.22, fear 0.02, valence 0.2
      any: ["world's oldest", "world's largest", "world's biggest", "world's tallest", "world's smallest",
        "world's fastest", "world's longest", "world's richest", heaviest, rarest, tiniest, deepest, centenarian,
        triplets, quadruplets, quintuplets, sextuplets, once in a lifetime, for the first time, first ever, gigantic,
        colossal, gargantuan, jumbo, supersize, miniature, life size, record attempt, superhuman]
    - value: surprise 0.32, joy 0.24, disgust 0.03, fear 0.03, valence 0.2
      any: [antics, hijinks, prankster, practical joke, april fool, gag, satire, impersonator, costume, mascot, clown,
        juggler, acrobat, magician, illusionist, tightrope, skydive, skydiver, skydiving, bungee, parachute, unicycle,
        eating contest, flash mob, go viral, craze, fad, mania, publicity stunt]
    - value: surprise 0.2, fear 0.04, joy 0.04, anger 0.02, disgust 0.02, sadness 0.02, valence 0
      any: [revealing, tell all, exclusive, insider, behind the scenes, inside story, real reason, real story,
        true story, speculation, rumored, rumoured, gossip, buzz, anonymous, unidentified, incognito, covert,
        clandestine, top secret, secretive, change of heart, change * mind, switch sides, reconsider, overnight,
        unplanned, by accident, inadvertently, unwittingly, ironic, contrary, after all, more than expected,
        than expected, than thought, than previously thought, swap]
    - value: surprise 0.2, joy 0.1, disgust 0.01, fear 0.01, valence 0.08
      any: [squirrel, parrot, pig, piglet, cow, goat, sheep, chicken, duck, goose, frog, toad, rabbit, hamster,
        hedgehog, raccoon, moose, deer, kangaroo, koala, camel, llama, donkey, pony, giraffe, hippo, rhino, zebra,
        ostrich, owl, pigeon, swan, tortoise, lobster, goldfish, otter, beaver, orangutan, chimpanzee, ape, lizard,
        butterfly, pooch, canine, feline, pup, calf, lion, tiger, leopard, cheetah]
    - value: surprise 0.3, fear 0.06, joy 0.06, disgust 0.04, anger 0.03, sadness 0.03, valence 0
      any: [wash up, wash ashore, turn up in, pop up, show up at, wander, stray, loose, gatecrash, sneak, sneak into,
        stuck in, swallow, lost and found, double life, identical twin, switched at birth, wrong body, wrong man,
        wrong house, fake death, fake * death, trade places, name change, rename, unmarked, unclaimed, misplace,
        overestimate, outlive, outsmart, outwit, defy * gravity, backflip, morph, turn into, transform into]

# Judgments of films, books, music and games.
classes:
  fine-works:
    doc: Praise of a work or a performance.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.55, interest 0.12, valence 0.8
      any: [masterpiece, masterful, masterly, masterclass, tour de force, magnum opus, work of art, masterwork,
        instant classic, oscar worthy, masterfully, stroke of genius]
    - value: joy 0.32, interest 0.48, valence 0.62
      any: [binge-worthy, a must see, a must read, a must watch]
    - value: joy 0.22, interest 0.45, valence 0.5
      any: [gripping, action packed]
    - value: joy 0.2, interest 0.25, valence 0.45
      any: [engaging, insightful, informative, educational, instructive, evocative, nuanced, perceptive]
    - value: joy 0.28, interest 0.18, surprise 0.08, valence 0.52
      any: [imaginative, inventive, innovative, creative, ingenious, visionary, groundbreaking, originality, creativity]
    - value: joy 0.42, valence 0.62
      any: [crowd pleaser, rollicking, showstopper, show-stopping, steal the show, bring the house down,
        standing ovation, rave review]
    - value: joy 0.26, valence 0.5
      any: [catchy, melodious, melodic, tuneful, soulful, harmonious, danceable, toe-tapping, mellifluous]
    - value: joy 0.24, valence 0.5
      any: [well acted, well directed, well paced, well researched, well told, well executed, well developed,
        well produced, worth watching, worth reading, worth seeing, timeless, standout, underrated, virtuoso]
    - value: joy 0.1, valence 0.3
      any: [believable, convincing, relatable, readable, watchable, coherent, concise, lucid, atmospheric, realistic,
        fast paced, poetic, artistic, classic]
  poor-works:
    doc: Blame of a work or a performance.
    is: [opinion]
    kind: dislike
    entries:
    - value: disgust 0.38, anger 0.3, sadness 0.12, valence -0.7
      any: [unwatchable, unlistenable, hot trash, schlock, hack job, insult to * intelligence, hours of my life]
    - value: disgust 0.12, sadness 0.16, anger 0.14, valence -0.45
      any: [dull, plodding, ponderous, snoozefest, snooze fest, yawn fest, watching paint dry, long-winded, overlong,
        slog, lifeless, soulless, turgid]
      verb: [drag on]
    - value: disgust 0.14, anger 0.12, sadness 0.1, valence -0.4
      any: [predictable, formulaic, unoriginal, unimaginative, clichéd, cliched, cliche, cliché, hackneyed, trite,
        banal, forgettable, repetitive, rehash, overused, samey, one-dimensional, cookie cutter]
    - value: disgust 0.2, anger 0.15, valence -0.42
      any: [contrived, stilted, implausible, far-fetched, unconvincing, unrealistic, incoherent, disjointed, half-baked,
        plot hole, miscast, overacted, overacting, poorly written, badly written, unfunny, humorless, humourless]
    - value: disgust 0.26, anger 0.18, valence -0.45
      any: [pretentious, self-indulgent, preachy, heavy-handed, melodramatic, bombastic, gratuitous, vapid, vacuous,
        inane, puerile, sophomoric, dumbed down]
    - value: disgust 0.18, shame 0.06, valence -0.28
      any: [cheesy, corny, sappy, schmaltzy, saccharine, mawkish, hokey, kitschy, twee]
    - value: disgust 0.16, anger 0.2, valence -0.4
      any: [off key, out of tune, tuneless, cacophony, shrill, screechy, grating, jarring, discordant]
    - value: anger 0.05, valence -0.14
      any: [wordy, verbose, rambling, typo, filler, generic, simplistic, slow paced]

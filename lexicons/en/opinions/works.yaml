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
      any: [imaginative, inventive, innovative, ingenious, visionary, groundbreaking, originality, creativity]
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
    - value: joy 0.14, interest 0.14, valence 0.36
      any: [creative]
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
  works-that-hold:
    doc: Works that hold and reward attention.
    is: [opinion]
    kind: admiration
    entries:
    - value: interest 0.46, joy 0.28, valence 0.56
      any: [hooked from the, keep <me> hooked, keep <me> guessing, keep <me> turning, suck <me> in, pull <me> in,
        "didn't want it to end", leave <me> wanting more, never a dull moment, edge-of-your-seat, unmissable, bingeable,
        bingeworthy, rewatchable, replayable, addicting, page-turning]
    - value: joy 0.46, interest 0.1, valence 0.7
      any: [bravura, virtuosic, magisterial, career best, star turn, scene stealing, scene stealer, steal every scene,
        award worthy, triumphant return, return to form, at the top of * game, at the height of * powers,
        modern classic, cult classic, all-time great, no skips, all killer no filler, music to my ears,
        voice of an angel, on repeat, beautifully written, beautifully shot, beautifully told, laugh-out-loud funny]
    - value: joy 0.24, interest 0.1, valence 0.48
      any: [well drawn, well realized, well realised, well observed, well plotted, well cast, well edited,
        well performed, well sung, well illustrated, tightly plotted, tightly written, finely tuned, fully realized,
        fully realised, fleshed out, multi-layered, multilayered, richly detailed, pacy, pacey, pithy, incisive,
        trenchant, cogent, thought-out, artful, artfully, artistry, musicianship, showmanship, virtuosity,
        inventiveness]
    - value: joy 0.22, valence 0.45
      any: [good read, great read, easy read, fun read, fun ride, good watch, great watch, good listen, worth a read,
        worth a watch, worth a listen, worth the read, age well, age like fine wine, do * justice, ring true,
        strike a chord, resonate with, bring * to life, bestselling, crowd-pleasing]
    - value: joy 0.22, valence 0.44
      any: [anthemic, hummable, singable, euphonious, dulcet, sonorous, honeyed, lilting, rip-roaring, swashbuckling,
        madcap, romp, breezy, painterly, cinematic]
  works-that-bore:
    doc: Works that lose their audience.
    is: [opinion]
    kind: dislike
    entries:
    - value: disgust 0.18, anger 0.16, sadness 0.16, valence -0.52
      any: [borefest, bore fest, snorefest, snooze-inducing, sleep-inducing, yawn-inducing, soporific, interminable,
        mind-numbingly, dull as dishwater, dull as ditchwater, hard to get through, hard to get into,
        "couldn't get into", "couldn't finish", struggle to finish, chore to read, chore to watch, outstay * welcome,
        overstay * welcome, wear thin, run out of steam, fizzle out, go nowhere]
    - value: disgust 0.1, anger 0.1, sadness 0.08, valence -0.32
      any: [meandering, padded out, drawn-out, draggy, slow-moving, leaden, stagy, stagey, talky, prosaic, workmanlike,
        by the numbers, paint by numbers, rehashed, retread, well-worn, done to death, same old, cliché-ridden,
        cliche-ridden, tropey, grindy, repetitious]
    - value: disgust 0.18, anger 0.18, sadness 0.1, valence -0.46
      any: [plotless, aimless, directionless, toothless, underdeveloped, cardboard characters, wooden acting,
        wooden performance, wooden dialogue, unrelatable, unengaging, uninvolving, uninformative, overproduced,
        overstuffed, overplayed, hammy, ham-handed, chew the scenery, phone it in, deus ex machina, info dump, infodump,
        purple prose, poorly acted, badly acted, poorly edited, badly edited, poorly executed, poorly paced,
        poorly researched, age badly, age poorly, age like milk]
    - value: disgust 0.34, anger 0.26, valence -0.62
      any: [schlocky, potboiler, hackwork, pablum, pabulum, cash-in, vanity project, oscar bait, box office bomb,
        box office flop, misbegotten, crime against music, assault on the senses, assault on the ears,
        nails on a chalkboard, ears bleed, eyes bleed, want * time back, never get those hours back, butchered]
    - value: disgust 0.18, anger 0.08, valence -0.32
      any: [maudlin, treacly, syrupy, soppy, cutesy, overly sentimental, kitsch, schmaltz, sensationalized,
        sensationalised, sensationalist, lurid, navel-gazing, self-serious, grandiose, highfalutin, pretentiousness,
        didactic, moralizing, moralising, pandering, platitude, platitudinous, facile, glib]
    - value: anger 0.18, disgust 0.14, valence -0.38
      any: [cacophonous, dissonant, caterwauling, caterwaul, droning, ear-splitting, earsplitting, off-pitch, pitchy,
        out of sync, unmusical, strident]

# Words and idioms that name or cause interest, curiosity, confusion and desire.
classes:
  plain-interest:
    doc: Attention willingly given.
    is: [feeling]
    kind: interest
    entries:
    - value: interest 0.62, joy 0.1, valence 0.35
      is: [stative]
      any: [interestedly, take * interest, show * interest]
      adj: [interested]
    - value: interest 0.6, joy 0.12, valence 0.4
      is: [causative]
      any: [interestingly, thought-provoking, food for thought]
      verb: [interest]
    - value: interest 0.6, joy 0.22, valence 0.42
      is: [causative]
      any: [interesting]
    - value: interest 0.28, valence 0.15
      is: [stative]
      any: [attentive, attentively, intently, inquiringly, enquiringly, interest]
    - value: interest 0.38, joy 0.12, valence 0.32
      is: [causative]
      any: [stimulate * mind, enlightening, illuminating, noteworthy, eye-catching, attention-grabbing]
      adj: [engaging, stimulating]
    - value: interest 0.58, surprise 0.08, valence 0.28
      is: [causative, idiom]
      any: [catch * attention, catch * eye, catch * interest, grab * attention, capture * attention, hold * attention,
        hold * interest, pique * interest, spark * interest, arouse * interest, peak * interest, capture * imagination,
        fire * imagination, get <me> thinking, whet * appetite, draw <me> in]
  fascination:
    doc: Interest that holds the mind.
    is: [feeling]
    kind: fascination
    entries:
    - value: interest 0.82, joy 0.18, valence 0.52
      is: [stative]
      any: [fascination, spellbound, rapt, transfixed, entranced]
      adj: [fascinated, captivated, enthralled, engrossed, riveted, mesmerized, mesmerised]
    - value: interest 0.78, joy 0.18, valence 0.55
      is: [causative]
      any: [fascinate, fascinatingly, captivate, enthral, enthrall, enthralling, engross, engrossing, riveting,
        spellbinding, mesmerize, mesmerise, mesmerizing, mesmerising, entrancing, unputdownable]
      adj: [gripping]
    - value: interest 0.78, joy 0.34, valence 0.58
      is: [causative]
      any: [fascinating, captivating]
    - value: interest 0.45, joy 0.12, valence 0.38
      is: [causative]
      any: [compelling, immersive, hypnotic, tantalize, tantalise, tantalizing, tantalising, page-turner, suspenseful]
      adj: [absorbing]
    - value: interest 0.58, joy 0.18, valence 0.38
      is: [stative, idiom]
      any: [absorbed in, immersed in, hooked on, glued to, edge of * seat, hang on * every word, "can't put * down",
        "couldn't put * down", "can't look away", "couldn't look away", "can't take * eyes off",
        "couldn't take * eyes off", all ears, geek out, nerd out]
    - value: interest 0.42, joy 0.22, valence 0.22
      is: [stative]
      any: [really into, big into]
      adj: [obsessed, hooked]
    - value: joy 0.4, interest 0.42, valence 0.42
      is: [stative]
      any: [obsessed with]
    - value: interest 0.28, fear 0.08, valence -0.08
      is: [stative]
      any: [obsess, obsession, fixation, fixated]
  curiosity:
    doc: Wanting to know.
    is: [feeling]
    kind: curiosity
    entries:
    - value: interest 0.68, valence 0.22
      is: [stative]
      any: [curious, curiosity, inquisitive, inquisitively, inquisitiveness, out of curiosity, out of interest]
      adj: [intrigued]
    - value: interest 0.68, surprise 0.1, valence 0.35
      is: [causative]
      any: [intriguing, intriguingly, pique * curiosity, arouse * curiosity, spark * curiosity, make <me> wonder,
        get <me> wondering]
      verb: [intrigue]
    - value: interest 0.48, surprise 0.05, valence 0.05
      is: [stative]
      any: [wonderingly, curiously, wanna know, like to know, like to learn, want to learn, want to find out,
        want to understand]
      verb: [wonder]
    - value: interest 0.34, surprise 0.03, valence 0.03
      is: [stative]
      any: [want to know, like to hear]
    - value: interest 0.78, valence 0.28
      is: [stative, idiom]
      any: [dying to know, love to know, love to learn, itching to know, eager to learn, eager to know, keen to know,
        keen to learn, burning question, thirst for knowledge, hunger for knowledge, agog]
    - value: interest 0.28, valence 0.05
      is: [stative]
      any: [ponder, mull over, nosy, nosey]
      verb: [muse]
    - value: interest 0.2, valence 0.03
      is: [stative]
      any: [contemplate, speculate]
    - value: interest 0.14, valence 0.03
      is: [stative]
      any: [need to know]
  confusion:
    doc: Not understanding.
    is: [feeling]
    kind: confusion
    entries:
    - value: interest 0.38, surprise 0.22, fear 0.06, valence -0.22
      is: [stative]
      any: [confusion, confusedly, puzzlement, perplexity, bemusement, quizzical, quizzically, puzzle over, stumped]
      adj: [confused, puzzled, perplexed, bemused]
    - value: interest 0.35, surprise 0.38, valence -0.22
      is: [stative]
      any: [bafflement, bewilderment, nonplussed, discombobulated]
      adj: [baffled, bewildered, mystified, flummoxed, befuddled, confounded]
    - value: interest 0.32, surprise 0.18, anger 0.12, valence -0.28
      is: [causative]
      any: [confuse, confusing, confusingly, disorienting, incomprehensible]
      verb: [muddle]
    - value: interest 0.4, surprise 0.3, valence -0.18
      is: [causative]
      any: [puzzling, perplex, perplexing, baffling, bafflingly, bewilder, bewildering, mystify, mystifying, flummox,
        befuddle, confound, bemuse, head-scratcher, stump <me-or-us>]
      verb: [puzzle, baffle]
    - value: interest 0.32, surprise 0.18, valence -0.2
      is: [stative, idiom]
      any: ["can't figure out", "can't make sense of", "can't make head or tail", "can't make heads or tails",
        "can't wrap * head around", "can't get * head around", "can't get * head round", "can't fathom", at a loss,
        rack * brain, "i just don't get it", "i still don't get it"]
    - value: interest 0.15, fear 0.18, surprise 0.1, valence -0.25
      is: [stative]
      any: [disorientated, in two minds, mixed feelings, ambivalent, disoriented]
      adj: [muddled, conflicted]
    - value: interest 0.18, fear 0.06, valence -0.15
      is: [stative]
      any: [skeptical, sceptical, skepticism, scepticism, doubtful, dubiously, doubtfully, unsure, unconvinced]
  desire:
    doc: Wanting and eagerness.
    is: [feeling]
    kind: desire
    entries:
    - value: interest 0.45, joy 0.3, valence 0.42
      is: [stative]
      any: [eager, eagerly, eagerness, keen on, keen to, avid, avidly, raring to go, itching to, champ at the bit,
        chomp at the bit, dying to see, dying to try]
    - value: interest 0.28, joy 0.15, valence 0.2
      is: [stative]
      any: [keen, desire, crave, craving, hanker, hankering, aspire, aspiration, have * heart set on, set * heart on]
      adj: [tempted]
    - value: interest 0.3, joy 0.18, valence 0.32
      is: [causative]
      any: [tempting, entice, enticing, alluring, allure, appeal to <me>, irresistible, tickle * fancy,
        take <possessive> fancy]
      adj: [appealing]
    - value: interest 0.3, joy 0.35, valence 0.52
      is: [stative]
      any: [passionate about, passion for, zeal, fervour, fervor, gusto, zest for]
    - value: interest 0.21, joy 0.24, valence 0.36
      is: [stative]
      adj: [motivated]

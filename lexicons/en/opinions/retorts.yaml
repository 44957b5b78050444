# Angry and dismissive formulas.
classes:
  angry-retorts:
    doc: Said in anger to somebody.
    is: [formula]
    kind: anger
    entries:
    - value: anger 0.72, disgust 0.22, surprise 0.1, valence -0.7
      any: [how dare you, how dare, who do you think you are, you have some nerve, the nerve of, the audacity,
        "don't you dare", "you'll pay for this", "you'll be sorry"]
    - value: anger 0.62, disgust 0.2, valence -0.62
      any: [shut up, shut your mouth, shut your face, shut your trap, zip it, put a sock in it, get out of my sight,
        get out of my face, mind your own business, none of your business]
    - value: anger 0.48, sadness 0.1, valence -0.5
      any: [leave me alone, back off, buzz off, get off my back, get off my case, knock it off, cut it out,
        cut the crap, enough already, butt out, take a hike]
    - value: anger 0.52, disgust 0.22, surprise 0.15, valence -0.58
      any: ["what's wrong with you", what is wrong with you, "what's wrong with people", what is wrong with people,
        "what's your problem", what is your problem, what were you thinking, have you lost your mind,
        are you out of your mind, are you insane, how could you]
    - value: anger 0.48, disgust 0.42, valence -0.65
      any: [shame on you, you should be ashamed, have you no shame]
    - value: anger 0.48, disgust 0.42, valence -0.65
      any: [shame on]
    - value: anger 0.5, disgust 0.15, valence -0.5
      any: [who gave you the right, who gave * the right, do you even care, who does that, get lost you, oh get lost,
        just get lost]
  exasperated-retorts:
    doc: Said when patience runs out.
    is: [formula]
    kind: annoyance
    entries:
    - value: anger 0.48, disgust 0.15, valence -0.48
      any: [give me a break, gimme a break, "for god's sake", for gods sake, for goodness sake, "for goodness' sake",
        "for heaven's sake", "for pete's sake", "for christ's sake", for crying out loud, for the love of god,
        oh come on, give it a rest]
    - value: anger 0.4, surprise 0.38, valence -0.42
      any: [are you kidding, "you've got to be kidding", you must be joking, you gotta be kidding,
        "you can't be serious", are you serious, is this a joke, are you joking]
    - value: anger 0.38, sadness 0.1, valence -0.42
      any: [here we go again, not again, not this again, how hard can it be, how hard is it, is it too much to ask,
        how many times do i, why bother, "don't get me started", thanks for nothing, no thanks to]
    - value: anger 0.18, valence -0.15
      any: ["c'mon"]
    - value: anger 0.3, sadness 0.15, valence -0.32
      any: [first world problems, wasted my time, sort it out]
  scornful-retorts:
    doc: Said to dismiss somebody.
    is: [formula]
    kind: contempt
    entries:
    - value: disgust 0.35, anger 0.38, valence -0.52
      any: [get a life, get over yourself, get a grip, get a clue, cry me a river, good riddance, spare me, oh please,
        nobody asked, no one asked, go to blazes, talk to the hand, touch grass, cry about it, cry more,
        serves <someone> right]
    - value: anger 0.28, disgust 0.24, valence -0.35
      any: [who cares, "couldn't care less", could care less, big whoop, dream on, in your dreams, yeah right,
        suck it up, tough luck, not my problem, whatever you say, no shit, captain obvious, duh, hard pass]
    - value: anger 0.14, disgust 0.12, valence -0.17
      any: [deal with it]
    - value: anger 0.15, disgust 0.12, valence -0.18
      any: [told you so, sorry not sorry, good luck with that, whatevs]
      intj: [whatever]
    - value: anger 0.1, disgust 0.08, valence -0.13
      any: [nice try]

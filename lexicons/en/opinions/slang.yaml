# Internet and youth slang.
classes:
  slang-praise:
    doc: Slang for what is very good.
    is: [opinion, slang]
    kind: admiration
    entries:
    - value: joy 0.5, valence 0.7
      any: [epic, badass, kickass, kick-ass, awesomesauce, amazeballs, bodacious, bussin, poggers, pog, pogchamp,
        goated, god tier, top tier, s tier, fan-fucking-tastic]
      adj: [dope, rad, lit]
    - value: joy 0.5, valence 0.7
      any: [so lit, so dope, straight fire, pure fire, so fire, absolute banger, is a banger, a bop, da bomb,
        bomb diggity, off the chain, on fleek, "the dog's bollocks"]
    - value: joy 0.45, valence 0.65
      any: [it slaps, this slaps, song slaps, album slaps, still slaps, slaps hard, hit different, this rocks,
        that rocks, it rocks, this rules, that totally rules]
    - value: joy 0.48, valence 0.68
      any: [nail it, killing it, ace it, absolutely killed it, totally killed it, you killed it, slay queen, yas queen,
        knock it out of the park, hit it out of the park, understood the assignment, left no crumbs, for the win]
    - value: joy 0.38, valence 0.58
      any: [absolute legend, what a legend, you legend, mad lad, madlad, real mvp, big w, huge w, like a boss, glow up,
        squad goals, relationship goals, couple goals, faith in humanity restored, take my money, take my upvote,
        here for it]
    - value: joy 0.35, valence 0.55
      any: [good vibes, positive vibes, vibing, banger, corker, fab, brill, noice, kewl, bestie, bff, cool beans,
        hunky dory, peachy]
      adj: [ace, smashing]
    - value: joy 0.12, valence 0.28
      any: [legit, swag, rizz, upvote, green flag]
      adj: [chill]
  slang-laughter:
    doc: Slang for laughing hard.
    is: [interjection, slang]
    kind: amusement
    entries:
    - value: joy 0.58, valence 0.55
      any: [dying laughing, dying of laughter, spit out my coffee, spit out my drink, top kek, for the lulz,
        "i'm wheezing", "i'm cackling"]
  slang-cringe:
    doc: Slang for what is painful to watch.
    is: [opinion, slang]
    kind: embarrassment
    entries:
    - value: disgust 0.38, shame 0.4, valence -0.52
      any: [cringefest]
    - value: anger 0.28, shame 0.28, disgust 0.18, valence -0.4
      any: [facepalm, face palm, headdesk, epic fail, big yikes, self own]
  slang-blame:
    doc: Slang for what is bad or sour.
    is: [opinion, slang]
    kind: contempt
    entries:
    - value: disgust 0.24, anger 0.16, sadness 0.08, valence -0.42
      any: [wack, weak sauce, weaksauce, so mid, kinda mid, trash tier, garbage tier, bottom tier, uncool, cheugy,
        brainrot, brain rot, tryhard, simp, scummy, skeevy, a try-hard, pretty mid]
    - value: anger 0.35, disgust 0.12, valence -0.4
      any: [still salty, stay salty, ragebait, rage bait, throw shade, get rekt, pressed about]
    - value: disgust 0.42, valence -0.48
      any: [grody, minging, manky]
    - value: fear 0.16, disgust 0.1, interest 0.15, valence -0.28
      any: [sus, red flag, bad vibes]
    - value: sadness 0.3, valence -0.38
      any: [feels bad, feelsbadman, sadge, big oof, take the l, big l, down bad, press f, f in the chat]
    - value: sadness 0.32, joy 0.25, valence 0.05
      any: [the feels, right in the feels, cutting onions]
    - value: anger 0.14, disgust 0.14, valence -0.28
      any: [downvote, shitpost, circlejerk, copium, delulu, skill issue, virtue signaling, virtue signalling,
        humblebrag, gatekeeping, echo chamber]
    - value: surprise 0.2, anger 0.1, valence -0.1
      any: [bruh]
    - value: anger 0.18, disgust 0.16, valence -0.3
      any: [edgy, low effort, fanboy, bandwagoner]

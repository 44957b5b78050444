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
      any: [vibing, banger, corker, fab, brill, noice, kewl, bestie, bff, cool beans, hunky dory, peachy, mad skills]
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
    - value: shame 0.34, disgust 0.3, anger 0.24, valence -0.45
      adj: [cringe]
      noun: [cringe]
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
      any: [sadge, big oof, take the l, big l, down bad, press f, f in the chat]
    - value: sadness 0.34, anger 0.12, valence -0.42
      any: [feels bad, feelsbadman]
    - value: sadness 0.32, joy 0.25, valence 0.05
      any: [the feels, right in the feels, cutting onions]
    - value: anger 0.14, disgust 0.14, valence -0.28
      any: [downvote, shitpost, circlejerk, copium, delulu, skill issue, virtue signaling, virtue signalling,
        humblebrag, gatekeeping, echo chamber]
    - value: surprise 0.2, anger 0.1, valence -0.1
      any: [bruh]
    - value: anger 0.18, disgust 0.16, valence -0.3
      any: [edgy, low effort, fanboy, bandwagoner]
  slang-cheers:
    doc: Informal praise.
    is: [opinion, slang]
    kind: admiration
    entries:
    - value: joy 0.48, valence 0.68
      any: [crushing it, smashed it, smashing it, rocked it, rocking it, slayed, slaying it, ate that up, kick butt,
        kicks arse, greatest of all time, is the shit, shit hot, dope af, fire af, lit af, sick af, "that's sick",
        "that's fire", this is fire, so clutch, totally tubular, bitchin, wicked good, hella good, epic win,
        flawless victory]
    - value: joy 0.38, valence 0.56
      any: [this is gold, absolute gold, comedy genius, absolute unit, absolute beast, beast mode, boss move, baller,
        gigachad, big brain move, galaxy brain, top bloke, top lad, top banter, you da man, you the man, real og,
        common w, massive w, huge dub, quality content, quality post, underrated comment, made my week, love to see it]
    - value: joy 0.28, valence 0.46
      any: [swaggy, fly as hell, jazzy, smokin, coolio, neato, schweet, bonzer, cushty, lovely jubbly, tickety-boo,
        copacetic, a-ok, right as rain, just peachy, my jam, such a vibe, whole vibe, immaculate vibes, in the zone,
        firing on all cylinders]
    - value: joy 0.14, valence 0.25
      any: [good game, no cap, glowed up, leveled up, levelled up, life hack, pro gamer move]
  slang-jeers:
    doc: Informal blame.
    is: [opinion, slang]
    kind: contempt
    entries:
    - value: anger 0.36, disgust 0.3, valence -0.6
      any: [suck at, suck big time, sucks butt, sucks eggs, bites the big one, is ass, so ass, straight trash,
        straight garbage, absolute pants, dog water, dogwater, shit tier, f tier, lame ass, lame-o, lamest, weak ass,
        stupid ass, dumb ass, whack af, hot ass mess, clownery, clown world, clown behavior, clown behaviour]
    - value: disgust 0.24, anger 0.2, valence -0.4
      any: [bad take, shit take, trash take, brain dead take, common l, massive l, huge l, not a good look, bad look,
        "this ain't it", miss me with that, doing too much, clout chaser, clout chasing, karma farming, karma whore,
        attention whore, main character syndrome, terminally online, chronically online, cringelord, fake deep,
        smooth brained, ratioed]
    - value: anger 0.32, disgust 0.1, valence -0.4
      any: [salty af, saltiness, being salty, tilted af, malding, grind my gears, cheesed, griefer, griefing, nerfed,
        we were robbed, choke job]
    - value: disgust 0.24, anger 0.08, valence -0.36
      any: [skanky, skeezy, sleazoid, grungy, scuzz, nasty ass, ugly ass, cursed image, "can't unsee", cannot unsee]
    - value: shame 0.36, disgust 0.24, valence -0.42
      any: [cringiest, cringing, cringe af, peak cringe, die of cringe, awks, totes awkward, big oops, hall of shame]
    - value: sadness 0.26, anger 0.12, valence -0.4
      any: [sucks to be, that bites, major bummer, total bummer, buzz kill, vibe killer, kill the vibe, mood killer,
        ruin the vibe, not stonks, "we're cooked", "i'm cooked", "we're toast", "i'm toast", "it's so over", rip me,
        down the tubes, down the pan, go pear-shaped]

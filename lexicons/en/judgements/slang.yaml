# Informal praise and blame, from games, sport and the web.
classes:
  slang-cheers:
    doc: Informal praise.
    is: [opinion, slang]
    kind: admiration
    entries:
    - value: joy 0.48, valence 0.68
      any: [crushing it, smashed it, smashing it, rocked it, rocking it, slayed, slaying it, ate that up, kick butt,
        kicks arse, greatest of all time, is the shit, shit hot, dope af, fire af, lit af,
        sick af, "that's sick", "that's fire", this is fire, so clutch, totally tubular, bitchin,
        wicked good, hella good, epic win, flawless victory]
    - value: joy 0.38, valence 0.56
      any: [this is gold, absolute gold, comedy genius, absolute unit, absolute beast, beast mode,
        boss move, baller, gigachad, big brain move, galaxy brain, top bloke, top lad, top banter, you da man,
        you the man, real og, common w, massive w, huge dub, quality content, quality post,
        underrated comment, made my week, love to see it]
    - value: joy 0.28, valence 0.46
      any: [swaggy, fly as hell, jazzy, smokin, coolio, neato, schweet,
        bonzer, cushty, lovely jubbly, tickety-boo, copacetic, a-ok, right as rain, just peachy, my jam,
        such a vibe, whole vibe, immaculate vibes, in the zone, firing on all cylinders]
    - value: joy 0.14, valence 0.25
      any: [good game, no cap, glowed up, leveled up, levelled up, life hack, pro gamer move]
  slang-jeers:
    doc: Informal blame.
    is: [opinion, slang]
    kind: contempt
    entries:
    - value: anger 0.36, disgust 0.3, valence -0.6
      any: [suck at, suck big time, sucks butt, sucks eggs, bites the big one, is ass, so ass, straight trash,
        straight garbage, absolute pants, dog water, dogwater, shit tier, f tier, lame ass, lame-o,
        lamest, weak ass, stupid ass, dumb ass, whack af, hot ass mess, clownery, clown world, clown behavior,
        clown behaviour]
    - value: disgust 0.24, anger 0.2, valence -0.4
      any: [bad take, shit take, trash take, brain dead take, common l, massive l, huge l, not a good look,
        bad look, "this ain't it", miss me with that, doing too much, clout chaser, clout chasing,
        karma farming, karma whore, attention whore, main character syndrome, terminally online, chronically online,
        cringelord, fake deep, smooth brained, ratioed]
    - value: anger 0.32, disgust 0.1, valence -0.4
      any: [salty af, saltiness, being salty, tilted af, malding, grind my gears, cheesed,
        griefer, griefing, nerfed, we were robbed,
        choke job]
    - value: disgust 0.24, anger 0.08, valence -0.36
      any: [skanky, skeezy, sleazoid, grungy, scuzz, nasty ass,
        ugly ass, cursed image, "can't unsee", cannot unsee]
    - value: shame 0.36, disgust 0.24, valence -0.42
      any: [cringiest, cringing, cringe af, peak cringe, die of cringe, awks, totes awkward,
        big oops, hall of shame]
    - value: sadness 0.26, anger 0.12, valence -0.4
      any: [sucks to be, that bites, major bummer, total bummer, buzz kill, vibe killer, kill the vibe, mood killer,
        ruin the vibe, not stonks, "we're cooked", "i'm cooked", "we're toast", "i'm toast", "it's so over", rip me,
        down the tubes, down the pan, go pear-shaped]

# Informal praise and blame, from games, sport and the web.
classes:
  slang-cheers:
    doc: Informal praise.
    is: [opinion, slang]
    kind: admiration
    entries:
    - value: joy 0.48, valence 0.68
      any: [crushing it, smashed it, smashing it, rocked it, rocking it, slayed, slaying it, ate that up, kick butt,
        kicks arse, the goat, greatest of all time, the bomb dot com, is the shit, shit hot, dope af, fire af, lit af,
        sick af, "that's sick", "that's fire", this is fire, looks sick, so clutch, totally tubular, bitchin,
        wicked good, hella good, epic win, flawless victory]
    - value: joy 0.38, valence 0.56
      any: [this is gold, this is everything, absolute gold, comedy genius, absolute unit, absolute beast, beast mode,
        boss move, baller, gigachad, big brain move, galaxy brain, top bloke, top lad, top banter, you da man,
        you the man, a real one, real og, dub city, common w, massive w, huge dub, quality content, quality post,
        underrated comment, made my week, love to see it]
    - value: joy 0.28, valence 0.46
      any: [snatched waist, drippy, swaggy, fly as hell, jazzy, funky fresh, smokin, coolio, neato, schweet, sweet as,
        bonzer, grouse mate, cushty, lovely jubbly, tickety-boo, copacetic, a-ok, right as rain, just peachy, my jam,
        such a vibe, whole vibe, immaculate vibes, on a roll, in the zone, firing on all cylinders]
    - value: joy 0.14, valence 0.25
      any: [good game, no cap, big if true, glowed up, leveled up, levelled up, life hack, pro gamer move]
  slang-jeers:
    doc: Informal blame.
    is: [opinion, slang]
    kind: contempt
    entries:
    - value: anger 0.36, disgust 0.3, valence -0.6
      any: [suck at, suck big time, sucks butt, sucks eggs, bites the big one, is ass, so ass, straight trash,
        straight garbage, absolute pants, dog water, dogwater, booty cheeks, shit tier, f tier, lame ass, lame-o,
        lamest, weak ass, stupid ass, dumb ass, whack af, hot ass mess, clownery, clown world, clown behavior,
        clown behaviour, tomfuckery]
    - value: disgust 0.24, anger 0.2, valence -0.4
      any: [bad take, shit take, trash take, l take, brain dead take, common l, massive l, huge l, not a good look,
        bad look, "this ain't it", miss me with that, doing too much, pick me girl, clout chaser, clout chasing,
        karma farming, karma whore, attention whore, main character syndrome, terminally online, chronically online,
        cringelord, poseurs, fake deep, smooth brained, ratioed]
    - value: anger 0.32, disgust 0.1, valence -0.4
      any: [salty af, saltiness, being salty, tilted af, malding, heated af, grind my gears, cheesed, camper noob,
        griefer, griefing, sweaty tryhard, nerfed, rigged af, bs call, got robbed, we were robbed, bottled it,
        choke job]
    - value: disgust 0.24, anger 0.08, valence -0.36
      any: [skanky, skeezy, sleazoid, ratchet ass, chavvy, grungy, gnarly smell, scuzz, grotesquerie, nasty ass,
        ugly ass, cursed image, "can't unsee", cannot unsee]
    - value: shame 0.36, disgust 0.24, valence -0.42
      any: [cringiest, cringing, cringe af, peak cringe, die of cringe, awks, awko, totes awkward, toe curlingly,
        big oops, self-report, hall of shame]
    - value: sadness 0.26, anger 0.12, valence -0.4
      any: [sucks to be, that bites, major bummer, total bummer, buzz kill, vibe killer, kill the vibe, mood killer,
        ruin the vibe, not stonks, "we're cooked", "i'm cooked", "we're toast", "i'm toast", "it's so over", rip me,
        down the toilet, down the tubes, down the pan, go pear-shaped]

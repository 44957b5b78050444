# Figures of speech for the feelings, by the feeling that they name.
classes:
  figures-of-anger:
    doc: Figures for losing or trying a temper.
    is: [feeling, idiom]
    kind: anger
    entries:
    - value: anger 0.65, valence -0.6
      is: [stative]
      any: ["<person> go through the roof", steam * come out of <possessive> ears, steam * come from <possessive> ears,
        smoke * come out of <possessive> ears, "<person> have a cow when", "<person> have a fit when",
        "<person> have a fit over", "<person> have a fit about", "<person> have a fit if", will have a fit,
        do <possessive> nut, "<person> go bananas", let rip at, let fly at, go off on one, blow <possessive> stack,
        have a face like thunder, bear with a sore head, throw <possessive> toys out of the pram, have a bellyful of,
        nose * out of joint, "at each other 's throats", at daggers drawn, get the hump, have the hump,
        get out of bed on the wrong side, spit nails, spit tacks, throw a strop]
    - value: anger 0.55, valence -0.55
      is: [stative]
      any: [tear a strip off, tear strips off, haul * over the coals, rake * over the coals, give * an earful,
        come down on * like a ton of bricks, give * a dressing down, give * a tongue lashing,
        have <possessive> guts for garters, bawl <someone> out]
    - value: anger 0.55, valence -0.55
      is: [causative]
      any: [get <possessive> back up, put <possessive> back up, put <possessive> nose out of joint,
        get <possessive> dander up, rattle <possessive> cage, get on <possessive> wick, red rag to a bull,
        thorn in <possessive> side]
    - value: anger 0.45, fear 0.3, sadness 0.2, valence -0.55
      is: [stative]
      any: ["at <possessive> wits ' end"]
  figures-of-joy:
    doc: Figures for high spirits and a good time.
    is: [feeling, idiom]
    kind: happiness
    entries:
    - value: joy 0.65, valence 0.7
      is: [stative]
      any: [dog with two tails, cat that got the cream, cat who got the cream, cat that ate the canary,
        like a kid in a candy store, like a kid in a sweet shop, like a child in a sweet shop, like a pig in mud,
        like a pig in clover, full of the joys of spring, "<person> be flying high", "<person> be riding high",
        paint the town red, roll in the aisles, have an absolute ball, have a ball at, have a ball with, having a ball,
        get on like a house on fire, get along like a house on fire, feel ten feet tall, feel like a million dollars,
        feel like a million bucks]
    - value: joy 0.45, valence 0.5
      is: [stative]
      any: [can breathe again, could breathe again]
  figures-of-success:
    doc: Figures for a performance that goes very well.
    is: [opinion, idiom]
    kind: admiration
    entries:
    - value: joy 0.5, valence 0.68
      any: [go down a storm, go down a treat, "<person> crushed it", absolutely crushed it, totally crushed it,
        crushed it tonight, crushed it today, crushed it last night, killed it tonight, killed it today,
        killed it last night, killed it on stage, raise the roof, play a blinder, come up trumps, be da bomb,
        gig be the bomb, show be the bomb, party be the bomb, "<food> be the bomb"]
  figures-of-sadness:
    doc: Figures for low spirits and a heavy blow.
    is: [feeling, idiom]
    kind: sadness
    entries:
    - value: sadness 0.58, valence -0.6
      is: [stative]
      any: [feel <degree> blue, feel a little blue, feel a bit blue, feel kind of blue, face as long as a fiddle,
        face like a wet weekend, at a low ebb, under a black cloud, under a dark cloud, weight of the world on,
        light * go out of <possessive> eyes, light * go out of <possessive> life, at <possessive> lowest ebb,
        "<person> be in pieces", "<person> be in bits", bottom fall out of <possessive> world,
        bottom drop out of <possessive> world, bottom * fallen out of <possessive> world, lick <possessive> wounds,
        can not face the day, could not face the day, cry into <possessive> pillow, cry into <possessive> beer]
    - value: sadness 0.4, valence -0.45
      is: [stative]
      any: [feel sorry for <reflexive>]
    - value: sadness 0.52, valence -0.55
      is: [causative]
      any: [knock the stuffing out of, it hit <me-or-us> hard, it hit <me-or-us> <degree> hard, bitter pill,
        cast a pall over, put a dampener on]
  figures-of-fear:
    doc: Figures for fright and nerves.
    is: [feeling, idiom]
    kind: fear
    entries:
    - value: fear 0.62, valence -0.55
      is: [stative]
      any: [heart be in <possessive> mouth, legs * turn to jelly, knees * turn to jelly, legs * go to jelly,
        legs * feel like jelly, legs be like jelly, legs * turn to water, cat on hot bricks, cat on a hot tin roof,
        "<person> be having kittens", get the wind up]
    - value: fear 0.4, interest 0.25, valence -0.2
      is: [stative]
      any: [on tenterhooks]
    - value: fear 0.38, valence -0.32
      is: [stative]
      any: [bite * nails, chew * nails]
    - value: fear 0.55, valence -0.5
      is: [causative]
      any: [put the wind up, put the frighteners on, alarm bells * ring, ring alarm bells, set off alarm bells]
  figures-of-surprise:
    doc: Figures for being taken by surprise.
    is: [feeling, idiom]
    kind: surprise
    entries:
    - value: surprise 0.65, valence 0
      is: [stative]
      any: [nearly fall off <possessive> chair, almost fall off <possessive> chair,
        nearly fall out of <possessive> chair, almost fall out of <possessive> chair, eyes * on stalks,
        eyes * like saucers, eyes * as saucers, turn-up for the books, wonders will never cease,
        will wonders never cease, blow me down, that is news to <me-or-us>, i will be blowed,
        rub <possessive> eyes in disbelief]
  figures-of-disgust:
    doc: Figures for nausea and recoil.
    is: [feeling, idiom]
    kind: revulsion
    entries:
    - value: disgust 0.58, valence -0.58
      is: [stative]
      any: [want to heave, want to retch, stomach heave, would not touch * with a bargepole,
        would not touch * with a barge pole, would not touch * with a ten foot pole]
  figures-of-shame:
    doc: Figures for embarrassment and feeling small.
    is: [feeling, idiom]
    kind: embarrassment
    entries:
    - value: shame 0.55, valence -0.5
      is: [stative]
      any: [feel * inches tall, feel * inch tall, feel * inches high, feel so small, feel <degree> small,
        put <possessive> foot in it, i did not know where to look, want to curl up and die, wish i could disappear,
        wish i could vanish, wish i was invisible, wish i were invisible, make * exhibition of <reflexive>,
        stick out like a sore thumb, caught with <possessive> trousers down, caught with <possessive> pants down]
    - value: shame 0.45, disgust 0.2, valence -0.45
      is: [causative]
      any: [make <possessive> toes curl]
  figures-of-guilt:
    doc: Figures for a bad conscience.
    is: [feeling, idiom]
    kind: guilt
    entries:
    - value: guilt 0.55, shame 0.2, valence -0.52
      is: [stative]
      any: [could kick <reflexive>, could have kicked <reflexive>, could have bitten <possessive> tongue,
        blood on <my> hands, can not look at <reflexive> in the mirror, could not look at <reflexive> in the mirror,
        can not look <reflexive> in the eye]
  figures-of-interest:
    doc: Figures for a new enthusiasm.
    is: [feeling, idiom]
    kind: interest
    entries:
    - value: interest 0.55, valence 0.3
      is: [stative]
      any: [i am dying to know, i am dying to hear, i am dying to find out, i am dying to learn,
        bitten by the travel bug, bitten by the acting bug, get the bug for, catch the bug for]

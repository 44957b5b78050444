# Everyday words that lean to an emotion when somebody tells what happened to them.
classes:
  coming-upon:
    doc: Its subject becomes aware of its object without having to try. It carries no feeling.
    entries:
    - verb: [see, hear, notice, spot, glimpse, find, discover, behold, perceive, espy]
  troubles-narrated:
    doc: Trouble with people and the law, as a personal story mentions it.
    is: [association]
    entries:
    - value: fear 0.16, sadness 0.14, anger 0.08, valence -0.22
      any: [passed out drunk, crack pipe, serve time, jail cell, drug deal, turn sour, get out of hand, out of control]
      verb: [spiral]
    - value: anger 0.22, sadness 0.08, surprise 0.06, valence -0.25
      any: [not even a thank you, without even asking, without permission, go through <my> things,
        go through <my> phone, go through <my> stuff, pick a fight, start a fight, take a swing, throw a punch,
        come to blows, screaming match, to top it all, to top it off, as if that * enough]
    - value: anger 0.1, surprise 0.04, valence -0.06
      any: [proceed to, point blank, to <my> face, right in front of <me-or-us>]
    - value: surprise 0.16, fear 0.08, anger 0.04, valence -0.06
      any: [stark naked, butt naked, buck naked, completely naked, red-handed]
  sorrows-narrated:
    doc: Loneliness and low spirits, as a personal story mentions them.
    is: [association]
    entries:
    - value: sadness 0.28, fear 0.1, valence -0.32
      any: [no one believe <me-or-us>, nobody believe <me-or-us>, no one turn up, nobody turn up, look so lost,
        look lost, life be hell, worst night, darkest hour, darkest days, dark cloud, black cloud, "couldn't go on",
        "can't do this anymore", give up on life, tear <me-or-us> apart, eat away at, weigh on <me-or-us>,
        weigh <me-or-us> down, scar for life, hope fade, hopes die]
    - value: sadness 0.16, fear 0.08, valence -0.19
      any: [grow worse, broken man, broken woman]
      noun: [void]
  startles-narrated:
    doc: What makes a teller stop and look.
    is: [novelty]
    entries:
    - value: surprise 0.3, interest 0.06, valence 0
      any: [throw <me-or-us> for a loop, knock <me-or-us> for six, blow <me-or-us> away, it hit <me-or-us>,
        something click, penny drop, put two and two together, hold on a second]
    - value: surprise 0.12, valence 0
      any: [dead ringer, spitting image, mistake * for, thought nothing of, brush it off, shrug it off,
        "didn't think much of", minding <possessive> own business, never before, the next morning]
  jolts-narrated:
    doc: Abrupt or furtive movement, as a story describes it.
    is: [association]
    entries:
    - value: fear 0.12, surprise 0.08, valence -0.07
      any: [involuntarily, erratically, soundlessly, noiselessly, silently, stealthily, blindly, whir, whirr, whoosh,
        screeching, blaring, ear-piercing, piercing, bony, clawed, hairless, hulking, towering, lumber toward,
        lumber towards, pop out of, dart out, spring at, come out of the dark, out of the darkness, out of the shadows,
        into the darkness]
      verb: [whirl, swoop, jab, lash, protrude, pierce, prod, vibrate, slink, scrabble, squint, coil, constrict,
        ricochet, whizz, zap, singe, sear, submerge]
  dim-scenes:
    doc: Half-light, lonely ground and dim perception.
    is: [association]
    entries:
    - value: fear 0.07, surprise 0.04, valence 0
      any: [dusk, mist, misty, dim, dimly, marsh, moor, brink, remote area, padlock, deadbolt, surroundings, distinctly,
        unmistakable]
      verb: [sense]
  sickroom-words:
    doc: Anatomy and treatment, which a story seldom names unless something is wrong.
    is: [association]
    entries:
    - value: fear 0.1, sadness 0.08, valence 0
      any: [artery, collarbone, ribcage, rib cage, windpipe, eardrum, eye socket, kneecap, vertebra, cartilage, iv drip,
        urgent care, pills, ointment, ice pack, hyperextend, blockage, clot, swollen shut]
      verb: [douse]
  wistful-words:
    doc: What is left over or left unsaid.
    is: [association]
    entries:
    - value: sadness 0.1, valence -0.1
      any: [untouched, unspoken, unshed, hoarsely, blankly, remnant, old photo, old photograph, empty bed, empty seat]
      verb: [stoop, linger]
  lyrical-words:
    doc: The flowers, light and easy movement of lyrical description.
    is: [association]
    entries:
    - value: joy 0.12, valence 0.14
      verb: [glide, ripple, flutter, splash, doze, radiate]
      any: [tuck <me-or-us> in, afterglow, silvery, ripe, orchard, grove, bluebell, buttercup, cowslip, daisy chain,
        snowdrop, primrose, honeysuckle, lilac, clover, songbird, linnet, firefly, dragonfly, hearth, quilt, daybreak,
        midsummer, moonlit, lustily, somersault, cartwheel]

# Dirt, spoiled food and habits that put people off.
classes:
  unclean-things:
    doc: Things that are unpleasant to touch, smell or find.
    is: [filth]
    entries:
    - value: disgust 0.28, valence -0.3
      any: [cat sick, dog sick, bin juice, food waste, bin * overflow, overflowing bin, overflowing trash,
        overflowing rubbish, smell * bad, smell * off, smell of fish, smell of sick, something squishy,
        stand in something, step in something, tread in something, step on * worm, step on * frog, tread on * worm,
        tread on * frog, hair * stuck, someone else 's hair, someone else 's sweat, someone else 's toothbrush,
        stool sample, portaloo, plughole, blackhead, squeeze * spot, squeeze * zit, pick at * feet, pick at * scab,
        pick at * skin, pick at * teeth, blow * nose into, blow * nose in, clip * nails, spat on, hawk up,
        without washing, used wipe, used napkin, used towel, used bandage, brown water, caked in, caked with,
        sweat * drip, false teeth, dentures]
    - value: disgust 0.16, valence -0.14
      any: [dustbin, wheelie bin, cubicle, squishy, clump, tartar, mouthful, unemptied, unbrushed, raw fish]
      verb: [wriggle, squish, floss, chew, gobble, lick]
      noun: [wad, crumbs, leftovers]
    - value: disgust 0.07, valence -0.02
      any: [restroom, washbasin]
    - value: disgust 0.28, valence -0.3
      any: [smell * drains, clean up * sick, covered in * sick, covered in * mud, find * hair, find * worm in,
        find * bug in, find * insect in, go sour, go stale, out of date <food>, past * use-by, be sick on, <pet> * pee,
        <pet> * wee, wee on, pick * spots, dog dirt, dog waste, cat litter, pigeon mess, verruca, athlete 's foot]
      noun: [bogey, scabs]
    - value: disgust 0.28, valence -0.3
      any: [sick on the pavement, sick on the sidewalk, sick on the floor, sick on the carpet, sick on the bus,
        sick on the street, pick * toes, bite * toenails, scratch * balls, scratch * bum, scratch * butt,
        sniff * fingers, sniff * socks, dirty bin, dirty fridge, dirty oven, dirty shower, dirty glass, dirty cup,
        dirty towel, dirty table, wet sock, slobbery, greasy fingers, greasy hands, greasy plate, oily hair,
        hair * plug, smell <possessive> breath, eat off the floor, shoot up heroin, inject * heroin, inject * drugs,
        bloody tissue, bloody bandage, weeping wound, burst * spot, burst * cyst]
    - value: disgust 0.14, valence -0.1
      any: [something wet, caked, crusted, lick * fingers, cut * nails, toe nail]
  repellent-conduct:
    doc: Conduct that onlookers find low.
    is: [wrongdoing]
    entries:
    - value: disgust 0.28, anger 0.18, valence -0.34
      any: [like cattle, like slaves, like * servant, like * slave, treat * poorly, comment on * body,
        comment about * body, hand on <my> thigh, paw at, sexual favour, sexual favor, offer * money for sex,
        ingratiate, swastika, dump * waste, dump * rubbish, dump * trash, dump * garbage, test * on animals,
        test * on rabbits, caged animal, dog fight, film * victim, film * accident]
      verb: [flatter, pocket]
    - value: disgust 0.26, anger 0.22, valence -0.32
      any: [inappropriate comment, inappropriate remark, inappropriate joke, inappropriate message,
        inappropriate behaviour, inappropriate behavior, offensive comment, offensive remark, offensive joke,
        throw * litter, drop * litter, leave * litter, leave * rubbish, leave * trash, take advantage of * elderly,
        take advantage of * vulnerable, break * lockdown, prey upon, come on to <me>, unsolicited photo,
        unsolicited picture]
    - value: disgust 0.46, anger 0.36, sadness 0.1, valence -0.56
      any: [mistreat * <pet>, abuse * <pet>, beat * woman, beat * horse, beat * animal, hit * woman]
  repellent-settings:
    doc: Things mostly spoken of with distaste.
    is: [association]
    entries:
    - value: disgust 0.1, anger 0.08, valence -0.06
      any: [tabloid, <i> witness]
      noun: [fur coat]

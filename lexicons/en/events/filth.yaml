# Things that turn the stomach.
classes:
  bodily-waste:
    doc: Excrement, vomit and other discharges.
    is: [filth]
    entries:
    - value: disgust 0.62, fear 0.14, shame 0.06, valence -0.6
      any: [vomit, puke, throw up, barf, faeces, feces, faecal, fecal, excrement, excreta, diarrhea, diarrhoea,
        defecate, dog poop, dog poo, dog shit, dog mess, human waste, pus, sewage, unflushed]
    - value: disgust 0.45, shame 0.06, valence -0.42
      any: [turd, phlegm, snot, mucus, booger, droppings, dirty diaper, dirty nappy, used condom, used tampon, earwax,
        pubic hair, skid mark, bodily fluid, sputum, spittle, regurgitate, spew up]
    - value: disgust 0.29, shame 0.06, surprise 0.08, valence -0.32
      any: [poop, poo, urine, dung]
    - value: disgust 0.38, anger 0.06, shame 0.06, valence -0.38
      any: [urinate]
    - value: disgust 0.28, shame 0.08, valence -0.26
      any: [slobber, manure, sewer, latrine, cesspool, cesspit, septic, dandruff, wart, scab, ooze, flatulence,
        nail clipping, public toilet, public restroom, porta potty]
    - value: disgust 0.27, shame 0.14, surprise 0.06, valence -0.24
      any: [fart]
    - value: disgust 0.18, shame 0.08, valence -0.16
      any: [pee, saliva]
    - value: disgust 0.26, shame 0.06, valence -0.24
      any: [toenail, drool]
    - value: disgust 0.15, shame 0.05, valence -0.1
      is: [association]
      any: [urinal, lavatory, litter box, outhouse, armpit, pimple, zit, acne, sneeze, runny nose, bowel, constipation]
    - value: disgust 0.06, shame 0.03, valence -0.03
      is: [association]
      any: [sweat]
  rot-and-stench:
    doc: Decay and bad smells.
    is: [filth]
    entries:
    - value: disgust 0.62, valence -0.62
      any: [putrid, rancid, fetid, foetid, stench, reek, putrefy, putrefaction, decomposing, rotting, foul smell,
        foul odor, foul odour, foul-smelling, bad smell, awful smell, horrible smell, terrible smell, body odor,
        body odour, bad breath, rotten egg, rotten meat, rotten food, rotten fish]
    - value: disgust 0.46, anger 0.05, valence -0.48
      any: [rotten, rot, moldy, mouldy, stink, stinky, stinking, smelly, decompose, smell bad, smell awful,
        smell terrible, smell horrible, malodorous, halitosis, mildew, slimy]
      noun: [mold, mould]
    - value: disgust 0.26, anger 0.1, valence -0.34
      any: [fester]
    - value: disgust 0.26, valence -0.28
      any: [odor, odour, decay, musty, fumes, fungus, slime, sludge, stagnant, cigarette smoke, chemical smell,
        funny smell, strange smell, weird smell]
    - value: disgust 0.11, valence -0.06
      is: [association]
      any: [smell, whiff, damp, compost, swamp, sulphur, sulfur, ammonia]
  vermin-and-parasites:
    doc: Pests and what they infest.
    is: [filth]
    entries:
    - value: disgust 0.58, fear 0.14, surprise 0.06, valence -0.56
      any: [maggot, cockroach, roach, infested, infestation, infest, lice, bedbug, bed bug, tapeworm, vermin, dead rat,
        dead mouse]
    - value: disgust 0.32, fear 0.16, valence -0.32
      any: [leech, flea, larva, larvae, weevil, earwig, silverfish, scabies, creepy-crawly, fruit fly, dead fly]
    - value: disgust 0.26, anger 0.1, valence -0.34
      any: [parasite, rodent]
    - value: disgust 0.29, fear 0.14, valence -0.3
      any: [rat, worm]
      noun: [slug]
    - value: disgust 0.15, fear 0.09, valence -0.14
      is: [association]
      any: [mice, mosquito, gnat, mite, termite, toad, pest, germ, bacteria]
      noun: [fly, tick]
    - value: disgust 0.3, fear 0.14, valence -0.32
      any: [crawling with]
  gore-and-carrion:
    doc: Blood, wounds and carcasses.
    is: [filth]
    entries:
    - value: disgust 0.52, fear 0.24, sadness 0.12, valence -0.58
      any: [entrails, innards, roadkill, carcass, carcase, carrion, dead animal, gory, gore, open wound, gangrene,
        pool of blood, covered in blood, mangled, disembowel, abscess, blood everywhere]
    - value: disgust 0.3, fear 0.3, sadness 0.22, surprise 0.08, valence -0.52
      any: [corpse, dead body, dead bird, dead cat, dead dog, bloodstained, bloodied]
    - value: disgust 0.24, fear 0.1, valence -0.24
      any: [intestine, offal, squash * bug, splatter, infected, bloodstain]
    - value: fear 0.2, disgust 0.16, sadness 0.1, surprise 0.08, valence -0.26
      is: [association]
      any: [blood]
  dirt-and-litter:
    doc: Dirty people and places.
    is: [filth]
    entries:
    - value: disgust 0.54, anger 0.14, valence -0.56
      any: [filthy, filth, squalid, squalor, unhygienic, unsanitary, insanitary, unwashed, poor hygiene, grimy, soiled,
        never wash, not wash * hand, not flush the toilet, not flushed, never shower]
    - value: disgust 0.29, anger 0.06, valence -0.34
      any: [pigsty]
    - value: disgust 0.34, anger 0.1, shame 0.06, valence -0.38
      any: [dirty, grubby, unclean, littering, cigarette butt, muck, mucky, gunk, encrusted, greasy hair, contaminated,
        dirtiness, fly-tipping, throw * trash on, throw * rubbish on]
      verb: [litter]
    - value: disgust 0.19, anger 0.07, valence -0.22
      any: [stain, stained, sticky, clogged, dumpster, landfill, ashtray, grease, smear, goo, crusty, matted,
        blocked drain]
      noun: [litter]
    - value: disgust 0.09, valence -0.09
      is: [association]
      any: [dirt, mud, muddy, dusty, soot, gutter, clutter, cigarette, smoking]
  bad-food:
    doc: Food that is spoiled or repellent.
    is: [filth]
    entries:
    - value: disgust 0.58, anger 0.14, surprise 0.1, valence -0.58
      any: [hair in * food, hair in * soup, hair in * meal, fly in * soup, worm in * apple, bug in * food,
        bug in * salad, spoiled milk, spoilt milk, sour milk, spoiled food, spoiled meat, food poisoning,
        spit in * food]
    - value: disgust 0.36, anger 0.06, valence -0.38
      any: [curdle, gone bad, gone off, raw meat, raw chicken, taste awful, taste terrible, taste bad, gristle,
        out-of-date food, forced to eat, have to spit it out]
    - value: disgust 0.17, anger 0.05, valence -0.24
      is: [association]
      any: [expired, gruel, sour]

# Taste and the quality of food and drink.
classes:
  tasty-food:
    doc: Good to eat or drink.
    is: [opinion]
    kind: enjoyment
    entries:
    - value: joy 0.52, valence 0.75
      any: [delicious, scrumptious, delectable, yummy, delish, mouthwatering, mouth-watering, luscious, to die for,
        finger licking, melt in * mouth, deliciously, deliciousness, scrummy]
    - value: joy 0.36, valence 0.6
      any: [tasty, flavorful, flavourful, flavorsome, flavoursome, appetizing, appetising, succulent, moreish,
        hit the spot, full of flavor, full of flavour, bursting with flavor, cooked to perfection]
    - value: joy 0.14, valence 0.35
      any: [juicy, crispy, creamy, crunchy, buttery, savory, savoury, zesty, aromatic, fragrant, hearty, gourmet,
        homemade, home cooked, freshly baked, well seasoned, piping hot, al dente, delicacy]
    - value: joy 0.08, valence 0.3
      any: [nutritious, nourishing, palatable, drinkable, generous portion, aroma]
  poor-food:
    doc: Bad to eat or drink.
    is: [opinion]
    kind: dislike
    entries:
    - value: disgust 0.6, anger 0.15, valence -0.72
      any: [inedible, undrinkable, taste like cardboard, taste like crap, taste like shit, taste like dirt, swill, slop]
    - value: disgust 0.38, sadness 0.08, valence -0.52
      any: [taste off, taste funny, smell funny, smell off, taste weird, sickly sweet, curdled, congealed, gristly,
        acrid]
    - value: disgust 0.18, sadness 0.16, anger 0.1, valence -0.42
      any: [bland, tasteless, flavorless, flavourless, insipid, watery, watered down, unseasoned, underseasoned]
    - value: disgust 0.26, anger 0.14, sadness 0.1, valence -0.45
      any: [stale, soggy, greasy, rubbery, mushy, overcooked, undercooked, overdone, underdone, wilted, freezer burn,
        cloying, stodgy]
    - value: disgust 0.12, anger 0.06, valence -0.25
      any: [oily, chalky, stringy, leathery, lukewarm, tepid, aftertaste, too salty, too sweet, too dry, too spicy,
        dried out, pungent, skimpy]
      adj: [sour, burnt]
  food-relished:
    doc: Food and drink that please.
    is: [opinion]
    kind: enjoyment
    entries:
    - value: joy 0.48, valence 0.72
      any: [scrumdiddlyumptious, lip-smacking, toothsome, ambrosial, yummiest, tastiest, yumminess, tastiness,
        taste like heaven, heaven on a plate, party in my mouth, fit for a king, fall off the bone,
        falling off the bone, cooked perfectly, perfectly cooked, perfectly seasoned, done to a turn,
        packed with flavor, packed with flavour, bursting with flavour, lick the plate, lick * plate clean,
        go back for seconds, drool-worthy, make * mouth water]
    - value: joy 0.22, valence 0.45
      any: [full-bodied, full flavored, full flavoured, rich flavor, rich flavour, depth of flavor, depth of flavour,
        fork tender, melt-in-the-mouth, thirst quenching, well cooked, nicely seasoned, freshly made, freshly brewed,
        freshly squeezed, made from scratch, fresh from the oven, farm fresh, oven fresh, slap-up,
        go down well, quaffable, flaky crust, golden brown]
    - value: joy 0.09, valence 0.26
      any: [tangy, piquant, chocolatey, chocolaty, fudgy, fruity, umami, freshness, creaminess, crunchiness, juiciness,
        artisanal, big portions, large portions, huge portions]
  food-refused:
    doc: Food and drink that repel or disappoint.
    is: [opinion]
    kind: dislike
    entries:
    - value: disgust 0.55, anger 0.15, valence -0.68
      any: [uneatable, unfit for human consumption, taste like ass, taste like feet, taste like soap,
        taste like plastic, taste like chemicals, taste like medicine, taste like rubber, taste like sawdust,
        taste like dishwater, taste like vomit, smell like feet, "wouldn't feed * dog", pigswill, mystery meat,
        hair in my food, hair in my soup, raw in the middle, swimming in grease, swimming in oil, dripping with grease]
    - value: disgust 0.24, anger 0.16, sadness 0.14, valence -0.48
      any: [burnt to a crisp, burned to a crisp, tough as leather, tough as old boots, like shoe leather, dry as a bone,
        dry as cardboard, hard as a rock, still frozen, frozen in the middle, overbaked, underbaked, oversalted,
        overseasoned, overripe, underripe, unripe, no flavor, no flavour, lack flavor, lack flavour, lacking in flavor,
        lacking in flavour, taste like nothing, taste like water, blandness, staleness]
    - value: disgust 0.16, anger 0.06, valence -0.3
      any: [gloopy, gloppy, gluey, claggy, doughy, mealy, vinegary, soapy taste, bitter aftertaste, artificial taste,
        taste artificial, oversweet, too bitter, too sour, too greasy, too oily, too chewy, indigestible, reheated,
        greasy spoon, empty calories]
    - value: sadness 0.12, anger 0.14, valence -0.34
      any: [tiny portions, small portions, stingy portions, skimp on, leave hungry, cold food, cold fries, warm beer,
        flat beer, flat soda, weak coffee]

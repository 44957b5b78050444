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
